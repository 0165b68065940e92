import type { SimulationEvent } from '../../model/events';
import type { Expected } from '../match-report';

/** Says that an invariant is broken. `expected` is what the report should show, where it can show it. */
export type Complain = (invariant: string, message: string, expected?: Expected) => void;

/** Watches one simulation for some invariants. */
export interface Rule {
  hear?(event: SimulationEvent): void;
  /** Called between moments, when every event has been told. */
  check?(): void;
  /** Called once, when the run is over. */
  finish?(): void;
}

export function addTo<Key>(counts: Map<Key, number>, key: Key, change: number): number {
  const total = (counts.get(key) ?? 0) + change;
  counts.set(key, total);
  return total;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
