import { distance } from '../model/space';
import type { JobSearch } from '../planner/stages/job-search';
import type { Agent, Job } from '../world/records';
import { costToReach, positionOf, shareDone } from '../world/travel';
import { forceOf } from './ranking';
import { addRider } from './riders';
import type { Yard } from './yard';

const NEARBY_RIDERS = 4;

/**
 * Nobody crosses the map for a stage that a busy neighbour would get to first: it is put in line for that neighbour.
 * Only stages with nothing left to fetch are, since the others are better shared out with their trips.
 */
export function leaveToNeighbour(yard: Yard, job: Job, { lead, itinerary, stages }: JobSearch): boolean {
  const { world, queues } = yard;
  const calls = itinerary?.legs[0].calls ?? [];
  const travel = calls.length === 1 ? calls[0].start - world.now : 0;
  if (!lead || job.startedAt === undefined || travel <= stages[0].span || forceOf(yard, job) > 0) return false;
  const near = queues.riders.nearest(job.at, NEARBY_RIDERS).map(({ carrier }) => carrier);
  let soonest = travel;
  let chosen: Agent | undefined;
  for (const agent of [...job.workers.map((id) => world.entities.get(id)), ...near]) {
    if (agent?.type !== 'agent' || agent.crew !== lead.crew || agent.job?.priority !== job.priority || agent.hosted)
      continue;
    const wait = arrivalOf(yard, agent, job);
    if (wait < soonest) [soonest, chosen] = [wait, agent];
  }
  if (chosen) addRider(yard, chosen, job);
  return chosen !== undefined;
}

/** Roughly how long a busy agent would take to finish what it has in line and reach a job. */
function arrivalOf({ world, traits }: Yard, agent: Agent, job: Job): number {
  const { route, riders, speed, span, state } = agent;
  let at = positionOf(world, agent);
  let seconds = state === 'working' ? span * (1 - shareDone(world, agent)) : (agent.job?.stage?.seconds ?? 0);
  for (const stop of [...route, ...riders]) {
    seconds +=
      distance(at, stop.at) / speed +
      ('task' in stop ? traits.of(stop.task).work / (stop.startedAt === undefined ? 1 : 2) : 0);
    at = stop.at;
  }
  return seconds + costToReach(agent.place, at, job.at) / speed;
}
