import type { Balance, Batch } from './batches';
import { add, type Counts, type Good } from './goods';

/** One batch, or several in turn, done a number of times. */
export interface Link {
  readonly round: Batch | readonly Link[];
  readonly times: number;
}

export type Chain = readonly Link[];

export function isBatch(round: Link['round']): round is Batch {
  return 'rule' in round;
}

export function firstBatch([{ round }]: Chain): Batch {
  return isBatch(round) ? round : firstBatch(round);
}

export function balanceOf(round: Link['round']): Balance {
  if (isBatch(round)) return round;
  const total: Balance = { needs: new Map(), changes: new Map() };
  for (const { round: inner, times } of round) {
    const { needs, changes } = balanceOf(inner);
    for (const [good, need] of needs) {
      const atFirst = need - (times - 1) * Math.min(0, changes.get(good) ?? 0) - (total.changes.get(good) ?? 0);
      if (atFirst > (total.needs.get(good) ?? 0)) total.needs.set(good, atFirst);
    }
    for (const [good, change] of changes) add(total.changes, good, change * times);
  }
  return total;
}

/** How often each batch is run in all. */
export function totalsOf(chain: Chain, totals: Counts<Batch> = new Map(), factor = 1): Counts<Batch> {
  for (const { round, times } of chain) {
    if (isBatch(round)) add(totals, round, times * factor);
    else totalsOf(round, totals, times * factor);
  }
  return totals;
}

export function costOf(chain: Chain): number {
  let total = 0;
  for (const [{ cost }, times] of totalsOf(chain)) total += cost * times;
  return total;
}

/** How many times in a row something could be done. */
export function timesPossible(
  { needs, changes }: Balance,
  stockOf: (good: Good, isDrained: boolean) => number,
): number {
  let times = Infinity;
  for (const [good, need] of needs) {
    const change = changes.get(good) ?? 0;
    const spare = stockOf(good, change < 0) - need;
    if (spare < 0) return 0;
    if (change < 0) times = Math.min(times, Math.floor(spare / -change) + 1);
  }
  return times;
}

/** The same runs, beginning if possible with one that `mustWait` does not pick. It takes nothing from those that it passes. */
export function beginningWith(chain: Chain, mustWait: (batch: Batch) => boolean): Chain {
  const claimed: Counts<Good> = new Map();
  const unclaimed = (good: Good, isDrained: boolean): number =>
    good.counted ? good.stock - (isDrained ? (claimed.get(good) ?? 0) : 0) : Infinity;
  for (const [at, link] of chain.entries()) {
    const { round, times } = link;
    if (at === 0 && !mustWait(firstBatch(chain))) break;
    if (
      at > 0 &&
      isBatch(round) &&
      !makesPerishable(round) &&
      timesPossible(round, unclaimed) > 0 &&
      !mustWait(round)
    ) {
      const rest = times > 1 ? [{ round, times: times - 1 }] : [];
      return [{ round, times: 1 }, ...chain.slice(0, at), ...rest, ...chain.slice(at + 1)];
    }
    for (const [good, need] of balanceOf([link]).needs) add(claimed, good, need);
  }
  return chain;
}

export function lifeOf({ kind }: Good): number {
  return (kind && 'spoils' in kind && kind.spoils?.after) || Infinity;
}

function makesPerishable({ changes }: Batch): boolean {
  return [...changes].some(([good, change]) => change > 0 && lifeOf(good) < Infinity);
}

export function append(chain: Link[], round: Link['round'], times: number): void {
  const last = chain.at(-1);
  if (last?.round === round) chain[chain.length - 1] = { round, times: last.times + times };
  else chain.push({ round, times });
}
