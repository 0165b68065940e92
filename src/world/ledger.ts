import { removeAt, shorten } from '../model/lists';
import { itemGrade } from './asked';
import type { Job, Reservation } from './job-records';
import { kindIndexOf, type Pool } from './place';
import type { Stack, Thing } from './records';
import type { World } from './world';

/** Every reservation, by owner and by thing. It also keeps the pools' counts and indexes, which follow from it. */
export class Ledger {
  count = 0;
  /** The least urgent priority that has ever reserved anything: only a more urgent job can take over. */
  worstPriority = -Infinity;
  /** The reservations on each thing and their sum, by its `page`. Page 0 stays blank, for all that have none. */
  private readonly pages: Reservation[][] = [[]];
  private readonly sums: number[] = [0];
  private readonly blankPages: number[] = [];

  constructor(private readonly world: World) {}

  /** Good only until the ledger next changes. */
  on(thing: Thing): readonly Reservation[] {
    return this.pages[thing.page];
  }

  /** How much of one kind is reserved on a thing, leaving out one job's. */
  reserved(thing: Thing, kind: Reservation['kind'], except?: Job): number {
    let total = 0;
    for (const reservation of this.on(thing))
      if (reservation.kind === kind && reservation.job !== except) total += reservation.quantity;
    return total;
  }

  free(stack: Stack): number {
    return stack.quantity - this.sums[stack.page];
  }

  reserve(job: Job, kind: Reservation['kind'], thing: Thing, quantity: number, use: Reservation['use']): Reservation {
    const reservation: Reservation = { job, kind, thing, quantity, use };
    job.reservations.push(reservation);
    this.count++;
    if (job.priority > this.worstPriority) this.worstPriority = job.priority;
    this.attach(reservation);
    if (thing.type === 'stack' && thing.pool) this.world.signals.fire(thing.pool.itemIndex.drainKey);
    return reservation;
  }

  /** The one way out: lets go of all that a job holds, or of those that `drops` picks. */
  release(job: Job, drops?: (reservation: Reservation) => boolean): void {
    const { reservations } = job;
    let kept = 0;
    for (const reservation of reservations) {
      if (drops && !drops(reservation)) reservations[kept++] = reservation;
      else {
        this.count--;
        this.detach(reservation, 0);
        this.announce(reservation);
      }
    }
    if (kept > 0) shorten(reservations, kept);
    else job.reservations = [];
  }

  /** Lets go of part of a reservation. */
  shrink(reservation: Reservation, quantity: number): void {
    this.recount(reservation, quantity - reservation.quantity, 0);
    reservation.quantity = quantity;
    this.announce(reservation);
  }

  /** Wakes the jobs that might now take over what this one has reserved. */
  announceStock({ reservations }: Job): void {
    for (const { thing } of reservations)
      if (thing.type === 'stack' && thing.pool) this.world.signals.fire(thing.pool.itemIndex.key, thing.pool.itemIndex);
  }

  /** Makes a place in line a slot. */
  admit(turn: Reservation): void {
    turn.kind = 'slot';
    this.world.changed?.add(turn.thing);
  }

  /** Makes some of a reservation's units a reservation of their own, for this job or another. */
  share(reservation: Reservation, quantity: number, to: Job): Reservation {
    this.recount(reservation, -quantity, 0);
    reservation.quantity -= quantity;
    return this.reserve(to, reservation.kind, reservation.thing, quantity, reservation.use);
  }

  handOver(reservations: readonly Reservation[], from: Job, to: Job): void {
    for (const reservation of reservations) reservation.job = to;
    to.reservations = to.reservations.concat(reservations);
    from.reservations = from.reservations.filter((reservation) => reservation.job === from);
  }

  /** Moves a reservation and its units to the stack that they were split into. */
  follow(reservation: Reservation, to: Stack): void {
    this.detach(reservation, -reservation.quantity);
    reservation.thing = to;
    this.attach(reservation);
  }

