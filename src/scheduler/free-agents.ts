import { grow } from '../model/lists';
import type { Point } from '../model/space';
import { mayTake } from '../planner/request';
import type { Crew } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';

/** Of each crew, the free agents who would get to a point soonest in a straight line. */
export function freeAgentsNear(crews: readonly Crew[], point: Point | undefined, count: number): Agent[] {
  let found: Agent[] = [];
  for (const { free, freeIndex, fastest } of crews) {
    if (point && free.size > count)
      found.push(...freeIndex.nearest(point, count, (agent, bound) => bound * (fastest / agent.speed)));
    else {
      let left = count;
      for (const agent of free)
        if (left-- > 0) found = grow(found, agent);
        else break;
    }
  }
  return found;
}

export function crewsFor(job: Job): Crew[] {
  return job.place.crews.filter((crew) => isAvailable(crew, job));
}

export function isAvailable({ sample, free }: Crew, job: Job): boolean {
  return free.size > 0 && mayTake(sample, job);
}
