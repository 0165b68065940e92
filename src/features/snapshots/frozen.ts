import { isPlain, setOwn } from '../../model/input/values';
import type { Path } from '../../model/input-error';

export type Parts = Record<string | number, unknown>;

const NO_PARTS: Parts = Object.freeze({});
const NO_ENTRIES: readonly unknown[] = Object.freeze([]);

export function partOf(whole: unknown, key: string | number): unknown {
  if (typeof whole !== 'object' || !whole) return undefined;
  // No number is inherited, and asking a draft is slow.
  return typeof key === 'number' || Object.hasOwn(whole, key) ? (whole as Parts)[key] : undefined;
}

export function hasParts(value: unknown): value is Parts {
  return Array.isArray(value) || isPlain(value);
}

/**
 * A frozen copy of `value`, made of the parts of `old` that are equal to it. `source` is what `old` was copied from:
 * the core replaces what it changes, so the parts that are still the same object need no looking into.
 */
export function frozenCopy<Value>(value: Value, old?: unknown, source?: unknown): Value {
  if (typeof value !== 'object') return value;
  if (value === source) return old as Value;
  if (Array.isArray(value)) return frozenList(value, Array.isArray(old) ? old : NO_ENTRIES, source) as Value;
  return isPlain(value) ? (frozenObject(value, isPlain(old) ? old : NO_PARTS, source) as Value) : value;
}

function frozenList(list: readonly unknown[], old: readonly unknown[], source: unknown): readonly unknown[] {
  const copy = list.map((entry, index) => frozenCopy(entry, old[index], partOf(source, index)));
  return copy.length === old.length && copy.every((entry, index) => entry === old[index]) ? old : Object.freeze(copy);
}

function frozenObject(object: Parts, old: Parts, source: unknown): Parts {
  const copy: Parts = {};
  let size = 0;
  let isSame = true;
  for (const key in object) {
    let part = object[key];
    if (part === undefined) continue;
    if (typeof part === 'object' && part) part = frozenCopy(part, partOf(old, key), partOf(source, key));
    setOwn(copy, key, part);
    size++;
    isSame &&= part === old[key];
  }
  return isSame && size === Object.keys(old).length ? old : Object.freeze(copy);
}

/** Whether two paths lead into the same list or object. */
export function areSiblings(path: Path, other: Path | undefined): boolean {
  if (path.length !== other?.length) return false;
  for (let depth = path.length - 2; depth >= 0; depth--) if (path[depth] !== other[depth]) return false;
  return true;
}

/** Freezes what an edit at these paths has copied. A deep freeze would look into every page. */
export function freezeAlong<Value>(value: Value, paths: readonly Path[]): Value {
  paths.forEach((path, index) => {
    if (!areSiblings(path, paths[index - 1]))
      path.reduce<unknown>((whole, key) => partOf(Object.freeze(whole), key), value);
  });
  return value;
}
