import type { Item } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { mayUse } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import { outranks } from '../../scheduler/queues';
import { examine, takersOf } from '../../scheduler/review';
import type { SchedulerState } from '../../scheduler/state';
import { headOf } from '../../scheduler/waking';
import type { Job } from '../../world/job-records';
import type { ItemIndex } from '../../world/place';
import { unitsOf } from '../../world/stock';
import { guardsIn, type StarvationGuard } from './state';

// Only the best-ranked sleepers are followed, so that a trickle costs the same however many there are.
const MOST_GUARDS = 16;

/** A job has reserved free stock: counts it against the sleepers that rank above it. */
export function countPassed(scheduler: SchedulerState, { job, sources }: JobSearch): void {
  if (scheduler.world.signals.watchers.size === 0) return;
  let candidates: readonly Job[] = NOTHING;
  for (let index = 0; index < sources.size; index++) {
    let taken = 0;
    for (const { kind, used } of sources.valueAt(index)) if (kind === 'stock') taken += used;
    if (taken > 0) candidates = passBy(scheduler, job, sources.keyAt(index), taken, candidates);
  }
  for (const big of candidates) considerGuarding(scheduler, big);
}

/** Adds to `candidates` the sleeping jobs that might now be guarded. */
function passBy(
  { world }: SchedulerState,
  job: Job,
  item: Item,
  taken: number,
  candidates: readonly Job[],
): readonly Job[] {
  const { guards } = guardsIn(world);
  const wakeConditions = job.kind === 'chore' ? undefined : world.signals.watchers.get(job.place.itemIndex(item).key);
  if (!wakeConditions && guards.size === 0) return candidates;
  const found = new Set(candidates);
  const sleepers = [...(wakeConditions ?? [])]
    .filter(({ crew, reason }) => !crew && reason.code === 'missing-item')
    .map(headOf);
  sleepers.sort((a, b) => (outranks(a, b) ? -1 : 1));
  for (const big of new Set([...sleepers.slice(0, MOST_GUARDS), ...guards.keys()])) {
    if (big.status !== 'blocked' || big.place !== job.place || big.halted || !outranks(big, job)) continue;
    const guard = guards.get(big) ?? {
      job: big,
      passed: new Map(),
      since: world.now,
      passes: 0,
      wanted: undefined,
      patience: 0,
      timer: undefined,
    };
    guards.set(big, guard);
    guard.passed.set(item, (guard.passed.get(item) ?? 0) + taken);
    if (!guard.wanted && (wakeConditions || guard.passes === 0)) found.add(big);
  }
  return [...found];
}

function considerGuarding(scheduler: SchedulerState, job: Job): void {
  const { now } = scheduler.world;
  const guard = guardsIn(scheduler.world).guards.get(job) as StarvationGuard;
  guard.passes++;
  const verdict = examine(scheduler, job, { supposed: guard.passed });
  if (!verdict.ok) return;
  guard.wanted = new Map(
    [...verdict.search.sources].map(([item, list]) => [
      item,
      list.reduce((sum, { kind, used }) => sum + (kind === 'made' ? 0 : used), 0),
    ]),
  );
  // The wait for the first delivery was not seen, so it is taken to be as long as the others.
  const took = ((now - guard.since) * guard.passes) / Math.max(1, guard.passes - 1);
  guard.patience = Math.min(now - job.postedAt, took || Infinity);
  guard.timer = scheduler.world.clock.set(now + guard.patience, 'guard', guard);
  scheduler.queues.dequeue(job);
  scheduler.toReview.add(job);
  for (const item of guard.wanted.keys()) gather(scheduler, job, guard, job.place.itemIndex(item));
}

/** Lets the guarded jobs reserve what has arrived, before anyone else is woken by it. */
export function reserveArrivals(scheduler: SchedulerState, itemIndex: ItemIndex): void {
  for (const [job, guard] of guardsIn(scheduler.world).guards)
    if (guard.wanted && job.place.itemIndexes[itemIndex.item.index] === itemIndex)
      gather(scheduler, job, guard, itemIndex);
}

function gather(scheduler: SchedulerState, job: Job, guard: StarvationGuard, { item, pools }: ItemIndex): void {
  const { ledger, clock, now } = scheduler.world;
  const [taker] = takersOf(job);
  const least = Math.min(
    ...scheduler.traits
      .of(job.task)
      .demands.flatMap(({ accepts }) => accepts.flatMap((each) => (each.item === item ? each.minLevel : []))),
  );
  let lacking =
    (guard.wanted?.get(item) ?? 0) -
    unitsOf(job.reservations.filter(({ thing }) => thing.type === 'stack' && thing.item === item));
  for (const pool of pools.filter((each) => mayUse(taker, each) && (each.level >= least || least === Infinity))) {
    for (const stack of lacking > 0
      ? [...pool.lying.nearest(job.at, lacking), ...[...pool.held].sort((a, b) => a.serial - b.serial)]
      : []) {
      if (lacking <= 0) return;
      lacking -= ledger.reserve(job, 'material', stack, Math.min(lacking, ledger.free(stack)), 'later').quantity;
      clock.cancel(guard.timer);
      guard.timer = clock.set(now + guard.patience, 'guard', guard);
      scheduler.toReview.add(job);
    }
  }
}

/** Nothing has arrived for too long. */
export function stopGuarding(scheduler: SchedulerState, { job }: StarvationGuard): void {
  endGuard(scheduler, job);
  if (job.status !== 'blocked') return;
  scheduler.world.ledger.release(job, ({ kind }) => kind === 'material');
  scheduler.toReview.add(job);
}

export function endGuard(scheduler: SchedulerState, job: Job): void {
  const { guards } = guardsIn(scheduler.world);
  if (guards.size === 0) return;
  scheduler.world.clock.cancel(guards.get(job)?.timer);
  guards.delete(job);
}
