import type { Item, Resource } from '../../model/book';
import { add } from '../../planner/counts/graph';
import type { PlannerContext } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import { partsOf } from './balance';
import { chainAt, runsIn } from './chain-steps';
import { accountIn } from './state';

// Keeps the account in step with the jobs.

export function planReserved(scheduler: SchedulerState, { job, stages }: JobSearch): void {
  const { awaited } = accountIn(scheduler.world);
  if (stages.some(({ owner, made }) => owner || made.length > 0) || scheduler.traits.of(job.task).yields.size > 0)
    noteUnderWay(scheduler, job);
  const isCountedOn = ({ item }: { item: Item }): boolean =>
    stages.some(({ takes }) => takes.some(({ source }) => source.kind === 'promised' && source.item === item));
  const promises = awaited.get(job)?.filter(isCountedOn);
  if (promises?.length) awaited.set(job, promises);
  else awaited.delete(job);
}

/** Call when what a job holds, or has yet to do, has changed. */
export function noteChange({ world, jobs }: PlannerContext, job: Job): void {
  const { toShare, changed, underWay } = accountIn(world);
  for (
    let each: Job | undefined = job;
    each;
    each = each.parent === undefined ? undefined : jobs.open.get(each.parent)
  ) {
    if (!underWay.has(each)) continue;
    changed.add(each);
    toShare.add(each);
  }
}

export function jobEnded(scheduler: SchedulerState, job: Job): void {
  const { awaited, underWay, toShare } = accountIn(scheduler.world);
  const parent = scheduler.parentOf(job);
  if (parent && job.status === 'complete' && job.kind === 'task') parent.setbacks = 0;

  noteChange(scheduler, job);
  for (const list of [awaited, underWay, toShare]) list.delete(job);
}

/** For a world that has just been read from a save. */
export function restoreAccount(planner: PlannerContext): void {
  for (const job of planner.jobs.open.values()) {
    countNamed(planner, job, 1);
    if (job.stage || job.children.length > 0 || job.cursor.frame.parent) noteUnderWay(planner, job);
  }
}

function noteUnderWay(planner: PlannerContext, job: Job): void {
  const { underWay } = accountIn(planner.world);
  const kinds = underWay.get(job) ?? new Set<Item | Resource>();
  const root = planner.jobs.rootOf(job);
  const ofRoot = root === job ? kinds : (underWay.get(root) ?? new Set());
  underWay.set(job, kinds).set(root, ofRoot);
  for (const { recipe } of partsOf(job.cursor)) for (const { item } of recipe.products) ofRoot.add(item);
  for (const [{ task }] of runsIn(chainAt(job.cursor))) if (task.resource) kinds.add(task.resource);
  noteChange(planner, job);
}

/** Counts what a job's task uses up and can take nothing else for. */
export function countNamed({ world, traits }: PlannerContext, job: Job, sign: 1 | -1): void {
  const { named } = accountIn(world);
  for (const { accepts, consume, quantity } of traits.of(job.task).required) {
    if (!consume || accepts.length !== 1) continue;
    const byPlace = named.get(accepts[0].item) ?? new Map<Job['place'], Map<string | undefined, number>>();
    const byFaction = byPlace.get(job.place) ?? new Map<string | undefined, number>();
    named.set(accepts[0].item, byPlace.set(job.place, byFaction));
    add(byFaction, job.faction, sign * quantity);
  }
}

/** Whether a job that could take something else would leave too little of an item for those that could not. */
export function isScarce(planner: PlannerContext, job: Job, item: Item): boolean {
  let wanted = 0;
  for (const [faction, units] of accountIn(planner.world).named.get(item)?.get(job.place) ?? [])
    if (faction === undefined || job.faction === undefined || faction === job.faction) wanted += units;
  if (wanted === 0) return false;
  const { demands, required } = planner.traits.of(job.task);
  let own = 0;
  for (const demand of demands) {
    if (!demand.accepts.some((each) => each.item === item)) continue;
    if (demand.accepts.length > 1 || !required.includes(demand)) own += demand.quantity;
    else if (demand.consume) wanted -= demand.quantity;
  }
  const stock = job.place.itemIndex(item).pools.reduce((sum, { free, spoken }) => sum + free + spoken, 0);
  return (
    wanted > 0 &&
    (own > 0 || job.cursor.frame.parent !== undefined || planner.hasMakers) &&
    stock - wanted < Math.max(1, own)
  );
}
