import { nameAt } from '../model/agenda';
import { grow, NOTHING, plus, shorten, sortShort } from '../model/lists';
import { ShortMap } from '../model/short-map';
import type { Job, Reservation, Stage } from '../world/job-records';
import type { Stop } from '../world/records';
import { putDownClaimed, unitsOf } from '../world/stock';
import type { World } from '../world/world';
import { awayFromTarget, beginningOf, lookAhead } from './look-ahead';
import type { Booking, PlannedStop } from './routes/parcel';
import { spare } from './stages/allocate';
import type { Draft, Source } from './stages/draft';
import type { JobSearch } from './stages/job-search';
import { nodeOf } from './stages/seal';

/**
 * Makes a plan's reservations, in place of those that the job had. Without `begins`, only its materials and harvests.
 * Returns the jobs that lost something to it.
 */
export function reserve(search: JobSearch, begins: boolean): readonly Job[] {
  const { world, job, stages, itinerary } = search;
  const { ledger } = world;
  const bookings = itinerary?.bookings ?? [];
  const before = job.reservations.length;
  for (const reservation of job.reservations) reservation.use = 'lapsed';
  // The new reservations are made first, so that nothing looks free in between.
  bookAll(ledger, job, stages, bookings, begins);
  job.facility = search.attempt.facility;
  if (begins) reserveSlots(search);
  else keepFacility(search);
  if (search.partial) keepForTheRest(search, job.reservations.slice(0, before).filter(hasLapsed));
  if (before > 0) dropOld(world, job, before);
  job.cursor = search.cursor;
  if (!job.target) job.home ??= search.anchor;
  return search.mode.takeover ? takeOver(world, bookings) : NOTHING;
}

type Reserver = Pick<World['ledger'], 'reserve'>;

/** Reserves a plan's stacks and harvests, in the order of use. */
export function bookAll(ledger: Reserver, job: Job, stages: Draft[], bookings: Booking[], begins: boolean): void {
  for (const booking of sortShort(bookings, byTurn)) book(ledger, job, booking, begins);
  for (const { harvests, target, order } of stages) {
    if (harvests && target?.type === 'node') ledger.reserve(job, 'harvest', target, 1, order === 0 ? 'now' : 'later');
  }
}

function byTurn(a: Booking, b: Booking): number {
  return a.turn - b.turn;
}

function hasLapsed({ use }: Reservation): boolean {
  return use === 'lapsed';
}

/** Of a job's first `count` reservations, those that were renewed are listed again further on, and the rest go. */
function dropOld({ ledger }: World, job: Job, count: number): void {
  const { reservations } = job;
  let kept = 0;
  for (let at = 0; at < reservations.length; at++)
    if (at >= count || hasLapsed(reservations[at])) reservations[kept++] = reservations[at];
  shorten(reservations, kept);
  if (kept > 0 && hasLapsed(reservations[0])) ledger.release(job, hasLapsed);
}

function takeOver({ ledger }: World, bookings: readonly Booking[]): Job[] {
  const losers: Job[] = [];
  for (const { source, reservations } of bookings) {
    const lost = source.kind === 'taken' && reservations.length > 0 ? source.reservation : undefined;
    if (!lost?.job.reservations.includes(lost)) continue;
    ledger.release(lost.job, (reservation) => reservation === lost);
    // One who is at work goes on. Its job finds what a later stage now lacks when it is next reviewed.
    if (lost.job.agent?.state === 'working' && lost.job.stage && lost.use === 'later') lost.job.stage.review = true;
    else if (!losers.includes(lost.job)) losers.push(lost.job);
  }
  return losers;
}

/** The first stage as the agent will carry it out. Whoever else holds what it needs puts that down. */
export function firstStage(search: JobSearch): { stage: Stage; route: Stop[] } {
  const { world, job, stages, itinerary, lead } = search;
  const first = stages[0];
  const next = stages.length > 1 ? stages[1] : undefined;
  // A copy, so that the rest of the search can be collected.
  const stage: Stage = {
    kind: first.kind,
    seconds: first.seconds,
    name: nameAt(first.frame),
    maker: first.maker,
    target: first.target,
    facility: first.facility,
    centre: first.centre,
    trains: first.trains,
    restores: first.restores,
    deed: first.deed,
    conditions: first.conditions,
    outcomes: first.outcomes,
    harvests: first.harvests,
    closes: first.closes,
    keeps: first.keeps,
    review: isReviewed(search),
    sharesLoads: false,
    rest: 0,
    stays: 0,
    next: next && awayFromTarget(search, beginningOf(search, next)),
    after: next || search.deferred ? first.after : undefined,
  };
  lookAhead(search, stage);
  job.favoured = search.methods;
  job.foreseen = NOTHING;
  for (let order = 1; order < stages.length; order++)
    for (const condition of stages[order].conditions) job.foreseen = grow(job.foreseen, condition);
  let elsewhere: readonly Reservation[] = NOTHING;
  for (const reservation of job.reservations) {
    const holder = reservation.thing.type === 'stack' ? reservation.thing.holder : undefined;
    if (holder !== lead && holder?.type === 'agent') elsewhere = grow(elsewhere, reservation);
  }
  if (stage.kind !== 'wait' && elsewhere.length > 0) putDownClaimed(world, elsewhere);
  return { stage, route: itinerary?.routedStages[0].stops.map(stopFor) ?? [] };
}

