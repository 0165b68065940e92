import type { Job } from '../../world/job-records';
import type { KindIndex } from '../../world/place';
import type { Element, Stack } from '../../world/records';
import { unitsOf } from '../../world/stock';
import type { World } from '../../world/world';
import { storeKindsIn } from './state';

/** The kinds of store that take this stack's item, in its place. */
export function storesFor(world: World, { item, place }: Stack): KindIndex<Element>[] {
  return storeKindsIn(world)
    .filter((kind) => kind.stores.has(item))
    .map((kind) => place.elements(kind));
}

/** How many more units of this stack a store would take, leaving out the room that one job has reserved. */
export function roomIn(world: World, store: Element, stack: Stack, except?: Job): number {
  if (!store.kind?.stores.has(stack.item) || store.forbidden) return 0;
  // A stack in a store is only for those who may use both.
  if (
    (stack.faction ?? store.faction) !== (store.faction ?? stack.faction) ||
    (stack.owner ?? store.owner) !== (store.owner ?? stack.owner)
  )
    return 0;
  return store.kind.capacity - unitsOf(store.stacks) - world.ledger.reserved(store, 'room', except);
}
