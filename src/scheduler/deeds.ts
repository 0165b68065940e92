import { errorReason } from '../planner/search/deeds';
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
  const { rules, args, name } = stage.deed;
  const state = { facts: world.facts, agent, target: stage.target };
  try {
    if (rules.while?.(state, args) === false || (agent.state !== 'working' && rules.when?.(state, args) === false))
      world.broken.add(job);
  } catch (error) {
    endJob(yard, job, 'failed', errorReason(name, error));
  }
}
