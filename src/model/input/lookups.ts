import type { Book, Item, ModifierCheck } from '../book';
import type { Subject } from '../definitions';
import { type Checker, NO_ENTRIES } from './checker';

/** What every reader works with. */
export interface Scope {
  readonly book: Book;
  readonly check: Checker;
}

const MAX_SPLIT = 100_000;

export function checkSplit(check: Checker, item: Item | undefined, quantity: number, ...keys: string[]): void {
  if (item && quantity / item.stack > MAX_SPLIT) {
    check.fault(`${quantity} would split into more than ${MAX_SPLIT} stacks of ${item.stack}`, ...keys);
  }
}

export function findItems(
  { book, check }: Scope,
  quantities: ReadonlyMap<string, number> | undefined,
  key: string,
): ReadonlyMap<Item, number> {
  if (!quantities) return NO_ENTRIES;
  const items = check.findKeys('item', book.items, quantities, key);
  for (const [item, quantity] of items) checkSplit(check, item, quantity, key, item.name);
  return items;
}

export function findProviders({ book, check }: Scope, name: string, key?: string): readonly Item[] {
  return check.find('item or category', book.providers, name, key) ?? [];
}

export function findKind<Name extends string | undefined>({ book, check }: Scope, name: Name, key: string): Name {
  const tables = [book.elements, book.resources, book.items, new Set(['site'])];
  function* names(): Iterable<string> {
    for (const table of tables) yield* table.keys();
  }
  if (name !== undefined && !tables.some((table) => table.has(name))) {
    check.fault(check.unknown('element, resource or item', name, names()), key);
  }
  return name;
}

export function findModifierChecks(
  { book, check }: Scope,
  tests: ReadonlyMap<string, boolean> | undefined,
  on: Subject,
): ModifierCheck[] {
  return [...check.findKeys('modifier', book.modifiers, tests, 'modifiers')].map(([modifier, is]) => ({
    modifier,
    is,
    on,
  }));
}
