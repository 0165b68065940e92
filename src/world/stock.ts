import type { Item } from '../model/book';
import type { TransferCause } from '../model/events';
import { grow, NOTHING, removeAt } from '../model/lists';
import type { StackSeed } from '../model/seeds';
import { type Point, toPosition } from '../model/space';
import type { Reservation } from './job-records';
import { activate, timeModifiers } from './modifiers';
import { kindIndexOf, type Place } from './place';
import type { Agent, Element, Stack } from './records';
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
export function createStacks(world: World, batch: Batch, cause: TransferCause): Stack[] {
  const { item } = batch;
  const stacks: Stack[] = [];
  for (let left = batch.quantity; left > 0; left -= item.stack) {
    const stack = newStack(world, batch, Math.min(left, item.stack), stacks.length === 0 ? batch.id : undefined);
    if (batch.modifiers?.length) {
      stack.modifiers = activate(batch.modifiers, world.now);
      timeModifiers(world, stack);
    }
    timeExpiry(world, stack, world.now + (world.on.lifetimeOf(item) ?? Infinity));
    settle(world, stack, batch.holder, batch.at);
    report(world, cause, stack, stack.quantity, null, nameOf(batch.holder));
    world.on.thingTurnedUp(world, stack);
    stacks.push(stack);
  }
  return stacks;
}

/** The one way to move units. `reservations` go with them. Returns the stack that they end up as. */
export function transfer(
  world: World,
  stack: Stack,
  move: {
    readonly quantity: number;
    readonly reservations: readonly Reservation[];
    readonly to: Holder;
    readonly at: Point;
  },
  cause: TransferCause,
): Stack {
  if (move.quantity > stack.quantity)
    throw new RangeError(`${stack.id} has ${stack.quantity} units, not ${move.quantity}.`);
  const from = nameOf(stack.holder);
  let moved = stack;
  if (move.quantity === stack.quantity) {
    lift(world, stack);
    // A job may move its own target.
    if (stack.jobs)
      for (const job of stack.jobs)
        if (!move.reservations.some((reservation) => reservation.job === job)) world.broken.add(job);
  } else {
    moved = copyStack(world, stack, move.quantity);
    for (const reservation of move.reservations) world.ledger.follow(reservation, moved);
    resize(world, stack, unitsOf(move.reservations) - move.quantity);
  }
  settle(world, moved, move.to, move.at);
  report(world, cause, moved, move.quantity, from, nameOf(move.to));
  return moved;
}

/** What the stack has no room for becomes further stacks that are just like it. */
export function addUnits(world: World, stack: Stack, quantity: number): void {
  const { item, holder } = stack;
  const fitting = Math.max(0, Math.min(quantity, item.stack - stack.quantity));
  world.on.thingTurnedUp(world, stack);
  if (fitting > 0) {
    resize(world, stack, fitting);
    report(world, 'added', stack, fitting, null, nameOf(holder));
  }
  for (let left = quantity - fitting; left > 0; left -= item.stack) {
    const overflow = copyStack(world, stack, Math.min(left, item.stack));
    settle(world, overflow, holder, stack.at);
    report(world, 'added', overflow, overflow.quantity, null, nameOf(holder));
  }
}

/** Destroys units. The caller sees to any reservations on them. */
export function destroyUnits(world: World, stack: Stack, quantity: number, cause: TransferCause): void {
  report(world, cause, stack, quantity, nameOf(stack.holder), null);
  if (stack.pool) world.signals.fire(stack.pool.itemIndex.drainKey);
  if (quantity === stack.quantity) discard(world, stack);
  else resize(world, stack, -quantity);
}

/** Changes a stack and keeps its pool true. */
export function amend(world: World, stack: Stack, change: () => void): void {
  if (stack.pool) world.signals.fire(stack.pool.itemIndex.drainKey);
  world.ledger.unlist(stack);
  change();
  relist(world, stack);
  world.on.thingTurnedUp(world, stack);
}

/** Tops up like stacks from `stack`. Nothing merges that has anything of its own to lose. */
export function merge(world: World, stack: Stack, others: readonly Stack[]): void {
  const plain = (each: Stack): boolean =>
    each.modifiers.length === 0 &&
    each.data === undefined &&
    [...(each.jobs ?? [])].every(({ kind }) => kind === 'chore');
  if (!plain(stack) || world.ledger.on(stack).length > 0) return;
  for (const into of others) {
    const quantity = Math.min(stack.quantity, into.item.stack - into.quantity);
    const isAlike = stack.pool && into.pool === stack.pool && into.level === stack.level;
    if (into === stack || !isAlike || quantity <= 0 || !plain(into)) continue;
    if (into.expiry && stack.expiry) {
      const total = into.expiry.time * into.quantity + stack.expiry.time * quantity;
      timeExpiry(world, into, total / (into.quantity + quantity));
    }
    resize(world, into, quantity);
    if (quantity === stack.quantity) return void discard(world, stack);
    resize(world, stack, -quantity);
  }
}

