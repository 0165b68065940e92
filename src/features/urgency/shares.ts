import type { Acceptance, Demand, FacilityCheck, Item } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { isOutcome, productsOf } from '../../model/steps';
import { buildEffect } from '../../outcomes/build';
import { factionsOverlap, type PlannerContext } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import { takersOf } from '../../scheduler/review';
import { hasSkillsFor } from '../../tasks/traits';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';
import type { Agent } from '../../world/records';
import { unitsOf } from '../../world/stock';
import type { World } from '../../world/world';
import { flowsIn } from './state';

// A job that will be possible once other open jobs are done keeps its share of the stock from lesser ones.

// No more than this many of the jobs that wait on one another are followed.
export const MOST_FOLLOWED = 64;

export function fileShares({ world, traits }: PlannerContext, job: Job, isWaiting: boolean): void {
  const { shares } = flowsIn(world);
  for (const { accepts, consume } of traits.of(job.task).required) {
    for (const { item } of consume ? accepts : NOTHING) {
      const stock = job.place.itemIndex(item);
      if (isWaiting) shares.set(stock, (shares.get(stock) ?? new Set<Job>()).add(job));
      else if (shares.get(stock)?.delete(job) && shares.get(stock)?.size === 0) shares.delete(stock);
    }
  }
}

/** Wakes the jobs from which anything is kept for this one, or for those that wait on it. */
export function announceShares(world: World, job: Job): void {
  const { helpers, waiters } = flowsIn(world);
  if (!helpers.has(job) && !waiters.has(job)) return;
  const jobs = new Set([job]);
  for (const each of jobs) {
    if (helpers.has(each)) world.signals.fire(shareKey(each));
    for (const waiter of (jobs.size < MOST_FOLLOWED && waiters.get(each)) || NOTHING) jobs.add(waiter);
  }
}

function shareKey({ id }: Job): string {
  return `#share ${id}`;
}

/** How many units of an item are kept from a job for more urgent ones. */
export function keptForOthers({ world, job, attempt, causes }: JobSearch, item: Item): number | undefined {
  const { shares, priorities } = flowsIn(world);
  const waiters = shares.size > 0 && job.kind !== 'chore' && !job.assigned && shares.get(job.place.itemIndex(item));
  if (!waiters || ![...priorities.keys()].some((priority) => priority < job.priority)) return undefined;
  const { planner } = attempt;
  const stock = unitsIn(job.place, { item, minLevel: 0 });
  let kept = 0;
  for (const waiter of waiters) {
    if (kept >= stock) break;
    if (
      waiter.priority >= job.priority ||
      !factionsOverlap(waiter.faction, job.faction) ||
      !isExpected(planner, waiter, new Map())
    )
      continue;
    causes.watch(shareKey(waiter));
    for (const { accepts, consume, quantity } of planner.traits.of(waiter.task).required) {
      // With less of anything that it needs, the waiter may be hopeless.
      for (const each of accepts) causes.watchDrain(each.item);
      const others = accepts.reduce((sum, each) => sum + (each.item === item ? 0 : unitsIn(job.place, each)), 0);
      if (consume && accepts.some((each) => each.item === item)) kept += Math.max(0, quantity - others);
    }
  }
  if (kept === 0) return undefined;

  causes.watch(job.place.crewKey);
  causes.particular = true;
  return kept;
}

/** Whether a job is going on, or will be able to once its helpers are done. A hopeless one hoards nothing. */
function isExpected(planner: PlannerContext, job: Job, known: Map<Job, boolean>): boolean {
  if (job.status !== 'blocked' || job.stage || planner.jobs.openChildren(job).some(({ stage }) => stage)) return true;
  if (known.has(job) || known.size >= MOST_FOLLOWED) return known.get(job) === true;
  // Jobs that only wait on each other will never be possible.
  known.set(job, false);
  const helpers =
    flowsIn(planner.world)
      .helpers.get(job)
      ?.filter((helper) => isExpected(planner, helper, known)) ?? [];
  const hasHelp = helpers.length > 0 && job.after.every((id) => helpers.some((helper) => helper.id === id));
  known.set(job, hasHelp && willHaveAll(planner, job, helpers));
  return known.get(job) === true;
}

function willHaveAll(planner: PlannerContext, job: Job, expected: readonly Job[]): boolean {
  const traits = planner.traits.of(job.task);
  const coming = expected.map(({ task }) => planner.traits.of(task));
  const { makers } = planner.world.book;
  const willHave = ({ accepts, quantity, name }: Demand): boolean => {
    let units = 0;
    for (const accepted of accepts) {
      if (makers[accepted.item.index].length > 0 && name !== job.reason?.name) return true;
      const made = coming.flatMap(({ outcomes }) => productsOf(outcomes));
      units +=
        unitsIn(job.place, accepted) +
        unitsOf(made.filter(({ item, level }) => item === accepted.item && level >= accepted.minLevel));
    }
    return units >= quantity;
  };
  const willStand = ({ kind }: FacilityCheck): boolean =>
    job.place.elements(kind).index.size > 0 ||
    coming.some(({ outcomes }) => outcomes.some((each) => isOutcome(each, buildEffect) && each.params === kind));
  const isAble = (agent: Agent): boolean => hasSkillsFor(traits, agent);
  return traits.required.every(willHave) && traits.facilities.every(willStand) && takersOf(job).some(isAble);
}

function unitsIn(place: Place, { item, minLevel }: Acceptance): number {
  return place
    .itemIndex(item)
    .pools.reduce((sum, { level, free, spoken, lent }) => sum + (level >= minLevel ? free + spoken + lent : 0), 0);
}
