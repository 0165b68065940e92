import { FEATURES } from './features/list';
import { restore } from './features/saves';
import type { Book } from './model/book';
import type { Hooks } from './model/hooks';
import type { Save, Setup, Simulation } from './simulation/api';
import { createWith } from './simulation/create';

export function createSimulation<Data = unknown, Facts = unknown>(setup: Setup<Data, Facts>): Simulation<Data, Facts> {
  return createWith(FEATURES, setup) as Simulation<Data, Facts>;
}

/** Opens what `save` gave. The book may have changed since: `losses` then names whatever could not be kept. */
export function restoreSimulation<Data = unknown, Facts = unknown>(
  book: Book,
  save: Save,
  hooks: Hooks = {},
): Simulation<Data, Facts> {
  return restore(save, { book, hooks, features: FEATURES }) as Simulation<Data, Facts>;
}
