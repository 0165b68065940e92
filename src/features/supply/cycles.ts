import type { Book, Demand, Item } from '../../model/book';
import { appendAt } from '../../model/lists';
import { traitsOf } from '../../tasks/traits';

/** Where an item comes in a book's recipes. */
export interface Lineage {
  /** All that it can be made from or with, at any depth. */
  readonly sources: ReadonlySet<Item>;
  /** Those of them that it helps to make in turn. It is among them if it is on a cycle. */
  readonly cycle: ReadonlySet<Item>;
  /** The steps of their makers that ask for any of that cycle. */
  readonly steps: readonly Demand[];
}

const known = { materials: new WeakMap<Item, Lineage>(), 'tools too': new WeakMap<Item, Lineage>() };
const inputs = new WeakMap<Item, Demand[]>();

function inputsOf({ makers }: Book, item: Item): Demand[] {
  const demands = inputs.get(item) ?? makers[item.index].flatMap((task) => traitsOf([], task).demands);
  inputs.set(item, demands);
  return demands;
}

export function lineageOf(book: Book, item: Item, through: 'materials' | 'tools too'): Lineage {
  let lineage = known[through].get(item);
  if (!lineage) {
    lineage = trace(book, item, through === 'tools too');
    known[through].set(item, lineage);
  }
  return lineage;
}

function trace(book: Book, root: Item, withTools: boolean): Lineage {
  const products = new Map<Item, Item[]>();
  const visited = new Set([root]);
  for (const item of visited) {
    for (const { accepts, consume } of inputsOf(book, item)) {
      for (const { item: input } of consume || withTools ? accepts : []) {
        appendAt(products, input, item);
        visited.add(input);
      }
    }
  }
  const cycle = new Set(products.get(root));
  for (const item of cycle) for (const product of products.get(item) ?? []) cycle.add(product);
  const steps = [...cycle]
    .flatMap((item) => inputsOf(book, item))
    .filter(({ accepts }) => accepts.some(({ item }) => cycle.has(item)));
  return { sources: new Set(products.keys()), cycle, steps };
}
