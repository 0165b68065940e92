import type { Book } from '../../model/book';
import { type Fields, isPlain, isReadyOutcome, isReadyStep } from '../../model/input/values';
import { reject } from '../../model/input-error';
import type { Outcome, Step } from '../../model/steps';
import { isBuiltInEffect } from '../../outcomes/effect';
import { isBuiltInActivity } from '../../tasks/activity';
import { later } from '../../tasks/domain';

// Steps and outcomes are saved as they would be written in a book. One of a game's own is `{ '#kind': name, data }`.

const OWN = '#kind';

export function stepDefinition({ activity, params }: Step, book: Book): unknown {
  return isBuiltInActivity(activity)
    ? writeOut(activity.save(params), book)
    : ownDefinition(activity.name, params, book);
}

export function outcomeDefinition({ effect, params }: Outcome, book: Book): unknown {
  return isBuiltInEffect(effect) ? effect.save(params) : ownDefinition(effect.name, params, book);
}

/** A copy of a definition, with any ready-made steps and outcomes written out. */
export function writeOut(source: object, book: Book): Fields {
  return replace(source, (part) =>
    isReadyStep(part) ? stepDefinition(part, book) : isReadyOutcome(part) && outcomeDefinition(part, book),
  ) as Fields;
}

export function ownDefinition(name: string, data: unknown, book: Book): Fields {
  if (!kindNamed(name, book))
    reject(['kinds'], `"${name}" cannot be saved, since the book does not know it; list it in defineBook's kinds`);
  return { [OWN]: name, ...(data !== undefined && { data }) };
}

/** Makes a game's own steps and outcomes again. A kind that is gone is left for the compiler to refuse by name. */
export function revive(definition: unknown, book: Book): unknown {
  return replace(definition, (part) => {
    const name = part[OWN];
    return typeof name === 'string' && (kindNamed(name, book)?.(part.data as never) ?? { [name]: null });
  });
}

function kindNamed(name: string, book: Book): ((args: never) => unknown) | undefined {
  if (book.kinds.has(name)) return book.kinds.get(name);
  // A book in TypeScript may use a kind without listing it.
  let found: Step | Outcome | undefined = name === later.kind ? later() : undefined;
  replace(book.source, (part) => {
    if ((isReadyStep(part) ? part.activity : isReadyOutcome(part) ? part.effect : undefined)?.name === name)
      found = part as unknown as Step;
  });
  return found && ((params) => ({ ...found, params }));
}

/** A copy of plain data, with whatever `swap` gives in place of an object. */
function replace(value: unknown, swap: (part: Fields) => unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => replace(each, swap));
  if (!isPlain(value)) return value;
  return swap(value) || Object.fromEntries(Object.entries(value).map(([key, each]) => [key, replace(each, swap)]));
}
