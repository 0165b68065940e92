import type { Demand, Item } from '../../model/book';
import { distance } from '../../model/space';
import type { Pool } from '../../world/place';
import type { Claim, Job } from '../../world/records';
import { canReach, positionOf } from '../../world/travel';
import { hasBegun, mayUse } from '../request';
import { promisedTo } from '../supply/promises';
import { newSource, type Source } from './draft';
import type { JobSearch } from './job-search';

// Sources are used in this order: what the job has made, newest first; its reservations; stock by nearness; tools in
// use; other jobs' reservations. A job keeps its reservations in the order of use, so a replan comes out the same.
export const MADE_RANK = 1e6;
const STOCK_RANK = 1e7;
const LAST_RANK = 1e15;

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
  const { pool } = source;
  const { anchor } = search;
  const nearest = inHand(search, source) > 0 ? anchor : pool?.lying.nearest(anchor, 1)[0]?.at;
  source.rank = nearest ? STOCK_RANK + 1 + (nearest === anchor ? 0 : 1 + distance(nearest, anchor)) : LAST_RANK / 2;
  return source.rank;
}

/** How many units of a source the lead holds, or will once they are made. */
export function inHand({ lead, world }: JobSearch, { lot, pool, amount, intoHands }: Source): number {
  if (!pool) return intoHands || (lot && lot.holder === lead) ? amount : 0;
  let units = 0;
  for (const held of lead?.lots ?? []) if (held.pool === pool) units += world.ledger.free(held);
  return units;
}

/** Whether a claim's job must let this one have it. */
export function givesWay(claim: Claim, job: Job, interrupted: Job | undefined): boolean {
  const other = claim.job;
  if (other === job) return false;
  if (other === interrupted && claim.kind === 'tool') return true;
  return !hasBegun(other) && !other.assigned && other.priority > job.priority;
}

function gather(search: JobSearch, item: Item): Source[] {
  const { job, lead, misgivings, corrections } = search;
  const sources: Source[] = [];
  for (let position = 0; position < job.claims.length; position++) {
    const claim = job.claims[position];
    const { thing: lot } = claim;
    if (lot.type !== 'stack' || lot.item !== item || !usable(search, claim)) continue;
    sources.push(newSource('own', item, lot.level, claim.quantity, MADE_RANK + 1 + position, { lot, claim }));
  }
  for (const pool of job.place.shelves[item.index]?.pools ?? []) {
    if (!mayUse(lead, pool)) {
      misgivings.personal = true;
      continue;
    }
    const free = corrections?.usable.get(pool) ?? pool.free;
    if (free > 0) sources.push(newSource('stock', item, pool.level, free, STOCK_RANK, { pool }));
    if (pool.lent + pool.spoken > 0) addReserved(search, pool, sources);
  }
  if (job.children.length > 0) {
    search.promised ??= promisedTo(search.attempt.shop, job);
    for (const { item: made, level, quantity } of search.promised) {
      if (made === item) sources.push(newSource('promised', item, level, quantity, STOCK_RANK - 1, { born: 0 }));
    }
  }
  const supposed = search.request.supposed?.get(item);
  const best = supposed && job.place.shelves[item.index]?.pools.filter((pool) => mayUse(lead, pool)).at(-1);
  if (best) sources.push(newSource('stock', item, best.level, supposed, LAST_RANK, {}));
  return sources;
}

function usable(search: JobSearch, { thing: lot }: Claim): boolean {
  if (lot.type !== 'stack' || !lot.pool || lot.place !== search.job.place) return false;
  if (search.corrections?.excluded.has(lot)) return false;
  const { world, lead } = search;
  const reached = !lot.place.navigator || !lead || canReach(lot.place, search.start, positionOf(world, lot));
  if (reached && mayUse(lead, lot.pool)) return true;
  search.misgivings.personal = true;
  search.misgivings.watch(lot.place.wayKey);
  return false;
}

function addReserved(search: JobSearch, pool: Pool, sources: Source[]): void {
  const { job, world, lead } = search;
  const { item } = pool.shelf;
  let { lent } = pool;
  for (const claim of job.claims)
    if (claim.kind === 'tool' && claim.thing.type === 'stack' && claim.thing.pool === pool) lent -= claim.quantity;
  const interrupted = search.interrupts ? lead?.job : undefined;
  const mayTakeOver = interrupted !== undefined || world.ledger.worstPriority > job.priority;
  if (mayTakeOver && search.mode.takeover) {
    const claims = [...pool.reserved]
      .flatMap((lot) => world.ledger.on(lot))
      .filter((claim) => givesWay(claim, job, interrupted) && usable(search, claim));
    // The least urgent, then the youngest, gives way first.
    claims.sort(
      (a, b) => b.job.priority - a.job.priority || b.job.serial - a.job.serial || a.thing.serial - b.thing.serial,
    );
    for (const claim of claims) {
      if (claim.thing.type !== 'stack') continue;
      if (claim.kind === 'tool') lent -= claim.quantity;
      sources.push(newSource('taken', item, pool.level, claim.quantity, LAST_RANK + 1, { lot: claim.thing, claim }));
    }
  }
  if (mayTakeOver) search.misgivings.takeable = true;
  if (lent === 0) return;
  // A tool in use matters only where the free ones run out, and leaving it out spares a choice.
  if (pool.free > 0 && !search.attempt.countsLent) search.skippedLent = true;
  else sources.push(newSource('lent', item, pool.level, lent, LAST_RANK, { pool }));
}
