import type { Item, Resource } from '../../model/book';
import { NOTHING } from '../../model/lists';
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
  const { awaited, underWay, yielding, toShare } = accountIn(scheduler.world);
  const parent = scheduler.parentOf(job);
  if (parent && job.status === 'complete' && job.kind === 'task') parent.setbacks = 0;

  noteChange(scheduler, job);
  for (const kind of underWay.get(job) ?? NOTHING) yielding.get(kind)?.delete(job);
  for (const list of [awaited, underWay, toShare]) list.delete(job);
}

/** For a world that has just been read from a save. */
export function restoreAccount(planner: PlannerContext): void {
  for (const job of planner.jobs.open.values())
    if (job.stage || job.children.length > 0 || job.cursor.frame.parent) noteUnderWay(planner, job);
}

function noteUnderWay(planner: PlannerContext, job: Job): void {
  const { underWay, yielding } = accountIn(planner.world);
  const root = planner.jobs.rootOf(job);
  for (const each of [job, root]) if (!underWay.has(each)) underWay.set(each, new Set());
  const note = (by: Job, kind: Item | Resource): void => {
    underWay.get(by)?.add(kind);
    yielding.set(kind, (yielding.get(kind) ?? new Set<Job>()).add(by));
  };
  for (const { recipe } of partsOf(job.cursor)) for (const { item } of recipe.products) note(root, item);
  for (const [{ task }] of runsIn(chainAt(job.cursor))) if (task.resource) note(job, task.resource);
  noteChange(planner, job);
}
