import type { Host, HostAction } from '../model/hooks';
import { distance, type Point, samePoint, toPosition } from '../model/space';
import type { AgentState } from '../model/status';
import { isWorkedOn, mayStartAfter, stateOf } from '../world/deeds';
import type { Job } from '../world/job-records';
import { leaveNode } from '../world/nodes';
import type { Agent, Stop } from '../world/records';
import { putDownClaimed, unitsOf } from '../world/stock';
import { costBetween, isOffCourse, pathAhead, positionOf, shareDone, track, walkOf } from '../world/travel';
import type { World } from '../world/world';
import { deliver, pickUp, shed } from './handling';
import { train, watchLevels, workRate } from './skills';
import { AGENT_STATES } from './states';

/** Where an agent got to when asked to go on with its route. `outdated` means that its plan no longer holds. */
export type Turn = 'under-way' | 'at-work' | 'done' | 'outdated' | 'refused';

const HOSTED: Readonly<Record<AgentState, HostAction['type'] | undefined>> = {
  idling: undefined,
  going: 'go',
  picking: 'pick',
  delivering: 'deliver',
  working: 'work',
};

/** Begins the next action that takes time. */
export function proceed(world: World, agent: Agent): Turn {
  while (agent.route.length > 0) {
    const stop = agent.route[0];
    const { type, reservations } = stop;
    const needless = (type === 'pick' || type === 'deliver') && reservations.length === 0;
    if (!needless && isOffCourse(world, agent)) return 'outdated';
    if (!needless && !samePoint(agent.at, stop.at)) return go(world, agent, stop);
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
  settleAction(world, agent, 1);
  if (state === 'going') return;
  const stop = route.shift() as Stop;
  if (state === 'picking') pickUp(world, agent, stop);
  else if (state === 'delivering') deliver(world, agent, stop);
  else if (job?.stage) world.on.workFinished(world, agent, job.stage);
}

/** Breaks off whatever the agent is doing, where it stands. Work done stays with the job. */
export function halt(world: World, agent: Agent): void {
  if (agent.hosted) world.outbox.messages.push({ type: 'cancel', action: agent.hosted.action });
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
  const { host } = world.hooks;
  if (host && !offerTo(host, world, agent, HOSTED[state] as HostAction['type'], seconds)) return false;
  if (!agent.hosted) agent.timer = world.clock.set(world.now + seconds, 'action', agent);
  enter(world, agent, state, seconds);
  if (agent.hosted) world.outbox.messages.push({ type: 'start', action: agent.hosted.action });
  return true;
}

/** Hands an action over if the host handles its type. Returns false if the host refuses it. */
function offerTo(host: Host, world: World, agent: Agent, type: HostAction['type'], seconds: number): boolean {
  const handles = host.handles.includes(type);
  if (!handles && !host.allow) return true;
  const action = actionOf(world, agent, type, seconds);
  if (host.allow && !world.ask(() => host.allow?.(action), false)) return false;
  if (!handles) return true;
  world.lastTicket = action.ticket;
  world.tickets.set(action.ticket, agent);
  agent.hosted = { action, share: 0, at: undefined };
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
  if (hosted) world.tickets.delete(hosted.action.ticket);
  agent.hosted = undefined;
  agent.timer = world.clock.cancel(agent.timer);
  if (!job || !stage) return;
  world.totals.worked += hosted ? secondsWorked(world, agent) : agent.span * share;
  train(world, agent, stage.trains, agent.span * share);
  enter(world, agent, 'idling', 0);
  if (share < 1) {
    addProgress(job, share);
    if (stage.target?.type === 'node') leaveNode(world, stage.target, agent);
  }
}

/** Notes that `share` of what remained of the present stage is now done. */
export function addProgress(job: Job, share: number): void {
  if (!job.stage || share === 0) return;
  const { maker, seconds = 0 } = job.stage;
  const before = job.progress?.get(maker) ?? 0;
  job.progress = (job.progress ?? new Map<string, number>()).set(maker, before + share * (seconds - before));
  job.setbacks = job.refusals = 0;
}

function actionOf(world: World, agent: Agent, type: HostAction['type'], seconds: number): HostAction {
  const { job, route, walk } = agent;
  const [{ at, reservations }] = route;
  const basics = { ticket: world.lastTicket + 1, agent: agent.id, job: job?.id ?? null, at: toPosition(at), seconds };
  if (type === 'go') return { ...basics, type, path: walk?.path.map(toPosition) ?? [] };
  if (type === 'work') return { ...basics, type, task: job?.stage?.name ?? '', target: job?.stage?.target?.id ?? null };
  const [{ thing }] = reservations;
  return { ...basics, type, item: thing.type === 'stack' ? thing.item.name : '', quantity: unitsOf(reservations) };
}
