import { grow, NOTHING } from '../model/lists';
import { type Crew, isFree } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { costToReach } from '../world/travel';
import { interruptAll, respondToEmergency } from './interrupts';
import type { Offer } from './offer';
import { isOpenTo, isRuledOut, type JobQueue, queueOf } from './queues';
import { bestOffer, offerOf, ranksAlike, ranksByDistance } from './ranking';
import { tryOffer } from './shortlist';
import { setGoing } from './starting';
import type { SchedulerState } from './state';

// Under a planning budget, no more agents are ranked at once than it can likely pay to plan for.
const STEPS_TO_MATCH = 128;
const STEPS_TO_RANK = 4;

/** Matches jobs and free agents, the best-ranked pair first, and sets them going. */
export function match(scheduler: SchedulerState): void {
  const { world, queues } = scheduler;
  const started: Agent[] = [];
  const alerted = takeAlerted(scheduler);
  world.unsettled = world.alerted.size > 0;
  queues.locateMoving();
  const partial = openBidding(scheduler, alerted, started);
  if (!takeBids(scheduler, started)) {
    for (const agent of alerted) if (isFree(agent)) world.alerted.add(agent);
    world.unsettled = true;
  }
  if (partial && started.length > 0) world.unsettled = true;
  const settled = !world.unsettled;
  if (settled) respondToEmergency(scheduler, started);
  setGoing(scheduler, started);
  scheduler.on.matched(scheduler, alerted, settled);
}

function agentsPerRound({ world }: SchedulerState): number {
  return Math.ceil(world.settings.planningBudget / STEPS_TO_MATCH);
}

/** The agents to look at in this round: a batch of the earliest, and any among those who will be ranked. */
function takeAlerted(scheduler: SchedulerState): readonly Agent[] {
  const { alerted, places } = scheduler.world;
  let taken: readonly Agent[] = NOTHING;
  const takeFrom = (agents: Iterable<Agent>): void => {
    let left = agentsPerRound(scheduler);
    for (const agent of agents) {
      if (left-- === 0) return;
      if (alerted.delete(agent)) taken = grow(taken, agent);
    }
  };
  takeFrom(alerted);
  if (alerted.size > 0) for (const { crews } of places.values()) for (const { free } of crews) takeFrom(free);
  return taken;
}

/** Returns whether some agents were left for another round. */
function openBidding(scheduler: SchedulerState, alerted: readonly Agent[], started: Agent[]): boolean {
  const { queues, bids } = scheduler;
  let partial = false;
  bids.clear();
  interruptAll(scheduler, alerted, started);
  for (const agent of alerted)
    for (const queue of (isFree(agent) && queues.personal.get(agent)) || NOTHING)
      bid(scheduler, queue, agent.crew as Crew, agent);
  for (const queue of queues.awake) {
    for (const crew of queue.place.crews)
      if (crew.free.size > 0 && isOpenTo(queue, crew)) partial = bidAll(scheduler, queue, crew) || partial;
  }
  return partial;
}

/** Tries the offers in order. Returns false if it had to stop short. */
function takeBids(scheduler: SchedulerState, started: Agent[]): boolean {
  const { world, queues, bids } = scheduler;
  const arrivals: Job[] = [];
  queues.arrivals = arrivals;
  let offer = bids.pop();
  for (let tried = false; offer; offer = bids.pop()) {
    // A match that wakes or posts other jobs may have changed who ranks best.
    const outdated = tried && world.signals.fired.size + scheduler.toReview.size > 0 && scheduler.mayPlan(0.5);
    // One offer is always tried, since ranking alone may use up a small budget.
    if (outdated || (tried && !scheduler.mayPlan())) break;
    if (isCurrent(offer)) {
      const { length } = started;
      tryOffer(scheduler, offer, started);
      tried = true;
      // Taking one job may bring on another, which may outrank the offers that are left.
      if (started.length > length || offer.job.status === 'blocked') scheduler.on.postJobs(scheduler);
    }
    bid(scheduler, offer.queue, offer.crew, offer.bidder);
    while (arrivals.length > 0) bidForArrival(scheduler, arrivals.pop() as Job);
  }
  queues.arrivals = undefined;
  return offer === undefined;
}

/** Bids from whichever side is smaller. Returns whether some were left for another round. */
function bidAll(scheduler: SchedulerState, queue: JobQueue, crew: Crew): boolean {
  const limit = agentsPerRound(scheduler);
  let count = 0;
  if (ranksAlike(scheduler, queue)) bid(scheduler, queue, crew, undefined);
  else if (ranksByDistance(scheduler, queue) && queue.jobs.size < Math.min(limit, crew.free.size)) {
    for (const job of queue.jobs.items) bid(scheduler, queue, crew, job);
  } else {
    for (const agent of crew.free) {
      if (count++ === limit) return true;
      bid(scheduler, queue, crew, agent);
    }
  }
  return false;
}

/** For a job that has changed queues in mid-round. */
function bidForArrival(scheduler: SchedulerState, job: Job): void {
  const queue = queueOf(job);
  if (!queue || queue.agent) return;
  for (const crew of queue.place.crews) {
    if (crew.free.size === 0 || !isOpenTo(queue, crew)) continue;
    if (ranksByDistance(scheduler, queue)) bid(scheduler, queue, crew, job);
    else if (!isRuledOut(job, crew)) bidAll(scheduler, queue, crew);
  }
}

/** Enters the best offer for one agent, for one job, or else for the whole crew. */
function bid(scheduler: SchedulerState, queue: JobQueue, crew: Crew, bidder: Offer['bidder']): void {
  scheduler.steps += STEPS_TO_RANK;
  const offer =
    bidder && 'task' in bidder ? forJob(scheduler, queue, crew, bidder) : forAgents(scheduler, queue, crew, bidder);
  if (!offer) return;
  offer.bidder = bidder;
  scheduler.bids.push(offer, 0 - offer.force, offer.priority);
}

function forAgents(
  scheduler: SchedulerState,
  queue: JobQueue,
  crew: Crew,
  agent: Agent | undefined,
): Offer | undefined {
  const own = agent ? agent.crew : crew;
  const available = agent ? isFree(agent) : crew.free.size > 0;
  return own && available && isOpenTo(queue, own) ? bestOffer(scheduler, queue, own, agent) : undefined;
}

function forJob(scheduler: SchedulerState, queue: JobQueue, crew: Crew, job: Job): Offer | undefined {
  const { place } = queue;
  if (job.queue !== queue || crew.free.size === 0 || isRuledOut(job, crew) || isRuledOut(queue, crew)) return undefined;
  const measure =
    place.navigator &&
    ((agent: Agent, bound: number, limit: number): number =>
      Math.max(bound, Math.min(1e300, costToReach(place, agent.at, job.at, limit))));
  return offerOf(scheduler, queue, job, crew, crew.freeIndex.nearest(job.at, 1, measure)[0]);
}

function isCurrent({ job, queue, crew, agent }: Offer): boolean {
  return (
    job.queue === queue &&
    (agent ? isFree(agent) : crew.free.size > 0) &&
    !isRuledOut(job, crew) &&
    !isRuledOut(queue, crew)
  );
}
