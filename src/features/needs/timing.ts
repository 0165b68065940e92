import { SHORT_WAIT, stageEnd } from '../../agents/estimate';
import { NOTHING } from '../../model/lists';
import { between, distance, type Point } from '../../model/space';
import { planJob, type Verdict } from '../../planner/plan-job';
import type { Itinerary } from '../../planner/routes/itinerary';
import type { PlannedStop } from '../../planner/routes/parcel';
import type { JobSearch } from '../../planner/stages/job-search';
import { forceOf } from '../../scheduler/ranking';
import { startAtOnce } from '../../scheduler/starting';
import type { SchedulerState } from '../../scheduler/state';
import type { Agent } from '../../world/records';
import { positionOf } from '../../world/travel';
import { NEARLY_FULL } from './deadlines';
import { postNeedJob, trialJob } from './jobs';
import { deadlinesOf, planRemedy, reliefAt } from './remedies';
import { type NeedState, needOf, statesOf } from './state';
import { marginFor, needValue, timeOfValue } from './values';

// Whether a need goes before a trip, or after the stage in hand.

/** Has an agent meet a need first, if the trip that it is about to begin would be abandoned for that. */
export function meetNeedFirst(scheduler: SchedulerState, { job, lead, itinerary, stages }: JobSearch): boolean {
  const { world } = scheduler;
  const states = statesOf(world, lead);
  const work = states.length > 0 ? itinerary?.routedStages[0].stops.at(-1) : undefined;
  if (!lead || !work || stages[0].worker !== lead || job.kind === 'personal' || forceOf(scheduler, job) > 0)
    return false;
  const trip = work.start - world.now;
  for (const state of trip > SHORT_WAIT ? states : NOTHING) {
    const { need, futile, away } = state;
    const leavesAt = Math.min(
      timeOfValue(world, lead, state, need.urgent),
      need.fatal ? timeOfValue(world, lead, state, 0) - away - trip - marginFor(state, away + trip) : Infinity,
    );
    const wouldFinish = work.end <= leavesAt + (need.fatal ? 0 : trip);
    if (wouldFinish || leavesAt - work.start > trip || futile > 0 || needValue(world, lead, state) > NEARLY_FULL)
      continue;
    if (state.job && scheduler.jobs.rootOf(job) === state.job) continue;
    const verdict = state.job?.halted ? undefined : planNow(scheduler, lead, state);
    const saves = verdict?.ok && savesWalking(verdict.search, (itinerary as Itinerary).routedStages[0].stops, leavesAt);
    if (saves && startNow(scheduler, lead, state)) return true;
  }
  return false;
}

/** Whether going by way of a remedy first is clearly shorter than turning off a route for it at `leavesAt`. */
function savesWalking(
  { world, itinerary, start, lead }: JobSearch,
  stops: readonly PlannedStop[],
  leavesAt: number,
): boolean {
  const remedy = itinerary?.routedStages.at(-1)?.stops.at(-1)?.at ?? start;
  const toRemedy = (point: Point): number => distance(point, remedy) / (lead as Agent).speed;
  const work = stops[stops.length - 1];
  const gone = Math.max(0, Math.min(leavesAt, work.start) - world.now);
  const turnsAt = between(start, work.at, gone / (work.start - world.now));
  const first = toRemedy(start) + toRemedy(stops[0].at) + work.start - stops[0].start;
  return first + SHORT_WAIT < gone + toRemedy(turnsAt) + toRemedy(work.at);
}

/** Whether one more round of a need's task can be had on the spot. */
export function isAtHand(scheduler: SchedulerState, agent: Agent, state: NeedState): boolean {
  const verdict = planNow(scheduler, agent, state);
  const patience = Math.max(SHORT_WAIT, scheduler.traits.of(state.need.task).work);
  return verdict?.ok === true && reliefAt(verdict.search) <= scheduler.world.now + patience;
}

/** A need that is not fatal lets a stage finish, if that is quicker than the walk to its remedy and back. */
export function letStageFinish({ world }: SchedulerState, { job, lead, itinerary }: JobSearch): boolean {
  const state = needOf(world, job);
  const remedy = itinerary?.routedStages[0].stops.at(-1)?.at;
  if (!state || state.need.fatal || !lead?.job || !remedy) return false;
  const { at, time } = stageEnd(world, lead);
  const here = positionOf(world, lead);
  const wasted = (distance(here, remedy) + distance(remedy, at) - distance(here, at)) / lead.speed;
  state.isPutOff = time - world.now < wasted;
  return state.isPutOff;
}

function planNow(scheduler: SchedulerState, agent: Agent, state: NeedState): Verdict | undefined {
  const job = state.job ?? trialJob(scheduler, agent, state);
  if (job.stage) return undefined;
  return planRemedy(scheduler, { job, lead: agent, depth: 'route' }, state, deadlinesOf(scheduler.world, agent, state));
}

function startNow(scheduler: SchedulerState, agent: Agent, state: NeedState): boolean {
  const job = state.job ?? postNeedJob(scheduler, agent, state);
  const verdict = job.halted ? undefined : planJob(scheduler, { job, lead: agent, depth: 'route' });
  if (!verdict?.ok || verdict.search.stages[0].worker !== agent) return false;
  startAtOnce(scheduler, verdict.search);
  return agent.job === job;
}
