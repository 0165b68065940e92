import { removeAt } from '../model/lists';
import type { Claim, Job, Lot, Thing } from './records';
import type { World } from './world';

const NONE: readonly Claim[] = [];

/** Every reservation, by owner and by thing. It also keeps the pools' counts and indexes, which follow from it. */
export class Ledger {
  private readonly byThing = new Map<Thing, Claim[]>();
  count = 0;
  /** The least urgent priority that has ever reserved anything: only a more urgent job can take over. */
  worstPriority = -Infinity;

  constructor(private readonly world: World) {}

  on(thing: Thing): readonly Claim[] {
    return this.byThing.get(thing) ?? NONE;
  }

  /** How much of one kind is reserved on a thing, leaving out one job's. */
  reserved(thing: Thing, kind: Claim['kind'], except?: Job): number {
    let total = 0;
    for (const claim of this.on(thing)) if (claim.kind === kind && claim.job !== except) total += claim.quantity;
    return total;
  }

  free(lot: Lot): number {
    let free = lot.quantity;
    for (const claim of this.on(lot)) free -= claim.quantity;
    return free;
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
    const kept: Claim[] = [];
    for (const claim of job.claims) {
      if (drops && !drops(claim)) kept.push(claim);
      else {
        this.count--;
        this.detach(claim);
        this.announce(claim);
      }
    }
    job.claims = kept;
  }

  /** Lets go of part of a reservation. */
  shrink(claim: Claim, quantity: number): void {
    const change = quantity - claim.quantity;
    claim.quantity = quantity;
    this.recount(claim, change, false);
    this.announce(claim);
  }

  handOver(claims: readonly Claim[], from: Job, to: Job): void {
    for (const claim of claims) claim.job = to;
    to.claims = to.claims.concat(claims);
    from.claims = from.claims.filter((claim) => claim.job === from);
  }

  /** Moves a claim, along with its units, to the stack that they were split or merged into. */
  follow(claim: Claim, to: Lot): void {
    this.detach(claim);
    claim.thing = to;
    this.attach(claim);
  }

  /** Enters a stack in its pool. Call `unlist` before changing a stack, and this after. */
  list(lot: Lot): void {
    const { holder } = lot;
    const store = holder?.type === 'element' ? holder : undefined;
    if (lot.forbidden || store?.forbidden) return void lot.place.forbidden.add(lot);
    lot.pool = lot.place.pool(lot.item, lot.level, lot.faction ?? holder?.faction, lot.owner ?? store?.owner);
    this.tally(lot, 1);
  }

  unlist(lot: Lot): void {
    if (!lot.pool) lot.place.forbidden.delete(lot);
    this.tally(lot, -1);
    lot.pool = undefined;
  }

  private tally(lot: Lot, sign: 1 | -1): void {
    const { pool } = lot;
    if (!pool) return;
    const claims = this.on(lot);
    let free = lot.quantity;
    for (const claim of claims) {
      free -= claim.quantity;
      if (claim.kind === 'tool') pool.lent += sign * claim.quantity;
      else pool.spoken += sign * claim.quantity;
    }
    pool.free += sign * free;
    if (free > 0) offer(lot, sign > 0);
    if (claims.length === 0) return;
    if (sign > 0) pool.reserved.add(lot);
    else pool.reserved.delete(lot);
  }

  attach(claim: Claim): void {
    const claims = this.byThing.get(claim.thing);
    if (claims) claims.push(claim);
    else this.byThing.set(claim.thing, [claim]);
    this.recount(claim, claim.quantity, !claims);
  }

  private detach(claim: Claim): void {
    const claims = this.byThing.get(claim.thing) as Claim[];
    if (claims.length === 1) this.byThing.delete(claim.thing);
    else removeAt(claims, claims.indexOf(claim));
    this.recount(claim, -claim.quantity, !this.byThing.has(claim.thing));
  }

  private recount({ thing, kind }: Claim, change: number, firstOrLast: boolean): void {
    this.world.touched?.add(thing);
    if (thing.type !== 'stack' || !thing.pool) return;
    const { pool } = thing;
    const free = this.free(thing);
    pool.free -= change;
    if (kind === 'tool') pool.lent += change;
    else pool.spoken += change;
    if (free > 0 !== free + change > 0) offer(thing, free > 0);
    if (!firstOrLast) return;
    if (change > 0) pool.reserved.add(thing);
    else pool.reserved.delete(thing);
  }

  private announce({ thing }: Claim): void {
    const { world } = this;
    if (thing.type === 'stack') {
      if (thing.pool) world.signals.fire(thing.pool.shelf.key, thing.pool.shelf);
      if (thing.jobs) world.signals.fire(thing.id);
    } else {
      const roll = thing.type === 'node' ? thing.place.nodes(thing.resource) : thing.place.elements(thing.kind);
      world.signals.fire(roll.key);
    }
    world.stir(thing);
  }
}

function offer(lot: Lot, available: boolean): void {
  const index = lot.holder?.type === 'agent' ? undefined : lot.pool?.lying;
  if (available) (index ?? lot.pool?.held)?.add(lot);
  else if (index) index.remove(lot);
  else lot.pool?.held.delete(lot);
}
