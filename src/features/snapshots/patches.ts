import { edit } from '../../model/draft';
import { isPlain } from '../../model/input/values';
import { reject } from '../../model/input-error';
import type { Changes, Patch, Snapshot } from '../../simulation/api';
import { areSiblings, freezeAlong, frozenCopy, hasParts, type Parts, partOf } from './frozen';

// Immer's own patches would have to be kept from one call to the next, and lose any key named `__proto__`.

/** What two snapshots share is passed over, so the cost follows what changed. */
export function changesBetween(from: Snapshot, to: Snapshot): Changes {
  const changes: Changes = { patches: [], inverses: [] };
  compare(from, to, [], changes);
  return changes;
}

/** `path` is a stack, which is copied only for a patch. */
function compare(from: unknown, to: unknown, path: Patch['path'], changes: Changes): void {
  const compareAt = (key: string | number, before: unknown, after: unknown): void => {
    path.push(key);
    compare(before, after, path, changes);
    path.pop();
  };
  if (isFullList(from) && isFullList(to) && from.length === to.length) {
    for (let index = 0; index < to.length; index++)
      if (from[index] !== to[index]) compareAt(index, from[index], to[index]);
  } else if (canPatch(from) && canPatch(to)) {
    for (const key in to) if (from[key] !== to[key]) compareAt(key, partOf(from, key), to[key]);
    for (const key in from) if (!Object.hasOwn(to, key)) compareAt(key, from[key], undefined);
  } else {
    const place = [...path];
    changes.patches.push(patchOf(place, from, to));
    changes.inverses.push(patchOf(place, to, from));
  }
}

/** Adding or removing an entry moves the rest along, so a patch cannot fill or leave an undefined one. */
function isFullList(whole: unknown): whole is unknown[] {
  return Array.isArray(whole) && !whole.includes(undefined);
}

function canPatch(whole: unknown): whole is Parts {
  return isPlain(whole) && !Object.hasOwn(whole, '__proto__');
}

function patchOf(path: Patch['path'], old: unknown, value: unknown): Patch {
  return value === undefined ? { op: 'remove', path } : { op: old === undefined ? 'add' : 'replace', path, value };
}

/** The snapshot that patches or inverses lead to. It is frozen, and shares the rest with `snapshot`. */
export function applyPatches<State extends Snapshot>(snapshot: State, patches: readonly Patch[]): State {
  const paths = patches.map(({ path }) => path);
  const patched = edit(Object.isFrozen(snapshot) ? snapshot : frozenCopy(snapshot), (draft) => {
    let whole: unknown;
    patches.forEach((patch, index) => {
      const { path } = patch;
      if (!areSiblings(path, paths[index - 1])) whole = path.slice(0, -1).reduce<unknown>(partOf, draft);
      if (!hasParts(whole) || !applyTo(whole, patch))
        reject(['patches', index], 'does not fit this snapshot; apply all patches, in order');
    });
  });
  return freezeAlong(patched, paths);
}

/** Returns false if the patch does not fit. */
function applyTo(whole: Parts, { op, path, value }: Patch): boolean {
  const key = path[path.length - 1];
  if (Array.isArray(whole) && op === 'add') {
    const index = key === '-' ? whole.length : Number(key);
    if (!(Number.isInteger(index) && index >= 0 && index <= whole.length)) return false;
    whole.splice(index, 0, frozenCopy(value));
  } else if (key === '__proto__' || Object.hasOwn(whole, key) === (op === 'add')) return false;
  else if (op !== 'remove') whole[key] = frozenCopy(value);
  else if (Array.isArray(whole)) whole.splice(Number(key), 1);
  else delete whole[key];
  return true;
}
