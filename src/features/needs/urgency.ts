import type { Need } from '../../model/book';
import type { PlannerContext } from '../../planner/request';
import { Force } from '../../scheduler/ranking';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';
import { type NeedState, needOf, statesOf } from './state';
import { isUrgent } from './values';

// How a need's job, and its helpers, stand against the jobs that agents are on.

/** All are above any order of the player's. */
const NeedForce = {
  urgent: Force.order + 1,
  fatal: Force.order + 2,
  critical: Force.order + 3,
  /** A fatal need that can be met on the spot, while the urgent ones can wait that long. Or its agent would soon be back. */
  atHand: Force.order + 4,
} as const;

export function needForce(scheduler: SchedulerState, job: Job): number | undefined {
  const need = urgentNeedOf(scheduler, job);
  const state = needOf(scheduler.world, job);
  if (!state) return need && (need.fatal ? NeedForce.urgent : Force.emergency);
  if (state.isAtHand && hasUrgentRival(scheduler.world, job.pinned as Agent, state)) return NeedForce.atHand;
  if (!need) return undefined;
  if (!need.fatal) return state.isPutOff ? undefined : NeedForce.urgent;
  return state.cause === 'critical' ? NeedForce.critical : NeedForce.fatal;
}

function hasUrgentRival(world: World, agent: Agent, state: NeedState): boolean {
  return statesOf(world, agent).some(
    (other) => other !== state && isUrgent(world, agent, other) && other.job?.status !== 'blocked',
  );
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
  return force < NeedForce.urgent && needOf(world, job)?.wasUrgent === true;
}

/** A new order need not wait for work on a need that is no longer urgent. */
export function heedOrders({ world }: SchedulerState, agents: Iterable<Agent>): void {
  for (const agent of agents) {
    const state = agent.job && needOf(world, agent.job);
    if (state && !isUrgent(world, agent, state)) state.wasUrgent = false;
  }
}
