import { defineBook } from '../book';
import type { Book } from '../model/book';
import type { BookDefinition } from '../model/definitions';
import { isPlain } from '../model/input/values';
import { InputError } from '../model/input-error';
import type { Scenario } from './scenario';

type Edit = (string | number)[];

export interface ShrinkOptions {
  /** Whether to cut the book down too. */
  readonly book?: boolean;
  /** The most scenarios to try. */
  readonly attempts?: number;
}

const ATTEMPTS = 3000;
/** The game's own data has rules that the kit cannot know, and the time to stop at keeps a run short. */
const KEPT = ['facts', 'data', 'until'];

/** Plainer values for one part of a scenario. Undefined takes it out. */
function plainer(value: unknown): unknown[] {
  if (typeof value === 'number')
    return [undefined, ...new Set([0, 1, Math.floor(value / 2), Math.ceil(value) - 1])].filter(
      (less) => less === undefined || (less >= 0 && less < value),
    );
  const halves =
    Array.isArray(value) && value.length > 3 ? [value.slice(0, value.length / 2), value.slice(value.length / 2)] : [];
  return [undefined, ...halves];
}

function partsOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()].reverse();
  return isPlain(value) && !('activity' in value || 'effect' in value) ? Object.entries(value).reverse() : [];
}

function replaced(whole: unknown, [key, ...deeper]: Edit, value: unknown): unknown {
  if (key === undefined) return value;
  const entries = Object.entries(whole as object)
    .map(([name, part]) => [name, name === String(key) ? replaced(part, deeper, value) : part])
    .filter(([, part]) => part !== undefined);
  return Array.isArray(whole) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/**
 * Takes parts out of a scenario, and lowers its numbers, for as long as it still `fails`. Any scenario can be shrunk,
 * however it was made. One that has become malformed does not count as failing.
 */
export function shrinkScenario(
  scenario: Scenario,
  fails: (candidate: Scenario) => boolean,
  options: ShrinkOptions = {},
): Scenario {
  const { book: cutsBook = false, attempts = ATTEMPTS } = options;
  const { book, ...rest } = scenario;
  let best = scenario;
  let data: unknown = cutsBook ? { book: book.source, ...rest } : rest;
  let left = attempts;

  function compiled(source: BookDefinition | undefined): Book {
    if (!cutsBook || source === (data as { book?: unknown }).book) return best.book;
    return defineBook(source ?? {}, { kinds: [...book.kinds.values()] });
  }

  function adopts(path: Edit, value: unknown): boolean {
    if (left-- <= 0) return false;
    const edited = replaced(data, path, value) as { book?: BookDefinition };
    try {
      const candidate = { ...edited, book: compiled(edited.book) };
      if (!fails(candidate)) return false;
      [best, data] = [candidate, edited];
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  // Lists are gone through from the end, so that taking one entry out does not move those still to come.
  function shrinkParts(whole: unknown, path: Edit): void {
    for (const [key, part] of partsOf(whole)) {
      if (left <= 0 || KEPT.includes(key as string)) continue;
      if (!plainer(part).some((value) => adopts([...path, key], value))) shrinkParts(part, [...path, key]);
    }
  }

  for (let before: unknown; before !== data; ) {
    before = data;
    shrinkParts(data, []);
  }
  return best;
}
