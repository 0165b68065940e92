export type Path = readonly (string | number)[];

/** One thing that is wrong with a book, a world, a job or a call. */
export interface Mistake {
  /** The keys that lead to it, such as `['tasks', 'frame', 'steps', 1, 'quantity']`. */
  readonly path: Path;
  /** The cause, with the nearest valid name where there is one. */
  readonly message: string;
  /** Whether the last key of the path is at fault, and not its value. */
  readonly inKey?: boolean;
}

export function formatPath(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

const SHOWN_MISTAKES = 20;

/** Thrown for bad input, with every mistake that was found. The refused call has changed nothing. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(readonly mistakes: readonly Mistake[]) {
    const lines = mistakes
      .slice(0, SHOWN_MISTAKES)
      .map(({ path, message }) => (path.length > 0 ? `${formatPath(path)}: ${message}` : message));
    if (mistakes.length > SHOWN_MISTAKES) lines.push(`…and ${mistakes.length - SHOWN_MISTAKES} more`);
    super(lines.join('\n'));
  }
}

export function reject(path: Path, message: string): never {
  throw new InputError([{ path, message }]);
}
