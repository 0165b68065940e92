import { SHORT_WAIT, stageEnd } from '../../agents/estimate';
import { distance } from '../../model/space';
import { planJob } from '../../planner/plan-job';
import { isAbleTo, mayTake } from '../../planner/request';
import type { Itinerary } from '../../planner/routes/itinerary';
import type { JobSearch } from '../../planner/stages/job-search';
import { isLocated, isRuledOut, outranks } from '../../scheduler/queues';
import { forceOf } from '../../scheduler/ranking';
import { startAtOnce } from '../../scheduler/starting';
import type { SchedulerState } from '../../scheduler/state';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { ByPriority } from './state';

// A more urgent job takes an agent who is only walking or fetching, if it gains more time than the lesser job loses.

const MOST_ASKED = 2;

export interface Calls {
  /** The jobs that have come to wait for an agent in this moment. Each is weighed against the walkers once. */
  readonly jobs: Set<Job>;
}

export const callsIn = defineState((): Calls => ({ jobs: new Set() }));
const walkersIn = defineState(() => ({ byPriority: new ByPriority<Agent>(), filedAt: new Map<Agent, number>() }));

/** Call when an agent may have set out for a stage, begun work or left it. */
export function fileWalker(world: World, agent: Agent): void {
  const { byPriority, filedAt } = walkersIn(world);
  const { job, state } = agent;
  const old = filedAt.get(agent);
  if (old !== undefined) byPriority.delete(old, agent);
  if (!job || state === 'working' || job.kind === 'personal') return void filedAt.delete(agent);
  filedAt.set(agent, job.priority);
  byPriority.add(job.priority, agent);
}

export function noteCall({ world }: SchedulerState, job: Job): void {
  const isOpen = job.status === 'pending' && job.kind !== 'personal' && job.kind !== 'chore';
  if (isOpen && walkersIn(world).byPriority.hasAfter(job.priority)) callsIn(world).jobs.add(job);
}

/** For the jobs that no free agent has taken. */
export function callWalkers(scheduler: SchedulerState, _: unknown, isLast: boolean): void {
  const { world, policy } = scheduler;
  const { jobs } = callsIn(world);
  if (!isLast || jobs.size === 0) return;
  const waiting =
    typeof policy === 'object' ? [] : [...jobs].filter(({ status, queue }) => status === 'pending' && queue);
  jobs.clear();
  for (const job of waiting.sort((a, b) => (outranks(a, b) ? -1 : 1))) {
    if (!scheduler.mayPlan()) return;
    if (job.status === 'pending' && !job.carrier) callWalker(scheduler, job);
  }
}

function callWalker(scheduler: SchedulerState, job: Job): void {
  const { world } = scheduler;
  const away = (agent: Agent): number =>
    isLocated(job) ? distance(positionOf(world, agent), job.at) / agent.speed : 0;
  const walkers = walkersIn(world)
    .byPriority.where((priority) => priority > job.priority)
    .filter((agent) => mayLeaveFor(scheduler, agent, job))
    .sort((a, b) => away(a) - away(b) || a.serial - b.serial);
  for (const agent of walkers.slice(0, MOST_ASKED)) {
    if (away(agent) >= wait(world, agent, job)) continue;
    const verdict = planJob(scheduler, { job, lead: agent, depth: 'route', interrupts: true });
    if (!verdict.ok || verdict.search.stages[0].worker !== agent || !gainsMore(world, verdict.search, agent)) continue;
    return startAtOnce(scheduler, verdict.search);
  }
}

function mayLeaveFor(scheduler: SchedulerState, agent: Agent, job: Job): boolean {
  const present = agent.job as Job;
  const keenness = ({ priority, type }: Job): number => priority + (agent.preferences.get(type) ?? 0);
  const isAble = isAbleTo(scheduler, agent, job) && !isRuledOut(job, agent.crew);
  return (
    isAble && present.priority > job.priority && keenness(present) > keenness(job) && forceOf(scheduler, present) === 0
  );
}

/** The seconds until an agent could be at a job if it finished its stage first. */
function wait(world: World, agent: Agent, job: Job): number {
  const { at, time } = stageEnd(world, agent);
  return time - world.now + (isLocated(job) ? distance(at, job.at) / agent.speed : 0);
}

function gainsMore(world: World, { job, itinerary }: JobSearch, agent: Agent): boolean {
  const { stops, end } = (itinerary as Itinerary).routedStages[0];
  const here = positionOf(world, agent);
  const next = agent.route[0].at;
  const loss = end - world.now + (distance(stops.at(-1)?.at ?? here, next) - distance(here, next)) / agent.speed;
  let soonest = Infinity;
  for (const other of agent.place.agents)
    if (other.job && mayTake(other, job)) soonest = Math.min(soonest, wait(world, other, job));
  const gain = soonest - (isLocated(job) ? distance(here, job.at) / agent.speed : 0);
  return gain > loss + SHORT_WAIT;
}
