import type { Item } from '../../model/book';
import { distance } from '../../model/space';
import type { Units } from '../../planner/counts/recipes';
import { helpingFaction, type PlannerContext } from '../../planner/request';
import type { Promised, Source } from '../../planner/stages/draft';
import type { JobSearch } from '../../planner/stages/job-search';
import { requeue } from '../../scheduler/posting';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { ItemIndex } from '../../world/place';
import { jobsWith } from './account';
import { leftOverFrom, partsOf } from './balance';
import { accountIn } from './state';

// What a job under way will have left over is waited for, and not made again.

// A job waits for no more than this many times the work that its own chain would take.
const PATIENCE = 2;
// Only the latest few jobs that make an item are asked.
const MOST_ASKED = 16;

/** If another job's surplus would spare a new chain one of its runs, the job is told to count on that. */
export function awaitSurplus(scheduler: SchedulerState, { job, stages, lead }: JobSearch): boolean {
  const { awaited, underWay } = accountIn(scheduler.world);
  if (underWay.size === 0 || job.parent !== undefined || promisesBy(scheduler, job).length > 0) return false;
  const runs = stages.filter(({ owner }) => owner);
  const patience = PATIENCE * runs.reduce((sum, { span }) => sum + span, 0);
  const made = runs.flatMap((run) => run.made);
  const promises = awaited.get(job) ?? [];
  const where = { place: job.place, faction: helpingFaction(job) };
  // The last thing to be made spares the most work.
  for (const item of new Set(made.map((source) => source.item).reverse())) {
    const { level, needed, least } = demandOn(made.filter((source) => source.item === item));
    const isWorthAsking = (by: Job): boolean =>
      by !== job &&
      !loadJobOf(scheduler, by) &&
      mayWaitFor(scheduler, job, by) &&
      // Leftovers across the map would take longer to fetch than to make.
      (!job.target || !by.target || distance(job.target.at, by.target.at) <= (patience * (lead?.speed ?? 1)) / 2) &&
      !awaited.has(by) &&
      !promises.some((each) => each.by === by && each.item === item);
    for (const by of needed > 0 ? makersOf(scheduler, item, where, isWorthAsking) : []) {
      const units = surplusOf(scheduler, by).find((each) => each.item === item && each.level >= level);
      if (!units || units.quantity < least || workBefore(scheduler, by) > patience) continue;
      awaited.set(job, [...promises, { ...units, quantity: Math.min(needed, units.quantity), by }]);
      requeue(scheduler, job, true);
      return true;
    }
  }
  return false;
}

/** The job that is making a load for this one. Whatever turns up meanwhile goes into that load. */
export function loadAwaitedBy(planner: PlannerContext, job: Job): Job | undefined {
  const { loads, awaited } = accountIn(planner.world);
  if (loads.size === 0 || job.assigned) return undefined;
  return loadJobOf(planner, awaited.get(job)?.[0].by ?? job);
}

function loadJobOf({ world, jobs }: PlannerContext, job: Job): Job | undefined {
  return jobs.openChildren(job).find((child) => accountIn(world).loads.has(child));
}

function mayWaitFor(planner: PlannerContext, job: Job, other: Job): boolean {
  return other.priority <= job.priority && !job.assigned && !planner.on.isVital(planner, job);
}

/** How many units a plan needs of what its runs make of one item, and the fewest that would spare it a run. */
function demandOn(made: readonly Source[]): { level: number; needed: number; least: number } {
  const needed = made.reduce((sum, source) => sum + unitsWanted(source), 0);
  const over = made.reduce((sum, { amount }) => sum + amount, 0) - needed;
  const least = Math.max(1, Math.min(...made.map(({ amount }) => amount)) - over);
  return { level: Math.max(...made.map(({ level }) => level)), needed, least };
}

function unitsWanted({ used, holds }: Source): number {
  return used + Math.max(0, ...holds.map(({ draft, quantity }) => (draft.owner ? 0 : quantity)));
}

/** How many units of an item jobs under way will leave over, that nobody waits for. */
export function surplusUnderWay(
  planner: PlannerContext,
  item: Item,
  where: Pick<Job, 'place' | 'faction'>,
  isCounted: (job: Job) => boolean,
): number {
  let total = 0;
  for (const by of makersOf(planner, item, where, isCounted))
    for (const units of surplusOf(planner, by)) if (units.item === item) total += units.quantity;
  return total;
}

