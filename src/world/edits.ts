import type { Item } from '../model/book';
import { NOTHING } from '../model/lists';
import type { UpdateSeed } from '../model/seeds';
import type { Agent, Element, Entity, Stack } from './records';
import { addUnits, amend, createStacks, destroyUnits, unitsOf } from './stock';
import { revoke } from './things';
import type { World } from './world';

// The host's direct changes to where things are and how many there are.

/** What it holds goes with it, and is now for those who may use its holder. */
export function relocate(world: World, entity: Entity, update: UpdateSeed): void {
  const place = update.place === undefined ? entity.place : world.place(update.place);
  const relists = place !== entity.place || 'faction' in update || entity.type !== 'agent';
  entity.at = update.at ?? entity.at;
  entity.place = place;
  if ('faction' in update) entity.faction = update.faction;
  for (const stack of 'stacks' in entity && relists ? entity.stacks : NOTHING)
    amend(world, stack, () => Object.assign(stack, { place, at: entity.at }));
}

export function setHolding(world: World, holder: Agent | Element, item: Item, quantity: number): void {
  const stacks = holder.stacks.filter((stack) => stack.item === item);
  let surplus = unitsOf(stacks) - quantity;
  if (surplus < 0)
    createStacks(world, { item, quantity: -surplus, at: holder.at, place: holder.place, holder }, 'added');
  // Units that no job has reserved go first.
  for (const isFirstRound of [true, false]) {
    for (const stack of stacks.filter(({ gone }) => !gone)) {
      const taken = Math.max(0, Math.min(surplus, isFirstRound ? world.ledger.free(stack) : stack.quantity));
      setQuantity(world, stack, stack.quantity - taken);
      surplus -= taken;
    }
  }
}

export function setQuantity(world: World, stack: Stack, quantity: number): void {
  const change = quantity - stack.quantity;
  if (world.ledger.free(stack) + change < 0) revoke(world, stack);
  if (change < 0) destroyUnits(world, stack, -change, 'removed');
  else if (change > 0) addUnits(world, stack, change);
}
