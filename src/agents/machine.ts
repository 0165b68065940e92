import { distance, type Point, samePoint, toPosition } from '../model/space';
import type { AgentState } from '../model/status';
import { isWorkedOn, mayStartAfter, stateOf } from '../world/deeds';
import type { Job } from '../world/job-records';
import type { Agent, Stop } from '../world/records';
import { takeSlots } from '../world/slots';
import { putDownClaimed } from '../world/stock';
import { costBetween, isOffCourse, pathAhead, positionOf, shareDone, track, walkOf } from '../world/travel';
import type { World } from '../world/world';
import { deliver, pickUp, shed } from './handling';
import { train, watchLevels, workRate } from './skills';
import { AGENT_STATES } from './states';

/** Where an agent got to when asked to go on with its route. `outdated` means that its plan no longer holds. */
export type Turn = 'under-way' | 'in-line' | 'at-work' | 'done' | 'outdated' | 'refused';

/** Begins the next action that takes time. */
export function proceed(world: World, agent: Agent): Turn {
  while (agent.route.length > 0) {
    const stop = agent.route[0];
    const { type, reservations } = stop;
    const needless = (type === 'pick' || type === 'deliver') && reservations.length === 0;
    if (!needless && isOffCourse(world, agent)) return 'outdated';
    if (!needless && !samePoint(agent.at, stop.at)) return go(world, agent, stop);
    if (type === 'work' && agent.job && !takeSlots(world, agent.job)) {
      if (agent.state !== 'idling') enter(world, agent, 'idling', 0);
      return 'in-line';
    }
    if (type === 'work' && agent.job?.stage?.seconds !== undefined) return work(world, agent, agent.job);
    if (!needless && (type === 'pick' || type === 'deliver')) {
      return begin(world, agent, type === 'pick' ? 'picking' : 'delivering', world.settings.handling)
        ? 'under-way'
        : 'refused';
    }
    if (type === 'drop') putDownClaimed(world, reservations);
    if (type === 'shed') shed(world, agent);
    agent.route.shift();
  }
  return 'done';
}

/** The present action has run its course. */
export function finishAction(world: World, agent: Agent): void {
  const { state, route, job } = agent;
  if (agent.hosted) world.on.actionEnded(world, agent, false);
  settleAction(world, agent, 1);
  if (state === 'going') return;
  const stop = route.shift() as Stop;
  if (state === 'picking') pickUp(world, agent, stop);
  else if (state === 'delivering') deliver(world, agent, stop);
  else if (job?.stage) world.on.workFinished(world, agent, job.stage);
}

/** Breaks off whatever the agent is doing, where it stands. Work done stays with the job. */
export function halt(world: World, agent: Agent): void {
  if (agent.hosted) world.on.actionEnded(world, agent, true);
  if (agent.timer || agent.hosted) settleAction(world, agent, shareDone(world, agent));
  if (agent.route.length > 0) agent.route = [];
  if (agent.state !== 'idling') enter(world, agent, 'idling', 0);
}

/** A walk that the library times goes on from where the agent is, along the same way. */
export function changeSpeed(world: World, agent: Agent, speed: number): void {
  const { walk, timer, speed: old } = agent;
  agent.speed = speed;
  // A faster agent may be in time for what it was too slow for.
  if (speed > old) world.signals.fire(agent.place.freeKey);
  if (!walk || !timer) return;
  const share = shareDone(world, agent);
  const seconds = ((timer.time - world.now) * old) / speed;
  settleAction(world, agent, share);
  agent.walk = walkOf(pathAhead(walk, share));
  agent.timer = world.clock.set(world.now + seconds, 'action', agent);
  enter(world, agent, 'going', seconds);
}

/** Notes where the host has got an agent to, on a walk that it carries out. */
export function reportPosition(agent: Agent, at: Point): void {
  if (!agent.hosted) return;
  const behind = distance(agent.at, at);
  agent.hosted.at = at;
  agent.hosted.share = behind / (behind + distance(at, agent.route[0].at) || 1);
  track(agent);
}

