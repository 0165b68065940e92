export * from '../book/public';
export { InputError, type Mistake, type Path } from '../model/input-error';
export type * from '../simulation/public-types';
export { createSimulation } from './create';
export * from './features';
export { restoreSimulation } from './restore';
export type { Feature, FeatureName, LeanSimulation } from './types';
