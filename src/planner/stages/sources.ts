import { SHORT_WAIT } from '../../agents/estimate';
import type { Demand, Item } from '../../model/book';
import { grow, NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import type { Job, Reservation } from '../../world/job-records';
import type { Pool } from '../../world/place';
import type { Stack } from '../../world/records';
import type { Measure } from '../../world/spatial-index';
import { unitsOf } from '../../world/stock';
import { canReach, positionOf } from '../../world/travel';
import { type Attempt, mayUse } from '../request';
import { type Draft, futureSource, poolSource, type Source, stackSource } from './draft';
import { isForHelper } from './helpers';
import type { JobSearch } from './job-search';

// Sources are used in this order: what the job has made, newest first; its reservations; stock by nearness; tools in
// use; other jobs' reservations. Of an item that spoils, what it has made comes after stock, oldest first.
// A job keeps its reservations in the order of use, so a replan comes out the same.
const MADE_RANK = 1e6;
const MOST_PRODUCTS = 64;
const STOCK_RANK = 1e7;
const LAST_RANK = 1e9;

/** The rank of a stage's next product. Those of one stage go in the order made, as their reservations will. */
export function madeRank({ order, made }: Draft, { spoils }: Item): number {
  if (spoils) return 2 * STOCK_RANK + MOST_PRODUCTS * order + Math.min(made.length, MOST_PRODUCTS - 1);
  return MADE_RANK - MOST_PRODUCTS * (order + 1) + Math.min(made.length, MOST_PRODUCTS - 1);
}

/** Everything of one item that the plan may draw on. Looked up once a search. */
export function sourcesOf(search: JobSearch, item: Item): Source[] {
  let sources = search.sources.get(item);
  if (!sources) {
    sources = gather(search, item);
    search.sources.set(item, sources);
  }
  return sources;
}

export function sourcesFor(search: JobSearch, demand: Demand): readonly Source[] {
  const { accepts } = demand;
  if (accepts.length === 1 && accepts[0].minLevel === 0) return sourcesOf(search, accepts[0].item);
  const found: Source[] = [];
  for (const { item, minLevel } of accepts) {
    for (const source of sourcesOf(search, item)) if (source.level >= minLevel) found.push(source);
  }
  return found;
}

/** Stock is ranked by nearness only when there is other stock to compare it with. */
export function rankOf(search: JobSearch, source: Source): number {
  if (source.rank !== STOCK_RANK) return source.rank;
  if (source.away !== undefined) return source.rank + source.away;
  const { pool } = source;
  const { anchor } = search;
  const held = inHand(search, source) > 0;
  const nearest = held ? undefined : pool && nearestIn(search, pool, anchor, 1)[0];
  const away = nearest && distance(nearest.at, anchor) + keepingCost(search, source.item, spoilsAt(nearest));
  source.away = held ? 1 : away === undefined ? LAST_RANK / 2 : 2 + Math.min(away, LAST_RANK / 4);
  return source.rank + source.away;
}

/** What will spoil is worth a detour. So what keeps counts as further off, by the share of its life that is left. */
export function keepingCost({ world, lead }: JobSearch, { spoils }: Item, spoilsAt: number): number {
  const left = spoils ? Math.min(1, (spoilsAt - world.now) / spoils.after) : 2;
  return left * SHORT_WAIT * (lead?.speed ?? 1);
}

export function spoilsAt(stack: Stack): number {
  return stack.expiry?.time ?? Infinity;
}

/** How many units of a source the lead holds, or will once they are made. */
export function inHand(search: JobSearch, { stack, pool, amount, intoHands }: Source): number {
  if (!pool) return intoHands || (stack && stack.holder === search.lead) ? amount : 0;
  let units = 0;
  for (const held of handsOf(search)) if (held.pool === pool) units += freeOf(search, held);
  return units;
}

// A search reads stock through these, so that a forecast sees what earlier stages will have left.

export function handsOf({ overlay, lead }: JobSearch): readonly Stack[] {
  return overlay?.hands ?? lead?.stacks ?? NOTHING;
}

export function freeOf({ overlay, world }: JobSearch, stack: Stack): number {
  return (overlay ?? world.ledger).free(stack);
}

export function nearestIn(
  { overlay }: JobSearch,
  pool: Pool,
  to: Point,
  count: number,
  measure?: Measure<Stack>,
  from?: Point,
): Stack[] {
  return overlay ? overlay.nearest(pool, to, count, measure, from) : pool.lying.nearest(to, count, measure, from);
}

/** Whether a reservation's job must let this one have it. */
function givesWay(reservation: Reservation, job: Job, interrupted: Job | undefined): boolean {
  const other = reservation.job;
  if (other === job) return false;
  if (other === interrupted && reservation.kind === 'tool') return true;
  const isBeingWorkedOn = reservation.use !== 'later' && other.agent?.state === 'working';
  return other.priority > job.priority && !isBeingWorkedOn && !other.assigned;
}

/** Whether a lesser job has reserved any of what the searches so far were short of. */
export function mayTakeOver({ planner, request: { job, lead, interrupts }, causes }: Attempt): boolean {
  const isLesser = (reservation: Reservation): boolean =>
    givesWay(reservation, job, interrupts ? lead?.job : undefined);
  return causes.takeable.some(
    ({ itemIndex, reserved }) =>
      causes.watches.has(itemIndex.key) &&
      reserved.members.some((stack) => planner.world.ledger.on(stack).some(isLesser)),
  );
}

function gather(search: JobSearch, item: Item): Source[] {
  const { job, lead, causes, corrections, overlay } = search;
  const pools = overlay?.pools(item) ?? job.place.itemIndexes[item.index]?.pools ?? NOTHING;
  let sources: Source[] = [];
  for (let position = 0; position < job.reservations.length; position++) {
    const reservation = job.reservations[position];
    const { thing: stack } = reservation;
    if (stack.type !== 'stack' || stack.item !== item || !usable(search, reservation)) continue;
    const source = stackSource('own', stack, reservation.quantity, MADE_RANK + 1 + position, reservation);
    source.forMakers = !mayUse(lead, stack.pool as Pool);
    sources = grow(sources, source);
  }
  for (const reservation of (search.request.from && !search.request.batch && lead?.job?.reservations) || NOTHING) {
    const { thing: stack, kind, quantity } = reservation;
    if (kind === 'tool' && stack.type === 'stack' && stack.item === item)
      sources = grow(sources, stackSource('own', stack, quantity, MADE_RANK, reservation));
  }
  const { planner } = search.attempt;
  let setAside = pools.length > 0 ? (planner.on.setAside(search, item) ?? 0) : 0;
  for (const pool of pools) {
    let free = corrections?.usable.get(pool) ?? overlay?.freeIn(pool) ?? pool.free;
    if (corrections?.reach.has(item)) free = Math.min(free, freeWithinReach(search, pool));
    if (!mayUse(lead, pool)) {
      causes.personal = true;
      if (free > 0 && isForHelper(search, pool))
        sources = grow(sources, Object.assign(poolSource('stock', pool, free, LAST_RANK - 1), { forMakers: true }));
      continue;
    }
    if (search.attempt.helper?.instead && !isForHelper(search, pool)) continue;
    [free, setAside] = [free - setAside, Math.max(0, setAside - free)];
    if (free > 0) {
      const rank = planner.on.usesLast(planner, job, item) ? LAST_RANK - 2 : STOCK_RANK;
      sources = grow(sources, poolSource('stock', pool, free, rank));
    }
    if (pool.lent + pool.spoken > 0) addReserved(search, pool, sources);
  }
  if (corrections)
    for (const [stack, spoilsIn] of corrections.forMakers)
      if (stack.item === item) addPerishing(search, stack, spoilsIn, sources);
  if (planner.hasMakers || job.children.length > 0 || search.request.supposed)
    addExpected(search, item, pools, sources);
  return sources;
}

function freeWithinReach(search: JobSearch, { itemIndex, lying, held }: Pool): number {
  const reach = search.corrections?.reach.get(itemIndex.item);
  const stacks = [...(reach ? lying.within(reach.centre, reach.radius) : NOTHING), ...held];
  return stacks.reduce((sum, stack) => sum + (isWithinReach(search, stack) ? search.world.ledger.free(stack) : 0), 0);
}

export function isWithinReach({ corrections, world, lead }: JobSearch, stack: Stack): boolean {
  const reach = corrections?.reach.get(stack.item);
  return !reach || stack.holder === lead || distance(positionOf(world, stack), reach.centre) <= reach.radius;
}

function addPerishing(search: JobSearch, stack: Stack, spoilsIn: number, sources: Source[]): void {
  const units = freeOf(search, stack) + unitsOf(search.job.reservations.filter(({ thing }) => thing === stack));
  if (units > 0)
    sources.push(Object.assign(stackSource('own', stack, units, LAST_RANK - 1), { forMakers: true, spoilsIn }));
}

/** What other jobs will leave for this one, and what the request supposes. */
function addExpected(search: JobSearch, item: Item, pools: readonly Pool[], sources: Source[]): void {
  const { planner } = search.attempt;
  search.promised ??= planner.on.promisedTo(planner, search.job) ?? NOTHING;
  for (const promise of search.promised)
    if (promise.item === item) sources.push(futureSource('promised', promise, STOCK_RANK - 1, 0));
  const quantity = search.request.supposed?.get(item);
  const best = pools.filter((pool) => mayUse(search.lead, pool)).at(-1);
  if (quantity && best) sources.push(futureSource('stock', { item, level: best.level, quantity }, LAST_RANK, -1));
}

function usable(search: JobSearch, { thing: stack, job }: Reservation): boolean {
  if (stack.type !== 'stack' || !stack.pool || stack.place !== search.job.place) return false;
  if (search.corrections && (search.corrections.excluded.has(stack) || !isWithinReach(search, stack))) return false;
  const { world, lead } = search;
  const reached = !stack.place.navigator || !lead || canReach(stack.place, search.start, positionOf(world, stack));
  if (reached && (mayUse(lead, stack.pool) || (job.id === search.job.id && isForHelper(search, stack.pool))))
    return true;
  search.causes.personal = true;
  search.causes.watch(stack.place.wayKey);
  return false;
}

function addReserved(search: JobSearch, pool: Pool, sources: Source[]): void {
  const { job, world, lead, causes } = search;
  let { lent } = pool;
  for (const reservation of job.reservations)
    if (reservation.kind === 'tool' && reservation.thing.type === 'stack' && reservation.thing.pool === pool)
      lent -= reservation.quantity;
  const interrupted = search.interrupts ? lead?.job : undefined;
  const outranksSome = interrupted !== undefined || world.ledger.worstPriority > job.priority;
  if (outranksSome && search.mode.takeover) {
    for (const reservation of reservationsToTake(search, pool, interrupted)) {
      if (reservation.kind === 'tool') lent -= reservation.quantity;
      sources.push(stackSource('taken', reservation.thing as Stack, reservation.quantity, LAST_RANK + 1, reservation));
    }
  }
  if (outranksSome && !causes.takeable.includes(pool)) causes.takeable = grow(causes.takeable, pool);
  if (lent === 0) return;
  // A tool in use matters only where the free ones run out, and leaving it out spares a choice.
  if (pool.free > 0 && !search.attempt.countsLent) search.skippedLent = true;
  else sources.push(poolSource('lent', pool, lent, LAST_RANK));
}

/** The least urgent, then the youngest, gives way first. */
function reservationsToTake(search: JobSearch, { reserved }: Pool, interrupted: Job | undefined): Reservation[] {
  return reserved.members
    .flatMap((stack) => search.world.ledger.on(stack))
    .filter((reservation) => givesWay(reservation, search.job, interrupted) && usable(search, reservation))
    .sort((a, b) => b.job.priority - a.job.priority || b.job.serial - a.job.serial || a.thing.serial - b.thing.serial);
}
