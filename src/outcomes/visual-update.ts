import type { Effect } from '../model/steps';

/** Tells the host what to draw. */
export const visualUpdate: Effect<string> = {
  name: 'visualUpdate',
  apply: (context, visual) => context.show(visual),
  describe: (visual) => `show ${visual}`,
};
