import { Immer } from 'immer';

// An instance of our own, so that a game's immer settings and ours never meet.
const immer = new Immer({ autoFreeze: false });

/** A changed copy of `value` that shares what the recipe left alone. If the recipe throws, nothing has changed. */
export function edit<T>(value: T, recipe: (draft: T) => void): T {
  return immer.produce(value, (draft: T) => {
    recipe(draft);
  });
}
