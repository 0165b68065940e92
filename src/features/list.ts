import type { Feature } from '../simulation/feature';
import { batching } from './batching';
import { buildOrder } from './build-order';
import { grid } from './grid';
import { host } from './host';
import { needs } from './needs';
import { orders } from './orders';
import { proximity } from './proximity';
import { replanning } from './replanning';
import { resources } from './resources';
import { saves } from './saves';
import { scarcity } from './scarcity';
import { snapshots } from './snapshots';
import { spoilage } from './spoilage';
import { starvationGuard } from './starvation-guard';
import { stores } from './stores';
import { supply } from './supply';
import { urgency } from './urgency';

/** Every feature. To take one out, delete its line here and its folder. */
export const FEATURES: readonly Feature[] = [
  batching,
  buildOrder,
  grid,
  host,
  replanning,
  resources,
  needs,
  orders,
  proximity,
  saves,
  scarcity,
  snapshots,
  spoilage,
  starvationGuard,
  stores,
  supply,
  urgency,
];
