import { retire } from '../agents/agents';
import { halt } from '../agents/machine';
import { needValue, thresholdOf } from '../agents/needs';
import type { Job } from '../world/job-records';
import type { Agent, NeedState } from '../world/records';
import { unbatchAll } from './batching';
import { updateJob } from './directions';
import { endJob } from './ending';
import { watchForNodes } from './passing';
import { goneAgentReason, post, requeue } from './posting';
import { reviewAfterLoss } from './review';
import { displace } from './stages';
import type { SchedulerState } from './state';

// A need's priority starts at 5 and only rises, so it may take over what an ordinary job has reserved.
const SOUGHT = 5 - 1e-6;
const MOST_FUTILE_JOBS = 10;
const MOST_JOBS_AT_ONCE = 1000;

/** Gives an agent a job for each need that is low, and takes back those that are no longer called for. */
export function tendNeeds(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  for (const state of agent.alive ? agent.needs : []) {
    const { need, job } = state;
    const threshold = thresholdOf(need, needValue(world, agent, state));
    if (
      threshold === 'empty' &&
      need.fatal &&
      state.slope <= 0 &&
      !(job?.agent?.state === 'working' && state.slope === 0)
    ) {
      world.emit({ type: 'died', time: world.now, agent: agent.id, need: need.name });
      return takeOutOfPlay(scheduler, agent);
    }
    if (threshold === 'fine') {
      if (job && !job.stage && (job.startedAt === undefined || job.progress?.size)) endJob(scheduler, job, 'cancelled');
    } else if (!job) {
      const loops =
        state.futile >= MOST_FUTILE_JOBS || scheduler.goesRound(`${agent.id} ${need.name}`) > MOST_JOBS_AT_ONCE;
      const fields = {
        task: need.task,
        place: agent.place,
        origin: 'need',
        priority: SOUGHT,
        pinned: agent,
        need: state,
        label: `${agent.id}-${need.name}`,
      } as const;
      state.job = post(scheduler, fields, loops ? `${need.task.name} does not satisfy ${need.name}` : undefined);
      if (loops) state.futile = 0;
    }
    if (state.job) rank(scheduler, agent, state.job, threshold);
  }
}

/** Keeps a need's job, and its helpers, as urgent as the need is. */
function rank(scheduler: SchedulerState, agent: Agent, job: Job, threshold: NeedState['threshold']): void {
  const isUrgent = threshold === 'urgent' || threshold === 'empty';
  const wasUrgent = job.urgent;
  job.urgent = isUrgent || (wasUrgent && threshold === 'seek' && job.agent !== undefined);
  const priority = isUrgent ? 0 : SOUGHT;
  if (job.priority !== priority) updateJob(scheduler, job, { id: job.id, priority });
  if (!wasUrgent || job.urgent) return;
  // The orders that it put off may now have the agent.
  scheduler.world.alerted.add(agent);
  scheduler.world.unsettled = true;
}

export function needJobEnded({ world }: SchedulerState, { pinned, status }: Job, state: NeedState): void {
  if (!pinned) return;
  const value = needValue(world, pinned, state);
  const helped = value > state.need.seek || (state.lastValue >= 0 && value > state.lastValue + 1e-6);
  if (status !== 'cancelled') state.futile = helped ? 0 : state.futile + 1;
  state.lastValue = value;
  state.job = undefined;
  world.needy.add(pinned);
}

/** Stops whatever an agent is doing, and gives back its job and its batched jobs. */
export function standDown(scheduler: SchedulerState, agent: Agent): void {
  if (agent.job) displace(scheduler, agent.job);
  halt(scheduler.world, agent);
  unbatchAll(scheduler, agent);
}

/** For death and removal. */
export function takeOutOfPlay(scheduler: SchedulerState, agent: Agent): void {
  const { crew } = agent;
  standDown(scheduler, agent);
  retire(scheduler.world, agent);
  reviewAfterLoss(scheduler, crew);
  watchForNodes(scheduler, agent);
  // Not a copy of the list, since ending one job may end others.
  for (const job of scheduler.jobs.open.values()) {
    if (job.pinned === agent) endJob(scheduler, job, job.need ? 'cancelled' : 'failed', goneAgentReason(agent));
    else if (job.assigned?.agent === agent) {
      scheduler.queues.dequeue(job);
      job.assigned = undefined;
      if (!job.stage) requeue(scheduler, job, true);
    }
  }
}
