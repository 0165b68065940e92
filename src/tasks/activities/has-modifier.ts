import type { ModifierCheck } from '../../model/book';
import type { Subject } from '../../model/definitions';
import { about, defined, form, modifierSubject } from '../../model/input/forms';
import { flag, name } from '../../model/input/leaves';
import type { Reason } from '../../model/reason';
import type { Entity } from '../../world/records';
import { defineActivity } from '../activity';

/** `hasModifier('wet', false)` waits for the target to dry. */
export function hasModifier<const Name extends string>(
  modifier: Name,
  is?: boolean,
  options?: { readonly on?: Subject },
): { readonly hasModifier: Name } {
  return defined({ hasModifier: modifier, is, ...options });
}

/** Must hold until the stage ends. The job waits if a timer will bring it about. */
export const hasModifierActivity = defineActivity({
  name: 'hasModifier',
  checksOnly: true,
  plan: ({ stage }, check: ModifierCheck) => stage.waitUntil(check),
  addTraits(traits, { modifier, on }) {
    if (on === 'agent') traits.agentModifiers.push(modifier);
  },
  forms: form(
    { hasModifier: about(name('modifier'), 'Needs this modifier to be set, or with "is: false", not set.') },
    { is: about(flag, 'Whether the modifier must be set. Default true.'), on: modifierSubject },
    ({ book, check }, { hasModifier, is = true, on = 'target' }) => {
      const modifier = check.find('modifier', book.modifiers, hasModifier, 'hasModifier');
      return { modifier, is, on };
    },
  ),
  label: ({ modifier, is, on }) => `${on} is ${is ? '' : 'not '}${modifier.name}`,
  save: ({ modifier, is, on }) => hasModifier(modifier.name, is, { on }),
});

export function modifierReason(subject: Entity | undefined, { modifier: { name }, is }: ModifierCheck): Reason {
  return {
    code: 'modifier',
    name,
    message: `It needs ${subject?.id ?? 'a target'} ${is ? 'to be' : 'not to be'} ${name}.`,
  };
}
