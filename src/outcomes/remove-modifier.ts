import type { ModifierChange } from '../model/book';
import type { Effect } from '../model/steps';

/** Takes a modifier away, and with it whatever would have followed. */
export const removeModifier: Effect<ModifierChange> = {
  name: 'removeModifier',
  apply: (context, change) => context.changeModifier(change),
  describe: (change) => `remove ${change.modifier.name} from the ${change.on}`,
};
