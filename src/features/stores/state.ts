import { defineState } from '../../world/feature-hooks';

export interface Stores {
  /** The keys of the kinds of store whose loose stacks all have hauling jobs. */
  readonly swept: Set<string>;
}

export const storesIn = defineState((): Stores => ({ swept: new Set() }));
export const storeKindsIn = defineState(({ book }) =>
  [...book.elements.values()].filter((kind) => kind.stores.size > 0),
);
