import { SHORT_WAIT, stageEnd } from '../../agents/estimate';
import type { Reason } from '../../model/reason';
import { distance, type Point } from '../../model/space';
import type { Agent } from '../../world/records';
import { positionOf } from '../../world/travel';
import { meets } from '../counts/recipes';
import { isAbleTo, soleAgent } from '../request';
import type { JobSearch } from '../stages/job-search';
import { toolUsers } from '../stages/line';
/**
 * Why a routed plan had better wait: a tool that it would fetch from afar is in use nearby, and could be had in under
 * half the time. If its user could do this job next, that is weighed with the choice of agent instead.
 */
export function toolWorthWaitingFor(search: JobSearch): Reason | undefined {
  const { itinerary, lead, world, job, causes, start, stages, request } = search;
  if (!lead || !itinerary || request.from || request.batch || request.interrupts || request.depth === 'full')
    return undefined;
  const isAble = (agent: Agent): boolean => isAbleTo(search.attempt.planner, agent, job);
  if (job.place.agents.size < 2 || (!soleAgent(job) && job.place.crews.every(({ sample }) => isAble(sample))))
    return undefined;
  for (const { kind, use, stack, source } of itinerary.bookings) {
    if (kind !== 'tool' || use !== 'now' || stack.holder === lead) continue;
    const goal = stages[0].centre ?? start;
    const by = (at: Point): number => (distance(start, at) + distance(at, goal)) / lead.speed;
    const fetching = by(positionOf(world, stack));
    const demand =
      fetching > 2 * SHORT_WAIT &&
      stages[0].takes.find((take) => !take.demand.consume && meets(take.demand, source))?.demand;
    if (!demand || demand.quantity > 1 || fetching - by(start) < 2 * SHORT_WAIT) continue;
    const isSooner = (agent: Agent): boolean => {
      if (isAble(agent)) return false;
      const { at, time } = stageEnd(world, agent);
      return 2 * (time - world.now + by(at)) < fetching;
    };
    if (!toolUsers(search, demand).some(isSooner)) continue;
    causes.busy = causes.particular = causes.waitsByChoice = true;
    causes.watchItems(demand, 1);
    return {
      code: 'missing-item',
      name: demand.name,
      message: `It waits for the ${demand.name} that is in use nearby.`,
    };
  }
  return undefined;
}
