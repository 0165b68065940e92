import { grow, NOTHING } from '../model/lists';
import { type Crew, isFree } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { costToReach } from '../world/travel';
import { interruptFor, respondToEmergency } from './interrupts';
import { checkOrders } from './orders';
import { isBarred, type Queue, queueOf } from './queues';
import { bestOffer, isOpenTo, type Offer, offerOf, ranksAlike, ranksByDistance } from './ranking';
import { carryForNeighbours, handOverRiders } from './riders';
import { lendHands } from './sharing';
import { tryOffer } from './shortlist';
import { advance } from './stages';
import type { Yard } from './yard';

// Under a planning budget, no more agents are ranked at once than it can likely pay to plan for.
const STEPS_TO_MATCH = 128;
const STEPS_TO_RANK = 4;

/** Matches jobs and free agents, the best-ranked pair first, and sets them going. */
export function match(yard: Yard): void {
  const { world, queues } = yard;
  const started: Agent[] = [];
  const alerted = takeAlerted(yard);
  world.unsettled = world.alerted.size > 0;
  queues.locateMoving();
  const partial = openBidding(yard, alerted, started);
  if (!takeBids(yard, started)) {
    for (const agent of alerted) if (isFree(agent)) world.alerted.add(agent);
    world.unsettled = true;
  }
  if (partial && started.length > 0) world.unsettled = true;
  const settled = !world.unsettled;
  if (settled) respondToEmergency(yard, started);
  for (const agent of started) {
    // It may have lost its job again in the same round, or have been given another and be under way.
    if (!agent.job || agent.state !== 'idling') continue;
    carryForNeighbours(yard, agent);
    advance(yard, agent);
  }
  if (!settled) {
    // Whoever is still free once the matching has settled may yet take a rider over.
    if (queues.riders.size > 0 && world.alerted.size === 0)
      for (const agent of alerted.filter(isFree)) world.alerted.add(agent);
    return;
  }
  if (queues.riders.size > 0) for (const agent of alerted) if (isFree(agent)) handOverRiders(yard, agent);
  if (yard.hauls.size > 0) lendHands(yard);
}

function batchOf({ world }: Yard): number {
  return Math.ceil(world.settings.planningBudget / STEPS_TO_MATCH);
}

/** The agents to look at in this round: a batch of the earliest, and any among those who will be ranked. */
function takeAlerted(yard: Yard): readonly Agent[] {
  const { alerted, places } = yard.world;
  let taken: readonly Agent[] = NOTHING;
  const takeFrom = (agents: Iterable<Agent>): void => {
    let left = batchOf(yard);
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
function openBidding(yard: Yard, alerted: readonly Agent[], started: Agent[]): boolean {
  const { queues, bids } = yard;
  let partial = false;
  bids.clear();
  for (const agent of alerted) {
    if (!isFree(agent)) interruptFor(yard, agent, started);
    else for (const queue of queues.personal.get(agent) ?? NOTHING) bid(yard, queue, agent.crew as Crew, agent);
  }
  for (const queue of queues.awake) {
    for (const crew of queue.place.crews)
      if (crew.free.size > 0 && isOpenTo(queue, crew)) partial = bidAll(yard, queue, crew) || partial;
  }
  return partial;
}

/** Tries the offers in order. Returns false if it had to stop short. */
function takeBids(yard: Yard, started: Agent[]): boolean {
  const { world, queues, bids } = yard;
  const arrivals: Job[] = [];
  queues.arrivals = arrivals;
  let offer = bids.pop();
  for (let tried = false; offer; offer = bids.pop()) {
    // A match that wakes or posts other jobs may have changed who ranks best.
    const outdated = tried && world.signals.fired.size + yard.toReview.size > 0 && yard.mayPlan(0.5);
    // One offer is always tried, since ranking alone may use up a small budget.
    if (outdated || (tried && !yard.mayPlan())) break;
    if (isCurrent(offer)) {
      tryOffer(yard, offer, started);
      tried = true;
      // The next job of a `keep` order is posted once this one is taken, and may outrank the offers that are left.
      checkOrders(yard);
    }
    bid(yard, offer.queue, offer.crew, offer.bidder);
    while (arrivals.length > 0) bidForArrival(yard, arrivals.pop() as Job);
  }
  queues.arrivals = undefined;
  return offer === undefined;
}

/** Bids from whichever side is smaller. Returns whether some were left for another round. */
function bidAll(yard: Yard, queue: Queue, crew: Crew): boolean {
  const limit = batchOf(yard);
  let count = 0;
  if (ranksAlike(yard, queue)) bid(yard, queue, crew, undefined);
  else if (ranksByDistance(yard, queue) && queue.jobs.size < Math.min(limit, crew.free.size)) {
    for (const job of queue.jobs.items) bid(yard, queue, crew, job);
  } else {
    for (const agent of crew.free) {
      if (count++ === limit) return true;
      bid(yard, queue, crew, agent);
    }
  }
  return false;
}

/** For a job that has changed queues in mid-round. */
function bidForArrival(yard: Yard, job: Job): void {
  const queue = queueOf(job);
  if (!queue || queue.agent) return;
  for (const crew of queue.place.crews) {
    if (crew.free.size === 0 || !isOpenTo(queue, crew)) continue;
    if (ranksByDistance(yard, queue)) bid(yard, queue, crew, job);
    else if (!isBarred(job, crew)) bidAll(yard, queue, crew);
  }
}

/** Enters the best offer for one agent, for one job, or else for the whole crew. */
function bid(yard: Yard, queue: Queue, crew: Crew, bidder: Offer['bidder']): void {
  yard.steps += STEPS_TO_RANK;
  const offer = bidder && 'task' in bidder ? forJob(yard, queue, crew, bidder) : forAgents(yard, queue, crew, bidder);
  if (!offer) return;
  offer.bidder = bidder;
  yard.bids.push(offer, 0 - offer.force, offer.priority);
}

function forAgents(yard: Yard, queue: Queue, crew: Crew, agent: Agent | undefined): Offer | undefined {
  const own = agent ? agent.crew : crew;
  const available = agent ? isFree(agent) : crew.free.size > 0;
  return own && available && isOpenTo(queue, own) ? bestOffer(yard, queue, own, agent) : undefined;
}

function forJob(yard: Yard, queue: Queue, crew: Crew, job: Job): Offer | undefined {
  const { place } = queue;
  if (job.cohort !== queue || crew.free.size === 0 || isBarred(job, crew) || isBarred(queue, crew)) return undefined;
  const measure =
    place.navigator &&
    ((agent: Agent, bound: number, limit: number): number =>
      Math.max(bound, Math.min(1e300, costToReach(place, agent.at, job.at, limit))));
  return offerOf(yard, queue, job, crew, crew.freeIndex.nearest(job.at, 1, measure)[0]);
}

function isCurrent({ job, queue, crew, agent }: Offer): boolean {
  return (
    job.cohort === queue &&
    (agent ? isFree(agent) : crew.free.size > 0) &&
    !isBarred(job, crew) &&
    !isBarred(queue, crew)
  );
}
