import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { foldKey } from '../files/data';
import { type Document, formatOf } from '../files/document';
import { UnreadableError } from '../files/file-error';
import { readDocument } from '../files/includes';
import { type OpenedScenario, openDocument, openScenario } from '../files/load';
import type { Invocation } from './invocation';

/** The keys that make a file more than a book. */
export const SCENARIO_KEYS = ['world', 'jobs', 'orders', 'script', 'until', 'expect'] as const;

export interface FoundFile {
  readonly path: string;
  /** Whether it was asked for by name, and not just found in a folder. */
  readonly named: boolean;
  open(): OpenedScenario;
}

function isWanted({ parsed, data, format }: Document, keys: readonly string[]): boolean {
  // Lists and other XML are some other program's files.
  const isBroken = parsed.abandoned && format !== 'xml' && !Array.isArray(parsed.data);
  return isBroken || Object.keys(data).some((key) => keys.includes(foldKey(key)));
}

/**
 * The files named, and those in the folders named that have one of the `keys` at their top level.
 * A file that cannot be read or parsed is kept, so that it is reported.
 */
export function* findFiles({ operands, loading }: Invocation, keys: readonly string[]): Iterable<FoundFile> {
  function unread(path: string, named: boolean): FoundFile {
    return { path, named, open: () => openScenario(path, loading) };
  }

  function ifWanted(path: string): FoundFile[] {
    loading.onRead?.(path);
    try {
      const document = readDocument(path);
      return isWanted(document, keys) ? [{ path, named: false, open: () => openDocument(document, loading) }] : [];
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      return [unread(path, false)];
    }
  }

  function* search(folder: string): Iterable<FoundFile> {
    loading.onRead?.(folder);
    const entries = readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) yield* search(path);
      else if (formatOf(path)) yield* ifWanted(path);
    }
  }

  for (const operand of operands) {
    if (statSync(operand, { throwIfNoEntry: false })?.isDirectory()) yield* search(operand);
    else yield unread(operand, true);
  }
}
