import type { Demand, FacilityCheck, Item } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { isOutcome } from '../../model/steps';
import { buildEffect } from '../../outcomes/build';
import { factionsOverlap, type PlannerContext } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import { takersOf } from '../../scheduler/review';
import { hasSkillsFor } from '../../tasks/traits';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';
import { flowsIn } from './state';

// A job that will be possible once other open jobs are done keeps its share of the stock from lesser ones.

// Helpers that themselves wait on others are followed this far.
const DEEPEST = 8;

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
export function announceShares(world: World, job: Job, depth = 0): void {
  const { helpers, waiters } = flowsIn(world);
  if (helpers.has(job)) world.signals.fire(shareKey(job));
  for (const waiter of (depth < DEEPEST && waiters.get(job)) || NOTHING) announceShares(world, waiter, depth + 1);
}

function shareKey({ id }: Job): string {
  return `#share ${id}`;
}

/** How many units of an item are kept from a job for more urgent ones. */
export function keptForOthers({ world, job, attempt, causes }: JobSearch, item: Item): number | undefined {
  const { shares } = flowsIn(world);
  const waiters = shares.size > 0 && job.kind !== 'chore' && !job.assigned && shares.get(job.place.itemIndex(item));
  if (!waiters) return undefined;
  const { planner } = attempt;
  const stock = unitsIn(job.place, item);
  let kept = 0;
  for (const waiter of waiters) {
    if (kept >= stock) break;
    if (
      waiter.priority >= job.priority ||
      !factionsOverlap(waiter.faction, job.faction) ||
      !isExpected(planner, waiter, 0)
    )
      continue;
    causes.watch(shareKey(waiter));
    for (const { accepts, consume, quantity } of planner.traits.of(waiter.task).required) {
      // With less of anything that it needs, the waiter may be hopeless.
      for (const each of accepts) causes.watchDrain(each.item);
      const others = accepts.reduce((sum, each) => sum + (each.item === item ? 0 : unitsIn(job.place, each.item)), 0);
      if (consume && accepts.some((each) => each.item === item)) kept += Math.max(0, quantity - others);
    }
  }
  if (kept === 0) return undefined;

  causes.watch(job.place.crewKey);
  causes.particular = true;
  return kept;
}

/** Whether a job is going on, or will be able to once its helpers are done. A hopeless one hoards nothing. */
function isExpected(planner: PlannerContext, job: Job, depth: number): boolean {
  if (job.status !== 'blocked' || job.stage || planner.jobs.openChildren(job).some(({ stage }) => stage)) return true;
  const helpers = flowsIn(planner.world).helpers.get(job);
  const expected = depth < DEEPEST ? (helpers?.filter((helper) => isExpected(planner, helper, depth + 1)) ?? []) : [];
  if (expected.length === 0 || !job.after.every((id) => expected.some((helper) => helper.id === id))) return false;
  const traits = planner.traits.of(job.task);
  const coming = expected.map(({ task }) => planner.traits.of(task));
  const { makers } = planner.world.book;
  const willHave = ({ accepts, quantity, name }: Demand): boolean => {
    let units = 0;
    for (const { item } of accepts) {
      if (makers[item.index].length > 0 && name !== job.reason?.name) return true;
      units += coming.reduce((sum, { yields }) => sum + (yields.get(item) ?? 0), unitsIn(job.place, item));
    }
    return units >= quantity;
  };
  const willStand = ({ kind }: FacilityCheck): boolean =>
    job.place.elements(kind).index.size > 0 ||
    coming.some(({ outcomes }) => outcomes.some((each) => isOutcome(each, buildEffect) && each.params === kind));
  const isAble = (agent: Agent): boolean => hasSkillsFor(traits, agent);
  return traits.required.every(willHave) && traits.facilities.every(willStand) && takersOf(job).some(isAble);
}

function unitsIn(place: Place, item: Item): number {
  return place.itemIndex(item).pools.reduce((sum, { free, spoken, lent }) => sum + free + spoken + lent, 0);
}
