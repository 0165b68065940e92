import { NOTHING, plus, without } from '../../model/lists';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';

export interface Batches {
  /** The jobs that each agent carries for, in the order that it will do them. An empty list is left out. */
  readonly byAgent: Map<Agent, readonly Job[]>;
  /** Running jobs that have more than one load to bring. */
  readonly severalLoads: Set<Job>;
}

export const batchesIn = defineState((): Batches => ({ byAgent: new Map(), severalLoads: new Set() }));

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
