import { halt, reportPosition } from '../agents/machine';
import { readPosition } from '../book';
import type { Position } from '../model/definitions';
import { reject } from '../model/input-error';
import { DONE, type Result, refuse } from '../model/status';
import { refused } from '../scheduler/refusals';
import type { SchedulerState } from '../scheduler/state';
import { setFree } from '../world/crews';
import type { Agent } from '../world/records';

/** Acts on the agent that a ticket is for, if its action is still outstanding. */
export function withTicket(scheduler: SchedulerState, ticket: number, act: (agent: Agent) => void): Result {
  const agent = scheduler.world.tickets.get(ticket);
  if (!agent) return refuse('stale-action', `Action ${ticket} has ended or been called off.`);
  act(agent);
  return DONE;
}

export function noteProgress(scheduler: SchedulerState, agent: Agent, progress: number | Position): void {
  const { hosted, walk } = agent;
  if (!hosted) return;
  if (typeof progress === 'number') {
    if (!(progress >= 0 && progress <= 1)) reject(['progress'], `must be from 0 to 1, not ${progress}`);
    hosted.at = undefined;
    hosted.share = progress;
  } else {
    const at = readPosition(progress, ['progress']);
    if (!walk) reject(['progress'], 'a position is only for a go action; give a share from 0 to 1');
    reportPosition(agent, at);
  }
  scheduler.world.changed?.add(agent);
  scheduler.on.agentMoved(scheduler, agent);
}

export function failAction(scheduler: SchedulerState, agent: Agent, why: string): void {
  const { world } = scheduler;
  const { messages } = world.outbox;
  const told = messages.length;
  if (agent.job) refused(scheduler, agent.job, agent, why);
  else {
    halt(world, agent);
    setFree(world, agent);
  }
  // The host need not be told to call off what it has just given up.
  messages.splice(
    messages.findIndex(({ type }, index) => index >= told && type === 'cancel'),
    1,
  );
}
