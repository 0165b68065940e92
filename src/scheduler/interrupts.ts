import { grow, NOTHING } from '../model/lists';
import { distance } from '../model/space';
import { mayTake } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { positionOf } from '../world/travel';
import { Contest } from './contest';
import { ranksBefore } from './offer';
import { isRuledOut, type JobQueue, outranks } from './queues';
import { bestOffer, forceOf, isOpenTo } from './ranking';
import { startStage } from './starting';
import type { SchedulerState } from './state';

const RESPONDERS = 8;

/** Whether a job with this force may take an agent off what it is doing. */
function overrides(scheduler: SchedulerState, force: number, { job }: Agent): boolean {
  return job !== undefined && force > forceOf(scheduler, job) && !scheduler.on.withstands(scheduler, job, force);
}

/** Takes a busy agent off its stage for a job of its own that has the force, provided that can be done. */
export function interruptFor(scheduler: SchedulerState, agent: Agent, started: Agent[]): void {
  const { crew } = agent;
  if (!crew) return;
  const queues = (scheduler.queues.personal.get(agent) ?? []).filter(
    (queue) => isOpenTo(queue, crew) && overrides(scheduler, forceOf(scheduler, queue.jobs.peek() as Job), agent),
  );
  const offers = queues.flatMap((queue) => bestOffer(scheduler, queue, crew, agent) ?? []);
  for (const { job } of offers.sort((a, b) => (ranksBefore(a, b) ? -1 : 1)))
    if (interrupt(scheduler, job, [agent], started)) return;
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
  if (contest.best) startStage(scheduler, contest.best, started);
  else contest.recordFailures();
  return contest.best !== undefined;
}
