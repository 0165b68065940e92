import { grow, NOTHING } from '../model/lists';
import { distance } from '../model/space';
import { mayTake } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { positionOf } from '../world/travel';
import { Contest } from './contest';
import { isBarred, outranks, type Queue } from './queues';
import { bestOffer, Force, forceOf, isOpenTo, ranksBefore } from './ranking';
import { claim } from './stages';
import type { Yard } from './yard';

const RESPONDERS = 8;

/** Whether a job with this force may take an agent off what it is doing. */
function overrides(yard: Yard, force: number, { job }: Agent): boolean {
  if (!job) return false;
  // An order that an urgent need put off would otherwise break in a second later, and be put off again.
  return force > Math.max(forceOf(yard, job), job.urgent && force < Force.need ? Force.need : 0);
}

/** Takes a busy agent off its stage for an urgent need or the player's order, provided that can be done. */
export function interruptFor(yard: Yard, agent: Agent, started: Agent[]): void {
  const { crew } = agent;
  if (!crew) return;
  const queues = (yard.queues.personal.get(agent) ?? []).filter(
    (queue) => isOpenTo(queue, crew) && overrides(yard, forceOf(yard, queue.jobs.peek() as Job), agent),
  );
  const offers = queues.flatMap((queue) => bestOffer(yard, queue, crew, agent) ?? []);
  for (const { job } of offers.sort((a, b) => (ranksBefore(a, b) ? -1 : 1)))
    if (interrupt(yard, job, [agent], started)) return;
}

/** Gives the emergency jobs, and the helpers of urgent needs, that no free agent has taken to those busy with less. */
export function respondToEmergency(yard: Yard, started: Agent[]): void {
  const { world } = yard;
  let queues: readonly Queue[] = NOTHING;
  let strongest = 0;
  for (const queue of yard.queues.awake) {
    const force = forceOf(yard, queue.jobs.peek() as Job);
    if (force > 0) queues = grow(queues, queue);
    strongest = Math.max(strongest, force);
  }
  if (strongest === 0) return;
  const mayLeave = (agent: Agent): boolean => overrides(yard, strongest, agent);
  let busy = [...new Set(queues.map(({ place }) => place))].flatMap(({ agents }) => [...agents].filter(mayLeave));
  const jobs =
    busy.length > 0 ? queues.flatMap((queue) => queue.jobs.items.filter((job) => forceOf(yard, job) > 0)) : [];
  for (const job of jobs.sort((a, b) => (outranks(a, b) ? -1 : 1))) {
    if (busy.length === 0) return;
    if (!yard.mayPlan()) {
      world.unsettled = true;
      return;
    }
    const away = (agent: Agent): number => (job.target ? distance(positionOf(world, agent), job.at) : 0);
    const able = busy.filter(
      (agent) =>
        job.cohort &&
        mayTake(agent, job) &&
        overrides(yard, forceOf(yard, job), agent) &&
        !isBarred(job, agent.crew) &&
        !isBarred(job.cohort, agent.crew),
    );
    able.sort((a, b) => away(a) - away(b) || a.serial - b.serial);
    if (able.length > 0 && !interrupt(yard, job, able.slice(0, RESPONDERS), started)) world.unsettled = true;
    busy = busy.filter(mayLeave);
  }
}

function interrupt(yard: Yard, job: Job, agents: Agent[], started: Agent[]): boolean {
  const contest = new Contest(yard, { job, depth: 'route', interrupts: true });
  contest.enter(agents, undefined);
  if (contest.best) claim(yard, contest.best, started);
  else contest.recordFailures();
  return contest.best !== undefined;
}
