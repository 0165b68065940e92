import { mayGoOn, mayStart } from '../model/deeds';
import { errorReason } from '../planner/search/deeds';
import { stateOf } from '../world/deeds';
import type { Job } from '../world/job-records';
import { jobsAround } from '../world/modifiers';
import type { Entity } from '../world/records';
import { endJob } from './ending';
import type { Yard } from './yard';

// A game's own actions may have conditions that must go on holding.

export function recheckDeeds(yard: Yard): void {
  yard.world.factsChanged = false;
  for (const place of yard.world.places.values()) for (const { job } of place.agents) recheckDeed(yard, job);
}

/** An action sees only the data of its own agent and target. */
export function recheckDeedsOn(yard: Yard, entity: Entity): void {
  for (const job of jobsAround(yard.world, entity)) recheckDeed(yard, job);
}

function recheckDeed(yard: Yard, job: Job | undefined): void {
  const { world } = yard;
  const { agent, stage } = job ?? {};
  if (!job || !agent || !stage?.deed) return;
  const { deed } = stage;
  const state = stateOf(world, job);
  try {
    if (!mayGoOn(deed, state) || (agent.state !== 'working' && !mayStart(deed, state))) world.broken.add(job);
  } catch (error) {
    endJob(yard, job, 'failed', errorReason(deed.name, error));
  }
}
