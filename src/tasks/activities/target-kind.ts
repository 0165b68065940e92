import { about, form } from '../../model/input/forms';
import { name } from '../../model/input/leaves';
import { findKind } from '../../model/input/lookups';
import { defineActivity } from '../activity';

export function targetKind<const Name extends string>(kind: Name): { readonly targetKind: Name } {
  return { targetKind: kind };
}

/** The target is that element, resource or item. */
export const targetKindActivity = defineActivity({
  name: 'targetKind',
  checksOnly: true,
  plan({ stage }, name: string) {
    const target = stage.subject('target');
    if (target && stage.kindOf(target) === name) return true;
    return stage.reject('target', { code: 'wrong-target', name, message: `Its target must be a ${name}.` });
  },
  forms: form(
    { targetKind: about(name('kind'), 'Needs the target to be this element, resource or item, or a site.') },
    {},
    (scope, given) => findKind(scope, given.targetKind, 'targetKind'),
  ),
  label: (kind) => `target is ${kind}`,
  save: targetKind,
});
