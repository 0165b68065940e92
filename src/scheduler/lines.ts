import { SHORT_WAIT } from '../agents/estimate';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { isTurn } from '../world/slots';
import { advance } from './driving';
import { forceOf, priorityOf } from './ranking';
import type { SchedulerState } from './state';

// The agent who has just left a slot may go straight on with its next run there, but not for ever.
const PATIENCE = 3 * SHORT_WAIT;

/**
 * Gives the slots that have come free to those who stand waiting: the most urgent first, and then the first to come.
 * Unless `all`, only to those who cannot wait until agents have been matched. Returns whether anything was done.
 */
export function callNext(scheduler: SchedulerState, all: boolean): boolean {
  const { ledger, vacated, now } = scheduler.world;
  const since = ({ agent }: Job): number => (agent as Agent).since;
  const spare = (job: Job): number => scheduler.on.secondsToSpare(scheduler, job) ?? 0;
  const cannotWait = (job: Job): boolean => forceOf(scheduler, job) > 0 || now - since(job) >= PATIENCE;
  for (const thing of vacated) {
    const waiting = ledger.on(thing).flatMap(({ job }) => (isWaiting(job) ? [job] : []));
    if (!all && !waiting.some(cannotWait)) continue;
    vacated.delete(thing);
    waiting.sort(
      (a, b) =>
        forceOf(scheduler, b) - forceOf(scheduler, a) ||
        priorityOf(scheduler, a) - priorityOf(scheduler, b) ||
        spare(a) - spare(b) ||
        since(a) - since(b) ||
        a.serial - b.serial,
    );
    for (const job of waiting)
      if (isWaiting(job) && !scheduler.world.broken.has(job)) advance(scheduler, job.agent as Agent);
    return true;
  }
  return false;
}

function isWaiting({ agent, reservations }: Job): boolean {
  return agent?.state === 'idling' && agent.route.length === 1 && reservations.some(isTurn);
}
