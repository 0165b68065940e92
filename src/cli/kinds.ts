import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Kind } from '../model/steps';
import { messageOf } from './report-error';

function isKind(value: unknown): value is Kind {
  return typeof value === 'function' && 'kind' in value && 'role' in value;
}

/** The kinds that a module exports, one by one or in lists and objects. */
export async function importKinds(path: string): Promise<Kind[]> {
  if (!existsSync(path)) throw new Error(`--kinds: there is no file ${path}.`);
  const exported: object = await import(pathToFileURL(path).href).catch((error: unknown) => {
    throw new Error(`--kinds: ${path} could not be loaded: ${messageOf(error)}`);
  });
  const unpack = (value: unknown): unknown[] => (typeof value === 'object' && value ? Object.values(value) : [value]);
  // Twice, because a CommonJS module's exports sit under `default`.
  const kinds = new Set(Object.values(exported).flatMap(unpack).flatMap(unpack).filter(isKind));
  if (kinds.size === 0)
    throw new Error(`--kinds: ${path} exports no kinds. Export what createDomain's factories return.`);
  return [...kinds];
}
