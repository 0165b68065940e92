import type { Cursor } from '../model/agenda';
import type { Demand, Item, Need } from '../model/book';
import type { Reason } from '../model/reason';
import type { Point } from '../model/space';
import type { Job } from '../world/job-records';
import type { Place } from '../world/place';
import type { Agent, Thing } from '../world/records';
import type { Answer } from './pass';
import type { Verdict } from './plan-job';
import type { Attempt, PlannerContext, Request } from './request';
import type { Draft, Promised } from './stages/draft';
import type { JobSearch } from './stages/job-search';

/** What the planner asks features. */
export interface PlannerHooks {
  /** Why a plan that has passed on counts may not start. Note on its `causes` what would change that. */
  objectTo(search: JobSearch): Reason | undefined;
  /** The same, once its stacks have been chosen. */
  objectToRoute(search: JobSearch): Reason | undefined;
  /** Where to stand to work at `centre`, if not at the nearest place. */
  standFor(search: JobSearch, centre: Point, from: Point): Point | undefined;
  /** The things that a job should do without if it can. */
  avoidedBy(planner: PlannerContext, request: Request): readonly Thing[] | undefined;
  /** Whether a job should turn to an item only when nothing else will do. */
  usesLast(planner: PlannerContext, job: Job, item: Item): boolean;
  /** How many free units of an item a job may not have at all. */
  setAside(search: JobSearch, item: Item): number | undefined;
  /** Whether a job may have what is otherwise kept back, since a life depends on it. */
  isVital(planner: PlannerContext, job: Job): boolean;
  /** Whether more of any such item will be wanted in a place, whatever jobs are open. */
  willWant(planner: PlannerContext, place: Place, isSuch: (item: Item) => boolean): boolean;
  needsOf(planner: PlannerContext, agent: Agent): readonly Need[] | undefined;
  /** Plans a job that has a deadline, by asking for timed plans of it. */
  planByDeadline(planner: PlannerContext, request: Request): Verdict | undefined;
  /** Plans a job that may make what it lacks. With no answer, the job is planned from stock. */
  planWithMakers(attempt: Attempt, cursor: Cursor): Answer | undefined;
  /** Called for each search that `planWithMakers` allows to make things. */
  newSupplier(search: JobSearch): Supplier | undefined;
  /** What other jobs, such as its children, will have left over for it when they are done. */
  promisedTo(planner: PlannerContext, job: Job): readonly Promised[] | undefined;
}

/** Puts makers into one search. */
export interface Supplier {
  /** Set while a stage is put off for a maker. */
  readonly goal: object | undefined;
  canMake(demand: Demand, draft: Draft): boolean;
  /** Makes what a stage is short of, and then goes on with it. */
  makeUp(draft: Draft): boolean;
  /** Adds the runs that leave more of something than there is now. */
  makeMore(demand: Demand): boolean;
}

export const PLANNER_HOOKS: readonly (keyof PlannerHooks)[] = [
  'objectTo',
  'objectToRoute',
  'standFor',
  'avoidedBy',
  'usesLast',
  'setAside',
  'isVital',
  'willWant',
  'needsOf',
  'planByDeadline',
  'planWithMakers',
  'newSupplier',
  'promisedTo',
];
