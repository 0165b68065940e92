import { mayGoOn, mayStart } from '../model/deeds';
import { errorReason } from '../planner/search/deeds';
import { stateOf } from '../world/deeds';
import type { Job } from '../world/job-records';
import { jobsAround } from '../world/modifiers';
import type { Entity } from '../world/records';
import { endJob } from './ending';
import type { SchedulerState } from './state';

// A game's own actions may have conditions that must go on holding.

export function recheckDeeds(scheduler: SchedulerState): void {
  scheduler.world.factsChanged = false;
  for (const place of scheduler.world.places.values()) for (const { job } of place.agents) recheckDeed(scheduler, job);
}

/** An action sees only the data of its own agent and target. */
export function recheckDeedsOn(scheduler: SchedulerState, entity: Entity): void {
  for (const job of jobsAround(scheduler.world, entity)) recheckDeed(scheduler, job);
}

function recheckDeed(scheduler: SchedulerState, job: Job | undefined): void {
  const { world } = scheduler;
  const { agent, stage } = job ?? {};
  if (!job || !agent || !stage?.deed) return;
  const { deed } = stage;
  const state = stateOf(world, job);
  try {
    if (!mayGoOn(deed, state) || (agent.state !== 'working' && !mayStart(deed, state))) world.broken.add(job);
  } catch (error) {
    endJob(scheduler, job, 'failed', errorReason(deed.name, error));
  }
}
