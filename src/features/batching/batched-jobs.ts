import { SHORT_WAIT } from '../../agents/estimate';
import type { FacilityCheck } from '../../model/book';
import { distance, type Point, samePoint } from '../../model/space';
import { planJob } from '../../planner/plan-job';
import { hasBegun } from '../../planner/request';
import { type Booking, type Load, plannedLoad } from '../../planner/routes/parcel';
import { insertion } from '../../planner/routes/tour';
import { commit } from '../../scheduler/commit';
import { crewsFor, freeAgentsNear } from '../../scheduler/free-agents';
import { type Offer, ranksBefore } from '../../scheduler/offer';
import { requeue } from '../../scheduler/posting';
import { isOpenTo } from '../../scheduler/queues';
import { bestOffer, forceOf } from '../../scheduler/ranking';
import { block, examine, isUntouched } from '../../scheduler/review';
import type { SchedulerState } from '../../scheduler/state';
import type { Crew } from '../../world/crews';
import type { Job } from '../../world/job-records';
import type { Agent, Element, Stack, Stop } from '../../world/records';
import { putDownClaimed } from '../../world/stock';
import { approach, costToReach, positionOf, shareDone, track } from '../../world/travel';
import { batchOf, setCarrier } from './state';

// One trip carries for neighbouring jobs. Such a job is batched: its materials stay in the carrier's hands, and the
// carrier does it next, unless an idle agent would get to it sooner.

const MOST_BATCHED = 6;

/** Fills the spare room of a trip that is about to start with the materials of the jobs that the agent would do next. */
export function carryForNeighbours(scheduler: SchedulerState, agent: Agent): void {
  const { job, route, crew } = agent;
  if (!job || !(job.target || job.stage?.facility) || !crew || job.stage?.kind !== 'work' || !isPlainTrip(route))
    return;
  if (forceOf(scheduler, job) > 0) return;
  const picks = route.filter(({ type }) => type === 'pick');
  const load = plannedLoad(agent, agent.carry);
  const stacks: Stack[] = [];
  for (const { reservations } of picks)
    for (const { thing } of reservations) if (thing.type === 'stack') stacks.push(thing);
  const depot = picks[picks.length - 1].at;
  let from = route[route.length - 1].at;
  while (batchOf(scheduler.world, agent).length < MOST_BATCHED && scheduler.mayPlan()) {
    const batched = nextUntouchedJob(scheduler, crew, agent, from);
    if (!batched) return;
    const facility = sharedFacility(scheduler, job, batched);
    const site = facility?.at ?? (batched.target && batched.at);
    const isNeighbour =
      site &&
      batched.priority === job.priority &&
      mightFit(scheduler, batched, load) &&
      (facility || isNear(batched, from, depot));
    if (isNeighbour && takeOn(scheduler, agent, batched, load, { at: depot, stacks, site }))
      from = approach(agent.place, from, site) ?? from;
    // Only a job that the agent would really do next ends the trip, and not one that is yet to be found impossible.
    else if (!isFoundImpossible(scheduler, batched)) return;
  }
}

/** The load is settled at the pick-up, so jobs that were posted during a long walk to it may still join. */
export function topUpForNeighbours(scheduler: SchedulerState, agent: Agent): undefined {
  if (agent.span > SHORT_WAIT && batchOf(scheduler.world, agent).length === 0) carryForNeighbours(scheduler, agent);
}

/** The facility that one job's stage is worked at, if another is worked at that kind too. */
function sharedFacility({ traits }: SchedulerState, { stage }: Job, other: Job): Element | undefined {
  const facility = stage?.facility;
  const isSame = ({ kind, within }: FacilityCheck): boolean => kind === facility?.kind && within === undefined;
  return traits.of(other.task).facilities.some(isSame) ? facility : undefined;
}

/** A neighbour is one that is quicker to reach from here than by way of the stacks. */
function isNear({ place, at }: Job, from: Point, depot: Point): boolean {
  return costToReach(place, from, at) <= distance(from, depot) + distance(depot, at) - distance(from, depot) / 2;
}

function isFoundImpossible(scheduler: SchedulerState, job: Job): boolean {
  const verdict = examine(scheduler, job);
  if (!verdict.ok) block(scheduler, job, verdict);
  return !verdict.ok;
}

/** Whether it picks up and delivers, and puts nothing down on the way. */
function isPlainTrip(route: readonly Stop[]): boolean {
  return (
    route.length >= 3 && route[0].type === 'pick' && route[route.length - 2].type === 'deliver' && isOneLoad(route)
  );
}

export function isOneLoad(route: readonly Stop[]): boolean {
  return route.every(({ type }) => type !== 'shed' && type !== 'drop') && !route.some(isAnotherLoad);
}

/** Whether a stop is a pick-up that comes straight after a delivery. */
export function isAnotherLoad(
  { type }: Pick<Stop, 'type'>,
  index: number,
  stops: readonly Pick<Stop, 'type'>[],
): boolean {
  return type === 'pick' && index > 0 && stops[index - 1].type === 'deliver';
}

/** Gives a batched job back to everyone. */
export function unbatch(scheduler: SchedulerState, job: Job, backInLine: boolean): void {
  const { carrier } = job;
  if (!carrier) return;
  scheduler.queues.dequeue(job);
  setCarrier(scheduler.world, job, undefined);
  for (const stop of carrier.route)
    stop.reservations = stop.reservations.filter((reservation) => reservation.job !== job);
  putDownClaimed(scheduler.world, job.reservations);
  if (!hasBegun(job)) scheduler.world.ledger.release(job);
  if (backInLine) requeue(scheduler, job, true);
}

