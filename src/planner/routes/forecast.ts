import type { Verdict } from '../plan-job';
import type { PlannerContext, Request } from '../request';
import { isReviewed } from '../reserve';
import type { Take } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import type { Itinerary } from './itinerary';
import { Overlay } from './overlay';
import type { RoutedStage } from './parcel';
import { mayChange } from './tools';

// A job is planned again at each stage, and may then give other units to its steps than it first meant to. So the
// later stages of a plan that will be shown are planned in the same way: each from what the one before leaves.

const MOST_EXTRA_STAGES = 32;

/** Replaces the estimates of a plan's later stages. They stand if one cannot be planned for the lead as things are. */
export function forecast(first: JobSearch, planJob: (planner: PlannerContext, request: Request) => Verdict): void {
  const { lead, itinerary, world } = first;
  // A chain that was just worked out has no cursor to go on from. It is planned again from its makers.
  if (!lead || !itinerary || first.stages[0].added || !mayChange(first)) return;
  if (first.stages.some(({ repeats }) => repeats)) return;
  const { jobs, traits, tours, on, policy, hasMakers } = first.attempt.planner;
  const planner: PlannerContext = { world, jobs, traits, tours, on, policy, hasMakers, steps: 0 };
  const overlay = new Overlay(first, lead);
  const plan = (depth: Request['depth']): JobSearch | undefined => {
    const request: Request = { job: overlay.job, lead, depth, overlay };
    const verdict = planJob(planner, request);
    return verdict.ok ? verdict.search : undefined;
  };
  const routedStages: RoutedStage[] = [];
  let search: JobSearch | undefined = first;
  while (search && mayChange(search)) {
    if (planner.steps >= world.settings.searchLimit) return;
    // A job that keeps making again what has spoiled may never end.
    if (!canForecast(search) || routedStages.length > first.stages.length + MOST_EXTRA_STAGES) return;
    const routed = search.itinerary as Itinerary;
    routedStages.push(routed.routedStages[0]);
    overlay.play(search, routed);
    const review = isReviewed(search) || !search.stages[0].worker ? plan('counts') : undefined;
    if (review && review.stages[0].kind !== 'wait') overlay.trim(review);
    search = plan('full');
  }
  if (search?.itinerary) itinerary.routedStages = [...routedStages, ...search.itinerary.routedStages];
}

/** An overlay has no record of other agents, other jobs or the game's own facts. */
function canForecast({ stages, lead, originals }: JobSearch): boolean {
  const isOthers = ({ source: { kind } }: Take): boolean => kind === 'taken' || kind === 'promised';
  return !originals && stages.every(({ worker, takes }) => (worker ?? lead) === lead && !takes.some(isOthers));
}
