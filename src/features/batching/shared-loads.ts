import { arrivalOf, SHORT_WAIT, stageEnd } from '../../agents/estimate';
import { halt } from '../../agents/machine';
import type { Item } from '../../model/book';
import { drain, NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { internalTask } from '../../planner/internal-tasks';
import { planJob } from '../../planner/plan-job';
import { mayTake, mayUse, soleAgent } from '../../planner/request';
import { loadOf, type Parcel } from '../../planner/routes/parcel';
import type { Draft } from '../../planner/stages/draft';
import type { JobSearch } from '../../planner/stages/job-search';
import { advance } from '../../scheduler/driving';
import { freeAgentsNear } from '../../scheduler/free-agents';
import { childOf, newJob, register } from '../../scheduler/jobs';
import { outranks } from '../../scheduler/queues';
import { startAtOnce } from '../../scheduler/starting';
import type { SchedulerState } from '../../scheduler/state';
import { isFree } from '../../world/crews';
import type { Job, Reservation, Stage } from '../../world/job-records';
import type { Agent, Stack, Stop } from '../../world/records';
import { unitsOf } from '../../world/stock';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { isAnotherLoad } from './batched-jobs';
import { fetch } from './fetch';
import { batchesIn, type Fetching, fetchesIn } from './state';

// Idle agents bring a job's materials, each through a child job that brings one load: the last loads of its present
// stage, and those of its next. They need only be allowed the job itself, or hauling.

const MOST_ASKED = 4;

/** A load that a helper could bring. */
interface Errand {
  readonly cargo: readonly Reservation[];
  readonly from: Point;
  readonly to: Point;
  /** The seconds within which it must be there to be a gain. */
  readonly within: number;
  /** Where it begins in the route of the job's own agent, if it is part of that. */
  readonly start?: number;
}

/** Notes what there is to fetch for a plan whose first stage is about to begin. */
export function noteFetching(world: World, { job, stages, itinerary, lead }: JobSearch): void {
  const { fetches, toOffer } = batchesIn(world);
  const stops = itinerary?.routedStages[0].stops ?? NOTHING;
  const isCarried = (parcel: Parcel): boolean => stops.some(({ parcels }) => parcels.includes(parcel));
  const isLeft = (parcel: Parcel): boolean => parcel.stack !== undefined && !parcel.deliveredTo && !isCarried(parcel);
  const leftBy = ({ takes }: Draft): Parcel[] =>
    takes.flatMap(({ demand, parcels }) => (demand.consume && !demand.onAgent && parcels?.filter(isLeft)) || []);
  // A job waits for its loads before its next stage, so none is sent for while a `wait` has yet to begin.
  const next = stages.length > 1 && stages[1].kind === 'work' ? stages[1] : undefined;
  const left = next?.centre && !next.repeats ? leftBy(next) : NOTHING;
  const hasLoad =
    lead && stops.some(({ type }) => type === 'deliver') && stops[stops.length - 1].start - world.now > 2 * SHORT_WAIT;
  const pick = hasLoad || stops.some(isAnotherLoad) ? stops.filter(({ type }) => type === 'pick').at(-1) : undefined;
  const at = pick?.at ?? (left.length > 0 ? left[0].at : undefined);
  if (!at || job.kind !== 'task' || soleAgent(job)) return;
  const units = new Map<Item, number>();
  for (const { source, quantity } of left) units.set(source.item, (units.get(source.item) ?? 0) + quantity);
  fetches.set(job, { job, at, units, to: left.length > 0 ? next?.centre : undefined });
  fetchesIn(world).set(job, at);
  toOffer.add(job);
}

export function forgetFetching(world: World, job: Job): void {
  const { fetches, toOffer } = batchesIn(world);
  if (!fetches.delete(job)) return;
  fetchesIn(world).set(job, undefined);
  toOffer.delete(job);
}

/** Weighs each stage that has just begun against the idle agents, and each who has just become idle against the stages. */
export function lendHands(scheduler: SchedulerState, idlers: readonly Agent[]): void {
  const { world } = scheduler;
  const jobs = new Set(drain(batchesIn(world).toOffer));
  for (const idler of idlers) {
    const measure = (job: Job, bound: number): number => (mayBring(idler, job) ? bound : Infinity);
    for (const job of isFree(idler) ? fetchesIn(world).nearest(idler.at, MOST_ASKED, measure) : NOTHING) jobs.add(job);
  }
  for (const job of [...jobs].sort((a, b) => (outranks(a, b) ? -1 : 1))) {
    const hasHelp = (): boolean => job.place.crews.some(({ free, sample }) => free.size > 0 && mayBring(sample, job));
    const goesOn = (): boolean => job.stage !== undefined && !soleAgent(job) && scheduler.mayPlan() && hasHelp();
    while (goesOn() && lendHand(scheduler, job, lastLoad(world, job)));
    while (goesOn() && lendHand(scheduler, job, loadAhead(world, job)));
  }
}

function mayBring(agent: Agent, job: Job): boolean {
  return (
    mayTake(agent, job) ||
    (agent.place === job.place && mayUse(agent, job) && agent.allowed?.includes('hauling') === true)
  );
}

function lastLoad(world: World, job: Job): Errand | undefined {
  const { agent: lead, stage } = job;
  if (!lead) return undefined;
  const { route, state } = lead;
  const isOwn = ({ type, store }: Stop): boolean => type === 'deliver' && !store;
  const end = lastIndex(route.length, (index) => isOwn(route[index]));
  const pick = lastIndex(end, (index) => route[index].type === 'pick');
  const start = lastIndex(pick, (index) => isOwn(route[index])) + 1;
  const cargo = route
    .slice(start)
    .flatMap((stop) => (isOwn(stop) ? stop.reservations.filter(({ kind }) => kind === 'material') : []));
  if (pick < 0 || cargo.length === 0) return undefined;
  const alone = arrivalOf(world, lead) - world.now;
  const errand = { cargo, from: positionOf(world, cargo[0].thing), to: stage?.centre ?? route[end].at, start };
  if (start > 0) return { ...errand, within: alone };
  // The load that it is on stays with it, unless it has not yet set out, and a helper would halve the wait.
  const isUntouched =
    job.children.length === 0 &&
    state === 'going' &&
    lead.since === world.now &&
    route.every((stop) => stop.reservations.every((each) => cargo.includes(each)));
  const direct = distance(lead.at, errand.to) / lead.speed;
  const isLying = cargo.every(({ thing }) => thing.type === 'stack' && thing.holder !== lead);
  return isUntouched && isLying && stage?.centre && direct < alone / 2 ? { ...errand, within: alone / 2 } : undefined;
}

function loadAhead(world: World, job: Job): Errand | undefined {
  const { agent: lead, timer, reservations } = job;
  const { to, units } = batchesIn(world).fetches.get(job) ?? {};
  const isWanted = (reservation: Reservation): boolean => {
    const { thing, kind, use } = reservation;
    if (thing.type !== 'stack' || kind !== 'material' || use !== 'later' || thing.deliveredTo) return false;
    const isTaken =
      thing.holder?.type === 'agent' || lead?.route.some((stop) => stop.reservations.includes(reservation));
    return !isTaken && reservation.quantity <= (units?.get(thing.item) ?? 0);
  };
  const first = reservations.find(isWanted);
  if (!to || !first) return undefined;
  const from = first.thing.at;
  const cargo = reservations.filter(
    (each) => isWanted(each) && distance(each.thing.at, from) <= distance(from, to) / 2,
  );
  const end = lead ? stageEnd(world, lead) : { at: to, time: timer?.time ?? world.now };
  // What the job's own agent would pass anyway is left to it.
  const detour = (distance(end.at, from) + distance(from, to) - distance(end.at, to)) / (lead?.speed ?? 1);
  const within = end.time - world.now + distance(end.at, to) / (lead?.speed ?? 1) + detour / 2;
  return detour > SHORT_WAIT ? { cargo, from, to, within } : undefined;
}

function lendHand(scheduler: SchedulerState, job: Job, errand: Errand | undefined): boolean {
  if (!errand) return false;
  const { world } = scheduler;
  const { cargo, from, to, within, start } = errand;
  const crews = job.place.crews.filter(({ sample, free }) => free.size > 0 && mayBring(sample, job));
  const eta = ({ at, speed }: Agent): number => (distance(at, from) + distance(from, to)) / speed;
  const [helper] = freeAgentsNear(crews, from, 1).sort((a, b) => eta(a) - eta(b) || a.serial - b.serial);
  if (eta(helper) >= within) return false;
  const child = newJob(scheduler, {
    ...childOf(job, internalTask('fetch', { activity: fetch, params: undefined })),
    type: mayTake(helper, job) ? job.type : 'hauling',
    kind: 'load',
    home: to,
  });
  const given = start === undefined ? oneLoadOf(world, job, cargo, helper) : cargo;
  world.ledger.handOver(given, job, child);
  const verdict = planJob(scheduler, { job: child, lead: helper, depth: 'route' });
  // The helper may not be allowed all of it, such as what the lead owns.
  const bringsAll = verdict.ok && given.length > 0 && unitsOf(verdict.search.stages[0].takes) === unitsOf(given);
  if (!bringsAll || (verdict.search.itinerary?.duration ?? 0) >= within) {
    world.ledger.handOver(given, child, job);
    return false;
  }
  register(scheduler, child);
  if (start === undefined) countOff(world, job, given);
  else leaveOut(scheduler, job, start);
  startAtOnce(scheduler, verdict.search);
  return true;
}

/** As much of some cargo as an agent can carry. A reservation that is too large is cut in two. */
function oneLoadOf(
  { ledger }: World,
  job: Job,
  cargo: readonly Reservation[],
  { carry, stacks }: Agent,
): Reservation[] {
  const load = loadOf(carry, stacks);
  const fitting = cargo.filter(({ thing, quantity }) => load.takes((thing as Stack).item, quantity));
  const [first] = cargo;
  const room = load.room((first.thing as Stack).item);
  return fitting.length > 0 || room < 1 ? fitting : [ledger.share(first, room, job)];
}

function countOff(world: World, job: Job, given: readonly Reservation[]): void {
  const { units } = batchesIn(world).fetches.get(job) as Fetching;
  for (const { thing, quantity } of given)
    units.set((thing as Stack).item, (units.get((thing as Stack).item) ?? 0) - quantity);
}

/** Takes the stops of a load that has been handed over out of a job's route. */
function leaveOut(scheduler: SchedulerState, job: Job, start: number): void {
  const lead = job.agent as Agent;
  const route = lead.route.slice();
  if (start === 0) halt(scheduler.world, lead);
  for (const stop of route.slice(start)) stop.reservations = stop.reservations.filter((each) => !isLent(each, job));
  lead.route = route.filter(
    ({ type, reservations }, index) => index < start || reservations.length > 0 || type === 'work',
  );
  (job.stage as Stage).sharesLoads = true;
  if (start === 0) advance(scheduler, lead);
}

function isLent({ job: holder }: Reservation, job: Job): boolean {
  return holder.parent === job.id && holder.kind === 'load';
}

function lastIndex(before: number, passes: (index: number) => boolean): number {
  let index = before - 1;
  while (index >= 0 && !passes(index)) index--;
  return index;
}
