import { bookSections } from '../book/schema/book';
import type { Path } from '../model/input-error';
import { type Fields, getOwn, isRecord, setOwn } from './data';
import type { Document } from './document';
import { type FileMistake, formatPlace, type Place } from './file-error';

/** What one document has at some path. */
interface Part {
  readonly document: Document;
  readonly value: unknown;
}

function partsAt(parts: readonly Part[], key: string | number): Part[] {
  return parts.flatMap(({ document, value }) => {
    const inner = getOwn(value, key);
    return inner === undefined ? [] : [{ document, value: inner }];
  });
}

function roots(documents: readonly Document[]): Part[] {
  return documents.map((document) => ({ document, value: document.data }));
}

/** Whether the lists that several files have here are joined end to end. */
function isJoined([section, list, deeper]: Path): boolean {
  if (section === 'world') return list !== undefined && list !== 'map' && deeper === undefined;
  return list === undefined && ['jobs', 'orders', 'script'].includes(String(section));
}

function mergeTables(parts: readonly Part[], path: Path, mistakes: FileMistake[]): Fields {
  const byKey = new Map<string, Part[]>();
  for (const { document, value } of parts) {
    for (const [key, inner] of Object.entries(value as Fields)) {
      const same = byKey.get(key) ?? [];
      same.push({ document, value: inner });
      byKey.set(key, same);
    }
  }
  const merged: Fields = {};
  for (const [key, inner] of byKey) setOwn(merged, key, mergeParts(inner, [...path, key], mistakes));
  return merged;
}

function mergeParts(parts: readonly Part[], path: Path, mistakes: FileMistake[]): unknown {
  const [first, ...others] = parts;
  const values = parts.map(({ value }) => value);
  const isOwnToFile = path[0] === 'include' || path[0] === '$schema';
  // An entry of the book that is defined twice has been reported by name.
  const isEntry = path.length === 2 && Object.hasOwn(bookSections, path[0]);
  if (others.length === 0 || isOwnToFile || isEntry) return first.value;
  if (isJoined(path) && values.every(Array.isArray)) return values.flat();
  if (values.every(isRecord)) return mergeTables(parts, path, mistakes);
  const message = `"${path.join('.')}" is given twice; the other is at ${formatPlace(first.document.placeOf(path, true))}`;
  for (const { document, value } of others) {
    if (value !== first.value) mistakes.push({ ...document.placeOf(path, true), message });
  }
  return first.value;
}

/** Tables merge key by key, and lists of agents, things, jobs, orders and script entries are joined. */
export function mergeDocuments(documents: readonly Document[], mistakes: FileMistake[]): Fields {
  return mergeParts(roots(documents), [], mistakes) as Fields;
}

/** Where a path into the merged data was written. The last document is the one that includes the rest. */
export function placeInDocuments(documents: readonly Document[], path: Path, inKey: boolean | undefined): Place {
  let parts = roots(documents);
  for (const [depth, key] of path.entries()) {
    if (typeof key === 'number' && isJoined(path.slice(0, depth))) {
      let index = key;
      for (const { document, value } of parts) {
        const length = Array.isArray(value) ? value.length : 0;
        if (index < length) return document.placeOf([...path.slice(0, depth), index, ...path.slice(depth + 1)], inKey);
        index -= length;
      }
    }
    const inner = partsAt(parts, key);
    if (inner.length === 0) return parts[depth === 0 ? parts.length - 1 : 0].document.placeOf(path, inKey);
    parts = inner;
  }
  return parts[path.length === 0 ? parts.length - 1 : 0].document.placeOf(path, inKey);
}
