import { finishAction, halt, proceed, type Turn } from '../agents/machine';
import { plus } from '../model/lists';
import { samePoint } from '../model/space';
import { errorReason } from '../planner/search/deeds';
import { setFree } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { waitsInVain } from '../world/slots';
import type { World } from '../world/world';
import { displace, disrupt, replan } from './commit';
import { completeStage } from './completion';
import { endJob } from './ending';
import { setStatus } from './jobs';
import type { SchedulerState } from './state';

/** The present action has run its course. */
export function actionDone(scheduler: SchedulerState, agent: Agent): void {
  const isAtPickUp = agent.state === 'going' && agent.route[0].type !== 'work' && agent.route[0].type !== 'deliver';
  finishAction(scheduler.world, agent);
  if (!isAtPickUp || !agent.job || !scheduler.on.arrived(scheduler, agent)) advance(scheduler, agent);
}

/** Has an agent go on with its route, and sees to what comes of that. */
export function advance(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  const { job, route } = agent;
  if (!job)
    return proceed(world, agent) === 'under-way'
      ? scheduler.on.agentMoved(scheduler, agent)
      : stopWalking(world, agent);
  // The work needs a plan that counts the other loads, whether they have come, are on their way or were lost.
  if (job.stage?.sharesLoads && route.every(({ type, at }) => type === 'work' && samePoint(at, agent.at)))
    return scheduler.loadFor(job) ? displace(scheduler, job) : replan(scheduler, job);
  let turn: Turn;
  try {
    turn = proceed(world, agent);
  } catch (error) {
    return endJob(scheduler, job, 'failed', errorReason(job.id, error));
  }
  if (turn === 'in-line' && waitsInVain(world, job)) replan(scheduler, job);
  else if (turn === 'under-way' || turn === 'in-line') scheduler.on.agentMoved(scheduler, agent);
  else if (turn === 'at-work') beginWork(scheduler, job, agent);
  else if (turn === 'done') completeStage(scheduler, job);
  else if (turn === 'outdated') disrupt(scheduler, job);
  else scheduler.on.actionRefused(scheduler, job, agent);
}

/** Frees an agent who had somewhere to go, and no job. */
export function stopWalking(world: World, agent: Agent): void {
  halt(world, agent);
  setFree(world, agent);
}

function beginWork(scheduler: SchedulerState, job: Job, agent: Agent): void {
  setStatus(scheduler, job, 'in-progress');
  for (let each: Job | undefined = job; each; each = scheduler.jobs.parentOf(each)) {
    each.startedAt ??= scheduler.world.now;
    if (!each.workers.includes(agent.id)) each.workers = plus(each.workers, agent.id);
    scheduler.world.changed?.add(each);
  }
  if (job.stage?.target) scheduler.world.changed?.add(job.stage.target);

  scheduler.on.workBegun(scheduler, agent);
  scheduler.on.agentMoved(scheduler, agent);
}
