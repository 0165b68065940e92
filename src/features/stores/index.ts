import type { Feature, SaveSection } from '../../simulation/feature';
import { set, text } from '../../simulation/saves/codec';
import { record } from '../../simulation/saves/record';
import { checkHauling, leaveTheRest, returnToStack } from './hauling';
import { type Stores, storeKindsIn, storesIn } from './state';
import { stow } from './stow';

const section: SaveSection<Stores> = {
  stateOf: storesIn,
  shape: record<Stores>({ swept: set(text) }),
  revise: ({ scheduler }) => storesIn(scheduler.world).swept.clear(),
};

/** Hauls loose stacks to the elements that store them. */
export const stores: Feature = {
  name: 'stores',
  steps: [stow],
  section,
  prepare(world): void {
    world.watchesThings ||= storeKindsIn(world).length > 0;
  },
  thingChanged(scheduler, thing): void {
    if (storeKindsIn(scheduler.world).length > 0) checkHauling(scheduler, thing);
  },
  stageStarted(scheduler, job): void {
    if (job.origin === 'hauling') leaveTheRest(scheduler, job);
  },
  stageBrokenOff(scheduler, job): void {
    if (job.origin === 'hauling') returnToStack(scheduler, job);
  },
};
