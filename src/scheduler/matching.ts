import { type Crew, isFree } from '../world/crews';
import { Heap } from '../world/heap';
import type { Agent, Job } from '../world/records';
import { costToReach } from '../world/travel';
import { interruptFor, respondToEmergency } from './interrupts';
import { isBarred, type Queue, queueOf } from './queues';
import { bestOffer, isOpenTo, type Offer, offerOf, ranksAlike, ranksBefore } from './ranking';
import { carryForNeighbours, handOverRiders } from './riders';
import { lendHands } from './sharing';
import { tryOffer } from './shortlist';
import { advance } from './stages';
import type { Yard } from './yard';

type Renew = () => Offer | undefined;

/** An offer, and how to find the next one from the same source once it is spent. */
interface Bid extends Offer {
  renew?: Renew;
}

// Under a planning budget, no more than this many agents are ranked at once.
const BATCH = 32;
const STEPS_TO_RANK = 4;

/** Matches jobs and free agents, the best-ranked pair first, and sets them going. */
export function match(yard: Yard): void {
  const { world, queues } = yard;
  const alerted = [...world.alerted];
  const bids = new Heap<Bid>(ranksBefore);
  const started: Agent[] = [];
  const bid = (renew: Renew): void => {
    const offer: Bid | undefined = renew();
    yard.steps += STEPS_TO_RANK;
    if (!offer) return;
    offer.renew = renew;
    bids.push(offer, 0 - offer.force, offer.priority);
  };
  world.alerted.clear();
  world.unsettled = false;
  let partial = false;
  for (const agent of alerted) {
    if (!isFree(agent)) interruptFor(yard, agent, started);
    else for (const queue of queues.personal.get(agent) ?? []) bid(() => forAgent(yard, queue, agent));
  }
  for (const queue of queues.awake) {
    for (const crew of queue.place.crews)
      if (crew.free.size > 0 && isOpenTo(queue, crew)) partial = bidAll(yard, queue, crew, bid) || partial;
  }
  queues.arrivals = [];
  for (let offer = bids.pop(), tried = false; offer; offer = bids.pop()) {
    // A match that wakes or posts other jobs may have changed who ranks best.
    const outdated = tried && world.signals.fired.size + yard.toReview.size > 0 && yard.mayPlan(0.5);
    if (outdated || !yard.mayPlan()) {
      for (const agent of alerted) world.alerted.add(agent);
      world.unsettled = true;
      break;
    }
    if (isCurrent(offer)) {
      tryOffer(yard, offer, started);
      tried = true;
    }
    bid(offer.renew as Renew);
    while (queues.arrivals.length > 0) bidFor(yard, queues.arrivals.pop() as Job, bid);
  }
  queues.arrivals = undefined;
  if (partial && started.length > 0) world.unsettled = true;
  const settled = !world.unsettled;
  if (settled && yard.emergency.length > 0) respondToEmergency(yard, started);
  for (const agent of started) {
    // It may have lost its job again in the same round, or have been given another and be under way.
    if (!agent.job || agent.state !== 'idling') continue;
    carryForNeighbours(yard, agent);
    advance(yard, agent);
  }
  if (!settled) return;
  for (const agent of alerted) if (isFree(agent)) handOverRiders(yard, agent);
  if (yard.hauls.size > 0) lendHands(yard);
}

/** Bids from whichever side is smaller. Returns whether some were left for another round. */
function bidAll(yard: Yard, queue: Queue, crew: Crew, bid: (renew: Renew) => void): boolean {
  if (ranksAlike(yard, queue)) {
    bid(() => (crew.free.size > 0 && isOpenTo(queue, crew) ? bestOffer(yard, queue, crew, undefined) : undefined));
    return false;
  }
  const limit = yard.world.settings.planningBudget < Infinity ? BATCH : Infinity;
  if (queue.nearby && queue.jobs.size < Math.min(limit, crew.free.size)) {
    for (const job of [...queue.jobs.items]) bid(() => forJob(yard, queue, crew, job));
    return false;
  }
  let count = 0;
  for (const agent of crew.free) {
    if (count++ === limit) return true;
    bid(() => forAgent(yard, queue, agent));
  }
  return false;
}

/** For a job that has changed queues in mid-round. */
function bidFor(yard: Yard, job: Job, bid: (renew: Renew) => void): void {
  const queue = queueOf(job);
  if (!queue || queue.agent) return;
  for (const crew of queue.place.crews) {
    if (crew.free.size === 0 || !isOpenTo(queue, crew)) continue;
    if (queue.nearby) bid(() => forJob(yard, queue, crew, job));
    else if (!isBarred(job, crew)) bidAll(yard, queue, crew, bid);
  }
}

function forAgent(yard: Yard, queue: Queue, agent: Agent): Offer | undefined {
  const { crew } = agent;
  return crew && isFree(agent) && isOpenTo(queue, crew) ? bestOffer(yard, queue, crew, agent) : undefined;
}

function forJob(yard: Yard, queue: Queue, crew: Crew, job: Job): Offer | undefined {
  const { place } = queue;
  if (job.cohort !== queue || crew.free.size === 0 || isBarred(job, crew) || isBarred(queue, crew)) return undefined;
  const measure =
    place.navigator &&
    ((agent: Agent, bound: number): number => Math.max(bound, Math.min(1e300, costToReach(place, agent.at, job.at))));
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
