import { isPlain } from '../../book/values';
import type { Path } from '../../model/input-error';

export type Parts = Record<string | number, unknown>;

export function partOf(whole: unknown, key: string | number): unknown {
  return hasParts(whole) && Object.hasOwn(whole, key) ? whole[key] : undefined;
}

export function hasParts(value: unknown): value is Parts {
  return Array.isArray(value) || isPlain(value);
}

/**
 * A frozen copy of `value`, made of the parts of `old` that are equal to it. `source` is what `old` was copied from:
 * the core replaces what it changes, so the parts that are still the same object need no looking into.
 */
export function frozenCopy<Value>(value: Value, old?: unknown, source?: unknown): Value {
  if (!hasParts(value)) return value;
  if (value === source) return old as Value;
  const isList = Array.isArray(value);
  const parts = Object.keys(value)
    .filter((key) => isList || value[key] !== undefined)
    .map((key) => [key, frozenCopy(value[key], partOf(old, key), partOf(source, key))] as const);
  const same =
    hasParts(old) &&
    Array.isArray(old) === isList &&
    Object.keys(old).length === parts.length &&
    parts.every(([key, part]) => part === old[key]);
  return (same ? old : Object.freeze(isList ? parts.map(([, part]) => part) : Object.fromEntries(parts))) as Value;
}

/** Freezes what an edit at these paths has copied. A deep freeze would look into every page. */
export function freezeAlong<Value>(value: Value, paths: readonly Path[]): Value {
  for (const path of paths) path.reduce<unknown>((whole, key) => partOf(Object.freeze(whole), key), value);
  return value;
}
