import type { ElementKind, FacilityCheck } from '../../model/book';
import type { Table } from '../../model/definitions';
import { about, defined, type Empty, form, leastLevel, modifierTests } from '../../model/input/forms';
import { amount, name } from '../../model/input/leaves';
import { findModifierChecks } from '../../model/input/lookups';
import type { Reason } from '../../model/reason';
import { defineActivity, withLevel } from '../activity';

export function hasFacility<const Name extends string, const Modifiers extends Table<boolean> = Empty>(
  element: Name,
  options?: { readonly level?: number; readonly modifiers?: Modifiers; readonly within?: number },
): { readonly hasFacility: Name; readonly modifiers?: NoInfer<Modifiers> } {
  return defined({ hasFacility: element, ...options });
}

/** Takes one of the facility's slots for the stage. */
export const hasFacilityActivity = defineActivity({
  name: 'hasFacility',
  checksOnly: true,
  plan: ({ stage }, check: FacilityCheck) => stage.chooseFacility(check),
  forms: form(
    { hasFacility: about(name('element'), 'Needs this element. The stage is worked there.') },
    {
      level: leastLevel,
      modifiers: about(modifierTests, 'Modifiers that the facility must have (true) or lack (false).'),
      within: about(amount, 'Work at the target, with the facility at most this far from it.'),
    },
    (scope, { hasFacility, level = 0, modifiers, within }) => {
      const kind = scope.check.find('element', scope.book.elements, hasFacility, 'hasFacility');
      return { kind, level, modifiers: findModifierChecks(scope, modifiers, 'facility'), within };
    },
  ),
  label: ({ kind, level }) => withLevel(`facility ${kind.name}`, level),
  save({ kind, level, modifiers: checks, within }) {
    const modifiers = Object.fromEntries(checks.map(({ modifier, is }) => [modifier.name, is]));
    return hasFacility(kind.name, { level: level || undefined, modifiers, within });
  },
  addTraits(traits, check) {
    traits.facilities.push(check);
    traits.gives = true;
  },
});

export function facilityReason({ name }: ElementKind, exists: boolean): Reason {
  const message = `It needs a ${name}, and ${exists ? 'none that will do is free' : 'there is none'}.`;
  return { code: 'missing-facility', name, message };
}