function makersOf(
  planner: PlannerContext,
  item: Item,
  { place, faction }: Pick<Job, 'place' | 'faction'>,
  isCounted: (job: Job) => boolean,
): Job[] {
  const found: Job[] = [];
  for (const job of jobsWith(planner, item)) {
    const isNear = job.place === place && (job.faction ?? faction) === faction && isCounted(job);
    if (isNear && isBeingWorkedOn(planner, job) && willYield(planner, job, item)) found.push(job);
  }
  // A job may stay filed after its surplus has gone, and must not take the place of one that has some.
  const asked: Job[] = [];
  for (const job of found.sort((a, b) => b.serial - a.serial))
    if (asked.length < MOST_ASKED && leftOverFrom(planner, job).some((units) => units.item === item)) asked.push(job);
  return asked;
}

function isBeingWorkedOn(planner: PlannerContext, job: Job): boolean {
  return job.stage !== undefined || planner.jobs.openChildren(job).some((child) => isBeingWorkedOn(planner, child));
}

function willYield(planner: PlannerContext, job: Job, item: Item): boolean {
  return (
    partsOf(job.cursor).some(({ recipe }) => recipe.products.some((each) => each.item === item)) ||
    planner.jobs.openChildren(job).some((child) => willYield(planner, child, item))
  );
}

/** The seconds until a job has made all that it will. */
function workBefore(planner: PlannerContext, job: Job): number {
  let seconds = Math.max(0, ...planner.jobs.openChildren(job).map((child) => workBefore(planner, child)));
  for (const { recipe, times } of partsOf(job.cursor))
    if (recipe.products.length > 0) seconds += times * (recipe.work + recipe.wait);
  return seconds;
}

function promisesBy({ world }: PlannerContext, job: Job): Promised[] {
  return [...accountIn(world).awaited.values()].flatMap((promises) => promises.filter(({ by }) => by === job));
}

function surplusOf(planner: PlannerContext, job: Job): Units[] {
  const left = leftOverFrom(planner, job);
  for (const promise of promisesBy(planner, job)) isKept(promise, left);
  return left.filter(({ quantity }) => quantity > 0);
}

/** Takes a promise's units out of what is left over. Returns whether they were there. */
function isKept({ item, level, quantity }: Promised, left: readonly Units[]): boolean {
  const units = left.find((each) => each.item === item && each.level === level && each.quantity >= quantity);
  if (units) units.quantity -= quantity;
  return units !== undefined;
}

export function noteArrival({ world }: SchedulerState, { item }: ItemIndex): void {
  const { awaited, changed } = accountIn(world);
  for (const promises of awaited.values())
    for (const promise of promises) if (promise.item === item) changed.add(promise.by);
}

/** A job stops waiting once the surplus has been let go of, or once it will not come. Returns whether any did. */
export function endWaits(scheduler: SchedulerState): boolean {
  const { awaited, changed } = accountIn(scheduler.world);
  if (awaited.size + changed.size === 0) return false;
  const left = new Map<Job, Units[]>();
  const leftBy = (job: Job): Units[] =>
    left.get(job) ?? (left.set(job, leftOverFrom(scheduler, job)).get(job) as Units[]);
  const stillHolds = (promise: Promised): boolean =>
    isGoingOn(scheduler, promise.by) &&
    (!changed.has(promise.by) || loadJobOf(scheduler, promise.by) !== undefined || isKept(promise, leftBy(promise.by)));
  let ended = false;
  for (const [job, promises] of awaited) {
    const kept = promises.filter((promise) => mayWaitFor(scheduler, job, promise.by) && stillHolds(promise));
    if (kept.length === promises.length) continue;
    if (kept.length > 0) awaited.set(job, kept);
    else awaited.delete(job);
    if (!job.stage && !scheduler.toResume.has(job)) requeue(scheduler, job, true);
    ended = true;
  }
  changed.clear();
  return ended;
}

function isGoingOn(planner: PlannerContext, job: Job): boolean {
  if (job.endedAt !== undefined || job.halted) return false;
  // A load that could not be made would have been called off. It is only waiting its turn for a tool or a slot.
  if (accountIn(planner.world).loads.has(job)) return true;
  return (
    job.status !== 'blocked' ||
    job.stage !== undefined ||
    planner.jobs.openChildren(job).some((child) => isGoingOn(planner, child))
  );
}
