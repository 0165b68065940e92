import type { ElementKind } from '../model/book';
import type { Effect } from '../model/steps';

/** Turns the target's blueprint into an element. */
export const build: Effect<ElementKind> = {
  name: 'build',
  apply: (context, kind) => context.build(kind),
  describe: (kind) => `build ${kind.name}`,
};