export function unbatchAll(scheduler: SchedulerState, agent: Agent): void {
  for (const batched of batchOf(scheduler.world, agent)) unbatch(scheduler, batched, true);
}

/** An agent is left with nothing to do: lets it have the nearest batched job, if that is sooner. */
export function handOverBatched(scheduler: SchedulerState, idler: Agent): void {
  const [batched] = scheduler.queues.carried.nearest(idler.at, 1, (job, bound) =>
    job.place === idler.place && job.carrier?.state === 'working' ? bound : Infinity,
  );
  if (batched?.carrier) handOverFrom(scheduler, batched.carrier);
}

/** Gives up a working agent's last batched job, if an idle one would be at it before the carrier. */
export function handOverFrom(scheduler: SchedulerState, carrier: Agent): void {
  const { world } = scheduler;
  const batch = batchOf(world, carrier);
  if (batch.length === 0) return;
  const batched = batch[batch.length - 1];
  const crews = crewsFor(batched);
  if (crews.length === 0) return;
  const at = positionOf(world, carrier);
  const ahead =
    carrier.span * (1 - shareDone(world, carrier)) + (batch.length - 1) * scheduler.traits.of(batched.task).work;
  const sooner = (idler: Agent): boolean =>
    costToReach(idler.place, idler.at, at, ahead * idler.speed) / idler.speed + 4 * world.settings.handling < ahead;
  const isAble = (lead: Agent): boolean => planJob(scheduler, { job: batched, lead, depth: 'counts' }).ok;
  if (freeAgentsNear(crews, at, 1).some((idler) => sooner(idler) && isAble(idler))) unbatch(scheduler, batched, true);
}

function nextUntouchedJob(scheduler: SchedulerState, crew: Crew, agent: Agent, from: Point): Job | undefined {
  let best: Offer | undefined;
  for (const queue of scheduler.queues.awake) {
    const offer =
      queue.place === agent.place && isOpenTo(queue, crew)
        ? bestOffer(scheduler, queue, crew, agent, from, isUntouched)
        : undefined;
    if (offer && (!best || ranksBefore(offer, best))) best = offer;
  }
  return best?.job;
}

/** A quick test that saves planning for a job whose materials are plainly too heavy. */
function mightFit(scheduler: SchedulerState, { task }: Job, load: Load): boolean {
  let weight = 0;
  for (const { accepts, quantity, consume } of scheduler.traits.of(task).required) {
    if (consume) weight += quantity * accepts.reduce((least, { item }) => Math.min(least, item.weight), Infinity);
  }
  return load.weight + weight <= load.carry + 1e-6;
}

function takeOn(
  scheduler: SchedulerState,
  agent: Agent,
  job: Job,
  load: Load,
  batch: { at: Point; stacks: Stack[]; site: Point },
): boolean {
  // At a facility, it is planned for when the carrier will have done with that.
  const from =
    batch.site === job.at ? undefined : { at: agent.route[agent.route.length - 1].at, time: scheduler.world.now };
  const verdict = planJob(scheduler, { job, lead: agent, depth: 'route', batch, from });
  if (!verdict.ok) return false;
  const { stages, itinerary } = verdict.search;
  const bookings = itinerary?.bookings ?? [];
  const onSite = stages.every(({ centre, takes }) => takes.length === 0 || (centre && samePoint(centre, batch.site)));
  if (
    !onSite ||
    stages[0].kind !== 'work' ||
    bookings.length === 0 ||
    bookings.some(({ stack }) => stack.holder?.type === 'agent')
  )
    return false;
  const detour = bookings.reduce(
    (sum, { stack }) => sum + (batch.stacks.includes(stack) ? 0 : slotFor(agent, stack).detour),
    0,
  );
  if (
    detour > 2 * Math.min(distance(batch.at, batch.site), SHORT_WAIT * agent.speed) ||
    !bookings.every(({ stack, quantity }) => load.takes(stack.item, quantity))
  )
    return false;
  // The choice of materials was not timed, so it has not noticed any that would spoil first.
  const isPerishable = bookings.some(({ stack }) => stack.expiry);
  if (isPerishable && spoilsFirst(scheduler, agent, job)) return false;
  commit(scheduler, verdict.search, false);
  for (const booking of bookings) addPick(agent, booking, batch.stacks);
  addToBatch(scheduler, agent, job);
  return true;
}

function spoilsFirst(scheduler: SchedulerState, lead: Agent, job: Job): boolean {
  const verdict = planJob(scheduler, { job, lead, depth: 'route' });
  return !verdict.ok && !verdict.causes.busy;
}

export function addToBatch(scheduler: SchedulerState, agent: Agent, job: Job): void {
  scheduler.queues.dequeue(job);
  setCarrier(scheduler.world, job, agent);
  requeue(scheduler, job, false);
}

/** Where among the picks of a route a stack is best visited. */
function slotFor({ route, place, at }: Agent, stack: Stack): { index: number; detour: number; stand: Point } {
  const end = route.findIndex(({ type }) => type !== 'pick');
  const stand = approach(place, at, stack.at) ?? stack.at;
  const stands = route.slice(0, end).map((stop) => stop.at);
  const { index, detour } = insertion(place, at, route[end].at, stands, stand);
  return { index, detour, stand };
}

function addPick(agent: Agent, { stack, reservations }: Booking, stacks: Stack[]): void {
  const visit = agent.route.find((stop: Stop) => stop.type === 'pick' && stop.reservations[0]?.thing === stack);
  if (visit) visit.reservations = [...visit.reservations, ...reservations];
  else {
    const { index, stand } = slotFor(agent, stack);
    agent.route.splice(index, 0, { type: 'pick', at: stand, reservations, store: undefined });
    track(agent);
    stacks.push(stack);
  }
}
