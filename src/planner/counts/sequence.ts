import { appendAt, NOTHING, sortShort } from '../../model/lists';
import type { Batch } from './batches';
import { append, balanceOf, type Link, lifeOf, timesPossible, totalsOf } from './chain';
import { add, type Counts, type Good } from './goods';

// Puts counted runs in an order that can be carried out. The batches are gone through in rounds, inputs first, and each
// is run as often as it can be. One round does unless there is a cycle, or an input that spoils.

/** What one batch could not get. */
export interface Stuck {
  readonly batch: Batch;
  readonly good: Good;
  readonly needed: number;
}

const MOST_ROUNDS = 2000;
const LONGEST_PERIOD = 12;
// Something that spoils is made no more than this share of its life ahead, allowing each run this long for walking.
const SHARE_OF_LIFE = 1 / 8;
export const SECONDS_BETWEEN_RUNS = 10;

export function sequence(batches: Counts<Batch>, goal: Batch): { chain: Link[] } | Partial<Stuck> {
  const rounds = new Rounds(batches, goal);
  const past: Link[][] = [];
  const chain: Link[] = [];
  for (let count = 0; rounds.left.size > 0; count++) {
    const round = rounds.next();
    if (round.length === 0 || count > MOST_ROUNDS) return rounds.stuck(rounds.left.keys()) ?? {};
    past.push(round);
    const period = periodOf(past);
    const repeated = period > 0 ? past.splice(0).slice(-period).flat() : [];
    for (const link of round) append(chain, link.round, link.times);
    const times = repeated.length > 0 ? rounds.repeat(repeated) : 0;
    if (times > 0 && repeated.length === 1) append(chain, repeated[0].round, repeated[0].times * times);
    else if (times > 0) append(chain, repeated, times);
  }
  return rounds.stuck([goal]) ?? { chain };
}

/** How many of the last rounds were just like those before them, or 0. */
function periodOf(past: readonly Link[][]): number {
  const isAlike = (a: Link[], b: Link[]): boolean =>
    a.length === b.length && a.every(({ round, times }, at) => round === b[at].round && times === b[at].times);
  for (let period = 1; period <= LONGEST_PERIOD && 2 * period <= past.length; period++)
    if (past.slice(-period).every((round, at) => isAlike(round, past[past.length - 2 * period + at]))) return period;
  return 0;
}

class Rounds {
  /** In order. */
  readonly left: Counts<Batch>;
  private readonly changes: Counts<Good> = new Map();
  private readonly users = new Map<Good, Batch[]>();

  constructor(
    batches: Counts<Batch>,
    private readonly goal: Batch,
  ) {
    for (const batch of batches.keys()) for (const good of batch.needs.keys()) appendAt(this.users, good, batch);
    this.left = new Map(this.inputsFirst([...batches.keys()]).map((batch) => [batch, batches.get(batch) as number]));
    this.left.delete(goal);
  }

  next(): Link[] {
    const round: Link[] = [];
    // What an earlier batch has yet to use is not for a later one, or the last seed would be eaten.
    const claimed: Counts<Good> = new Map();
    const unclaimed = (good: Good, isDrained: boolean): number =>
      this.stockOf(good) - (isDrained ? (claimed.get(good) ?? 0) : 0);
    for (const [batch, left] of this.left) {
      const times = Math.min(left, this.timesWanted(batch), timesPossible(batch, unclaimed));

      if (times > 0) round.push(this.run(batch, times));
      if (times < left)
        for (const [good, need] of batch.needs)
          add(claimed, good, need + (left - times - 1) * (batch.uses.get(good) ?? 0));
    }
    if (round.length > 0) return round;

    for (const batch of this.left.keys()) if (timesPossible(batch, this.stockOf) > 0) return [this.run(batch, 1)];
    return round;
  }

  /** Does some links again as often as is possible and wanted. */
  repeat(round: readonly Link[]): number {
    const totals = totalsOf(round);
    let times = timesPossible(balanceOf(round), this.stockOf);
    for (const [batch, count] of totals) times = Math.min(times, Math.floor((this.left.get(batch) ?? 0) / count));
    if (times > 0) for (const [batch, count] of totals) this.run(batch, count * times);
    return times;
  }

  stuck(batches: Iterable<Batch>): Stuck | undefined {
    for (const batch of batches)
      for (const [good, needed] of batch.needs) if (this.stockOf(good) < needed) return { batch, good, needed };
    return undefined;
  }

  private readonly stockOf = (good: Good): number =>
    good.counted ? good.stock + (this.changes.get(good) ?? 0) : Infinity;

  private run(batch: Batch, times: number): Link {
    for (const [good, change] of batch.changes) add(this.changes, good, change * times);
    add(this.left, batch, -times);
    if (this.left.get(batch) === 0) this.left.delete(batch);
    return { round: batch, times };
  }

  /** Of something that spoils, only as much is made in a round as the batch that uses it will soon get through. */
  private timesWanted(batch: Batch): number {
    let times = -1;
    for (const [good, change] of batch.changes) {
      const life = change > 0 ? lifeOf(good) : Infinity;
      if (life === Infinity) continue;
      if (this.goal.needs.has(good) && !this.users.get(good)?.some((each) => each !== batch && this.left.has(each)))
        return Infinity;
      for (const user of this.users.get(good) ?? []) {
        if (user === batch || !this.left.has(user)) continue;
        const need = user.needs.get(good) as number;
        const seconds =
          user.cost + SECONDS_BETWEEN_RUNS + Math.ceil(need / change) * (batch.cost + SECONDS_BETWEEN_RUNS);
        const ahead = Math.max(1, Math.floor((life * SHARE_OF_LIFE) / seconds));
        times = Math.max(times, 0, Math.ceil((ahead * need - this.stockOf(good)) / change));
      }
    }
    return times < 0 ? Infinity : times;
  }

  /** Each batch comes after those that make its inputs, and those that hold what it uses up. What spoils comes last. */
  private inputsFirst(batches: readonly Batch[]): Batch[] {
    const makers = new Map<Good, Batch[]>();
    for (const batch of batches)
      for (const [good, change] of batch.changes)
        if (change > 0 || (change === 0 && good.stock === 0)) appendAt(makers, good, batch);
    const before = ({ needs, changes }: Batch): Batch[] => {
      const earlier: Batch[] = [];
      for (const good of sortShort([...needs.keys()], (a, b) => Math.sign(lifeOf(b) - lifeOf(a)) || 0)) {
        for (const maker of makers.get(good) ?? NOTHING) earlier.push(maker);
        for (const user of (changes.get(good) ?? 0) < 0 ? (this.users.get(good) as Batch[]) : NOTHING)
          if (user !== this.goal && (user.changes.get(good) ?? 0) >= 0) earlier.push(user);
      }
      return earlier;
    };
    const lasting: Batch[] = [];
    const late = new Set<Batch>();
    const seen = new Set([this.goal]);
    const path = [{ batch: this.goal, earlier: before(this.goal), next: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const { batch, earlier } = top;
      const next = earlier[top.next++];
      if (next && !seen.has(next)) path.push({ batch: next, earlier: before(next), next: 0 });
      if (next) seen.add(next);
      else {
        path.pop();
        const spoils = [...batch.changes].some(
          ([good, change]) => change > 0 && this.users.has(good) && lifeOf(good) < Infinity,
        );
        if (spoils || earlier.some((each) => late.has(each))) late.add(batch);
        else lasting.push(batch);
      }
    }
    return [...lasting, ...late];
  }
}
