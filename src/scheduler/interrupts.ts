import { grow, NOTHING } from '../model/lists';
import { distance } from '../model/space';
import { mayTake } from '../planner/request';
import { type Crew, isFree } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { positionOf } from '../world/travel';
import { Contest } from './contest';
import { type Offer, ranksBefore } from './offer';
import { isOpenTo, isRuledOut, type JobQueue, outranks } from './queues';
import { bestOffer, forceOf } from './ranking';
import { startStage } from './starting';
import type { SchedulerState } from './state';

const RESPONDERS = 8;

/** Whether a job with this force may take an agent off what it is doing. */
function overrides(scheduler: SchedulerState, force: number, { job }: Agent): boolean {
  return job !== undefined && force > forceOf(scheduler, job) && !scheduler.on.withstands(scheduler, job, force);
}

/** Takes busy agents off their stages for jobs of their own that have the force, provided that those can be done. */
export function interruptAll(scheduler: SchedulerState, agents: readonly Agent[], started: Agent[]): void {
  let offers: Offer[] = [];
  for (const agent of agents) {
    const { crew } = agent;
    for (const queue of (crew && !isFree(agent) && scheduler.queues.personal.get(agent)) || NOTHING) {
      const mayInterrupt =
        isOpenTo(queue, crew as Crew) && overrides(scheduler, forceOf(scheduler, queue.jobs.peek() as Job), agent);
      const offer = mayInterrupt && bestOffer(scheduler, queue, crew as Crew, agent);
      if (offer) offers = grow(offers, offer);
    }
  }
  for (const { job, queue, force, agent } of offers.sort((a, b) => (ranksBefore(a, b) ? -1 : 1)))
    if (job.queue === queue && overrides(scheduler, force, agent as Agent))
      interrupt(scheduler, job, [agent as Agent], started);
}

/** Gives the jobs that have force, and that no free agent has taken, to those busy with less. */
export function respondToEmergency(scheduler: SchedulerState, started: Agent[]): void {
  const { world } = scheduler;
  let queues: readonly JobQueue[] = NOTHING;
  let strongest = 0;
  for (const queue of scheduler.queues.awake) {
    const force = forceOf(scheduler, queue.jobs.peek() as Job);
    if (force > 0) queues = grow(queues, queue);
    strongest = Math.max(strongest, force);
  }
  if (strongest === 0) return;
  const mayLeave = (agent: Agent): boolean => overrides(scheduler, strongest, agent);
  let busy = [...new Set(queues.map(({ place }) => place))].flatMap(({ agents }) => [...agents].filter(mayLeave));
  const jobs =
    busy.length > 0 ? queues.flatMap((queue) => queue.jobs.items.filter((job) => forceOf(scheduler, job) > 0)) : [];
  for (const job of jobs.sort((a, b) => (outranks(a, b) ? -1 : 1))) {
    if (busy.length === 0) return;
    if (!scheduler.mayPlan()) {
      world.unsettled = true;
      return;
    }
    const away = (agent: Agent): number => (job.target ? distance(positionOf(world, agent), job.at) : 0);
    const able = busy.filter(
      (agent) =>
        job.queue &&
        mayTake(agent, job) &&
        overrides(scheduler, forceOf(scheduler, job), agent) &&
        !isRuledOut(job, agent.crew) &&
        !isRuledOut(job.queue, agent.crew),
    );
    able.sort((a, b) => away(a) - away(b) || a.serial - b.serial);
    if (able.length > 0 && !interrupt(scheduler, job, able.slice(0, RESPONDERS), started)) world.unsettled = true;
    busy = busy.filter(mayLeave);
  }
}

function interrupt(scheduler: SchedulerState, job: Job, agents: Agent[], started: Agent[]): boolean {
  const contest = new Contest(scheduler, { job, depth: 'route', interrupts: true });
  contest.enter(agents, undefined);
  if (!contest.best) contest.recordFailures();
  else if (!scheduler.on.divert(scheduler, contest.best)) startStage(scheduler, contest.best, started);
  return contest.best !== undefined;
}
