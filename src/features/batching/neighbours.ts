import { SHORT_WAIT, stageEnd, type Whereabouts } from '../../agents/estimate';
import { NOTHING } from '../../model/lists';
import { distance } from '../../model/space';
import { planJob } from '../../planner/plan-job';
import { isAbleTo, soleAgent } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import { secondsToEnd } from '../../scheduler/contest';
import { isOpenTo } from '../../scheduler/queues';
import { forceOf } from '../../scheduler/ranking';
import type { SchedulerState } from '../../scheduler/state';
import { hasSkillsFor } from '../../tasks/traits';
import type { Crew } from '../../world/crews';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import { PointIndex } from '../../world/point-index';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';
import { addToBatch } from './batched-jobs';
import { batchOf } from './state';

// Nobody crosses the map for a stage that a busy neighbour would finish clearly sooner. It is put in line for that one.

const MOST_ASKED = 2;
// A busy agent must save a third of the time that is not the work itself, and at least two seconds.
const CLEARLY = 2 / 3;
const LEAST_GAIN = 2;

/** The busy agents, by where their stages end. */
const busyIn = defineState(() => new PointIndex<Agent>());

/** Call when an agent has begun a stage or left one. */
export function fileBusy(world: World, agent: Agent): void {
  busyIn(world).set(agent, agent.job && (agent.route.at(-1)?.at ?? agent.at));
}

export function leaveToSooner(scheduler: SchedulerState, plan: JobSearch): boolean {
  const { world, policy } = scheduler;
  const { job, lead, stages, itinerary } = plan;
  const stops = itinerary?.routedStages[0].stops;
  if (policy !== 'nearest' || !lead || lead.job || !stops?.length || soleAgent(job) || forceOf(scheduler, job) > 0)
    return false;
  if (job.carrier) return false;
  const { span, owner } = stages[0];
  const duration = secondsToEnd(plan);
  // One who carries for other jobs would have to put all that down, and they would lose as long as this stage takes.
  const isLaden = batchOf(world, lead).some(({ reservations }) =>
    reservations.some(({ thing }) => thing.type === 'stack' && thing.holder === lead),
  );
  let within = isLaden ? 2 * duration : Math.min(span + CLEARLY * (duration - span), duration - LEAST_GAIN);

  // Whoever does the stage must fetch its materials, but may have its tools already.
  const stop =
    stops.find(({ parcels }) => parcels.some(({ booking }) => booking?.kind === 'material')) ?? stops[stops.length - 1];
  const isAnywhere = owner !== undefined && !job.next && (job.target ?? job.home) !== undefined;
  const goal = isAnywhere ? plan.anchor : stop.at;
  const after = isAnywhere || stop.type === 'work' ? span : duration - (stop.start - world.now);
  // A long walk is time taken from work nearer at hand, so it is worth that much more of a wait.
  const walk = duration - span - Math.max(after - span, 2 * SHORT_WAIT);
  if (walk > 2 * SHORT_WAIT && hasWorkWithin(scheduler, lead, (walk * lead.speed) / 2))
    within = Math.max(within, duration + walk);
  if (within <= span) return false;
  const soonest = (agent: Agent): number => {
    const from = isAbleTo(scheduler, agent, job) ? freeAt(scheduler, agent, job) : undefined;
    return from ? from.time - world.now + distance(from.at, goal) / agent.speed + after : Infinity;
  };
  const measure = (agent: Agent, bound: number): number => Math.max(bound, (soonest(agent) - after) * lead.speed);
  const near = busyIn(world).nearest(goal, MOST_ASKED, measure, (within - after) * lead.speed);
  const sooner = near.find((agent) => {
    const verdict = planJob(scheduler, { job, lead: agent, depth: 'route', from: freeAt(scheduler, agent, job) });
    return verdict.ok && verdict.search.stages[0].worker === agent && secondsToEnd(verdict.search) <= within;
  });
  if (sooner) addToBatch(scheduler, sooner, job);
  return sooner !== undefined;
}

function hasWorkWithin({ queues, traits }: SchedulerState, agent: Agent, reach: number): boolean {
  for (const queue of queues.awake) {
    const job = queue.jobs.peek() as Job;
    if (job.kind === 'chore' || !isOpenTo(queue, agent.crew as Crew) || !hasSkillsFor(traits.of(job.task), agent))
      continue;
    for (const index of queue.nearby?.values() ?? NOTHING)
      if (index.nearest(agent.at, 1, undefined, undefined, reach).length > 0) return true;
  }
  return false;
}

/** Where and when a busy agent will have done all that it would do before this job. */
function freeAt({ world, traits }: SchedulerState, agent: Agent, job: Job): Whereabouts {
  const present = agent.job as Job;
  let { at, time } = stageEnd(world, agent);
  if (present.priority <= job.priority) time += present.stage?.rest ?? 0;
  for (const batched of batchOf(world, agent)) {
    if (batched.priority > job.priority) continue;
    const { work } = traits.of(batched.task);
    time += distance(at, batched.at) / agent.speed + (batched.startedAt === undefined ? work : work / 2);
    at = batched.at;
  }
  return { at, time };
}
