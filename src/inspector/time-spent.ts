import type { Recording } from './recording';
import { eachSpell } from './track';

/** Names and their seconds, the longest first. */
export type Totals = [name: string, seconds: number][];

export interface Wait {
  /** A reason's code, or `pending` for a job that waited its turn. */
  readonly code: string;
  readonly seconds: number;
  /** The items, skills or jobs at fault. */
  readonly names: Totals;
}

function add(totals: Map<string, number>, name: string, seconds: number): Map<string, number> {
  return totals.set(name, (totals.get(name) ?? 0) + seconds);
}

function longestFirst(totals: Map<string, number>): Totals {
  return [...totals].sort((a, b) => b[1] - a[1]);
}

export function sumOf(totals: Totals): number {
  return totals.reduce((sum, [, seconds]) => sum + seconds, 0);
}

/** Summed over all living agents. */
export function timeByState({ agents, end }: Recording): Totals {
  const totals = new Map<string, number>();
  for (const agent of agents) {
    eachSpell(agent, { from: 0, to: end }, (doing, from, to) => {
      if (doing && doing.state !== 'dead' && to > from) add(totals, doing.state, to - from);
    });
  }
  return longestFirst(totals);
}

/** Summed over all jobs, while they were pending or blocked. */
export function waitingByReason({ jobs, reasons, end }: Recording): Wait[] {
  const byCode = new Map<string, Map<string, number>>();
  for (const job of jobs) {
    eachSpell(job, { from: 0, to: end }, ({ status, reason }, from, to) => {
      if (to === from || (status !== 'pending' && status !== 'blocked')) return;
      const { code, name } = reasons[reason] ?? { code: status, name: '' };
      byCode.set(code, add(byCode.get(code) ?? new Map(), name, to - from));
    });
  }
  return [...byCode]
    .map(([code, names]) => ({ code, seconds: sumOf([...names]), names: longestFirst(names) }))
    .sort((a, b) => b.seconds - a.seconds);
}
