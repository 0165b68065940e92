import type { Book } from '../../model/book';
import { type Fields, isPlain, isReadyOutcome, isReadyStep } from '../../model/input/values';
import { reject } from '../../model/input-error';
import { isOutcome, isStep, type Outcome, type Step } from '../../model/steps';
import { addModifier, build, destroy, produce, removeModifier, satisfy, visualUpdate } from '../../outcomes';
import {
  has,
  hasFacility,
  hasModifier,
  hasSkill,
  oneOf,
  subtask,
  targetKind,
  wait,
  work,
} from '../../tasks/activities';
import { later } from '../../tasks/domain';

// Steps and outcomes are saved as they would be written in a book. One of a game's own is `{ '#kind': name, data }`.

const OWN = '#kind';

export function stepDefinition(step: Step, book: Book): unknown {
  if (isStep(step, has)) {
    const { name, quantity, level, onAgent, consume } = step.params;
    return { has: name, quantity, ...(level && { level }), where: onAgent ? 'agent' : 'site', consume };
  }
  if (isStep(step, hasSkill)) return { hasSkill: step.params.skill.name, level: step.params.level };
  if (isStep(step, hasModifier)) {
    const { modifier, ...rest } = step.params;
    return { hasModifier: modifier.name, ...rest };
  }
  if (isStep(step, hasFacility)) {
    const { kind, level, modifiers, within } = step.params;
    return {
      hasFacility: kind.name,
      ...(level && { level }),
      modifiers: Object.fromEntries(modifiers.map(({ modifier, is }) => [modifier.name, is])),
      ...(within !== undefined && { within }),
    };
  }
  if (isStep(step, work)) {
    const { seconds, skill, restores } = step.params;
    const amounts = Object.fromEntries([...restores].map(([{ name }, amount]) => [name, amount]));
    return { work: seconds, ...(skill && { skill: skill.name }), restores: amounts };
  }
  if (isStep(step, wait)) return { wait: step.params.seconds, ...(step.params.holdsFacility && { hold: 'facility' }) };
  if (isStep(step, targetKind)) return { targetKind: step.params };
  if (isStep(step, subtask))
    return step.params.name ? { do: step.params.name } : { steps: [], ...writeOut(step.params.source, book) };
  if (!isStep(step, oneOf)) return ownDefinition(step.activity.name, step.params, book);
  const { methods, cheapest } = step.params;
  return { oneOf: methods.map((method) => stepDefinition(method, book)), choose: cheapest ? 'cheapest' : 'first' };
}

export function outcomeDefinition(outcome: Outcome, book: Book): unknown {
  const { name } = outcome.effect;
  if (isOutcome(outcome, addModifier) || isOutcome(outcome, removeModifier)) {
    const { modifier, on, seconds } = outcome.params;
    return {
      [name]: modifier.name,
      on,
      ...(outcome.effect === addModifier && seconds !== modifier.lasts && { for: seconds }),
    };
  }
  if (isOutcome(outcome, produce)) {
    const { item, intoHands, ...rest } = outcome.params;
    return { produce: item.name, ...rest, into: intoHands ? 'agent' : 'ground' };
  }
  if (isOutcome(outcome, build)) return { build: outcome.params.name };
  if (isOutcome(outcome, satisfy)) return { satisfy: outcome.params.need.name, amount: outcome.params.amount };
  if (isOutcome(outcome, visualUpdate)) return { visualUpdate: outcome.params };
  return outcome.effect === destroy ? { destroy: 'target' } : ownDefinition(name, outcome.params, book);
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
