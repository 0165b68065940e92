import { type Batch, variantsOf } from './batches';
import { append, type Link } from './chain';
import type { Counts, Good, Rule } from './goods';

// The last resort, for a tangle of cycles and of tools that get used up: a search backwards from the goal, one run at a
// time, for a set of counts that the stock covers.

interface Milestone {
  readonly wanted: Counts<Good>;
  readonly batch: Batch;
  readonly next: Milestone | undefined;
}

const MOST_MILESTONES = 2000;
const MOST_TRIES = 50_000;

/** The fewest runs that lead to the goal, and the goal's own batch. `limit` if it gave up. */
export function regress(goal: Rule, rules: readonly Rule[]): { chain: Link[]; last: Batch } | 'limit' | undefined {
  const variants = [goal, ...rules.filter(({ task }) => task)].map(variantsOf);
  const makers = variants.slice(1).flatMap(({ batches }) => batches);
  const milestones = variants[0].batches.map(
    (batch): Milestone => ({ wanted: before(batch, new Map()), batch, next: undefined }),
  );
  let tries = 0;
  for (const milestone of milestones) {
    if ([...milestone.wanted].every(([good, count]) => good.stock >= count)) return chainFrom(milestone);
    if (milestones.length > MOST_MILESTONES || tries > MOST_TRIES) return 'limit';
    for (const batch of makers) {
      if (![...batch.changes].some(([good, change]) => change > 0 && milestone.wanted.has(good))) continue;
      tries++;
      const wanted = before(batch, milestone.wanted);
      const isHopeless = [...wanted].some(([good, count]) => good.stock < count && !good.cheapest);
      // Wanting more of everything than an earlier milestone leads nowhere new. That is also why this ends.
      if (!isHopeless && !milestones.some((other) => covers(wanted, other.wanted)))
        milestones.push({ wanted, batch, next: milestone });
    }
  }
  return variants.every(({ isAll }) => isAll) ? undefined : 'limit';
}

function before({ needs, changes }: Batch, after: Counts<Good>): Counts<Good> {
  const wanted = new Map([...needs].filter(([{ counted }]) => counted));
  for (const [good, count] of after) {
    const earlier = count - (changes.get(good) ?? 0);
    if (earlier > (wanted.get(good) ?? 0)) wanted.set(good, earlier);
  }
  return wanted;
}

function covers(more: Counts<Good>, less: Counts<Good>): boolean {
  if (more.size < less.size) return false;
  for (const [good, count] of less) if ((more.get(good) ?? 0) < count) return false;
  return true;
}

function chainFrom(first: Milestone): { chain: Link[]; last: Batch } {
  const chain: Link[] = [];
  let milestone = first;
  for (; milestone.next; milestone = milestone.next) append(chain, milestone.batch, 1);
  return { chain, last: milestone.batch };
}
