import type { Reason } from '../model/reason';
import type { Point } from '../model/space';
import type { Job } from '../world/job-records';
import type { Thing } from '../world/records';
import type { World } from '../world/world';
import type { JobSearch } from './stages/job-search';

/** What the planner asks features. */
export interface PlannerHooks {
  /** Why a plan that has passed on counts may not start. Note on its `causes` what would change that. */
  objectTo(search: JobSearch): Reason | undefined;
  /** Where to stand to work at `centre`, if not at the nearest place. */
  standFor(search: JobSearch, centre: Point, from: Point): Point | undefined;
  /** The things that a job should do without if it can. */
  avoidedBy(world: World, job: Job): readonly Thing[] | undefined;
}

export const PLANNER_HOOKS: readonly (keyof PlannerHooks)[] = ['objectTo', 'standFor', 'avoidedBy'];