export function putDown(
  world: World,
  stack: Stack,
  quantity = stack.quantity,
  reservations = world.ledger.on(stack),
): Stack {
  const move = { quantity, reservations: [...reservations], to: undefined, at: positionOf(world, stack) };
  return transfer(world, stack, move, 'dropped');
}

/** Drops the units that these reservations are on, wherever an agent holds them. */
export function putDownClaimed(world: World, reservations: readonly Reservation[]): void {
  for (const share of byStack(reservations)) {
    if (share.stack.holder?.type === 'agent') putDown(world, share.stack, share.quantity, share.reservations);
  }
}

/** Some of a stack's units, and the reservations on them. */
export interface Share {
  readonly stack: Stack;
  quantity: number;
  reservations: readonly Reservation[];
}

export function byStack(reservations: readonly Reservation[]): readonly Share[] {
  let shares: readonly Share[] = NOTHING;
  for (const reservation of reservations) {
    const { thing: stack, quantity } = reservation;
    if (stack.type !== 'stack') continue;
    const share = shares.find((each) => each.stack === stack);
    if (share) {
      share.quantity += quantity;
      share.reservations = grow(share.reservations, reservation);
    } else shares = grow(shares, { stack, quantity, reservations: [reservation] });
  }
  return shares;
}

export function unitsOf(list: readonly { readonly quantity: number }[]): number {
  let total = 0;
  for (const each of list) total += each.quantity;
  return total;
}

export function timeExpiry(world: World, stack: Stack, time: number): void {
  world.clock.cancel(stack.expiry);
  stack.expiry = world.clock.set(time, 'stack-expiry', stack);
}

/** A stack with all of another's own traits, its timers included. It is not yet anywhere. */
function copyStack(world: World, stack: Stack, quantity: number): Stack {
  const copy = newStack(world, stack, quantity, undefined);
  copy.modifiers = stack.modifiers;
  timeModifiers(world, copy);
  timeExpiry(world, copy, stack.expiry?.time ?? Infinity);
  return copy;
}

function newStack(world: World, like: Batch | Stack, quantity: number, id: string | undefined): Stack {
  const serial = world.serial++;
  const stack: Stack = {
    type: 'stack',
    id: id ?? `#${serial}`,
    serial,
    at: like.at,
    place: like.place,
    faction: like.faction,
    modifiers: NOTHING,
    modifierTimer: undefined,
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
  world.entities.set(stack.id, stack);
  return stack;
}

function lift(world: World, stack: Stack): void {
  world.ledger.unlist(stack);
  const { holder } = stack;
  if (!holder) return;
  removeAt(holder.stacks, holder.stacks.indexOf(stack));
  holderChanged(world, holder);
}

function settle(world: World, stack: Stack, holder: Holder, at: Point): void {
  stack.holder = holder;
  stack.deliveredTo = undefined;
  stack.at = holder?.type === 'element' ? holder.at : at;
  holder?.stacks.push(stack);
  relist(world, stack);
}

function resize(world: World, stack: Stack, change: number): void {
  world.ledger.resize(stack, change);
  announceStack(world, stack);
}

function relist(world: World, stack: Stack): void {
  world.ledger.list(stack);
  announceStack(world, stack);
}

function announceStack(world: World, stack: Stack): void {
  if (stack.pool) world.signals.fire(stack.pool.itemIndex.key, stack.pool.itemIndex);
  if (stack.holder) holderChanged(world, stack.holder);
  if (stack.jobs) world.signals.fire(stack.id);
  world.markDirty(stack);
}

function holderChanged(world: World, holder: Agent | Element): void {
  if (holder.type === 'element') world.signals.fire(kindIndexOf(holder).key);
  world.markDirty(holder);
}

function discard(world: World, stack: Stack): void {
  lift(world, stack);
  stack.gone = true;
  world.entities.delete(stack.id);
  world.clock.cancel(stack.expiry);
  world.clock.cancel(stack.modifierTimer);
  if (stack.jobs) for (const job of stack.jobs) world.broken.add(job);
  world.markDirty(stack);
}

function nameOf(holder: Holder): string {
  return holder?.id ?? 'ground';
}

function report(
  world: World,
  cause: TransferCause,
  stack: Stack,
  quantity: number,
  from: string | null,
  to: string | null,
): void {
  if (!world.outbox.heard.transfer) return;
  const at = toPosition(positionOf(world, stack));
  world.emit({
    type: 'transfer',
    time: world.now,
    cause,
    item: stack.item.name,
    quantity,
    stack: stack.id,
    from,
    to,
    at,
  });
}
