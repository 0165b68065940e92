import { plus } from '../../model/lists';
import type { Pool } from '../../world/place';
import type { Agent, Element, ResourceNode } from '../../world/records';
import { type Attempt, isAlly, mayUse } from '../request';
import type { JobSearch } from './job-search';

/** Whether the search may use something that is not for the lead, by handing a maker to one whom it is for. */
export function isForHelper({ job, attempt }: JobSearch, thing: Pool | Element | ResourceNode): boolean {
  if (attempt.helper) return mayUse(attempt.helper.agent, thing);
  if (attempt.planner.hasMakers)
    for (const { sample } of job.place.crews)
      if (mayUse(sample, thing) && isAlly(sample, job)) noteHelper(attempt, sample);
  return false;
}

export function noteHelper(attempt: Attempt, agent: Agent): void {
  if (!attempt.helpers.includes(agent)) attempt.helpers = plus(attempt.helpers, agent);
}
