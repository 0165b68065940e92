import type { ModifierChange } from '../model/book';
import type { Effect } from '../model/steps';

/** Sets a modifier, or starts its timer again. */
export const addModifier: Effect<ModifierChange> = {
  name: 'addModifier',
  apply: (context, change) => context.changeModifier(change),
  describe: (change) => `add ${change.modifier.name} to the ${change.on}`,
};
