import { NOTHING } from '../../model/lists';
import { distance } from '../../model/space';
import type { JobSearch } from '../../planner/stages/job-search';
import { forceOf } from '../../scheduler/ranking';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent, Entity } from '../../world/records';
import { costToReach, positionOf, shareDone } from '../../world/travel';
import { addToBatch } from './batched-jobs';
import { batchOf } from './state';

const NEARBY_BATCHED = 4;

/**
 * Nobody crosses the map for a stage that a busy neighbour would get to first: it is put in line for that neighbour.
 * Only stages with nothing left to fetch are, since the others are better shared out with their trips.
 */
export function leaveToNeighbour(scheduler: SchedulerState, { job, lead, itinerary, stages }: JobSearch): boolean {
  const { world, queues } = scheduler;
  const stops = itinerary?.routedStages[0].stops ?? NOTHING;
  const travel = stops.length === 1 ? stops[0].start - world.now : 0;
  if (!lead || job.startedAt === undefined || travel <= stages[0].span || forceOf(scheduler, job) > 0) return false;
  let soonest = travel;
  let chosen: Agent | undefined;
  const consider = (agent: Entity | undefined): void => {
    if (agent?.type !== 'agent' || agent.crew !== lead.crew || agent.job?.priority !== job.priority) return;
    const wait = agent.hosted || agent === chosen ? Infinity : arrivalOf(scheduler, agent, job);
    if (wait >= soonest) return;
    soonest = wait;
    chosen = agent;
  };
  for (const id of job.workers) consider(world.entities.get(id));
  for (const { carrier } of queues.carried.nearest(job.at, NEARBY_BATCHED)) consider(carrier);
  if (chosen) addToBatch(scheduler, chosen, job);
  return chosen !== undefined;
}

/** Roughly how long a busy agent would take to finish what it has in line and reach a job. */
function arrivalOf({ world, traits }: SchedulerState, agent: Agent, job: Job): number {
  const { route, speed, span, state } = agent;
  let at = positionOf(world, agent);
  let seconds = state === 'working' ? span * (1 - shareDone(world, agent)) : (agent.job?.stage?.seconds ?? 0);
  for (const stop of route) {
    seconds += distance(at, stop.at) / speed;
    at = stop.at;
  }
  for (const batched of batchOf(world, agent)) {
    seconds +=
      distance(at, batched.at) / speed + traits.of(batched.task).work / (batched.startedAt === undefined ? 1 : 2);
    at = batched.at;
  }
  return seconds + costToReach(agent.place, at, job.at) / speed;
}
