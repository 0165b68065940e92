import { joinLines, printable } from '../testing/format-text';

export interface Place {
  readonly file: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** The line, or the part of a long one around the column, and then a line with a mark under it. */
  readonly excerpt: readonly string[];
}

export interface FileMistake extends Place {
  readonly message: string;
}

export function formatPlace({ file, line, column }: Place): string {
  return `${file}:${line}:${column}`;
}

export function formatMistake(mistake: FileMistake): string {
  return joinLines([`${formatPlace(mistake)}: ${mistake.message}`, ...mistake.excerpt.map((line) => `    ${line}`)]);
}

const SHOWN_MISTAKES = 100;

/** Thrown for mistakes in files, with every one that was found. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(readonly mistakes: readonly FileMistake[]) {
    const shown = mistakes.slice(0, SHOWN_MISTAKES).map(formatMistake);
    if (mistakes.length > SHOWN_MISTAKES) shown.push(`…and ${mistakes.length - SHOWN_MISTAKES} more`);
    super(shown.join('\n'));
  }
}

/** Thrown when a file cannot be read as text at all. */
export class UnreadableError extends Error {
  override readonly name = 'UnreadableError';

  constructor(file: string, cause: string) {
    super(printable(`cannot read ${file}: ${cause}`));
  }
}
