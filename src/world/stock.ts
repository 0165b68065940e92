import type { Item } from '../model/book';
import type { TransferCause } from '../model/events';
import { grow, NOTHING, removeAt } from '../model/lists';
import type { StackSeed } from '../model/seeds';
import { type Point, toPosition } from '../model/space';
import type { Claim } from './job-records';
import { marksFor, timeMarks } from './modifiers';
import { type Place, rollOf } from './place';
import type { Agent, Element, Lot } from './records';
import { positionOf } from './travel';
import type { World } from './world';

type Holder = Agent | Element | undefined;

/** Units to bring into being. */
export interface Batch extends Partial<Omit<StackSeed, 'place'>> {
  readonly item: Item;
  readonly quantity: number;
  readonly at: Point;
  readonly place: Place;
  readonly holder?: Holder;
}

/** Creates units, as several stacks if they are more than one may hold. */
export function createLots(world: World, batch: Batch, cause: TransferCause): Lot[] {
  const { item } = batch;
  const lots: Lot[] = [];
  for (let left = batch.quantity; left > 0; left -= item.stack) {
    const lot = newLot(world, batch, Math.min(left, item.stack), lots.length === 0 ? batch.id : undefined);
    if (batch.modifiers?.length) {
      lot.marks = marksFor(batch.modifiers, world.now);
      timeMarks(world, lot);
    }
    timeSpoiling(world, lot, world.now + (item.spoils?.after ?? Infinity));
    settle(world, lot, batch.holder, batch.at);
    report(world, cause, lot, lot.quantity, null, nameOf(batch.holder));
    lots.push(lot);
  }
  return lots;
}

/** The one way to move units. `claims` go with them. Returns the stack that they end up as. */
export function transfer(
  world: World,
  lot: Lot,
  move: { readonly quantity: number; readonly claims: readonly Claim[]; readonly to: Holder; readonly at: Point },
  cause: TransferCause,
): Lot {
  if (move.quantity > lot.quantity) throw new RangeError(`${lot.id} has ${lot.quantity} units, not ${move.quantity}.`);
  const from = nameOf(lot.holder);
  let moved = lot;
  if (move.quantity === lot.quantity) {
    lift(world, lot);
    // A job may move its own target.
    if (lot.jobs)
      for (const job of lot.jobs) if (!move.claims.some((claim) => claim.job === job)) world.broken.add(job);
  } else {
    moved = copyLot(world, lot, move.quantity);
    for (const claim of move.claims) world.ledger.follow(claim, moved);
    resize(world, lot, unitsOf(move.claims) - move.quantity);
  }
  settle(world, moved, move.to, move.at);
  report(world, cause, moved, move.quantity, from, nameOf(move.to));
  return moved;
}

/** What the stack has no room for becomes further stacks that are just like it. */
export function addUnits(world: World, lot: Lot, quantity: number): void {
  const { item, holder } = lot;
  const fitting = Math.max(0, Math.min(quantity, item.stack - lot.quantity));
  if (fitting > 0) {
    resize(world, lot, fitting);
    report(world, 'added', lot, fitting, null, nameOf(holder));
  }
  for (let left = quantity - fitting; left > 0; left -= item.stack) {
    const overflow = copyLot(world, lot, Math.min(left, item.stack));
    settle(world, overflow, holder, lot.at);
    report(world, 'added', overflow, overflow.quantity, null, nameOf(holder));
  }
}

/** Destroys units. The caller sees to any reservations on them. */
export function destroyUnits(world: World, lot: Lot, quantity: number, cause: TransferCause): void {
  report(world, cause, lot, quantity, nameOf(lot.holder), null);
  if (lot.pool) world.signals.fire(lot.pool.shelf.drainKey);
  if (quantity === lot.quantity) discard(world, lot);
  else resize(world, lot, -quantity);
}

/** Changes a stack and keeps its pool true. */
export function amend(world: World, lot: Lot, change: () => void): void {
  if (lot.pool) world.signals.fire(lot.pool.shelf.drainKey);
  world.ledger.unlist(lot);
  change();
  relist(world, lot);
}

/** Tops up like stacks from `lot`. Nothing merges that has anything of its own to lose. */
export function merge(world: World, lot: Lot, others: readonly Lot[]): void {
  const plain = (each: Lot): boolean =>
    each.marks.length === 0 &&
    each.data === undefined &&
    [...(each.jobs ?? [])].every(({ origin }) => origin === 'hauling');
  if (!plain(lot) || world.ledger.on(lot).length > 0) return;
  for (const into of others) {
    const quantity = Math.min(lot.quantity, into.item.stack - into.quantity);
    if (into === lot || into.pool !== lot.pool || !lot.pool || quantity <= 0 || !plain(into)) continue;
    if (into.expiry && lot.expiry) {
      const total = into.expiry.time * into.quantity + lot.expiry.time * quantity;
      timeSpoiling(world, into, total / (into.quantity + quantity));
    }
    resize(world, into, quantity);
    if (quantity === lot.quantity) return void discard(world, lot);
    resize(world, lot, -quantity);
  }
}

