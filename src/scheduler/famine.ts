import type { Item } from '../model/book';
import { NOTHING } from '../model/lists';
import { mayUse } from '../planner/request';
import type { JobSearch } from '../planner/stages/job-search';
import type { Timer } from '../world/clock';
import type { Job } from '../world/job-records';
import type { Shelf } from '../world/place';
import { unitsOf } from '../world/stock';
import { outranks } from './queues';
import { examine, takersOf } from './review';
import { headOf } from './waking';
import type { Yard } from './yard';

/** What has come and gone to lesser jobs while a big one waited. Once that would have served it, it hoards. */
export interface Famine {
  readonly passed: Map<Item, number>;
  readonly since: number;
  passes: number;
  /** Set while it hoards: how much of each item to gather, and how long to wait for the next to arrive. */
  wanted: Map<Item, number> | undefined;
  patience: number;
  timer: Timer | undefined;
}

// Only the best-ranked sleepers are followed, so that a trickle costs the same however many there are.
const MOST_FAMINES = 16;

/** A job has reserved free stock: counts it against the sleepers that rank above it. */
export function countPassed(yard: Yard, { job, sources }: JobSearch): void {
  let touched: readonly Job[] = NOTHING;
  for (let index = 0; index < sources.size; index++) {
    let taken = 0;
    for (const { kind, used } of sources.valueAt(index)) if (kind === 'stock') taken += used;
    if (taken > 0) touched = passBy(yard, job, sources.keyAt(index), taken, touched);
  }
  for (const big of touched) considerHoarding(yard, big);
}

/** Adds to `touched` the sleepers that might now hoard. */
function passBy(
  { world, famines }: Yard,
  job: Job,
  item: Item,
  taken: number,
  touched: readonly Job[],
): readonly Job[] {
  const bars = job.origin === 'hauling' ? undefined : world.signals.watchers.get(job.place.shelf(item).key);
  if (!bars && famines.size === 0) return touched;
  const found = new Set(touched);
  const sleepers = [...(bars ?? [])].filter(({ crew, reason }) => !crew && reason.code === 'missing-item').map(headOf);
  sleepers.sort((a, b) => (outranks(a, b) ? -1 : 1));
  for (const big of new Set([...sleepers.slice(0, MOST_FAMINES), ...famines.keys()])) {
    if (big.status !== 'blocked' || big.place !== job.place || big.halted || !outranks(big, job)) continue;
    const famine = famines.get(big) ?? {
      passed: new Map(),
      since: world.now,
      passes: 0,
      wanted: undefined,
      patience: 0,
      timer: undefined,
    };
    famines.set(big, famine);
    famine.passed.set(item, (famine.passed.get(item) ?? 0) + taken);
    if (!famine.wanted && (bars || famine.passes === 0)) found.add(big);
  }
  return [...found];
}

function considerHoarding(yard: Yard, job: Job): void {
  const { now } = yard.world;
  const famine = yard.famines.get(job) as Famine;
  famine.passes++;
  const verdict = examine(yard, job, { supposed: famine.passed });
  if (!verdict.ok) return;
  famine.wanted = new Map(
    [...verdict.search.sources].map(([item, list]) => [
      item,
      list.reduce((sum, { kind, used }) => sum + (kind === 'made' ? 0 : used), 0),
    ]),
  );
  // The first lot that passed had taken its own time to arrive.
  const took = ((now - famine.since) * famine.passes) / Math.max(1, famine.passes - 1);
  famine.patience = Math.min(now - job.postedAt, took || Infinity);
  famine.timer = yard.world.clock.set(now + famine.patience, 'hoard', job);
  yard.queues.dequeue(job);
  yard.toReview.add(job);
  for (const item of famine.wanted.keys()) gather(yard, job, famine, job.place.shelf(item));
}

/** Lets the hoarders reserve what has arrived, before anyone else is woken by it. */
export function hoard(yard: Yard, shelf: Shelf): void {
  for (const [job, famine] of yard.famines)
    if (famine.wanted && job.place.shelves[shelf.item.index] === shelf) gather(yard, job, famine, shelf);
}

function gather(yard: Yard, job: Job, famine: Famine, { item, pools }: Shelf): void {
  const { ledger, clock, now } = yard.world;
  const [taker] = takersOf(job);
  const least = Math.min(
    ...yard.traits
      .of(job.task)
      .demands.flatMap(({ accepts }) => accepts.flatMap((each) => (each.item === item ? each.minLevel : []))),
  );
  let lacking =
    (famine.wanted?.get(item) ?? 0) -
    unitsOf(job.claims.filter(({ thing }) => thing.type === 'stack' && thing.item === item));
  for (const pool of pools.filter((each) => mayUse(taker, each) && (each.level >= least || least === Infinity))) {
    for (const lot of lacking > 0
      ? [...pool.lying.nearest(job.at, lacking), ...[...pool.held].sort((a, b) => a.serial - b.serial)]
      : []) {
      if (lacking <= 0) return;
      lacking -= ledger.reserve(job, 'material', lot, Math.min(lacking, ledger.free(lot)), 'later').quantity;
      clock.cancel(famine.timer);
      famine.timer = clock.set(now + famine.patience, 'hoard', job);
      yard.toReview.add(job);
    }
  }
}

/** Nothing has arrived for too long. */
export function stopHoarding(yard: Yard, job: Job): void {
  endFamine(yard, job);
  if (job.status !== 'blocked') return;
  yard.world.ledger.release(job, ({ kind }) => kind === 'material');
  yard.toReview.add(job);
}

export function endFamine(yard: Yard, job: Job): void {
  if (yard.famines.size === 0) return;
  yard.world.clock.cancel(yard.famines.get(job)?.timer);
  yard.famines.delete(job);
}
