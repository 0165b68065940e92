import { isPlain } from '../../book/values';
import { edit } from '../../model/draft';
import { reject } from '../../model/input-error';
import type { Changes, Patch, Snapshot } from '../api';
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
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length) {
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
    patches.forEach(({ op, path, value }, index) => {
      if (!areSiblings(path, paths[index - 1])) whole = path.slice(0, -1).reduce<unknown>(partOf, draft);
      const key = path[path.length - 1];
      if (!hasParts(whole) || key === '__proto__' || Object.hasOwn(whole, key) === (op === 'add'))
        reject(['patches', index], 'does not fit this snapshot; apply all patches, in order');
      if (op === 'remove') delete whole[key];
      else whole[key] = frozenCopy(value);
    });
  });
  return freezeAlong(patched, paths);
}
