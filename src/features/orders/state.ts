import type { OrderSeed } from '../../model/seeds';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Thing } from '../../world/records';
import type { World } from '../../world/world';
import type { KeptStock } from './kept-stock';

export interface Order extends OrderSeed {
  readonly id: string;
  /** Its open jobs, each with the units that it is known to make. */
  readonly jobs: Map<Job, number>;
  /** For `repeat`: how many have ended. */
  ended: number;
  /** For `each`: the things that match, and whether each came to match again while its job was open. */
  readonly matching: Map<Thing, boolean>;
  /** For `keep`, once it has been asked for. */
  stock: KeptStock | undefined;
}

export interface Orders {
  readonly orders: Map<string, Order>;
}

export const ordersIn = defineState((): Orders => ({ orders: new Map() }));

export function orderOf(world: World, job: Job): Order | undefined {
  if (job.origin === 'order')
    for (const order of ordersIn(world).orders.values()) if (order.jobs.has(job)) return order;
  return undefined;
}
