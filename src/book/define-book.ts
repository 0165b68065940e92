import type { Book, Task } from '../model/book';
import type { BookChanges, BookDefinition, BookOptions, StepDefinition, TaskDefinition } from '../model/definitions';
import { Checker } from '../model/input/checker';
import { stepList } from '../model/input/forms';
import { copyOf, isPlain, isReadyStep } from '../model/input/values';
import type { Path } from '../model/input-error';
import type { Step } from '../model/steps';
import type { WithCheckedNames } from './checked-names';
import { compileBook } from './compile/book';
import { readSteps, readTask } from './compile/steps';
import { taskReference } from './schema/steps';

/** Checks and compiles a book, which any number of worlds can share. Throws an `InputError` with every mistake. */
export function defineBook<const Definition extends BookDefinition>(
  definition: WithCheckedNames<Definition>,
  options?: BookOptions,
): Book {
  return compileBook(copyOf(definition as BookDefinition, []), options?.kinds);
}

// An immer draft cannot take a key named `__proto__`, so tables are merged as Maps.
function merge(base: unknown, changes: unknown, depth: number): unknown {
  if (!isPlain(changes)) return changes;
  const merged = new Map(isPlain(base) ? Object.entries(base) : []);
  for (const [key, change] of Object.entries(changes)) {
    // Sections and their entries stay, since a running world may refer to them.
    if (change === null && depth > 1) merged.delete(key);
    else if (change !== undefined) merged.set(key, merge(merged.get(key), change, depth + 1));
  }
  return Object.fromEntries(merged);
}

/** A new book with the changes merged in. `null` puts a field back to its default. */
export function tuneBook(book: Book, changes: BookChanges): Book {
  return compileBook(merge(book.source, copyOf(changes, []), 0) as BookDefinition, [...book.kinds.values()]);
}

/** A task by name or written in place. `path` is where mistakes are said to be. */
export function compileTask(book: Book, task: string | TaskDefinition, path: Path = ['task']): Task {
  const check = new Checker(path);
  return check.finish(readTask({ book, check }, check.parse(taskReference, task)));
}

/** A computed method's steps. A list of ready-made ones is returned as it is. */
export function compileSteps(book: Book, steps: readonly StepDefinition[]): Step[] {
  if (Array.isArray(steps) && steps.every(isReadyStep)) return steps;
  const check = new Checker();
  const sources = check.parse(stepList, check.copy(steps, 'steps'), 'steps');
  return check.finish([...readSteps({ book, check }, 'steps', sources)]);
}
