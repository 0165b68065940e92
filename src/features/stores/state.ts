import { traitsOfBook } from '../../tasks/traits';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Stack } from '../../world/records';
import type { World } from '../../world/world';

export interface Stores {
  /** The keys of the kinds of store whose loose stacks all have hauling jobs. */
  readonly swept: Set<string>;
  /** The hauls whose agents are on their way to the pick-up. */
  readonly unsettled: Set<Job>;
}

export const storesIn = defineState((): Stores => ({ swept: new Set(), unsettled: new Set() }));

export const storedItemsIn = defineState(({ book }) => [
  ...new Set([...book.elements.values()].flatMap(({ stores }) => [...stores])),
]);

/** The items that some task of the book holds and does not use up. */
const toolsIn = defineState(({ book }) => {
  const { demands } = traitsOfBook(book);
  return new Set(demands.flatMap(({ consume, accepts }) => (consume ? [] : accepts.map(({ item }) => item))));
});

/** Whether a stack in an agent's hands belongs in a store. Its tools and its own things stay with it. */
export function isGoods(world: World, { item, owner }: Stack): boolean {
  return owner === undefined && !toolsIn(world).has(item);
}
export const storeKindsIn = defineState(({ book }) =>
  [...book.elements.values()].filter((kind) => kind.stores.size > 0),
);
