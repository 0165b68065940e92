import type { Host, HostAction } from '../../model/hooks';
import { reject } from '../../model/input-error';
import { toPosition } from '../../model/space';
import type { AgentState } from '../../model/status';
import type { Agent } from '../../world/records';
import { unitsOf } from '../../world/stock';
import type { World } from '../../world/world';
import { hostIn } from './state';

const HOSTED: Readonly<Record<AgentState, HostAction['type'] | undefined>> = {
  idling: undefined,
  going: 'go',
  picking: 'pick',
  delivering: 'deliver',
  working: 'work',
};

/** Hands an action over if the host handles its type, unless the host refuses it. */
export function offerAction(
  world: World,
  agent: Agent,
  { state, seconds }: { state: AgentState; seconds: number },
): 'refused' | undefined {
  const host = world.hooks.host as Host;
  const type = HOSTED[state] as HostAction['type'];
  const handles = host.handles.includes(type);
  if (!handles && !host.allow) return undefined;
  const action = actionOf(world, agent, type, seconds);
  if (host.allow && !world.ask(() => host.allow?.(action), false)) return 'refused';
  if (!handles) return undefined;
  hostIn(world).lastTicket = action.ticket;
  hostIn(world).tickets.set(action.ticket, agent);
  agent.hosted = { action, share: 0, at: undefined };
  return undefined;
}

/** The host need not be told to call off an action whose ticket it has handed back. */
export function actionEnded(world: World, agent: Agent, isCalledOff: boolean): void {
  const wasOut = hostIn(world).tickets.delete(agent.hosted?.action.ticket ?? 0);
  if (wasOut && isCalledOff) tellHost(world, 'cancel', agent);
}

/** A job whose action the host could not even start fails, like any other whose callback throws. */
export function tellHost({ outbox, hooks }: World, method: 'start' | 'cancel', { hosted }: Agent): void {
  if (!hosted) return;
  const { action } = hosted;
  outbox.messages.push({
    job: action.job,
    call: () => hooks.host?.[method]?.(action),
    failingJob: (world) => hostIn(world).tickets.get(action.ticket)?.job,
  });
}

function actionOf(world: World, agent: Agent, type: HostAction['type'], seconds: number): HostAction {
  const { job, route, walk } = agent;
  const [{ at, reservations }] = route;
  const basics = {
    ticket: hostIn(world).lastTicket + 1,
    agent: agent.id,
    job: job?.id ?? null,
    at: toPosition(at),
    seconds,
  };
  if (type === 'go') return { ...basics, type, path: walk?.path.map(toPosition) ?? [] };
  if (type === 'work') return { ...basics, type, task: job?.stage?.name ?? '', target: job?.stage?.target?.id ?? null };
  const [{ thing }] = reservations;
  return { ...basics, type, item: thing.type === 'stack' ? thing.item.name : '', quantity: unitsOf(reservations) };
}

/** With no host to finish them, outstanding actions are timed from the share that was reported done. */
export function takeBackActions(world: World): void {
  if (world.hooks.host) return;
  for (const agent of hostIn(world).tickets.values()) {
    agent.since = world.now - agent.span * (agent.hosted?.share ?? 0);
    agent.timer = world.clock.set(agent.since + agent.span, 'action', agent);
    agent.hosted = undefined;
  }
  hostIn(world).tickets.clear();
}

const ACTIONS = ['go', 'pick', 'deliver', 'work'];

export function checkHost({ handles, start }: Host): void {
  const expected = `expected ${ACTIONS.join(', ')}`;
  if (!Array.isArray(handles)) reject(['host', 'handles'], `must be a list; ${expected}`);
  const unknown = handles.findIndex((type) => !ACTIONS.includes(type));
  if (unknown >= 0) reject(['host', 'handles', unknown], `unknown action "${handles[unknown]}"; ${expected}`);
  if (typeof start !== 'function') reject(['host', 'start'], 'must be a function');
}
