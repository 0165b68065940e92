import { removeAt, shorten } from '../model/lists';
import { Box } from './grid/box';
import type { Claim, Job } from './job-records';
import type { Pool } from './place';
import { rollOf } from './place';
import type { Lot, Thing } from './records';
import type { World } from './world';

/** Every reservation, by owner and by thing. It also keeps the pools' counts and indexes, which follow from it. */
export class Ledger {
  count = 0;
  /** The least urgent priority that has ever reserved anything: only a more urgent job can take over. */
  worstPriority = -Infinity;
  /** The claims on each thing and their sum, by its `page`. Page 0 stays blank, for all that have none. */
  private readonly pages: Claim[][] = [[]];
  private readonly sums: number[] = [0];
  private readonly blankPages: number[] = [];

  constructor(private readonly world: World) {}

  /** Good only until the ledger next changes. */
  on(thing: Thing): readonly Claim[] {
    return this.pages[thing.page];
  }

  /** How much of one kind is reserved on a thing, leaving out one job's. */
  reserved(thing: Thing, kind: Claim['kind'], except?: Job): number {
    let total = 0;
    for (const claim of this.on(thing)) if (claim.kind === kind && claim.job !== except) total += claim.quantity;
    return total;
  }

  free(lot: Lot): number {
    return lot.quantity - this.sums[lot.page];
  }

  reserve(job: Job, kind: Claim['kind'], thing: Thing, quantity: number, use: Claim['use']): Claim {
    const claim: Claim = { job, kind, thing, quantity, use };
    job.claims.push(claim);
    this.count++;
    if (job.priority > this.worstPriority) this.worstPriority = job.priority;
    this.attach(claim);
    if (thing.type === 'stack' && thing.pool) this.world.signals.fire(thing.pool.shelf.drainKey);
    return claim;
  }

  /** The one way out: lets go of all that a job holds, or of those that `drops` picks. */
  release(job: Job, drops?: (claim: Claim) => boolean): void {
    const { claims } = job;
    let kept = 0;
    for (const claim of claims) {
      if (drops && !drops(claim)) claims[kept++] = claim;
      else {
        this.count--;
        this.detach(claim, 0);
        this.announce(claim);
      }
    }
    if (kept > 0) shorten(claims, kept);
    else job.claims = [];
  }

  /** Lets go of part of a reservation. */
  shrink(claim: Claim, quantity: number): void {
    this.recount(claim, quantity - claim.quantity, 0);
    claim.quantity = quantity;
    this.announce(claim);
  }

  handOver(claims: readonly Claim[], from: Job, to: Job): void {
    for (const claim of claims) claim.job = to;
    to.claims = to.claims.concat(claims);
    from.claims = from.claims.filter((claim) => claim.job === from);
  }

  /** Takes a claim and its units off their stack, and puts the claim on the stack that they were split into. */
  follow(claim: Claim, to: Lot): void {
    this.detach(claim, -claim.quantity);
    claim.thing = to;
    this.attach(claim);
  }

  /** Adds units to a stack, or takes them away. */
  resize(lot: Lot, change: number): void {
    lot.quantity += change;
    this.noteFree(lot, change);
  }

  /** Enters a stack in its pool. Call `unlist` before moving a stack or changing who may use it, and this after. */
  list(lot: Lot): void {
    const { holder } = lot;
    if (!holder) lot.place.ground?.set(lot, new Box(lot.at));
    const store = holder?.type === 'element' ? holder : undefined;
    if (lot.forbidden || store?.forbidden) return void lot.place.forbidden.add(lot);
    lot.pool = lot.place.pool(lot.item, lot.level, lot.faction ?? holder?.faction, lot.owner ?? store?.owner);
    this.tally(lot, lot.pool, 1);
  }

  unlist(lot: Lot): void {
    if (!lot.holder) lot.place.ground?.delete(lot);
    if (lot.pool) this.tally(lot, lot.pool, -1);
    else lot.place.forbidden.delete(lot);
    lot.pool = undefined;
  }

  attach(claim: Claim): void {
    const { thing } = claim;
    if (thing.page === 0) {
      thing.page = this.blankPages.pop() ?? this.pages.length;
      this.pages[thing.page] = [claim];
      this.sums[thing.page] = 0;
      if (thing.type === 'stack') thing.pool?.reserved.add(thing);
    } else this.pages[thing.page].push(claim);
    this.recount(claim, claim.quantity, 0);
  }

  private detach(claim: Claim, units: number): void {
    const { thing } = claim;
    const claims = this.pages[thing.page];
    this.recount(claim, -claim.quantity, units);
    if (claims.length > 1) return removeAt(claims, claims.indexOf(claim));
    this.pages[thing.page] = this.pages[0];
    this.blankPages.push(thing.page);
    thing.page = 0;
    if (thing.type === 'stack') thing.pool?.reserved.remove(thing);
  }

  private recount(claim: Claim, claimed: number, units: number): void {
    const { thing } = claim;
    this.world.touched?.add(thing);
    this.sums[thing.page] += claimed;
    if (thing.type !== 'stack') return;
    thing.quantity += units;
    if (thing.pool) countClaimed(thing.pool, claim, claimed);
    this.noteFree(thing, units - claimed);
  }

  private noteFree(lot: Lot, change: number): void {
    const { pool } = lot;
    if (!pool) return;
    const free = this.free(lot);
    pool.free += change;
    pool.shelf.changes++;
    if (free > 0 !== free - change > 0) offer(lot, pool, free > 0);
  }

  private tally(lot: Lot, pool: Pool, sign: 1 | -1): void {
    const free = this.free(lot);
    pool.free += sign * free;
    pool.shelf.changes++;
    if (free > 0) offer(lot, pool, sign > 0);
    if (lot.page === 0) return;
    for (const claim of this.on(lot)) countClaimed(pool, claim, sign * claim.quantity);
    if (sign > 0) pool.reserved.add(lot);
    else pool.reserved.remove(lot);
  }

  private announce({ thing }: Claim): void {
    const { world } = this;
    if (thing.type === 'stack') {
      if (thing.pool) world.signals.fire(thing.pool.shelf.key, thing.pool.shelf);
      if (thing.jobs) world.signals.fire(thing.id);
    } else world.signals.fire(rollOf(thing).key);
    world.stir(thing);
  }
}

function countClaimed(pool: Pool, { kind, job }: Claim, change: number): void {
  if (kind === 'tool') pool.lent += change;
  else pool.spoken += change;
  if (job.origin === 'hauling') pool.hauled += change;
}

function offer(lot: Lot, { held, lying }: Pool, available: boolean): void {
  const index = lot.holder?.type === 'agent' ? held : lying;
  if (available) index.add(lot);
  else index.remove(lot);
}
