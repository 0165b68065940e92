import { checkSplit, type Scope } from '../../model/input/lookups';
import { isReadyOutcome, isReadyStep, show } from '../../model/input/values';
import type { Effect, Outcome } from '../../model/steps';
import { addModifier, build, destroy, produce, removeModifier, satisfy, visualUpdate } from '../../outcomes';
import { outcomeSchemas, stepSchemas } from '../schema/steps';
import { readVariant, type Variants } from './variants';

export function outcome<Params>(effect: Effect<Params>, params: Params): Outcome {
  return { effect, params };
}

const MISPLACED = 'is a step; it belongs under "steps"';

const OUTCOMES: Variants<typeof outcomeSchemas, Outcome> = {
  what: 'outcome',
  schemas: outcomeSchemas,
  misplaced: (key, { book }) => (Object.hasOwn(stepSchemas, key) || book.kinds.has(key)) && `${show(key)} ${MISPLACED}`,
  readers: {
    build: ({ book, check }, given) => outcome(build, check.find('element', book.elements, given.build, 'build')),
    addModifier({ book, check }, { addModifier: name, on = 'target', for: seconds }) {
      const modifier = check.find('modifier', book.modifiers, name, 'addModifier');
      return outcome(addModifier, { modifier, on, seconds: seconds ?? modifier?.lasts });
    },
    removeModifier({ book, check }, { removeModifier: name, on = 'target' }) {
      const modifier = check.find('modifier', book.modifiers, name, 'removeModifier');
      return outcome(removeModifier, { modifier, on, seconds: 0 });
    },
    visualUpdate: (_, given) => outcome(visualUpdate, given.visualUpdate),
    produce({ book, check }, { produce: name, quantity = 1, level = 1, chance = 1, into }) {
      const item = check.find('item', book.items, name, 'produce');
      checkSplit(check, item, quantity, 'quantity');
      return outcome(produce, { item, quantity, level, chance, intoHands: into === 'agent' });
    },
    satisfy: ({ book, check }, { satisfy: name, amount = 100 }) =>
      outcome(satisfy, { need: check.find('need', book.needs, name, 'satisfy'), amount }),
    destroy: () => outcome(destroy, undefined),
  },
};

export function readOutcome(scope: Scope, source: unknown): Outcome | undefined {
  if (isReadyOutcome(source)) return source;
  if (isReadyStep(source)) return scope.check.fault(`${show(source.activity.name)} ${MISPLACED}`);
  return readVariant(scope, OUTCOMES, source);
}
