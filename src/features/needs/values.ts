import type { Need } from '../../model/book';
import type { NeedSeed } from '../../model/seeds';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';
import { type NeedState, needsIn } from './state';

export const FULL = 100;
// Timers are kept to the nanosecond, so a value may miss its threshold by a hair.
export const MARGIN = 1e-6;
const SEEK_PRIORITY = 5;
// A need's priority starts at 5 and only rises, so it may take over what an ordinary job has reserved.
export const SOUGHT = SEEK_PRIORITY - 1e-6;

export function needValue(world: World, agent: Agent, { value, slope }: NeedState): number {
  const since = needsIn(world).byAgent.get(agent)?.since ?? world.now;
  return Math.max(0, Math.min(FULL, value + slope * (world.now - since)));
}

export function thresholdOf({ seek, urgent }: Need, value: number): NeedState['threshold'] {
  return value <= MARGIN ? 'empty' : value <= urgent + MARGIN ? 'urgent' : value <= seek + MARGIN ? 'seek' : 'fine';
}

export function isUrgent(world: World, agent: Agent, state: NeedState): boolean {
  return state.cause === 'critical' || needValue(world, agent, state) <= state.need.urgent + MARGIN;
}

/** When a need will have fallen to a value if nothing is done. One that falls only during work can wait for ever. */
export function timeOfValue(world: World, agent: Agent, state: NeedState, value: number): number {
  const { need, rate } = state;
  const above = needValue(world, agent, state) - value;
  if (above <= MARGIN) return world.now;
  return need.whileWorking || rate <= 0 ? Infinity : world.now + (above * need.lasts) / (FULL * rate);
}

/** The seconds until a need is empty, if nothing is done. */
export function secondsLeft(world: World, agent: Agent, state: NeedState): number {
  return timeOfValue(world, agent, state, 0) - world.now;
}

/** The seconds that an agent could spend on something else and still reach a remedy in time. */
export function spareOf(world: World, agent: Agent, state: NeedState): number {
  return secondsLeft(world, agent, state) - state.away;
}

/** Rises evenly from 5 at `seek` to 0 at `urgent`. */
export function needPriority(world: World, agent: Agent, state: NeedState): number {
  const { seek, urgent } = state.need;
  if (state.cause === 'critical') return 0;
  // One more round goes before ordinary work.
  return (
    (state.cause === 'again' ? SOUGHT : SEEK_PRIORITY) *
    Math.max(0, Math.min(1, (needValue(world, agent, state) - urgent) / (seek - urgent)))
  );
}

export function setNeed(world: World, agent: Agent, need: Need, { value, rate }: NeedSeed): void {
  const { byAgent } = needsIn(world);
  if (!byAgent.has(agent))
    byAgent.set(agent, { agent, states: [], since: world.now, timer: undefined, check: undefined });
  changeNeeds(world, agent, (states) => {
    const known = states.find((state) => state.need === need);
    const start = { value: value ?? known?.value ?? FULL, rate: rate ?? known?.rate ?? 1 };
    if (known) Object.assign(known, start, { cause: undefined });
    else
      states.push({
        need,
        ...start,
        slope: 0,
        threshold: 'fine',
        job: undefined,
        lastValue: -1,
        futile: 0,
        wasUrgent: false,
        cause: undefined,
        isPutOff: false,
        away: 0,
        isAtHand: false,
        method: 0,
        gain: 0,
      });
  });
}

export function refill(world: World, agent: Agent, need: Need, amount: number): void {
  changeNeeds(world, agent, (states) => {
    for (const state of states)
      if (state.need === need) state.value = Math.max(0, Math.min(FULL, state.value + amount));
  });
}

/** Call when what an agent is doing may have changed how fast its needs fall. */
export function retimeNeeds(world: World, agent: Agent): void {
  changeNeeds(world, agent, undefined);
}

/** Brings the values up to date, applies `change`, and sets the timer for the next threshold. */
function changeNeeds(world: World, agent: Agent, change: ((states: NeedState[]) => void) | undefined): void {
  const { byAgent, toTend } = needsIn(world);
  const needs = byAgent.size > 0 ? byAgent.get(agent) : undefined;
  if (!needs) return;
  for (const state of needs.states) state.value = needValue(world, agent, state);
  needs.since = world.now;
  change?.(needs.states);
  let next = Infinity;
  for (const state of needs.states) {
    const { need, value } = state;
    const threshold = thresholdOf(need, value);
    state.slope = agent.alive ? slopeOf(agent, state) : 0;
    if (threshold !== state.threshold) {
      state.threshold = threshold;
      world.emit({ type: 'need', time: world.now, agent: agent.id, need: need.name, threshold });
      toTend.add(agent);
    }
    next = Math.min(next, secondsToThreshold(state));
  }
  world.clock.cancel(needs.timer);
  needs.timer = world.clock.set(world.now + next, 'need', needs);
  world.changed?.add(agent);
}

function secondsToThreshold({ need: { seek, urgent }, threshold, value, slope }: NeedState): number {
  if (slope === 0 || threshold === (slope < 0 ? 'empty' : 'fine')) return Infinity;
  const floor = threshold === 'fine' ? seek : threshold === 'seek' ? urgent : 0;
  const ceiling = threshold === 'seek' ? seek : threshold === 'urgent' ? urgent : 0;
  return Math.max(1e-9, ((slope < 0 ? floor : ceiling + 2 * MARGIN) - value) / slope);
}

function slopeOf({ job, state: doing, span }: Agent, { need, rate }: NeedState): number {
  const stage = doing === 'working' ? job?.stage : undefined;
  const fall = (-FULL * rate) / need.lasts;
  if (!job || !stage) return need.whileWorking ? 0 : fall;
  const ownTask = job.task === need.task && stage.maker === '';
  const falls = !ownTask && !(need.whileWorking && job.origin === 'need');
  const left = 1 - (job.progress?.get(stage.maker) ?? 0) / (stage.seconds || 1);
  const restored = span > 0 ? ((stage.restores?.get(need) ?? 0) * left) / span : 0;
  return restored + (falls ? fall : 0);
}

/** The seconds to keep in hand on a way that takes `away`: a quarter of it, and two more unless the need is very quick. */
export function marginFor({ need, rate }: NeedState, away: number): number {
  return away / 4 + Math.min(2, need.lasts / rate / 20);
}
