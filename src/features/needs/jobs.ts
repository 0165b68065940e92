import { NOTHING } from '../../model/lists';
import { updateJob } from '../../scheduler/directions';
import { endJob } from '../../scheduler/ending';
import { type JobFields, newJob } from '../../scheduler/jobs';
import { post } from '../../scheduler/posting';
import { takeOutOfPlay } from '../../scheduler/retiring';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import { type NeedState, statesOf } from './state';
import { needValue, SOUGHT, thresholdOf } from './values';

const MOST_FUTILE_JOBS = 10;
const MOST_JOBS_AT_ONCE = 1000;

/** Gives an agent a job for each need that is low, and takes back those that are no longer called for. */
export function tendNeeds(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  for (const state of agent.alive ? statesOf(world, agent) : NOTHING) {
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
    // Work that refills it has got it out of danger.
    if (state.cause === 'critical' && state.slope > 0 && threshold !== 'urgent' && threshold !== 'empty')
      state.cause = undefined;
    if (threshold === 'fine' && !state.cause) {
      if (job && !job.stage && (job.startedAt === undefined || job.progress?.size)) endJob(scheduler, job, 'cancelled');
    } else if (!job) postNeedJob(scheduler, agent, state);
    if (state.job) rank(scheduler, state, state.job, threshold);
  }
}

/** A need's job as it would be posted, to plan with. */
export function trialJob(scheduler: SchedulerState, agent: Agent, state: NeedState): Job {
  return newJob(scheduler, fieldsFor(agent, state));
}

function fieldsFor(agent: Agent, { need }: NeedState): JobFields {
  const label = `${agent.id}-${need.name}`;
  return {
    task: need.task,
    place: agent.place,
    origin: 'need',
    priority: SOUGHT,
    pinned: agent,
    kind: 'personal',
    label,
  };
}

export function postNeedJob(scheduler: SchedulerState, agent: Agent, state: NeedState): Job {
  const { need } = state;
  const loops = state.futile >= MOST_FUTILE_JOBS || scheduler.goesRound(`${agent.id} ${need.name}`) > MOST_JOBS_AT_ONCE;
  if (loops) state.futile = 0;
  state.job = post(
    scheduler,
    fieldsFor(agent, state),
    loops ? `${need.task.name} does not satisfy ${need.name}` : undefined,
  );
  return state.job;
}

/** Keeps a need's job, and its helpers, as urgent as the need is. */
function rank(scheduler: SchedulerState, state: NeedState, job: Job, threshold: NeedState['threshold']): void {
  const isUrgent = threshold === 'urgent' || threshold === 'empty' || state.cause === 'critical';
  const { wasUrgent } = state;
  state.wasUrgent = isUrgent || (wasUrgent && threshold === 'seek' && job.agent !== undefined);
  const priority = isUrgent ? 0 : SOUGHT;
  if (job.priority !== priority) updateJob(scheduler, job, { id: job.id, priority });
  if (state.cause !== 'critical' && (!wasUrgent || state.wasUrgent)) return;
  // The orders that it put off may now have the agent, or it may now take the agent from another need.
  scheduler.world.alerted.add(job.pinned as Agent);
  scheduler.world.unsettled = true;
}
