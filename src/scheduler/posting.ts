import type { Reason } from '../model/reason';
import type { JobSeed } from '../model/seeds';
import { waitingReason } from '../planner/failure-causes';
import { hasBegun } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent, Entity } from '../world/records';
import { addElement, plainSeed } from '../world/things';
import { MAIN } from '../world/world';
import { endJob } from './ending';
import { type JobFields, newJob, register, setStatus } from './jobs';
import { heedOrders } from './ranking';
import { fetchFor } from './sharing';
import type { SchedulerState } from './state';

/** A job's fields, with its ids looked up. A position is left for the caller to make a site of. */
export function fieldsOf({ world }: SchedulerState, seed: Partial<JobSeed> & Pick<JobSeed, 'task'>): JobFields {
  const { id, task, priority, faction, after } = seed;
  const target = typeof seed.target === 'string' ? world.entities.get(seed.target) : undefined;
  const pinned = seed.agent === undefined ? undefined : (world.entities.get(seed.agent) as Agent);
  const place =
    seed.place !== undefined ? world.place(seed.place) : (target?.place ?? pinned?.place ?? world.place(MAIN));
  return { id, task, priority, faction, after, target, pinned, place };
}

export function siteFor(
  { world }: SchedulerState,
  { place, target }: JobFields,
  seed: Partial<JobSeed>,
): Entity | undefined {
  if (typeof seed.target !== 'object') return target;
  const site = addElement(world, plainSeed(place, seed.target));
  site.temporary = true;
  return site;
}

export function postSeed(scheduler: SchedulerState, seed: JobSeed): Job {
  const fields = fieldsOf(scheduler, seed);
  const statusOf = (id: string): string | undefined => scheduler.jobs.get(id)?.status;
  const after = seed.after.length > 0 ? seed.after.filter((id) => statusOf(id) !== 'complete') : seed.after;
  const plain = typeof seed.target !== 'object' && after === seed.after;
  const job = post(scheduler, plain ? fields : { ...fields, after, target: siteFor(scheduler, fields, seed) });
  if (scheduler.emergency.includes(job.type)) heedOrders(scheduler, job.place.agents);
  const lost = after.find((id) => statusOf(id) === 'failed' || statusOf(id) === 'cancelled');
  if (lost !== undefined) endJob(scheduler, job, 'failed', lostReason(lost));
  else if (job.pinned?.alive === false) endJob(scheduler, job, 'failed', goneAgentReason(job.pinned));
  return job;
}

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
  const awaited = job.after.length > 0 ? job.after[0] : fetchFor(scheduler, job)?.id;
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
