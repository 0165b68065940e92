import type { JobSeed } from '../model/seeds';
import type { Job } from '../world/job-records';
import type { Agent, Entity } from '../world/records';
import { addElement, plainSeed } from '../world/things';
import { MAIN } from '../world/world';
import { endJob } from './ending';
import type { JobFields } from './jobs';
import { goneAgentReason, lostReason, post } from './posting';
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
  if (scheduler.emergency.includes(job.type)) scheduler.on.orderGiven(scheduler, job.place.agents);
  const lost = after.find((id) => statusOf(id) === 'failed' || statusOf(id) === 'cancelled');
  if (lost !== undefined) endJob(scheduler, job, 'failed', lostReason(lost));
  else if (job.pinned?.alive === false) endJob(scheduler, job, 'failed', goneAgentReason(job.pinned));
  return job;
}
