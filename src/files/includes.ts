import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { nearest } from '../book';
import { foldKey } from './data';
import { checkSize, Document, formatOf } from './document';
import { type FileMistake, UnreadableError } from './file-error';
import { LIMITS } from './limits';

function causeOf(error: NodeJS.ErrnoException, file: string): string {
  if (error.code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return 'it is not UTF-8 text; save it as UTF-8';
  if (error.code !== 'ENOENT') return error.message;
  const neighbours = existsSync(dirname(file)) ? readdirSync(dirname(file)).filter(formatOf) : [];
  return `there is no such file${nearest(basename(file), neighbours)}`;
}

export function readDocument(file: string): Document {
  const format = formatOf(file) ?? 'yaml';
  let text: string;
  try {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new UnreadableError(file, stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
    checkSize(file, format, stats.size);
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw error instanceof UnreadableError ? error : new UnreadableError(file, causeOf(error as Error, file));
  }
  return new Document(file, format, text);
}

function identify(file: string): string {
  return existsSync(file) ? realpathSync.native(file) : resolve(file);
}

function includesOf({ data }: Document): unknown[] {
  const key = Object.keys(data).find((each) => foldKey(each) === 'include');
  return key === undefined ? [] : [data[key] ?? []].flat();
}

export interface Gathered {
  /** Each comes after those that it includes. */
  readonly documents: Document[];
  readonly mistakes: FileMistake[];
  /** Whether every file was read to its end. If not, any other complaint may be only an echo. */
  whole: boolean;
}

/** A document and all that it includes, each once. */
export function gatherDocuments(root: Document, onRead?: (path: string) => void): Gathered {
  const gathered: Gathered = { documents: [], mistakes: [], whole: true };
  const seen = new Set<string>();
  /** The files being read, outermost first, by identity. */
  const open = new Map<string, string>();

  /** Returns why it cannot be included, if so. */
  function include(written: unknown, from: Document): string | undefined {
    if (typeof written !== 'string' || written === '') return 'expected the path of a file';
    const path = written.replaceAll('\\', '/');
    const file = isAbsolute(path) ? path : join(dirname(from.file), path);
    const identity = identify(file);
    if (open.has(identity)) {
      const cycle = [...open.values()].slice([...open.keys()].indexOf(identity));
      return `these files include one another (${[...cycle, file].join(' → ')})`;
    }
    if (seen.has(identity)) return undefined;
    if (open.size > LIMITS.includeDepth) return `includes are nested deeper than the limit of ${LIMITS.includeDepth}`;
    if (seen.size >= LIMITS.files) return `this is more than the limit of ${LIMITS.files} files`;
    onRead?.(file);
    try {
      visit(readDocument(file), identity);
      return undefined;
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      return error.message;
    }
  }

  function visit(document: Document, identity: string): void {
    seen.add(identity);
    open.set(identity, document.file);
    for (const mistake of document.textMistakes()) gathered.mistakes.push(mistake);
    if (document.parsed.abandoned) gathered.whole = false;
    for (const [index, written] of includesOf(document).entries()) {
      const message = include(written, document);
      if (message === undefined) continue;
      gathered.mistakes.push({ ...document.placeOf(['include', index]), message });
      gathered.whole = false;
    }
    open.delete(identity);
    gathered.documents.push(document);
  }

  visit(root, identify(root.file));
  return gathered;
}