/** The seconds spent on the present spell of work so far. */
export function secondsWorked(world: World, agent: Agent): number {
  return agent.state === 'working' ? world.now - agent.since : 0;
}

function go(world: World, agent: Agent, { at }: Stop): Turn {
  const { place } = agent;
  const cost = costBetween(place, agent.at, at);
  if (!(cost < Infinity)) return 'outdated';
  agent.walk = walkOf(place.navigator ? place.navigator.path(agent.at, at) : [agent.at, at]);
  if (!begin(world, agent, 'going', cost / agent.speed)) {
    agent.walk = undefined;
    return 'refused';
  }
  track(agent);
  return 'under-way';
}

function work(world: World, agent: Agent, job: Job): Turn {
  const { stage, progress } = job;
  // Another agent may have begun an action that counts on the same fact while this one was on its way.
  if (stage?.deed && !mayStartAfter(world, stage.deed, stateOf(world, job), isWorkedOn)) return 'outdated';
  const left = stage
    ? Math.max(0, (stage.seconds ?? 0) - (progress?.get(stage.maker) ?? 0)) / workRate(stage.trains, agent.levels)
    : 0;
  if (!begin(world, agent, 'working', left)) return 'refused';
  watchLevels(world, agent);
  return 'at-work';
}

function begin(world: World, agent: Agent, state: AgentState, seconds: number): boolean {
  if (world.hooks.host && world.on.offerAction(world, agent, { state, seconds })) return false;
  if (!agent.hosted) agent.timer = world.clock.set(world.now + seconds, 'action', agent);
  enter(world, agent, state, seconds);
  if (agent.hosted) world.on.actionStarted(world, agent);
  return true;
}

function enter(world: World, agent: Agent, to: AgentState, seconds: number): void {
  const from = agent.state;
  if (!AGENT_STATES[from].includes(to)) throw new Error(`${agent.id} is ${from} and cannot start ${to}.`);
  agent.state = to;
  agent.since = world.now;
  agent.span = seconds;
  if (from === 'working' || to === 'working') world.on.workChanged(world, agent);
  world.changed?.add(agent);
  if (!world.outbox.heard.state) return;
  const path = agent.walk?.path.map(toPosition) ?? [];
  world.emit({
    type: 'state',
    time: world.now,
    agent: agent.id,
    from,
    to,
    job: agent.job?.id ?? null,
    at: toPosition(agent.at),
    until: agent.timer?.time ?? null,
    path,
  });
}

/** Books what the present action has done, as far as `share` of it. */
function settleAction(world: World, agent: Agent, share: number): void {
  const { walk, job, hosted } = agent;
  const stage = agent.state === 'working' ? job?.stage : undefined;
  if (walk) {
    agent.at = share === 1 ? agent.route[0].at : positionOf(world, agent);
    agent.walked += walk.length * share;
    world.totals.walked += walk.length * share;
    agent.walk = undefined;
  }

  agent.hosted = undefined;
  agent.timer = world.clock.cancel(agent.timer);
  if (!job || !stage) return;
  world.totals.worked += hosted ? secondsWorked(world, agent) : agent.span * share;
  train(world, agent, stage.trains, agent.span * share);
  enter(world, agent, 'idling', 0);
  if (share < 1) {
    addProgress(world, job, share);
    world.on.workBrokenOff(world, agent, stage);
  }
}

/** Notes that `share` of what remained of the present stage is now done. */
export function addProgress(world: World, job: Job, share: number): void {
  if (!job.stage || share === 0) return;
  const { maker, seconds = 0 } = job.stage;
  const before = job.progress?.get(maker) ?? 0;
  job.progress = (job.progress ?? new Map<string, number>()).set(maker, before + share * (seconds - before));
  job.setbacks = 0;
  world.on.jobAdvanced(world, job);
}