  /** Adds units to a stack, or takes them away. */
  resize(stack: Stack, change: number): void {
    stack.quantity += change;
    this.noteFree(stack, change);
  }

  /** Enters a stack in its pool. Call `unlist` before moving a stack or changing who may use it, and this after. */
  list(stack: Stack): void {
    const { holder } = stack;
    if (!holder) stack.place.grid?.track(stack);
    const store = holder?.type === 'element' ? holder : undefined;
    if (stack.forbidden || store?.forbidden) return void stack.place.forbidden.add(stack);
    stack.pool = stack.place.pool(
      stack.item,
      itemGrade(this.world.asked, stack.item, stack.level),
      stack.faction ?? holder?.faction,
      stack.owner ?? store?.owner,
    );
    this.tally(stack, stack.pool, 1);
  }

  unlist(stack: Stack): void {
    if (!stack.holder) stack.place.grid?.untrack(stack);
    if (stack.pool) this.tally(stack, stack.pool, -1);
    else stack.place.forbidden.delete(stack);
    stack.pool = undefined;
  }

  attach(reservation: Reservation): void {
    const { thing } = reservation;
    if (thing.page === 0) {
      thing.page = this.blankPages.pop() ?? this.pages.length;
      this.pages[thing.page] = [reservation];
      this.sums[thing.page] = 0;
      if (thing.type === 'stack') thing.pool?.reserved.add(thing);
    } else this.pages[thing.page].push(reservation);
    this.recount(reservation, reservation.quantity, 0);
  }

  private detach(reservation: Reservation, units: number): void {
    const { thing } = reservation;
    const reservations = this.pages[thing.page];
    this.recount(reservation, -reservation.quantity, units);
    if (reservations.length > 1) return removeAt(reservations, reservations.indexOf(reservation));
    this.pages[thing.page] = this.pages[0];
    this.blankPages.push(thing.page);
    thing.page = 0;
    if (thing.type === 'stack') thing.pool?.reserved.remove(thing);
  }

  private recount(reservation: Reservation, claimed: number, units: number): void {
    const { thing } = reservation;
    this.world.changed?.add(thing);
    this.sums[thing.page] += claimed;
    if (thing.type !== 'stack') return;
    thing.quantity += units;
    if (thing.pool) countClaimed(thing.pool, reservation, claimed);
    this.noteFree(thing, units - claimed);
  }

  private noteFree(stack: Stack, change: number): void {
    const { pool } = stack;
    if (!pool) return;
    const free = this.free(stack);
    pool.free += change;
    pool.itemIndex.changes++;
    if (free > 0 !== free - change > 0) offer(stack, pool, free > 0);
  }

  private tally(stack: Stack, pool: Pool, sign: 1 | -1): void {
    const free = this.free(stack);
    pool.free += sign * free;
    pool.itemIndex.changes++;
    if (free > 0) offer(stack, pool, sign > 0);
    if (stack.page === 0) return;
    for (const reservation of this.on(stack)) countClaimed(pool, reservation, sign * reservation.quantity);
    if (sign > 0) pool.reserved.add(stack);
    else pool.reserved.remove(stack);
  }

  private announce({ thing, kind }: Reservation): void {
    const { world } = this;
    if (thing.type === 'stack') {
      if (thing.pool) world.signals.fire(thing.pool.itemIndex.key, thing.pool.itemIndex);
      if (thing.jobs) world.signals.fire(thing.id);
    } else world.signals.fire(kindIndexOf(thing).key);
    if (kind === 'slot' && this.reserved(thing, 'turn') > 0) world.vacated.add(thing);
    world.markDirty(thing);
  }
}

function countClaimed(pool: Pool, { kind, job }: Reservation, change: number): void {
  if (kind === 'tool') pool.lent += change;
  else pool.spoken += change;
  if (job.kind === 'chore' || kind === 'cargo') pool.hauled += change;
}

function offer(stack: Stack, { held, lying }: Pool, available: boolean): void {
  const index = stack.holder?.type === 'agent' ? held : lying;
  if (available) index.add(stack);
  else index.remove(stack);
}
