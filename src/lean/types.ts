import type { Hooks } from '../model/hooks';
import type { Replies, Simulation } from '../simulation/api';

/** The methods that each feature adds to a simulation. */
interface Methods {
  batching: never;
  buildOrder: never;
  grid: 'open' | 'close' | 'map';
  host: keyof Replies;
  needs: never;
  orders: 'order';
  proximity: never;
  replanning: never;
  resources: 'collected';
  saves: 'save' | 'fork' | 'tune';
  scarcity: never;
  snapshots: 'snapshot' | 'patches';
  spoilage: never;
  starvationGuard: never;
  stores: never;
  supply: never;
  urgency: never;
}

export type FeatureName = keyof Methods;

export interface Feature<Name extends string = FeatureName> {
  readonly name: Name;
}

/** The core's methods, and those of the features named. */
export type LeanSimulation<Name extends FeatureName = never, Data = unknown, Facts = unknown> = Omit<
  Simulation<Data, Facts>,
  Exclude<Methods[FeatureName], Methods[Name]> | 'fork'
> &
  ('saves' extends Name ? { fork(hooks?: Hooks): LeanSimulation<Name, Data, Facts> } : unknown);
