import { Force } from '../../scheduler/ranking';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import { needOf } from './state';
import { isUrgent } from './values';

// How a need's job, and its helpers, stand against the jobs that agents are on.

/** Above any order of the player's. A fatal need is one more. */
const NEED_FORCE = Force.order + 1;

export function needForce(scheduler: SchedulerState, job: Job): number | undefined {
  if (job.origin !== 'need' && job.parent === undefined) return undefined;
  let root = job;
  for (let above = scheduler.parentOf(root); above; above = scheduler.parentOf(above)) root = above;
  const state = needOf(scheduler.world, root);
  if (!state || !isUrgent(scheduler.world, root.pinned as Agent, state)) return undefined;
  if (root === job) return NEED_FORCE + (state.need.fatal ? 1 : 0);
  return state.need.fatal ? NEED_FORCE : Force.emergency;
}

/** An order that an urgent need put off would otherwise break in a second later, and be put off again. */
export function keepsOrdersWaiting({ world }: SchedulerState, job: Job, force: number): boolean {
  return force < NEED_FORCE && needOf(world, job)?.wasUrgent === true;
}

/** A new order need not wait for work on a need that is no longer urgent. */
export function heedOrders({ world }: SchedulerState, agents: Iterable<Agent>): void {
  for (const agent of agents) {
    const state = agent.job && needOf(world, agent.job);
    if (state && !isUrgent(world, agent, state)) state.wasUrgent = false;
  }
}
