import { NOTHING } from '../model/lists';
import { distance, type Point } from '../model/space';
import type { Crew } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { costToReach } from '../world/travel';
import type { Offer } from './offer';
import { isLocated, isRuledOut, type JobQueue, outranks } from './queues';
import { bestScored, pairingOf, scoreOf } from './scoring';
import { specialistFor } from './specialists';
import type { SchedulerState } from './state';

/** An order's force is a little over 2, and always under 3. Features may give stronger ones. */
export const Force = { emergency: 1, order: 2 } as const;

// Under `nearest`, the oldest job goes first once this many newer ones, and one more for each agent, have passed it.
const PATIENCE = 8;

/** How strongly a job can take an agent off another. 0 for an ordinary one. */
export function forceOf(scheduler: SchedulerState, job: Job): number {
  const { emergency, on } = scheduler;
  const { assigned } = job;
  // Of two orders, the later is what the player wants now.
  const ordered = assigned && Force.order + assigned.serial / (assigned.serial + 1);
  const own = ordered ?? (emergency.length > 0 && emergency.includes(job.type) ? Force.emergency : 0);
  return Math.max(own, on.forceOf(scheduler, job) ?? 0);
}

export function priorityOf(scheduler: SchedulerState, job: Job): number {
  return scheduler.on.priorityOf(scheduler, job) ?? job.priority;
}

/** With an agent's preferences. Those never put work before a job of its own that would otherwise have gone first. */
function priorityFor(scheduler: SchedulerState, job: Job, agent: Agent): number {
  const { preferences, place } = agent;
  const { awake, personal } = scheduler.queues;
  const plain = priorityOf(scheduler, job);
  if (job.kind !== 'personal') return plain + (preferences.get(job.type) ?? 0);
  let priority = plain;
  for (const queue of [...awake, ...(personal.get(agent) ?? NOTHING)]) {
    const work = queue.jobs.peek();
    if (work && work.kind !== 'personal' && queue.place === place && work.priority > plain)
      priority = Math.min(priority, plain + (preferences.get(work.type) ?? 0));
  }
  return priority;
}

/** Whether every agent of a crew ranks a queue's jobs alike. */
export function ranksAlike({ policy }: SchedulerState, queue: JobQueue): boolean {
  return policy === 'oldest' || (policy === 'nearest' && !queue.nearby);
}

/** Whether the nearest agent is the best for each of a queue's jobs. */
export function ranksByDistance({ policy }: SchedulerState, queue: JobQueue): boolean {
  return policy === 'nearest' && queue.nearby !== undefined;
}

export function offerOf(
  scheduler: SchedulerState,
  queue: JobQueue,
  job: Job,
  crew: Crew,
  agent: Agent | undefined,
  from = agent?.at,
  overtakes?: Job,
): Offer {
  const { policy } = scheduler;
  const worker = agent ?? crew.sample;
  const priority = worker.preferences.size > 0 ? priorityFor(scheduler, job, worker) : priorityOf(scheduler, job);
  const force = forceOf(scheduler, job);
  // What is carried for a job makes it as good as next door.
  const away =
    policy === 'oldest' || !from || !isLocated(job) ? 0 : job.carrier ? 1e-9 : costToReach(job.place, from, job.at);
  const scored = typeof policy === 'object' && agent !== undefined;
  const spare = force > 0 ? scheduler.on.secondsToSpare(scheduler, job) : undefined;
  const cost = spare ?? (scored ? scoreOf(scheduler, policy, pairingOf(scheduler, job, agent, priority, away)) : away);
  return {
    job,
    queue,
    crew,
    agent,
    force,
    priority: scored ? 0 : priority,
    isSpecial: policy === 'nearest' && specialistFor(scheduler, queue) !== undefined,
    cost,
    overtakes,
    bidder: undefined,
    slot: -1,
  };
}

/** The best job of a queue for an agent, as if it stood at `from`. */
export function bestOffer(
  scheduler: SchedulerState,
  queue: JobQueue,
  crew: Crew,
  agent: Agent | undefined,
  from = agent?.at,
  accepts?: (job: Job) => boolean,
): Offer | undefined {
  const open = (job: Job): boolean => !isRuledOut(job, crew) && (accepts?.(job) ?? true);
  const oldest = queue.jobs.first(open);
  if (!oldest) return undefined;
  if (!agent || !from || scheduler.policy === 'oldest') return offerOf(scheduler, queue, oldest, crew, agent);
  if (scheduler.policy === 'nearest') {
    if (oldest.passedOver > PATIENCE + queue.place.agents.size)
      return { ...offerOf(scheduler, queue, oldest, crew, agent), cost: -1 };
    const nearest = nearestIn(queue, oldest, from, open);
    return offerOf(
      scheduler,
      queue,
      nearest,
      crew,
      agent,
      from,
      nearest.postedAt > oldest.postedAt ? oldest : undefined,
    );
  }
  const offerFor = (job: Job): Offer | undefined =>
    open(job) ? offerOf(scheduler, queue, job, crew, agent, from) : undefined;
  return bestScored(scheduler, scheduler.policy, queue, agent, from, offerFor);
}

function nearestIn(queue: JobQueue, oldest: Job, from: Point, open: (job: Job) => boolean): Job {
  const { nearby, place, jobs } = queue;
  const index = nearby?.get(oldest.priority);
  // The nearest of all is nearly always open, and finding it looks at no other job.
  const likely = index && !place.navigator ? index.nearest(from, 1)[0] : undefined;
  if (likely && open(likely)) return likely;
  if (!isLocated(oldest) || jobs.size === 1) return oldest;
  const measure = (job: Job, bound: number, limit: number): number =>
    !open(job) ? Infinity : place.navigator ? Math.max(bound, costToReach(place, from, job.at, limit)) : bound;
  if (index) return index.nearest(from, 1, measure)[0] ?? oldest;
  // An agent's own few jobs are not indexed.
  let best = oldest;
  let least = measure(oldest, distance(from, oldest.at), Infinity);
  for (const job of jobs.items) {
    const away =
      job.priority === oldest.priority && job !== oldest ? measure(job, distance(from, job.at), least) : Infinity;
    if (away > least || (away === least && !(open(job) && outranks(job, best)))) continue;
    best = job;
    least = away;
  }
  return best;
}
