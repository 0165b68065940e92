import { reportPosition } from '../../agents/machine';
import { readPosition } from '../../book/read/commands';
import type { Position } from '../../model/definitions';
import { reject } from '../../model/input-error';
import { DONE, type Result, refuse } from '../../model/status';
import { actionDone, stopWalking } from '../../scheduler/driving';
import type { SchedulerState } from '../../scheduler/state';
import type { Replies } from '../../simulation/api';
import type { Internals } from '../../simulation/feature';
import type { Agent } from '../../world/records';
import { refused } from './refusals';
import { hostIn } from './state';

export function repliesTo({ engine }: Internals): Replies {
  /** Acts on the agent that a ticket is for, if its action is still outstanding. */
  const reply = (ticket: number, act: (scheduler: SchedulerState, agent: Agent) => void): Result =>
    engine.command((scheduler) => {
      const agent = hostIn(scheduler.world).tickets.get(ticket);
      if (!agent) return refuse('stale-action', `Action ${ticket} has ended or been called off.`);
      act(scheduler, agent);
      return DONE;
    });
  return {
    progress: (ticket, progress) => reply(ticket, (scheduler, agent) => noteProgress(scheduler, agent, progress)),
    complete: (ticket) => reply(ticket, actionDone),
    fail: (ticket, why = 'The game could not carry out an action.') =>
      reply(ticket, (scheduler, agent) => {
        hostIn(scheduler.world).tickets.delete(ticket);
        if (agent.job) refused(scheduler, agent.job, agent, why);
        else stopWalking(scheduler.world, agent);
      }),
    actions: () => [...hostIn(engine.scheduler.world).tickets.values()].flatMap(({ hosted }) => hosted?.action ?? []),
  };
}

function noteProgress(scheduler: SchedulerState, agent: Agent, progress: number | Position): void {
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
