import { plus, without } from '../model/lists';
import { distance, type Point, samePoint } from '../model/space';
import { planJob } from '../planner/plan-job';
import { hasBegun } from '../planner/request';
import { type Booking, type Load, plannedLoad } from '../planner/routes/parcel';
import { insertion } from '../planner/routes/tour';
import type { Crew } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent, Lot, Stop } from '../world/records';
import { putDownClaimed } from '../world/stock';
import { approach, costToReach, positionOf, shareDone, track } from '../world/travel';
import { requeue } from './posting';
import { bestOffer, forceOf, isOpenTo, type Offer, ranksBefore } from './ranking';
import { block, examine, isFresh } from './review';
import { crewsFor, freeAgentsNear } from './shortlist';
import { commit } from './stages';
import type { Yard } from './yard';

// One trip carries for neighbouring jobs. Such a job is a rider: its materials stay in the carrier's hands, and the
// carrier does it next, unless an idle agent would get to it sooner.

const MOST_RIDERS = 6;

/** Fills the spare room of a trip that is about to start with the materials of the jobs that the agent would do next. */
export function carryForNeighbours(yard: Yard, agent: Agent): void {
  const { job, route, crew } = agent;
  if (!job?.target || !crew || job.stage?.kind !== 'work' || !isPlainTrip(route)) return;
  if (yard.hauls.has(job) || forceOf(yard, job) > 0) return;
  const picks = route.filter(({ type }) => type === 'pick');
  const load = plannedLoad(agent, agent.carry);
  const stacks: Lot[] = [];
  for (const { claims } of picks) for (const { thing } of claims) if (thing.type === 'stack') stacks.push(thing);
  const depot = picks[picks.length - 1].at;
  let from = route[route.length - 1].at;
  while (agent.riders.length < MOST_RIDERS && yard.mayPlan()) {
    const rider = nextFreshJob(yard, crew, agent, from);
    if (!rider) return;
    const isNeighbour =
      rider.target && rider.priority === job.priority && mightFit(yard, rider, load) && isNear(rider, from, depot);
    if (isNeighbour && takeOn(yard, agent, rider, load, { at: depot, stacks }))
      from = approach(agent.place, from, rider.at) ?? from;
    // Only a job that the agent would really do next ends the trip, and not one that is yet to be found impossible.
    else if (!isFoundImpossible(yard, rider)) return;
  }
}

/** A neighbour is one that is quicker to reach from here than by way of the stacks. */
function isNear({ place, at }: Job, from: Point, depot: Point): boolean {
  return costToReach(place, from, at) <= distance(from, depot) + distance(depot, at) - distance(from, depot) / 2;
}

function isFoundImpossible(yard: Yard, job: Job): boolean {
  const verdict = examine(yard, job);
  if (!verdict.ok) block(yard, job, verdict);
  return !verdict.ok;
}

/** Whether it picks up and delivers, and puts nothing down on the way. */
function isPlainTrip(route: readonly Stop[]): boolean {
  if (route.length < 3 || route[0].type !== 'pick' || route[route.length - 2].type !== 'deliver') return false;
  return route.every(({ type }) => type !== 'shed' && type !== 'drop');
}

/** Gives a rider back to everyone. */
export function dropRider(yard: Yard, job: Job, backInLine = false): void {
  const { carrier } = job;
  if (!carrier) return;
  yard.queues.dequeue(job);
  job.carrier = undefined;
  carrier.riders = without(carrier.riders, job);
  for (const stop of carrier.route) stop.claims = stop.claims.filter((claim) => claim.job !== job);
  putDownClaimed(yard.world, job.claims);
  if (!hasBegun(job)) yard.world.ledger.release(job);
  if (backInLine) requeue(yard, job, true);
}

export function dropRiders(yard: Yard, agent: Agent): void {
  for (const rider of agent.riders) dropRider(yard, rider, true);
}

/** An agent is left with nothing to do: lets it have the nearest rider, if that is sooner. */
export function handOverRiders(yard: Yard, idler: Agent): void {
  const [rider] = yard.queues.riders.nearest(idler.at, 1, (job, bound) =>
    job.place === idler.place && job.carrier?.state === 'working' ? bound : Infinity,
  );
  if (rider?.carrier) handOverFrom(yard, rider.carrier);
}

