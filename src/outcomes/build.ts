import type { ElementKind } from '../model/book';
import { about, form } from '../model/input/forms';
import { name } from '../model/input/leaves';
import { defineEffect } from './effect';

export function build<const Name extends string>(element: Name): { readonly build: Name } {
  return { build: element };
}

export const buildEffect = defineEffect({
  name: 'build',
  describe: (kind: ElementKind) => `build ${kind.name}`,
  forms: form(
    { build: about(name('element'), "Turns the target's blueprint into this element.") },
    {},
    ({ book, check }, given) => check.find('element', book.elements, given.build, 'build'),
  ),
  apply(context, kind) {
    const { target, centre } = context.scene.stage;
    const site = target?.type === 'element' && !target.gone ? target : context.addSite(centre ?? context.scene.at);
    context.rebuild(site, kind);
  },
  project(context, kind) {
    const target = context.subject('target');
    if (target?.type === 'element') context.rebuild(target, kind);
  },
  save: (kind) => build(kind.name),
});