export function putDown(world: World, lot: Lot, quantity = lot.quantity, claims = world.ledger.on(lot)): Lot {
  const move = { quantity, claims: [...claims], to: undefined, at: positionOf(world, lot) };
  return transfer(world, lot, move, 'dropped');
}

/** Drops the units that these claims are on, wherever an agent holds them. */
export function putDownClaimed(world: World, claims: readonly Claim[]): void {
  for (const share of byLot(claims)) {
    if (share.lot.holder?.type === 'agent') putDown(world, share.lot, share.quantity, share.claims);
  }
}

/** Some of a stack's units, and the claims on them. */
export interface Share {
  readonly lot: Lot;
  quantity: number;
  claims: readonly Claim[];
}

export function byLot(claims: readonly Claim[]): readonly Share[] {
  let shares: readonly Share[] = NOTHING;
  for (const claim of claims) {
    const { thing: lot, quantity } = claim;
    if (lot.type !== 'stack') continue;
    const share = shares.find((each) => each.lot === lot);
    if (share) {
      share.quantity += quantity;
      share.claims = grow(share.claims, claim);
    } else shares = grow(shares, { lot, quantity, claims: [claim] });
  }
  return shares;
}

export function unitsOf(list: readonly { readonly quantity: number }[]): number {
  let total = 0;
  for (const each of list) total += each.quantity;
  return total;
}

export function timeSpoiling(world: World, lot: Lot, time: number): void {
  world.clock.cancel(lot.expiry);
  lot.expiry = world.clock.set(time, 'spoil', lot);
}

/** A stack with all of another's own traits, its timers included. It is not yet anywhere. */
function copyLot(world: World, lot: Lot, quantity: number): Lot {
  const copy = newLot(world, lot, quantity, undefined);
  copy.marks = lot.marks;
  timeMarks(world, copy);
  timeSpoiling(world, copy, lot.expiry?.time ?? Infinity);
  return copy;
}

function newLot(world: World, like: Batch | Lot, quantity: number, id: string | undefined): Lot {
  const serial = world.serial++;
  const lot: Lot = {
    type: 'stack',
    id: id ?? `#${serial}`,
    serial,
    at: like.at,
    place: like.place,
    faction: like.faction,
    marks: NOTHING,
    markTimer: undefined,
    data: like.data,
    gone: false,
    jobs: undefined,
    owner: like.owner,
    forbidden: like.forbidden ?? false,
    page: 0,
    item: like.item,
    level: like.level ?? 1,
    quantity,
    holder: undefined,
    deliveredTo: undefined,
    expiry: undefined,
    pool: undefined,
    heldSlot: 0,
    reservedSlot: 0,
  };
  world.entities.set(lot.id, lot);
  return lot;
}

function lift(world: World, lot: Lot): void {
  world.ledger.unlist(lot);
  const { holder } = lot;
  if (!holder) return;
  removeAt(holder.lots, holder.lots.indexOf(lot));
  holderChanged(world, holder);
}

function settle(world: World, lot: Lot, holder: Holder, at: Point): void {
  lot.holder = holder;
  lot.deliveredTo = undefined;
  lot.at = holder?.type === 'element' ? holder.at : at;
  holder?.lots.push(lot);
  relist(world, lot);
}

function resize(world: World, lot: Lot, change: number): void {
  world.ledger.resize(lot, change);
  announceStack(world, lot);
}

function relist(world: World, lot: Lot): void {
  world.ledger.list(lot);
  announceStack(world, lot);
}

function announceStack(world: World, lot: Lot): void {
  if (lot.pool) world.signals.fire(lot.pool.shelf.key, lot.pool.shelf);
  if (lot.holder) holderChanged(world, lot.holder);
  if (lot.jobs) world.signals.fire(lot.id);
  world.stir(lot);
}

function holderChanged(world: World, holder: Agent | Element): void {
  if (holder.type === 'element') world.signals.fire(rollOf(holder).key);
  world.stir(holder);
}

function discard(world: World, lot: Lot): void {
  lift(world, lot);
  lot.gone = true;
  world.entities.delete(lot.id);
  world.clock.cancel(lot.expiry);
  world.clock.cancel(lot.markTimer);
  if (lot.jobs) for (const job of lot.jobs) world.broken.add(job);
  world.stir(lot);
}

function nameOf(holder: Holder): string {
  return holder?.id ?? 'ground';
}

function report(
  world: World,
  cause: TransferCause,
  lot: Lot,
  quantity: number,
  from: string | null,
  to: string | null,
): void {
  if (!world.outbox.heard.transfer) return;
  const at = toPosition(positionOf(world, lot));
  world.emit({ type: 'transfer', time: world.now, cause, item: lot.item.name, quantity, stack: lot.id, from, to, at });
}
