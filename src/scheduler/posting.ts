import type { Reason } from '../model/reason';
import type { JobSeed } from '../model/seeds';
import { waitingReason } from '../planner/misgivings';
import { hasBegun } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent, Entity } from '../world/records';
import { addElement, plainSeed } from '../world/things';
import { MAIN } from '../world/world';
import { endJob } from './ending';
import { type JobFields, newJob, register, setStatus } from './jobs';
import { heedOrders } from './ranking';
import { fetchFor } from './sharing';
import type { Yard } from './yard';

/** A job's fields, with its ids looked up. A position is left for the caller to make a site of. */
export function fieldsOf({ world }: Yard, seed: Partial<JobSeed> & Pick<JobSeed, 'task'>): JobFields {
  const { id, task, priority, faction, after } = seed;
  const target = typeof seed.target === 'string' ? world.entities.get(seed.target) : undefined;
  const pinned = seed.agent === undefined ? undefined : (world.entities.get(seed.agent) as Agent);
  const place =
    seed.place !== undefined ? world.place(seed.place) : (target?.place ?? pinned?.place ?? world.place(MAIN));
  return { id, task, priority, faction, after, target, pinned, place };
}

export function siteFor({ world }: Yard, { place, target }: JobFields, seed: Partial<JobSeed>): Entity | undefined {
  if (typeof seed.target !== 'object') return target;
  const site = addElement(world, plainSeed(place, seed.target));
  site.temporary = true;
  return site;
}

export function postSeed(yard: Yard, seed: JobSeed): Job {
  const fields = fieldsOf(yard, seed);
  const statusOf = (id: string): string | undefined => yard.jobs.get(id)?.status;
  const after = seed.after.length > 0 ? seed.after.filter((id) => statusOf(id) !== 'complete') : seed.after;
  const plain = typeof seed.target !== 'object' && after === seed.after;
  const job = post(yard, plain ? fields : { ...fields, after, target: siteFor(yard, fields, seed) });
  if (yard.emergency.includes(job.type)) heedOrders(yard, job.place.agents);
  const lost = after.find((id) => statusOf(id) === 'failed' || statusOf(id) === 'cancelled');
  if (lost !== undefined) endJob(yard, job, 'failed', lostReason(lost));
  else if (job.pinned?.alive === false) endJob(yard, job, 'failed', goneAgentReason(job.pinned));
  return job;
}

/** Posts a job. With `parked`, the watchdog holds it back from the start. */
export function post(yard: Yard, fields: JobFields, parked?: string): Job {
  const job = register(yard, newJob(yard, fields));
  if (parked) park(yard, job, parked);
  requeue(yard, job, true);
  return job;
}

export function park(yard: Yard, job: Job, why: string): void {
  const reason: Reason = {
    code: 'no-progress',
    name: job.id,
    message: `It was parked because ${why}. Resume it to try again.`,
  };
  job.halted = reason;
  yard.world.emit({ type: 'watchdog', time: yard.world.now, job: job.id, reason });
}

/** Puts an open job that nobody is on back in line, unless it waits for something that is not the planner's concern. */
export function requeue(yard: Yard, job: Job, review: boolean, queues = true): void {
  if (holdBack(yard, job)) return;
  if (job.status !== 'blocked' || !review) setStatus(yard, job, 'pending');
  if (queues) yard.queues.enqueue(job);
  if (review) yard.toReview.add(job);
}

/** For a job that may well have to wait. Unless reviews are behind, it joins a queue only once it has passed one. */
export function reconsider(yard: Yard, job: Job): void {
  requeue(yard, job, true, yard.toReview.size > 0);
}

export function holdBack(yard: Yard, job: Job): boolean {
  const awaited = job.after.length > 0 ? job.after[0] : fetchFor(yard, job)?.id;
  const reason = job.halted ?? (awaited === undefined ? undefined : waitingReason(awaited));
  if (!reason) return false;
  if (job.halted && !hasBegun(job)) yard.world.ledger.release(job);
  yard.queues.dequeue(job);
  setStatus(yard, job, 'blocked', reason);
  return true;
}

export function lostReason(id: string): Reason {
  return { code: 'waiting-on-job', name: id, message: `It had to wait for ${id}, which will never be complete.` };
}

export function goneAgentReason({ id }: Agent): Reason {
  return { code: 'no-agent', name: id, message: `It was for ${id}, who is gone.` };
}
