import { arrivalOf, SHORT_WAIT, stageEnd } from '../../agents/estimate';
import { NOTHING } from '../../model/lists';
import { distance, ORIGIN, type Point } from '../../model/space';
import type { JobSearch } from '../../planner/stages/job-search';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Pool } from '../../world/place';
import type { Agent, Stack } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { trialJob } from './jobs';
import { deadlinesOf, planRemedy, reliefAt } from './remedies';
import { type AgentNeeds, type NeedState, needOf, needsIn } from './state';
import { isUrgent, marginFor, needValue, secondsLeft, spareOf, timeOfValue } from './values';

// An agent leaves in time to reach a remedy alive.

// Walking away from a remedy uses up the time to spare twice as fast as standing still does.
const CHECKS_IN_SPARE = 2.5;
// Fuller than this, meeting a need would not get an agent any further.
export const NEARLY_FULL = 90;

/** Works out how far off each fatal need's remedy is, which must be gone for now, and when to look again. */
export function checkDeadlines(scheduler: SchedulerState, needs: AgentNeeds): void {
  const { world } = scheduler;
  const { agent, states } = needs;
  const isFalling = (state: NeedState): boolean => state.need.fatal && timeOfValue(world, agent, state, 0) < Infinity;
  const remedies = (agent.alive ? states.filter(isFalling) : NOTHING).map((state) =>
    remedyFor(scheduler, agent, state),
  );
  needs.check = world.clock.cancel(needs.check);
  if (remedies.length === 0) return;
  const orders = remedies.map((first) => beginningWith(first, remedies, agent.speed));
  for (const { first, slack } of orders)
    first.state.isAtHand =
      first.at !== undefined &&
      first.state.away <= SHORT_WAIT &&
      slack > 0 &&
      (agent.job ?? first.state.job) === first.state.job;
  const best = orders.reduce((a, b) => (b.spare > a.spare ? b : a));
  // An order that was set out on is kept for as long as it is in time.
  const begun = orders.find(({ first }) => first.state.cause === 'critical');
  const { first, spare, margin } = begun && (begun.slack >= 0 || best.slack < 0) ? begun : best;
  const isDue = begun !== undefined || (spare <= 0 && needValue(world, agent, first.state) <= NEARLY_FULL);
  if (isDue && first !== begun?.first) {
    if (begun) begun.first.state.cause = undefined;
    first.state.cause = 'critical';
    needsIn(world).toTend.add(agent);
  }
  if (!isDue || remedies.length > 1)
    needs.check = world.clock.set(world.now + Math.max(margin, spare) / CHECKS_IN_SPARE, 'need-check', needs);
}

/** Where a need can be met, and how long that takes once there. */
interface Remedy {
  readonly state: NeedState;
  readonly at: Point | undefined;
  /** The seconds that it takes to get there, over those of the straight line. */
  readonly extra: number;
  readonly left: number;
  readonly work: number;
}

/** How much time there is to spare if one need is met first and the rest as they run out, with a margin and without. */
function beginningWith(
  first: Remedy,
  all: readonly Remedy[],
  speed: number,
): { first: Remedy; slack: number; spare: number; margin: number } {
  let time = first.state.away;
  const margin = marginFor(first.state, time);
  let slack = first.left - time;
  let spare = slack - margin;
  let last = first;
  for (const next of all.filter((each) => each !== first).sort((a, b) => a.left - b.left)) {
    time += last.work + (last.at && next.at ? distance(last.at, next.at) / speed : 0) + next.extra;
    slack = Math.min(slack, next.left - time);
    // There must also be time for more than one round of the first.
    spare = Math.min(spare, next.left - time - marginFor(next.state, time) - 2 * SHORT_WAIT);
    last = next;
  }
  return { first, slack, spare, margin };
}

/** Has an agent's deadlines and jobs looked at again in this moment. */
export function checkSoon(world: World, agent: Agent): void {
  const { byAgent, toTend } = needsIn(world);
  const needs = byAgent.get(agent);
  if (!needs) return;
  needs.check = world.clock.cancel(needs.check);
  toTend.add(agent);
}

export function secondsToSpare({ world }: SchedulerState, job: Job): number | undefined {
  const state = needOf(world, job);
  const agent = job.pinned as Agent;
  if (!state || !isUrgent(world, agent, state)) return undefined;
  return Math.min(Number.MAX_VALUE, spareOf(world, agent, state));
}

/** Also brings the need's `away` up to date. With no remedy to be had, that stays as it was. */
function remedyFor(scheduler: SchedulerState, agent: Agent, state: NeedState): Remedy {
  const { world } = scheduler;
  const { job } = state;
  const left = secondsLeft(world, agent, state);
  const remedy = (at: Point, arrival: number, end: number): Remedy => {
    state.away = arrival - world.now;
    const extra = Math.max(0, state.away - distance(positionOf(world, agent), at) / agent.speed);
    // Long work, such as sleep, is broken off when the next need calls.
    return { state, at, extra, left, work: Math.min(end - arrival, 2 * SHORT_WAIT) };
  };
  if (job?.agent && job.stage?.maker === '') {
    const { at, time } = stageEnd(world, agent);
    return remedy(at, arrivalOf(world, agent), time);
  }
  const { last } = deadlinesOf(world, agent, state);
  const trial = job?.stage ? job : { ...(job ?? trialJob(scheduler, agent, state)), priority: 0 };
  const request = { job: trial, lead: agent, interrupts: agent.job !== trial, depth: 'route' } as const;
  let verdict = planRemedy(scheduler, request, state, { urgent: world.now, last });
  const avoids = verdict.ok && !job?.agent ? mayBeGone(verdict.search) : NOTHING;
  if (avoids.length > 0) {
    const sure = planRemedy(scheduler, { ...request, avoids }, state, { urgent: world.now, last });
    if (sure.ok && reliefAt(sure.search) <= world.now + left) verdict = sure;
  }
  const stage = verdict.ok ? verdict.search.itinerary?.routedStages.at(-1) : undefined;
  if (!verdict.ok || !stage) return { state, at: undefined, extra: state.away, left, work: 0 };
  return remedy(stage.stops.at(-1)?.at ?? verdict.search.start, reliefAt(verdict.search), stage.end);
}

/** The stock that a plan counts on and that others could use up first, since there is not enough to go round. */
function mayBeGone({ itinerary, job, lead }: JobSearch): readonly Stack[] {
  const others = job.place.agents.size - 1;
  const pools = new Set<Pool>();
  for (const { kind, stack } of itinerary?.bookings ?? NOTHING)
    if (kind === 'material' && stack.holder !== lead && stack.pool && stack.pool.free <= 2 * others)
      pools.add(stack.pool);
  return [...pools]
    .flatMap(({ lying, held, reserved }) => [...lying.within(ORIGIN, Infinity), ...held, ...reserved])
    .filter(({ holder }) => holder !== lead);
}
