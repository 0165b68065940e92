import type { Setup } from '../simulation/api';
import { createWith } from '../simulation/create';
import { checkedFeatures } from './requirements';
import type { Feature, FeatureName, LeanSimulation } from './types';

/** A simulation with only the features given, so that a game bundles no others. */
export function createSimulation<Name extends FeatureName = never, Data = unknown, Facts = unknown>({
  features,
  ...setup
}: Setup<Data, Facts> & { readonly features: readonly Feature<Name>[] }): LeanSimulation<Name, Data, Facts> {
  return createWith(checkedFeatures(features), setup) as LeanSimulation<Name, Data, Facts>;
}
