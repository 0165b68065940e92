import type { Need } from '../../model/book';
import type { PlannerContext } from '../../planner/request';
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
  const need = urgentNeedOf(scheduler, job);
  if (!need) return undefined;
  if (job.parent === undefined) return NEED_FORCE + (need.fatal ? 1 : 0);
  return need.fatal ? NEED_FORCE : Force.emergency;
}

export function isVital(planner: PlannerContext, job: Job): boolean {
  return urgentNeedOf(planner, job)?.fatal === true;
}

/** The need that a job is for, or helps with, if that is urgent. */
function urgentNeedOf({ world, jobs }: PlannerContext, job: Job): Need | undefined {
  if (job.origin !== 'need' && job.parent === undefined) return undefined;
  const root = jobs.rootOf(job);
  const state = needOf(world, root);
  return state && isUrgent(world, root.pinned as Agent, state) ? state.need : undefined;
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
