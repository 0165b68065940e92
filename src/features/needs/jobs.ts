import { NOTHING } from '../../model/lists';
import { updateJob } from '../../scheduler/directions';
import { endJob } from '../../scheduler/ending';
import { post } from '../../scheduler/posting';
import { takeOutOfPlay } from '../../scheduler/retiring';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import { type NeedState, needOf, needsIn, statesOf } from './state';
import { needValue, thresholdOf } from './values';

// A need's priority starts at 5 and only rises, so it may take over what an ordinary job has reserved.
const SOUGHT = 5 - 1e-6;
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
        kind: 'personal',
        label: `${agent.id}-${need.name}`,
      } as const;
      state.job = post(scheduler, fields, loops ? `${need.task.name} does not satisfy ${need.name}` : undefined);
      if (loops) state.futile = 0;
    }
    if (state.job) rank(scheduler, state, state.job, threshold);
  }
}

/** Keeps a need's job, and its helpers, as urgent as the need is. */
function rank(scheduler: SchedulerState, state: NeedState, job: Job, threshold: NeedState['threshold']): void {
  const isUrgent = threshold === 'urgent' || threshold === 'empty';
  const { wasUrgent } = state;
  state.wasUrgent = isUrgent || (wasUrgent && threshold === 'seek' && job.agent !== undefined);
  const priority = isUrgent ? 0 : SOUGHT;
  if (job.priority !== priority) updateJob(scheduler, job, { id: job.id, priority });
  if (!wasUrgent || state.wasUrgent) return;
  // The orders that it put off may now have the agent.
  scheduler.world.alerted.add(job.pinned as Agent);
  scheduler.world.unsettled = true;
}

export function needJobEnded({ world }: SchedulerState, job: Job): void {
  const { pinned, status } = job;
  const state = needOf(world, job);
  if (!pinned || !state) return;
  const value = needValue(world, pinned, state);
  const helped = value > state.need.seek || (state.lastValue >= 0 && value > state.lastValue + 1e-6);
  if (status !== 'cancelled') state.futile = helped ? 0 : state.futile + 1;
  state.lastValue = value;
  state.job = undefined;
  state.wasUrgent = false;
  needsIn(world).toTend.add(pinned);
}
