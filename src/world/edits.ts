import type { Item } from '../model/book';
import { NOTHING } from '../model/lists';
import type { UpdateSeed } from '../model/seeds';
import type { Agent, Element, Entity, Lot } from './records';
import { addUnits, amend, createLots, destroyUnits, unitsOf } from './stock';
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
  for (const lot of 'lots' in entity && relists ? entity.lots : NOTHING)
    amend(world, lot, () => Object.assign(lot, { place, at: entity.at }));
}

export function setHolding(world: World, holder: Agent | Element, item: Item, quantity: number): void {
  const lots = holder.lots.filter((lot) => lot.item === item);
  let surplus = unitsOf(lots) - quantity;
  if (surplus < 0) createLots(world, { item, quantity: -surplus, at: holder.at, place: holder.place, holder }, 'added');
  // Units that no job has reserved go first.
  for (const isFirstRound of [true, false]) {
    for (const lot of lots.filter(({ gone }) => !gone)) {
      const taken = Math.max(0, Math.min(surplus, isFirstRound ? world.ledger.free(lot) : lot.quantity));
      setQuantity(world, lot, lot.quantity - taken);
      surplus -= taken;
    }
  }
}

export function setQuantity(world: World, lot: Lot, quantity: number): void {
  const change = quantity - lot.quantity;
  if (world.ledger.free(lot) + change < 0) revoke(world, lot);
  if (change < 0) destroyUnits(world, lot, -change, 'removed');
  else if (change > 0) addUnits(world, lot, change);
}
