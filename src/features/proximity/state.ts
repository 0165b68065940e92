import { NOTHING } from '../../model/lists';
import type { Timer } from '../../world/clock';
import { defineState } from '../../world/feature-hooks';
import type { Agent, Entity, ResourceNode } from '../../world/records';
import type { World } from '../../world/world';
import { Passers } from './passers';

export interface Visit {
  readonly agent: Agent;
  readonly node: ResourceNode;
  state: 'approaching' | 'inside' | 'collecting' | 'served';
  /** When the present walk leaves the node's reach, or Infinity. */
  leavesAt: number;
  /** When a collection under way is done. */
  readyAt: number;
  timer: Timer | undefined;
}

/** Each visit is listed under its agent and under its node. An empty list is left out. */
export interface Visits {
  readonly byAgent: Map<Agent, readonly Visit[]>;
  readonly byNode: Map<ResourceNode, readonly Visit[]>;
}

export const visitsIn = defineState((): Visits => ({ byAgent: new Map(), byNode: new Map() }));
export const passersIn = defineState(() => new Passers());
/** The resources that are collected in passing. */
export const passableIn = defineState(({ book }) => [...book.resources.values()].filter(({ proximity }) => proximity));

export function visitsOf(world: World, subject: Agent | ResourceNode): readonly Visit[] {
  const { byAgent, byNode } = visitsIn(world);
  return (subject.type === 'agent' ? byAgent.get(subject) : byNode.get(subject)) ?? NOTHING;
}

export function setVisits(world: World, subject: Agent | ResourceNode, visits: readonly Visit[]): void {
  const lists: Map<Entity, readonly Visit[]> = visitsIn(world)[subject.type === 'agent' ? 'byAgent' : 'byNode'];
  if (visits.length > 0) lists.set(subject, visits);
  else lists.delete(subject);
}
