import type { Demand, Item } from '../../model/book';
import { grow, NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { isStep } from '../../model/steps';
import type { Claim, Job } from '../../world/job-records';
import type { Pool } from '../../world/place';
import type { Lot } from '../../world/records';
import type { Measure } from '../../world/spatial-index';
import { unitsOf } from '../../world/stock';
import { canReach, positionOf } from '../../world/travel';
import { hasBegun, mayUse } from '../request';
import { restock } from '../supply/errands';
import { promisedTo } from '../supply/promises';
import { type Draft, futureSource, poolSource, type Source, stackSource } from './draft';
import type { JobSearch } from './job-search';
import { isForHelper } from './workers';

// Sources are used in this order: what the job has made, newest first; its reservations; stock by nearness; tools in
// use; other jobs' reservations. A job keeps its reservations in the order of use, so a replan comes out the same.
const MADE_RANK = 1e6;
const MOST_PRODUCTS = 64;
const STOCK_RANK = 1e7;
const LAST_RANK = 1e9;

/** The rank of a stage's next product. Those of one stage go in the order made, as their reservations will. */
export function madeRank({ order, made }: Draft): number {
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
  source.away = held ? 1 : nearest ? 2 + Math.min(distance(nearest.at, anchor), LAST_RANK / 4) : LAST_RANK / 2;
  return source.rank + source.away;
}

/** How many units of a source the lead holds, or will once they are made. */
export function inHand(search: JobSearch, { lot, pool, amount, intoHands }: Source): number {
  if (!pool) return intoHands || (lot && lot.holder === search.lead) ? amount : 0;
  let units = 0;
  for (const held of handsOf(search)) if (held.pool === pool) units += freeOf(search, held);
  return units;
}

// A search reads stock through these, so that a forecast sees what earlier stages will have left.

export function handsOf({ overlay, lead }: JobSearch): readonly Lot[] {
  return overlay?.hands ?? lead?.lots ?? NOTHING;
}

export function freeOf({ overlay, world }: JobSearch, lot: Lot): number {
  return (overlay ?? world.ledger).free(lot);
}

export function nearestIn(
  { overlay }: JobSearch,
  pool: Pool,
  to: Point,
  count: number,
  measure?: Measure<Lot>,
  from?: Point,
): Lot[] {
  return overlay ? overlay.nearest(pool, to, count, measure, from) : pool.lying.nearest(to, count, measure, from);
}

/** Whether a claim's job must let this one have it. */
function givesWay(claim: Claim, job: Job, interrupted: Job | undefined): boolean {
  const other = claim.job;
  if (other === job) return false;
  if (other === interrupted && claim.kind === 'tool') return true;
  return !hasBegun(other) && !other.assigned && other.priority > job.priority;
}

function gather(search: JobSearch, item: Item): Source[] {
  const { job, lead, misgivings, corrections, overlay } = search;
  const pools = overlay?.pools(item) ?? job.place.shelves[item.index]?.pools ?? NOTHING;
  let sources: Source[] = [];
  for (let position = 0; position < job.claims.length; position++) {
    const claim = job.claims[position];
    const { thing: lot } = claim;
    if (lot.type !== 'stack' || lot.item !== item || !usable(search, claim)) continue;
    const source = stackSource('own', lot, claim.quantity, MADE_RANK + 1 + position, claim);
    source.forMakers = !mayUse(lead, lot.pool as Pool);
    sources = grow(sources, source);
  }
  for (const pool of pools) {
    const free = corrections?.usable.get(pool) ?? overlay?.freeIn(pool) ?? pool.free;
    if (!mayUse(lead, pool)) {
      misgivings.personal = true;
      if (free > 0 && isForHelper(search, pool))
        sources = grow(sources, Object.assign(poolSource('stock', pool, free, LAST_RANK - 1), { forMakers: true }));
      continue;
    }
    if (search.attempt.helpersThings === 'instead' && !mayUse(undefined, pool) && !isForHelper(search, pool)) continue;
    if (free > 0)
      sources = grow(sources, poolSource('stock', pool, free, isRestocked(job, item) ? LAST_RANK - 2 : STOCK_RANK));
    if (pool.lent + pool.spoken > 0) addReserved(search, pool, sources);
  }
  if (corrections)
    for (const [lot, spoilsIn] of corrections.forMakers)
      if (lot.item === item) addPerishing(search, lot, spoilsIn, sources);
  if (job.children.length > 0 || search.request.supposed) addExpected(search, item, pools, sources);
  return sources;
}

function addPerishing(search: JobSearch, lot: Lot, spoilsIn: number, sources: Source[]): void {
  const units = freeOf(search, lot) + unitsOf(search.job.claims.filter(({ thing }) => thing === lot));
  if (units > 0)
    sources.push(Object.assign(stackSource('own', lot, units, LAST_RANK - 1), { forMakers: true, spoilsIn }));
}

/** Whether the job is there to make more of an item, and so should make it from anything else first. */
function isRestocked({ origin, task: { steps } }: Job, item: Item): boolean {
  return (
    origin === 'order' &&
    steps.length > 0 &&
    isStep(steps[0], restock) &&
    steps[0].params.accepts.some((each) => each.item === item)
  );
}

/** What the job's children will bring, and what the request supposes. */
function addExpected(search: JobSearch, item: Item, pools: readonly Pool[], sources: Source[]): void {
  search.promised ??= promisedTo(search.attempt.shop, search.job);
  for (const promise of search.promised)
    if (promise.item === item) sources.push(futureSource('promised', promise, STOCK_RANK - 1, 0));
  const quantity = search.request.supposed?.get(item);
  const best = pools.filter((pool) => mayUse(search.lead, pool)).at(-1);
  if (quantity && best) sources.push(futureSource('stock', { item, level: best.level, quantity }, LAST_RANK, -1));
}

function usable(search: JobSearch, { thing: lot, job }: Claim): boolean {
  if (lot.type !== 'stack' || !lot.pool || lot.place !== search.job.place) return false;
  if (search.corrections?.excluded.has(lot)) return false;
  const { world, lead } = search;
  const reached = !lot.place.navigator || !lead || canReach(lot.place, search.start, positionOf(world, lot));
  if (reached && (mayUse(lead, lot.pool) || (job.id === search.job.id && isForHelper(search, lot.pool)))) return true;
  search.misgivings.personal = true;
  search.misgivings.watch(lot.place.wayKey);
  return false;
}

function addReserved(search: JobSearch, pool: Pool, sources: Source[]): void {
  const { job, world, lead } = search;
  let { lent } = pool;
  for (const claim of job.claims)
    if (claim.kind === 'tool' && claim.thing.type === 'stack' && claim.thing.pool === pool) lent -= claim.quantity;
  const interrupted = search.interrupts ? lead?.job : undefined;
  const mayTakeOver = interrupted !== undefined || world.ledger.worstPriority > job.priority;
  if (mayTakeOver && search.mode.takeover) {
    for (const claim of claimsToTake(search, pool, interrupted)) {
      if (claim.kind === 'tool') lent -= claim.quantity;
      sources.push(stackSource('taken', claim.thing as Lot, claim.quantity, LAST_RANK + 1, claim));
    }
  }
  if (mayTakeOver) search.misgivings.takeable = true;
  if (lent === 0) return;
  // A tool in use matters only where the free ones run out, and leaving it out spares a choice.
  if (pool.free > 0 && !search.attempt.countsLent) search.skippedLent = true;
  else sources.push(poolSource('lent', pool, lent, LAST_RANK));
}

/** The least urgent, then the youngest, gives way first. */
function claimsToTake(search: JobSearch, { reserved }: Pool, interrupted: Job | undefined): Claim[] {
  return reserved.members
    .flatMap((lot) => search.world.ledger.on(lot))
    .filter((claim) => givesWay(claim, search.job, interrupted) && usable(search, claim))
    .sort((a, b) => b.job.priority - a.job.priority || b.job.serial - a.job.serial || a.thing.serial - b.thing.serial);
}
