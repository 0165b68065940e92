import { restore } from '../features/saves';
import type { Book } from '../model/book';
import type { Hooks } from '../model/hooks';
import type { Save } from '../simulation/api';
import { checkedFeatures } from './requirements';
import type { Feature, FeatureName, LeanSimulation } from './types';

/** Opens what `save` gave. It needs every feature that has state in the save. */
export function restoreSimulation<Name extends FeatureName = never, Data = unknown, Facts = unknown>(
  book: Book,
  save: Save,
  options: Hooks & { readonly features: readonly Feature<Name>[] },
): LeanSimulation<Name, Data, Facts> {
  const { features, ...hooks } = { ...options };
  return restore(save, { book, hooks, features: checkedFeatures(features) }) as LeanSimulation<Name, Data, Facts>;
}
