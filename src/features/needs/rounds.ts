import type { Need } from '../../model/book';
import { drain, NOTHING } from '../../model/lists';
import { isOutcome } from '../../model/steps';
import { satisfyEffect } from '../../outcomes/satisfy';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';
import { checkSoon } from './deadlines';
import { needOf, needsIn, statesOf } from './state';
import { isAtHand } from './timing';
import { FULL, MARGIN, needValue } from './values';

// Once at it, an agent goes on until one more round would be wasted.

export function needJobEnded({ world }: SchedulerState, job: Job): void {
  const { pinned, status } = job;
  const state = needOf(world, job);
  if (!pinned || !state) return;
  const value = needValue(world, pinned, state);
  const helped =
    state.gain > 0 || value > state.need.seek || (state.lastValue >= 0 && value > state.lastValue + MARGIN);
  if (status !== 'cancelled') state.futile = helped ? 0 : state.futile + 1;
  const hasRisen = state.lastValue < 0 || state.cause !== 'again' || value > state.lastValue + MARGIN;
  const goesOn = status === 'complete' && hasRisen && state.gain > 0 && value + state.gain <= FULL + MARGIN;
  state.cause = goesOn ? 'again' : undefined;
  state.wasUrgent = false;
  state.lastValue = value;
  state.job = undefined;
  state.gain = 0;
  if (goesOn) needsIn(world).goingOn.add(pinned);
  checkSoon(world, pinned);
}

/** Counts what a need's own job gives towards it. */
export function noteGain(world: World, { job }: Agent, need: Need, amount: number): void {
  const state = job && needOf(world, job);
  if (state?.need === need) state.gain += amount;
}

/** How many more rounds like the one under way would not be wasted. */
export function roundsToCome({ world }: SchedulerState, job: Job): number | undefined {
  const state = needOf(world, job);
  if (!state || !job.stage) return undefined;
  const amounts = job.stage.outcomes.map((each) =>
    isOutcome(each, satisfyEffect) && each.params.need === state.need ? each.params.amount : 0,
  );
  const gain = amounts.reduce((sum, amount) => sum + amount, 0);
  return gain > 0 ? Math.floor((FULL - needValue(world, job.pinned as Agent, state)) / gain) - 1 : 0;
}

/** One more round is called off unless it can be had on the spot. */
export function checkRounds(scheduler: SchedulerState, agent: Agent): void {
  for (const state of statesOf(scheduler.world, agent))
    if (state.cause === 'again' && !state.job && !isAtHand(scheduler, agent, state)) state.cause = undefined;
}

/** Agents have been matched. Those whom something more pressing has called away do not come back for one more round. */
export function endRounds({ world }: SchedulerState, _: unknown, isLast: boolean): void {
  const { goingOn, toTend } = needsIn(world);
  for (const agent of isLast ? drain(goingOn) : NOTHING) {
    for (const state of statesOf(world, agent)) {
      if (state.cause !== 'again' || state.job?.stage) continue;
      state.cause = undefined;
      toTend.add(agent);
    }
  }
}
