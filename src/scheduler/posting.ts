import type { Reason } from '../model/reason';
import { waitingReason } from '../planner/failure-causes';
import { hasBegun } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { type JobFields, newJob, register, setStatus } from './jobs';
import type { SchedulerState } from './state';

/** Posts a job. With `parked`, the watchdog holds it back from the start. */
export function post(scheduler: SchedulerState, fields: JobFields, parked?: string): Job {
  const job = register(scheduler, newJob(scheduler, fields));
  if (parked) park(scheduler, job, parked);
  requeue(scheduler, job, true);
  return job;
}

export function park(scheduler: SchedulerState, job: Job, why: string): void {
  const reason: Reason = {
    code: 'no-progress',
    name: job.id,
    message: `It was parked because ${why}. Resume it to try again.`,
  };
  job.halted = reason;
  scheduler.world.emit({ type: 'watchdog', time: scheduler.world.now, job: job.id, reason });
}

/** Puts an open job that nobody is on back in line, unless it waits for something that is not the planner's concern. */
export function requeue(scheduler: SchedulerState, job: Job, review: boolean, queues = true): void {
  if (holdBack(scheduler, job)) return;
  if (job.status !== 'blocked' || !review) setStatus(scheduler, job, 'pending');
  if (queues) scheduler.queues.enqueue(job);
  if (review) scheduler.toReview.add(job);
}

/** For a job that may well have to wait. Unless reviews are behind, it joins a queue only once it has passed one. */
export function reconsider(scheduler: SchedulerState, job: Job): void {
  requeue(scheduler, job, true, scheduler.toReview.size > 0);
}

export function holdBack(scheduler: SchedulerState, job: Job): boolean {
  const awaited = job.after.length > 0 ? job.after[0] : scheduler.loadFor(job)?.id;
  const reason = job.halted ?? (awaited === undefined ? undefined : waitingReason(awaited));
  if (!reason) return false;
  if (job.halted && !hasBegun(job)) scheduler.world.ledger.release(job);
  scheduler.queues.dequeue(job);
  setStatus(scheduler, job, 'blocked', reason);
  return true;
}

export function lostReason(id: string): Reason {
  return { code: 'waiting-on-job', name: id, message: `It had to wait for ${id}, which will never be complete.` };
}

export function goneAgentReason({ id }: Agent): Reason {
  return { code: 'no-agent', name: id, message: `It was for ${id}, who is gone.` };
}
