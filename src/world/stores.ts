import type { Job } from './job-records';
import type { Roll } from './place';
import type { Element, Lot } from './records';
import { unitsOf } from './stock';
import type { World } from './world';

/** The kinds of store that take this stack's item, in its place. */
export function storesFor(world: World, { item, place }: Lot): Roll<Element>[] {
  return world.storeKinds.filter((kind) => kind.stores.has(item)).map((kind) => place.elements(kind));
}

/** How many more units of this stack a store would take, leaving out the room that one job has reserved. */
export function roomIn(world: World, store: Element, lot: Lot, except?: Job): number {
  if (!store.kind?.stores.has(lot.item) || store.forbidden) return 0;
  // A stack in a store is only for those who may use both.
  if (
    (lot.faction ?? store.faction) !== (store.faction ?? lot.faction) ||
    (lot.owner ?? store.owner) !== (store.owner ?? lot.owner)
  )
    return 0;
  return store.kind.capacity - unitsOf(store.lots) - world.ledger.reserved(store, 'room', except);
}
