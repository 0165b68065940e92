import { about, form } from '../model/input/forms';
import { choice } from '../model/input/leaves';
import { defineEffect } from './effect';

/** Destroys the target. */
export function destroy(): { readonly destroy: 'target' } {
  return { destroy: 'target' };
}

/** Fails the other jobs on the target. A plan need not foresee it, since a target that is gone still marks the place. */
export const destroyEffect = defineEffect({
  name: 'destroy',
  describe: (_: undefined) => 'destroy the target',
  forms: form({ destroy: about(choice('target'), 'Removes the target and spills its contents.') }, {}, () => undefined),
  apply(context) {
    const target = context.subject('target');
    if (!target || target.type === 'agent' || target.gone) return;
    target.jobs?.delete(context.scene.job);
    context.remove(target);
  },
  save: destroy,
});
