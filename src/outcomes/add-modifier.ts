import type { ModifierChange } from '../model/book';
import type { Duration, Subject } from '../model/definitions';
import { about, defined, form, modifierSubject } from '../model/input/forms';
import { duration, name } from '../model/input/leaves';
import { defineEffect } from './effect';

export function addModifier<const Name extends string>(
  modifier: Name,
  options?: { readonly on?: Subject; readonly for?: Duration },
): { readonly addModifier: Name } {
  return defined({ addModifier: modifier, ...options });
}

/** Sets a modifier, or starts its timer again. */
export const addModifierEffect = defineEffect({
  name: 'addModifier',
  describe: ({ modifier, on }: ModifierChange) => `add ${modifier.name} to the ${on}`,
  forms: form(
    { addModifier: about(name('modifier'), 'Sets this modifier.') },
    { on: modifierSubject, for: about(duration, 'How long it stays. Default: as the modifier says.') },
    ({ book, check }, { addModifier, on = 'target', for: seconds }) => {
      const modifier = check.find('modifier', book.modifiers, addModifier, 'addModifier');
      return { modifier, on, seconds: seconds ?? modifier?.lasts };
    },
  ),
  apply: (context, change) => context.changeModifier(change),
  project: (context, change) => context.changeModifier(change),
  save: ({ modifier, on, seconds }) =>
    addModifier(modifier.name, { on, for: seconds === modifier.lasts ? undefined : seconds }),
});
