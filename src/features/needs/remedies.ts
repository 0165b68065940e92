import { withoutChain } from '../../model/agenda';
import { NOTHING } from '../../model/lists';
import { isOutcome } from '../../model/steps';
import { satisfyEffect } from '../../outcomes/satisfy';
import type { Failure } from '../../planner/failure-causes';
import { planJob, type Success, type Verdict } from '../../planner/plan-job';
import type { PlannerContext, Request } from '../../planner/request';
import type { RoutedStage } from '../../planner/routes/parcel';
import { choicesIn } from '../../planner/runs';
import type { JobSearch } from '../../planner/stages/job-search';
import { combine } from '../../scheduler/review';
import { asksFor } from '../../tasks/traits';
import type { Job } from '../../world/job-records';
import type { Agent, Stack, Thing } from '../../world/records';
import type { World } from '../../world/world';
import { type NeedState, needOf, statesOf } from './state';
import { MARGIN, marginFor, secondsLeft, spareOf, timeOfValue } from './values';
// A need's `oneOf` is an order of preference, and its job has a deadline.

/** The times that a need's plan is held against. */
export interface Deadlines {
  /** Until then, a preferred method may be made or waited for. */
  readonly urgent: number;
  /** After that, a plan is no use. */
  readonly last: number;
}

export function deadlinesOf(world: World, agent: Agent, state: NeedState): Deadlines {
  const { need, cause } = state;
  let last = need.fatal ? timeOfValue(world, agent, state, 0) : Infinity;
  // The way to this remedy may have to be walked back, to reach that of another fatal need.
  for (const other of need.fatal ? statesOf(world, agent) : NOTHING)
    if (other !== state && other.need.fatal) last = Math.min(last, world.now + spareOf(world, agent, other) / 3);
  return {
    urgent: cause === 'critical' ? world.now : Math.min(last, timeOfValue(world, agent, state, need.urgent)),
    last,
  };
}

export function planNeedJob(planner: PlannerContext, request: Request): Verdict | undefined {
  const { job, lead, timed, batch, overlay } = request;
  const state = lead && !timed && !batch && !overlay ? needOf(planner.world, job) : undefined;
  return state && planRemedy(planner, request, state, deadlinesOf(planner.world, lead as Agent, state));
}

/** The first method that is in time, else the quickest. */
export function planRemedy(planner: PlannerContext, request: Request, state: NeedState, deadlines: Deadlines): Verdict {
  const { job } = request;
  const depth = request.depth === 'full' ? 'full' : 'route';
  const methods = methodsToTry(state, job);
  const late: Success[] = [];
  const failures: Failure[] = [];
  for (const [at, method] of methods.entries()) {
    let verdict = planJob(planner, { ...request, depth, method, timed: true });
    if (verdict.ok && reliefAt(verdict.search) > deadlines.last)
      verdict = planJob(planner, { ...request, depth, method, timed: true, hurries: true });
    const hasFallback = at < methods.length - 1;
    if (verdict.ok) {
      // Making that has begun is seen through, or the agent would drop it as the need turned urgent.
      const isKept = method?.index === state.method && withoutChain(job.cursor) !== undefined;
      const isMade = hasFallback && !isKept && verdict.search.stages.some(({ owner }) => owner);
      const relief = reliefAt(verdict.search);
      // A preference is not worth a close race, which any small wait on the way would lose.
      const margin = hasFallback ? marginFor(state, relief - planner.world.now) / 2 : 0;
      if (relief <= Math.min(isMade ? deadlines.urgent : Infinity, deadlines.last - margin)) return verdict;
      late.push(verdict);
    } else {
      failures.push(verdict);
      if (verdict.reason.code === 'error') return verdict;
      if (hasFallback && isWorthWaitingFor(verdict, planner.world.now, deadlines)) return combine(failures.reverse());
    }
  }
  if (late.length === 0) return combine(failures);
  return late.reduce((a, b) => (reliefAt(b.search) < reliefAt(a.search) ? b : a));
}

/** What others carry for a low fatal need of their own. A need's job takes that only if it is in much more of a hurry. */
export function keptByOthers({ world, traits }: PlannerContext, { job, hurries, lead }: Request): Thing[] | undefined {
  const state = lead && needOf(world, job);
  if (!state) return undefined;

  const enough = hurries ? 2 * secondsLeft(world, lead, state) : Infinity;
  const isKept = ({ holder, item }: Stack): boolean =>
    holder?.type === 'agent' &&
    holder !== lead &&
    statesOf(world, holder).some(
      (other) =>
        other.need.fatal &&
        other.job &&
        secondsLeft(world, holder, other) <= enough &&
        asksFor(traits.of(other.need.task), (each) => each === item),
    );
  return traits
    .of(job.task)
    .demands.flatMap(({ accepts, consume }) => (consume ? accepts : NOTHING))
    .flatMap(({ item }) => job.place.itemIndex(item).pools)
    .flatMap(({ held, reserved }) => [...held.members, ...reserved.members].filter(isKept));
}

/** When the work that meets the need begins. */
export function reliefAt({ itinerary, world }: JobSearch): number {
  const stages = itinerary?.routedStages ?? NOTHING;
  const relieves = ({ draft }: RoutedStage): boolean =>
    !draft.owner && (Boolean(draft.restores?.size) || draft.outcomes.some((each) => isOutcome(each, satisfyEffect)));
  const stage = stages.find(relieves) ?? stages.at(-1);
  return stage?.stops.at(-1)?.start ?? stage?.end ?? world.now;
}

function methodsToTry({ need, cause, threshold, method }: NeedState, job: Job): readonly Request['method'][] {
  const [of] = choicesIn(need.task);
  // A job that is part of the way through a method keeps to it, as any other does.
  if (!of || job.chosen.length > 0 || job.progress?.has('')) return [undefined];
  // Another method might give more than there is room for.
  if (cause === 'again' && threshold === 'fine') return [{ of, index: Math.min(method, of.length - 1) }];
  return of.map((_, index) => ({ of, index }));
}

function isWorthWaitingFor(
  { causes: { busy, lacksSlot, freeAt } }: Failure,
  now: number,
  { urgent }: Deadlines,
): boolean {
  return busy && now < urgent - MARGIN && (!lacksSlot || (freeAt < Infinity && freeAt <= urgent));
}
