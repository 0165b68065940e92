import type { Finding } from '../book/lint';
import type { Book } from '../model/book';
import type { BookOptions } from '../model/definitions';
import { InputError, type Mistake } from '../model/input-error';
import type { Scenario } from '../testing/scenario';
import { checkScenario } from './check-scenario';
import { checkSize, Document, type Format, formatOf } from './document';
import { FileError, type FileMistake, formatPlace } from './file-error';
import { gatherDocuments, readDocument } from './includes';
import { mergeDocuments, placeInDocuments } from './merge';
import { spellNames } from './spell-names';

export interface LoadOptions extends BookOptions {
  /** Hears of each file before it is read, included ones too. */
  onRead?(path: string): void;
}

export interface ParseOptions extends LoadOptions {
  /** Names the text in messages, and is what its includes are relative to. */
  readonly file?: string;
  /** By default, from the file's extension, or else YAML. */
  readonly format?: Format;
}

export interface FileFinding extends FileMistake {
  readonly severity: Finding['severity'];
}

export interface OpenedScenario {
  readonly scenario: Scenario;
  /** Finds the place in the files of a mistake that shows up later, such as a refused script command. */
  locate(mistake: Mistake): FileMistake;
  /** What is well formed but cannot work. */
  lint(): FileFinding[];
}

/** In reading order. A later check often repeats, less clearly, what an earlier one said of the same place. */
function arrange(documents: readonly Document[], earlier: FileMistake[], later: FileMistake[]): FileMistake[] {
  const faulted = new Set(earlier.map(formatPlace));
  const all = [...earlier, ...later.filter((mistake) => !faulted.has(formatPlace(mistake)))];
  const distinct = new Map(all.map((mistake) => [formatPlace(mistake) + mistake.message, mistake]));
  const order = new Map(documents.map(({ file }, index) => [file, index]));
  const rank = ({ file }: FileMistake): number => order.get(file) ?? 0;
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
}

export function openDocument(root: Document, { kinds = [], onRead }: LoadOptions): OpenedScenario {
  const { documents, mistakes, whole } = gatherDocuments(root, onRead);
  if (!whole) throw new FileError(arrange(documents, mistakes, []));
  const names = spellNames(documents, kinds, mistakes);
  const data = mergeDocuments(documents, mistakes);
  const locate = ({ path, inKey, message }: Mistake): FileMistake => ({
    ...placeInDocuments(documents, path, inKey),
    message,
  });
  let later: readonly Mistake[] = [];
  try {
    const { scenario, lint } = checkScenario(data, names, kinds);
    const locateFinding = (finding: Finding): FileFinding => ({ ...locate(finding), severity: finding.severity });
    if (mistakes.length === 0) return { scenario, locate, lint: () => lint().map(locateFinding) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    later = error.mistakes;
  }
  throw new FileError(arrange(documents, mistakes, later.map(locate)));
}

/** Like `loadScenario`, but keeps the files' text, to say where later mistakes are. */
export function openScenario(path: string, options: LoadOptions = {}): OpenedScenario {
  options.onRead?.(path);
  return openDocument(readDocument(path), options);
}

/** Reads a YAML, JSON or resource XML file and all that it includes. Throws a `FileError` with every mistake. */
export function loadScenario(path: string, options?: LoadOptions): Scenario {
  return openScenario(path, options).scenario;
}

export function loadBook(path: string, options?: LoadOptions): Book {
  return loadScenario(path, options).book;
}

export function parseScenario(text: string, options: ParseOptions = {}): Scenario {
  const { file = '<text>', format = formatOf(file) ?? 'yaml' } = options;
  checkSize(file, format, text.length);
  return openDocument(new Document(file, format, text), options).scenario;
}

export function parseBook(text: string, options?: ParseOptions): Book {
  return parseScenario(text, options).book;
}
