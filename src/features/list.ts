import type { Feature } from '../simulation/feature';
import { batching } from './batching';
import { needs } from './needs';
import { orders } from './orders';
import { proximity } from './proximity';
import { snapshots } from './snapshots';
import { spoilage } from './spoilage';
import { starvationGuard } from './starvation-guard';
import { stores } from './stores';

/** Every feature. To take one out, delete its line here and its folder. */
export const FEATURES: readonly Feature[] = [
  batching,
  needs,
  orders,
  proximity,
  snapshots,
  spoilage,
  starvationGuard,
  stores,
];
