import type { ModifierChange } from '../model/book';
import type { Subject } from '../model/definitions';
import { about, defined, form, modifierSubject } from '../model/input/forms';
import { name } from '../model/input/leaves';
import { defineEffect } from './effect';

export function removeModifier<const Name extends string>(
  modifier: Name,
  options?: { readonly on?: Subject },
): { readonly removeModifier: Name } {
  return defined({ removeModifier: modifier, ...options });
}

/** Takes a modifier away, and with it whatever would have followed. */
export const removeModifierEffect = defineEffect({
  name: 'removeModifier',
  describe: ({ modifier, on }: ModifierChange) => `remove ${modifier.name} from the ${on}`,
  forms: form(
    { removeModifier: about(name('modifier'), 'Takes this modifier away.') },
    { on: modifierSubject },
    ({ book, check }, { removeModifier, on = 'target' }) => {
      const modifier = check.find('modifier', book.modifiers, removeModifier, 'removeModifier');
      return { modifier, on, seconds: 0 };
    },
  ),
  apply: (context, change) => context.changeModifier(change),
  project: (context, change) => context.changeModifier(change),
  save: ({ modifier, on }) => removeModifier(modifier.name, { on }),
});
