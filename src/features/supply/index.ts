import type { Feature } from '../../simulation/feature';
import { delegate, forgetChains } from './branches';
import { planWithMakers } from './chains';
import { promisedTo } from './promises';
import { Supply } from './supply';

/** Makes what a job lacks, with `auto` tasks and harvests, and shares that work among agents. */
export const supply: Feature = {
  name: 'supply',
  planWithMakers,
  newSupplier: (search) => new Supply(search),
  promisedTo,
  delegate,
  stageDone: forgetChains,
};