/** Gives up a working agent's last rider, if an idle one would be at it before the carrier. */
export function handOverFrom(yard: Yard, carrier: Agent): void {
  const { world } = yard;
  const rider = carrier.riders[carrier.riders.length - 1];
  const crews = crewsFor(rider);
  if (crews.length === 0) return;
  const at = positionOf(world, carrier);
  const ahead =
    carrier.span * (1 - shareDone(world, carrier)) + (carrier.riders.length - 1) * yard.traits.of(rider.task).work;
  const sooner = (idler: Agent): boolean =>
    costToReach(idler.place, idler.at, at, ahead * idler.speed) / idler.speed + 4 * world.settings.handling < ahead;
  const isAble = (lead: Agent): boolean => planJob(yard, { job: rider, lead, depth: 'counts' }).ok;
  if (freeAgentsNear(crews, at, 1).some((idler) => sooner(idler) && isAble(idler))) dropRider(yard, rider, true);
}

function nextFreshJob(yard: Yard, crew: Crew, agent: Agent, from: Point): Job | undefined {
  let best: Offer | undefined;
  for (const queue of yard.queues.awake) {
    const offer =
      queue.place === agent.place && isOpenTo(queue, crew)
        ? bestOffer(yard, queue, crew, agent, from, isFresh)
        : undefined;
    if (offer && (!best || ranksBefore(offer, best))) best = offer;
  }
  return best?.job;
}

/** A quick test that saves planning for a job whose materials are plainly too heavy. */
function mightFit(yard: Yard, { task }: Job, load: Load): boolean {
  let weight = 0;
  for (const { accepts, quantity, consume } of yard.traits.of(task).required) {
    if (consume) weight += quantity * accepts.reduce((least, { item }) => Math.min(least, item.weight), Infinity);
  }
  return load.weight + weight <= load.carry + 1e-6;
}

function takeOn(yard: Yard, agent: Agent, job: Job, load: Load, ride: { at: Point; stacks: Lot[] }): boolean {
  const verdict = planJob(yard, { job, lead: agent, depth: 'route', ride });
  if (!verdict.ok) return false;
  const { stages, itinerary } = verdict.search;
  const bookings = itinerary?.bookings ?? [];
  const onSite = stages.every(({ centre, takes }) => takes.length === 0 || (centre && samePoint(centre, job.at)));
  if (
    !onSite ||
    stages[0].kind !== 'work' ||
    bookings.length === 0 ||
    bookings.some(({ lot }) => lot.holder?.type === 'agent')
  )
    return false;
  const detour = bookings.reduce(
    (sum, { lot }) => sum + (ride.stacks.includes(lot) ? 0 : slotFor(agent, lot).detour),
    0,
  );
  if (detour > 2 * distance(ride.at, job.at) || !bookings.every(({ lot, quantity }) => load.takes(lot.item, quantity)))
    return false;
  commit(yard, verdict.search, false);
  for (const booking of bookings) addPick(agent, booking, ride.stacks);
  addRider(yard, agent, job);
  return true;
}

export function addRider(yard: Yard, agent: Agent, job: Job): void {
  yard.queues.dequeue(job);
  job.carrier = agent;
  agent.riders = plus(agent.riders, job);
  requeue(yard, job, false);
}

/** Where among the picks of a route a stack is best visited. */
function slotFor({ route, place, at }: Agent, lot: Lot): { index: number; detour: number; stand: Point } {
  const end = route.findIndex(({ type }) => type !== 'pick');
  const stand = approach(place, at, lot.at) ?? lot.at;
  const stands = route.slice(0, end).map((stop) => stop.at);
  const { index, detour } = insertion(place, at, route[end].at, stands, stand);
  return { index, detour, stand };
}

function addPick(agent: Agent, { lot, claims }: Booking, stacks: Lot[]): void {
  const visit = agent.route.find((stop: Stop) => stop.type === 'pick' && stop.claims[0]?.thing === lot);
  if (visit) visit.claims = [...visit.claims, ...claims];
  else {
    const { index, stand } = slotFor(agent, lot);
    agent.route.splice(index, 0, { type: 'pick', at: stand, claims });
    track(agent);
    stacks.push(lot);
  }
}
