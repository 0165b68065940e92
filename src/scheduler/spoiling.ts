import type { Item } from '../model/book';
import { plannedLoad } from '../planner/routes/parcel';
import type { Lot } from '../world/records';
import { createLots, destroyUnits } from '../world/stock';
import { revoke } from '../world/things';
import { positionOf } from '../world/travel';
import type { World } from '../world/world';

export function spoil(world: World, lot: Lot): void {
  const { item, quantity, place, faction, owner, forbidden, data } = lot;
  const isHauled = world.ledger.on(lot).some(({ job }) => job.origin === 'hauling' && job.agent === lot.holder);
  const at = positionOf(world, lot);
  const into = item.spoils?.into;
  revoke(world, lot);
  destroyUnits(world, lot, quantity, 'spoiled');
  if (!into) return;
  const holder = !isHauled && staysWithHolder(lot, into) ? lot.holder : undefined;
  createLots(world, { item: into, quantity, at, place, holder, faction, owner, forbidden, data }, 'spoiled');
}

/** What a stack has turned into falls to the ground if it is heavier, too many to carry, or not stored there. */
function staysWithHolder({ holder, item, quantity }: Lot, into: Item): boolean {
  if (holder?.type !== 'agent') return holder?.kind?.stores.has(into) ?? false;
  return into.weight <= item.weight && plannedLoad(holder, Infinity).takes(into, quantity);
}
