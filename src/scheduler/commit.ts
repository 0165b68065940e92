import { firstStage, reserve } from '../planner/reserve';
import type { JobSearch } from '../planner/stages/job-search';
import type { Job } from '../world/job-records';
import { breakOff, endJob } from './ending';
import { setStatus } from './jobs';
import { requeue } from './posting';
import { countBreak } from './setbacks';
import type { SchedulerState } from './state';

/** Makes a plan's reservations and takes its job out of line. */
export function commit(scheduler: SchedulerState, search: JobSearch, begins: boolean): void {
  const { job } = search;
  scheduler.queues.dequeue(job);
  scheduler.toReview.delete(job);

  scheduler.on.jobWithdrawn(scheduler, job);
  for (const loser of reserve(search, begins)) {
    if (loser !== search.lead?.job) scheduler.world.broken.add(loser);
    if (loser.agent) displace(scheduler, loser);
  }
  scheduler.on.planReserved(scheduler, search, begins);
}

export function startWait(scheduler: SchedulerState, search: JobSearch): void {
  const { job, stages } = search;
  const { world } = scheduler;
  commit(scheduler, search, true);
  job.stage = firstStage(search).stage;
  job.timer = world.clock.set(world.now + stages[0].span, 'waited', job);
  setStatus(scheduler, job, 'blocked', {
    code: 'waiting',
    name: job.stage.name,
    message: `It is waiting until ${job.timer?.time} s.`,
  });
}

/** Takes a job from its agent for the sake of another. */
export function displace(scheduler: SchedulerState, job: Job): void {
  breakOff(scheduler, job);
  if (job.kind === 'chore' || job.kind === 'load') endJob(scheduler, job, 'cancelled');
  else requeue(scheduler, job, true);
}

/** A plan no longer holds, which counts as a setback to its job. */
export function disrupt(scheduler: SchedulerState, job: Job): void {
  if (job.kind === 'chore') return displace(scheduler, job);
  if (job.agent) countBreak(scheduler, job, job.agent);
  replan(scheduler, job);
}

/** Plans a job again in this moment, for the same agent first, who keeps hold of its load. */
export function replan(scheduler: SchedulerState, job: Job): void {
  const agent = breakOff(scheduler, job, true);
  setStatus(scheduler, job, 'pending');
  if (agent) scheduler.toResume.set(job, agent);
  else requeue(scheduler, job, true);
}
