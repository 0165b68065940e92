import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { foldKey } from '../files/data';
import { formatOf } from '../files/document';
import { readDocument } from '../files/includes';
import type { Invocation } from './invocation';

/** The keys that make a file more than a book. */
export const SCENARIO_KEYS = ['world', 'jobs', 'orders', 'script', 'until', 'expect'] as const;

export interface FoundFile {
  readonly path: string;
  /** Whether it was asked for by name, and not just found in a folder. */
  readonly named: boolean;
}

/**
 * The files named, and those in the folders named that have one of the `keys` at their top level.
 * A file that cannot be parsed is kept, so that it is reported.
 */
export function findFiles({ operands, loading }: Invocation, keys: readonly string[]): FoundFile[] {
  function isWanted(path: string): boolean {
    if (!formatOf(path)) return false;
    loading.onRead?.(path);
    try {
      const { parsed, data, format } = readDocument(path);
      // Lists and other XML are some other program's files.
      const isBroken = parsed.abandoned && format !== 'xml' && !Array.isArray(parsed.data);
      return isBroken || Object.keys(data).some((key) => keys.includes(foldKey(key)));
    } catch {
      return true;
    }
  }

  function search(folder: string): string[] {
    loading.onRead?.(folder);
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? search(path) : [path].filter(isWanted);
      });
  }

  return operands.flatMap((operand): FoundFile[] =>
    statSync(operand, { throwIfNoEntry: false })?.isDirectory()
      ? search(operand).map((path) => ({ path, named: false }))
      : [{ path: operand, named: true }],
  );
}
