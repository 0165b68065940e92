import { retire } from '../agents/agents';
import { halt } from '../agents/machine';
import type { Agent } from '../world/records';
import { displace } from './commit';
import { endJob } from './ending';
import { goneAgentReason, requeue } from './posting';
import { reviewAfterLoss } from './review';
import type { SchedulerState } from './state';

/** Stops whatever an agent is doing, and gives back its job and its batched jobs. */
export function standDown(scheduler: SchedulerState, agent: Agent): void {
  if (agent.job) displace(scheduler, agent.job);
  halt(scheduler.world, agent);
  scheduler.on.agentStopped(scheduler, agent);
}

/** For death and removal. */
export function takeOutOfPlay(scheduler: SchedulerState, agent: Agent): void {
  const { crew } = agent;
  standDown(scheduler, agent);
  retire(scheduler.world, agent);
  reviewAfterLoss(scheduler, crew);
  scheduler.on.agentMoved(scheduler, agent);
  // Not a copy of the list, since ending one job may end others.
  for (const job of scheduler.jobs.open.values()) {
    if (job.pinned === agent)
      endJob(scheduler, job, job.kind === 'personal' ? 'cancelled' : 'failed', goneAgentReason(agent));
    else if (job.assigned?.agent === agent) {
      scheduler.queues.dequeue(job);
      job.assigned = undefined;
      if (!job.stage) requeue(scheduler, job, true);
    }
  }
}
