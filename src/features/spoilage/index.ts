import type { Feature } from '../../simulation/feature';
import type { Stack } from '../../world/records';
import { spoil } from './spoil';

/** Turns an item that `spoils` into another, or into nothing, when its time is up. */
export const spoilage: Feature = {
  name: 'spoilage',
  lifetimeOf: ({ spoils }) => spoils?.after,
  timers: { 'stack-expiry': ({ world }, stack: Stack) => spoil(world, stack) },
};
