import { edit } from '../../model/draft';
import { reject } from '../../model/input-error';
import type { Changes, Patch, Snapshot } from '../api';
import { freezeAlong, frozenCopy, hasParts, partOf } from './frozen';

// Immer's own patches would have to be kept from one call to the next, and lose any key named `__proto__`.

/** What two snapshots share is passed over, so the cost follows what changed. */
export function changesBetween(from: Snapshot, to: Snapshot): Changes {
  const changes: Changes = { patches: [], inverses: [] };
  compare(from, to, [], changes);
  return changes;
}

function compare(from: unknown, to: unknown, path: Patch['path'], changes: Changes): void {
  if (hasParts(from) && hasParts(to) && canPatch(from) && canPatch(to) && lengthOf(from) === lengthOf(to)) {
    const isList = Array.isArray(to);
    for (const key of Object.keys(to))
      if (from[key] !== to[key]) compare(partOf(from, key), to[key], [...path, isList ? +key : key], changes);
    for (const key of Object.keys(from))
      if (!Object.hasOwn(to, key)) compare(from[key], undefined, [...path, key], changes);
  } else {
    changes.patches.push(patchOf(path, from, to));
    changes.inverses.push(patchOf(path, to, from));
  }
}

function canPatch(whole: object): boolean {
  return !Object.hasOwn(whole, '__proto__');
}

function lengthOf(whole: object): number {
  return Array.isArray(whole) ? whole.length : -1;
}

function patchOf(path: Patch['path'], old: unknown, value: unknown): Patch {
  return value === undefined ? { op: 'remove', path } : { op: old === undefined ? 'add' : 'replace', path, value };
}

/** The snapshot that patches or inverses lead to. It is frozen, and shares the rest with `snapshot`. */
export function applyPatches<State extends Snapshot>(snapshot: State, patches: readonly Patch[]): State {
  const patched = edit(Object.isFrozen(snapshot) ? snapshot : frozenCopy(snapshot), (draft) =>
    patches.forEach(({ op, path, value }, index) => {
      const whole = path.slice(0, -1).reduce<unknown>(partOf, draft);
      const key = path[path.length - 1];
      if (!hasParts(whole) || key === '__proto__' || Object.hasOwn(whole, key) === (op === 'add'))
        reject(['patches', index], 'does not fit this snapshot; apply all patches, in order');
      if (op === 'remove') delete whole[key];
      else whole[key] = frozenCopy(value);
    }),
  );
  return freezeAlong(
    patched,
    patches.map(({ path }) => path),
  );
}
