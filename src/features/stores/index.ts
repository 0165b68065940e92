import type { Feature, SaveSection } from '../../simulation/feature';
import { set, text } from '../../simulation/saves/codec';
import { record } from '../../simulation/saves/record';
import { job } from '../../simulation/saves/references';
import { isFree } from '../../world/crews';
import { checkHands, checkHauling, leaveTheRest, returnToStack } from './hauling';
import { takeAlong } from './on-the-way';
import { noteSettingOut, settle, topUp } from './pick-up';
import { type Stores, storeKindsIn, storesIn } from './state';
import { stow } from './stow';

const section: SaveSection<Stores> = {
  stateOf: storesIn,
  shape: record<Stores>({ swept: set(text), unsettled: set(job) }),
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
  stageStarted(scheduler, started, worker): void {
    if (started.origin === 'hauling') {
      leaveTheRest(scheduler, started);
      noteSettingOut(scheduler.world, started, worker);
    }
    checkHands(scheduler, worker);
  },
  settingOut(scheduler, worker): void {
    if (storeKindsIn(scheduler.world).length > 0) takeAlong(scheduler, worker);
  },
  arrived: topUp,
  stageBrokenOff(scheduler, broken): void {
    if (broken.origin === 'hauling') returnToStack(scheduler, broken);
  },
  agentLeft({ world }, left): void {
    if (left.origin === 'hauling') settle(world, left);
  },
  matched(scheduler, agents): void {
    for (const each of agents) if (isFree(each)) checkHands(scheduler, each);
  },
};
