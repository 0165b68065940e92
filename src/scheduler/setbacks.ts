import { distance } from '../model/space';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { shareDone } from '../world/travel';
import type { World } from '../world/world';
import { park } from './posting';
import type { SchedulerState } from './state';

// The watchdog parks a job that keeps being broken off or refused, but only while it gets no further.

export const MOST_SETBACKS = 100;
// While a game is paused nothing can get further, and its player may drag a target about for a long time.
const MOST_BREAKS_AT_ONCE = 10_000;
const MARGIN = 1e-6;

/** Call before a job's stage is broken off by a change. */
export function countBreak(scheduler: SchedulerState, job: Job, agent: Agent): void {
  const left = routeLeft(scheduler.world, agent);
  const breaks = scheduler.goesRound(`break ${job.id}`);
  // One setback stays, to say that this stage has been broken off before.
  if (job.left !== undefined && left < job.left - MARGIN) job.setbacks = Math.min(1, job.setbacks);
  job.left = left;
  if (breaks === 1 || job.setbacks === 0) job.setbacks++;
  if (job.setbacks > MOST_SETBACKS || breaks > MOST_BREAKS_AT_ONCE) park(scheduler, job, 'it keeps being broken off');
}

/** Call before a job's stage is broken off. Says whether it has got further than at any earlier break. */
export function isFurtherThanEver(world: World, job: Job, agent: Agent): boolean {
  const left = routeLeft(world, agent);
  const before = job.left ?? left;
  job.left = Math.min(left, before);
  return left < before - MARGIN;
}

/** The distance that an agent has yet to go in its stage, and one more for each stop. */
function routeLeft(world: World, agent: Agent): number {
  const { route, walk } = agent;
  let left = walk ? walk.length * (1 - shareDone(world, agent)) : 0;
  let from = walk ? route[0].at : agent.at;
  for (const { at } of route) {
    left += 1 + distance(from, at);
    from = at;
  }
  return left;
}