/** Whether the job is to be reviewed after its first stage. */
export function isReviewed({ deferred, stages }: JobSearch): boolean {
  const next = stages.length > 1 ? stages[1] : undefined;
  return deferred || stages[0].made.length > 0 || next?.kind === 'wait' || next?.delay !== undefined;
}

export function stopFor({ type, at, parcels, store }: PlannedStop): Stop {
  let reservations: readonly Reservation[] = NOTHING;
  for (const { booking } of parcels)
    for (const reservation of booking?.reservations ?? NOTHING)
      if (!reservations.includes(reservation)) reservations = grow(reservations, reservation);
  return { type, at, reservations, store };
}

function book(ledger: Reserver, job: Job, booking: Booking, begins: boolean): void {
  const { source, kind, stack, quantity, kept } = booking;
  const use = begins ? booking.use : 'later';
  const { reservation } = source;
  if (
    kept === 0 &&
    kind === 'material' &&
    reservation?.kind === kind &&
    reservation.quantity === quantity &&
    hasLapsed(reservation)
  ) {
    reservation.use = use;
    booking.reservations = [reservation];
    job.reservations.push(reservation);
    return;
  }
  if (kept > 0) booking.reservations = [ledger.reserve(job, 'material', stack, kept, begins ? 'both' : 'later')];
  if (quantity > kept && (begins || kind === 'material'))
    booking.reservations = plus(booking.reservations, ledger.reserve(job, kind, stack, quantity - kept, use));
}

/** The part of a chain that was not planned this time keeps what it had. */
function keepForTheRest({ world, job, stages, itinerary }: JobSearch, old: readonly Reservation[]): void {
  const harvested = stages.flatMap(({ harvests, target }) => (harvests ? [target] : []));
  for (const reservation of old) {
    const booked =
      itinerary?.bookings.flatMap(({ source, reservations }) =>
        source.reservation === reservation ? reservations : [],
      ) ?? [];
    const left = reservation.quantity - unitsOf(booked);
    if (reservation.kind === 'harvest' && harvested.includes(reservation.thing))
      harvested.splice(harvested.indexOf(reservation.thing), 1);
    else if (left > 0 && (reservation.kind === 'harvest' || reservation.kind === 'material')) {
      if (left < reservation.quantity) world.ledger.shrink(reservation, left);
      reservation.use = 'later';
      job.reservations.push(reservation);
    }
  }
}

/** For a stage that is worked elsewhere. If the job gave its slot up, another may have it by now. */
function keepFacility({ world: { ledger }, job }: JobSearch): void {
  const { facility } = job;
  if (facility?.kind && ledger.reserved(facility, 'slot', job) < facility.kind.slots)
    ledger.reserve(job, 'slot', facility, 1, 'now');
}

function reserveSlots(search: JobSearch): void {
  const { world, job, stages } = search;
  const first = stages[0];
  const node = nodeOf(search, first);
  if (node) world.ledger.reserve(job, 'turn', node, 1, 'now');
  for (const facility of first.facilities)
    world.ledger.reserve(job, facility === job.facility || first.kind === 'wait' ? 'slot' : 'turn', facility, 1, 'now');
  if (job.facility && !first.facilities.includes(job.facility)) keepFacility(search);
  for (const { store, sources } of first.stores)
    world.ledger.reserve(
      job,
      'room',
      store,
      sources.reduce((sum, { amount }) => sum + amount, 0),
      'now',
    );
}

/** Lets go of the materials that a plan has no use for. Those of a job that helps another are kept for that one. */
export function trim({ world: { ledger }, job, sources }: JobSearch, heir: Job | undefined): void {
  const byReservation = new ShortMap<Reservation, Source>();
  for (let index = 0; index < sources.size; index++)
    for (const source of sources.valueAt(index)) if (source.reservation) byReservation.set(source.reservation, source);
  for (const reservation of job.reservations) {
    const { thing, kind, quantity } = reservation;
    if (kind !== 'material' || thing.type !== 'stack') continue;
    const source = byReservation.get(reservation);
    // What goes to the parent could not even serve as a tool.
    const used = !source ? 0 : heir ? source.amount - spare(source, 0) : source.used;
    if (used === quantity) continue;
    if (heir) ledger.reserve(heir, kind, thing, quantity - used, 'later');
    if (used > 0) ledger.shrink(reservation, used);
    else reservation.use = 'lapsed';
  }
  if (job.reservations.some(hasLapsed)) ledger.release(job, hasLapsed);
}
