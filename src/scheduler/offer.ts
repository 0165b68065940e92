import type { Crew } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import type { JobQueue } from './queues';

/** A job, and the crew or agent that it is ranked for. */
export interface Offer {
  readonly job: Job;
  readonly queue: JobQueue;
  readonly crew: Crew;
  /** Undefined where the rank is the same for all of the crew. */
  readonly agent: Agent | undefined;
  readonly force: number;
  readonly priority: number;
  /** Whether nobody else could do it. */
  readonly isSpecial: boolean;
  /** Distance or score. */
  readonly cost: number;
  /** The oldest job, where a newer one is offered for being nearer. */
  readonly overtakes: Job | undefined;
  /** Whom it was found for, so that the next can be once it is spent. Undefined for a whole crew. */
  bidder: Agent | Job | undefined;
  slot: number;
}

export function ranksBefore(a: Offer, b: Offer): boolean {
  if (a.force !== b.force) return a.force > b.force;
  if (a.priority !== b.priority) return a.priority < b.priority;
  if (a.isSpecial !== b.isSpecial) return a.isSpecial;
  if (a.cost !== b.cost) return a.cost < b.cost;
  if (a.job !== b.job)
    return a.job.seniority !== b.job.seniority ? a.job.seniority < b.job.seniority : a.job.serial < b.job.serial;
  return (a.agent ?? a.crew.sample).serial < (b.agent ?? b.crew.sample).serial;
}
