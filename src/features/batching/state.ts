import type { Item } from '../../model/book';
import { NOTHING, plus, without } from '../../model/lists';
import type { Point } from '../../model/space';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import { PointIndex } from '../../world/point-index';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';

export interface Batches {
  /** The jobs that each agent carries for, in the order that it will do them. An empty list is left out. */
  readonly byAgent: Map<Agent, readonly Job[]>;
  /** The jobs under way whose materials an idle agent might bring, and those that have yet to be offered to any. */
  readonly fetches: Map<Job, Fetching>;
  readonly toOffer: Set<Job>;
}

export interface Fetching {
  readonly job: Job;
  /** Where its materials lie. */
  readonly at: Point;
  /** What its next stage needs that nobody is bringing yet, and where. */
  readonly units: Map<Item, number>;
  readonly to: Point | undefined;
}

export const fetchesIn = defineState(() => new PointIndex<Job>());

export const batchesIn = defineState((): Batches => ({ byAgent: new Map(), fetches: new Map(), toOffer: new Set() }));

export function batchOf(world: World, agent: Agent): readonly Job[] {
  return batchesIn(world).byAgent.get(agent) ?? NOTHING;
}

export function setCarrier(world: World, job: Job, carrier: Agent | undefined): void {
  const { byAgent } = batchesIn(world);
  if (job.carrier) {
    const rest = without(batchOf(world, job.carrier), job);
    if (rest.length > 0) byAgent.set(job.carrier, rest);
    else byAgent.delete(job.carrier);
  }
  job.carrier = carrier;
  if (carrier) byAgent.set(carrier, plus(batchOf(world, carrier), job));
}
