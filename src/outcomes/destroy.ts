import type { Effect } from '../model/steps';

/** Removes the target, which spills its contents and fails the other jobs on it. */
export const destroy: Effect<undefined> = {
  name: 'destroy',
  apply: (context) => context.destroyTarget(),
  describe: () => 'destroy the target',
};
