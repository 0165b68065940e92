import { isAbleTo } from '../planner/request';
import type { Crew } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { isOpenTo, type JobQueue } from './queues';
import type { SchedulerState } from './state';
// The only agent who can do one open job is not spent on another that others could do.

/** The one agent who could do a queue's jobs, if there is just one and it has colleagues. */
export function specialistFor(scheduler: SchedulerState, { jobs, agent, place }: JobQueue): Agent | undefined {
  const job = jobs.peek();
  if (!job || job.carrier || job.kind === 'personal' || job.kind === 'chore' || place.agents.size < 2) return undefined;
  if (agent) return agent;

  let found: Agent | undefined;
  for (const { sample, members } of place.crews) {
    if (!isAbleTo(scheduler, sample, job)) continue;
    if (found || members.size > 1) return undefined;
    found = sample;
  }
  return found;
}

/** Whether a job other than this one waits for this very agent. */
export function isWantedElsewhere(scheduler: SchedulerState, agent: Agent, job: Job): boolean {
  const { awake, personal } = scheduler.queues;
  const crew = agent.crew as Crew;
  const waits = (queue: JobQueue): boolean =>
    queue !== job.queue && isOpenTo(queue, crew) && specialistFor(scheduler, queue) === agent;
  if (personal.get(agent)?.some(waits)) return true;
  if (crew.members.size === 1) for (const queue of awake) if (queue.place === agent.place && waits(queue)) return true;
  return false;
}
