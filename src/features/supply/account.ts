import { enclosing } from '../../model/agenda';
import type { Item, Resource } from '../../model/book';
import { NOTHING } from '../../model/lists';
import type { PlannerContext } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import { farHarvestsOf, leftOverFrom } from './balance';
import { accountIn } from './state';

// Keeps the account in step with the jobs.

export function planReserved(scheduler: SchedulerState, { job, stages }: JobSearch): void {
  const { awaited } = accountIn(scheduler.world);
  if (!scheduler.hasMakers) return;
  enter(scheduler, job);
  const isCountedOn = ({ item }: { item: Item }): boolean =>
    stages.some(({ takes }) => takes.some(({ source }) => source.kind === 'promised' && source.item === item));
  const promises = awaited.get(job)?.filter(isCountedOn);
  if (promises?.length) awaited.set(job, promises);
  else awaited.delete(job);
}

/** Call when what a job holds, or has yet to do, has changed. */
export function noteChange({ world, jobs }: PlannerContext, job: Job): void {
  const account = accountIn(world);
  for (let each: Job | undefined = job; each; each = jobs.parentOf(each)) {
    if (!account.underWay.has(each)) continue;
    account.changed.add(each);
    account.toIndex.add(each);
    if (!enclosing(each.cursor.frame, 'chain')) continue;
    account.toShare.add(each);
    account.bestPriority = Math.min(account.bestPriority, each.priority);
  }
}

export function jobEnded(scheduler: SchedulerState, job: Job): void {
  if (!scheduler.hasMakers) return;
  const { awaited, underWay, toIndex, toShare } = accountIn(scheduler.world);
  const parent = scheduler.jobs.parentOf(job);
  if (parent && job.status === 'complete' && job.kind === 'task') parent.setbacks = 0;
  index(scheduler, job, NOTHING);
  for (const list of [awaited, underWay, toIndex, toShare]) list.delete(job);
}

/** For a world that has just been read from a save. */
export function restoreAccount(planner: PlannerContext): void {
  for (const job of planner.hasMakers ? planner.jobs.open.values() : NOTHING)
    if (job.stage || job.children.length > 0 || job.cursor.frame.parent) enter(planner, job);
}

/** The jobs under way that may have some of an item left over, or that count on far-off harvests of a resource. */
export function jobsWith(planner: PlannerContext, kind: Item | Resource): Iterable<Job> {
  const { toIndex, byKind } = accountIn(planner.world);
  if (toIndex.size > 0) {
    for (const job of toIndex) {
      const left = job.parent === undefined && mayYield(planner, job) ? leftOverFrom(planner, job) : NOTHING;
      index(planner, job, [...left.map(({ item }) => item), ...farHarvestsOf(job).keys()]);
    }
    toIndex.clear();
  }
  return byKind.get(kind) ?? NOTHING;
}

function mayYield({ traits }: PlannerContext, { cursor, children, task }: Job): boolean {
  return children.length > 0 || enclosing(cursor.frame, 'chain') !== undefined || traits.of(task).yields.size > 0;
}

function enter(planner: PlannerContext, job: Job): void {
  const { underWay } = accountIn(planner.world);
  if (!underWay.has(job) && mayYield(planner, job)) underWay.set(job, NOTHING);
  noteChange(planner, job);
}

function index({ world }: PlannerContext, job: Job, kinds: readonly (Item | Resource)[]): void {
  const { underWay, byKind } = accountIn(world);
  for (const kind of underWay.get(job) ?? NOTHING) byKind.get(kind)?.delete(job);
  for (const kind of kinds) byKind.set(kind, (byKind.get(kind) ?? new Set<Job>()).add(job));
  underWay.set(job, kinds);
}
