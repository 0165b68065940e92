import { changeSpeed, reportPosition } from '../agents/machine';
import { changeLevel } from '../agents/skills';
import { NOTHING } from '../model/lists';
import type { UpdateSeed } from '../model/seeds';
import { distance, type Point } from '../model/space';
import { planJob } from '../planner/plan-job';
import { mayTake } from '../planner/request';
import { fitsRoute } from '../planner/routes/parcel';
import { discharge, enrol } from '../world/crews';
import { relocate } from '../world/edits';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { revoke } from '../world/things';
import { NUDGE, positionOf, track, untrack } from '../world/travel';
import { disrupt } from './commit';
import { standDown } from './retiring';
import { reviewAfterLoss } from './review';
import type { SchedulerState } from './state';

// What the host does to an agent. Its job goes on undisturbed, unless the change affects it.

export function updateAgent(scheduler: SchedulerState, agent: Agent, update: UpdateSeed): void {
  const { world } = scheduler;
  const { crew } = agent;
  const narrows = mayRuleOutWork(agent, update);
  world.on.agentGiven(world, agent, update);
  agent.radius = update.radius ?? agent.radius;
  if (update.preferences)
    agent.preferences = new Map(
      [...new Map([...agent.preferences, ...update.preferences])].filter(([, bias]) => bias !== 0),
    );
  if ('place' in update || 'faction' in update || (update.at && !nudge(scheduler, agent, update.at)))
    move(scheduler, agent, update);
  if (update.speed !== undefined) changeSpeed(world, agent, update.speed);
  agent.carry = update.carry ?? agent.carry;
  if ('allowed' in update) agent.allowed = update.allowed;
  for (const [skill, level] of update.skills ?? []) changeLevel(world, agent, skill, level);
  track(agent);
  enrol(world, agent);
  if (narrows && agent.job && !canGoOn(scheduler, agent, agent.job)) disrupt(scheduler, agent.job);
  const inLine = narrows ? (scheduler.queues.personal.get(agent) ?? NOTHING) : NOTHING;
  if (inLine.some(({ jobs }) => jobs.items.some((job) => job.carrier && !mayTake(agent, job))))
    scheduler.on.agentStopped(scheduler, agent);
  // A job for this agent alone may have nobody left to do it, though others of its old crew remain.
  for (const { jobs } of inLine) for (const job of jobs.items) if (!job.carrier) scheduler.toReview.add(job);
  reviewAfterLoss(scheduler, crew);
  scheduler.on.agentMoved(scheduler, agent);
}

function mayRuleOutWork({ carry, levels }: Agent, update: UpdateSeed): boolean {
  const lowersSkill = [...(update.skills ?? [])].some(([{ index }, level]) => level < levels[index]);
  return lowersSkill || update.allowed !== undefined || (update.carry ?? carry) < carry;
}

/** Whether an agent could still be given the very stage that it is on, and can lift what its route has it pick up. */
function canGoOn(scheduler: SchedulerState, agent: Agent, job: Job): boolean {
  if (!mayTake(agent, job) || !fitsRoute(scheduler.world, agent)) return false;
  if (job.stage?.kind === 'haul') return true;
  const verdict = planJob(scheduler, { job, lead: agent, depth: 'counts' });
  if (!verdict.ok) return false;
  const { stages, methods } = verdict.search;
  return stages[0].worker === agent && stages[0].maker === job.stage?.maker && `${methods}` === `${job.favoured}`;
}

/** Moves an agent by a little without breaking off what it is doing, if that can be done. */
function nudge(scheduler: SchedulerState, agent: Agent, at: Point): boolean {
  const { world } = scheduler;
  const { state, route, place, hosted } = agent;
  const from = state === 'going' ? positionOf(world, agent) : route[0]?.at;
  if (!from || distance(from, at) > NUDGE || place.grid?.reachable(from, at) === false) return false;
  if (state !== 'going') agent.at = at;
  else if (hosted) reportPosition(agent, at);
  else return false;
  return true;
}

function move(scheduler: SchedulerState, agent: Agent, update: UpdateSeed): void {
  const { world } = scheduler;
  if (agent.job) disrupt(scheduler, agent.job);
  standDown(scheduler, agent);
  discharge(world, agent);
  if ('place' in update) scheduler.on.agentLeavingPlace(scheduler, agent);
  agent.place.agents.delete(agent);
  untrack(agent);
  if ('place' in update || 'faction' in update) for (const stack of agent.stacks) revoke(world, stack);
  relocate(world, agent, update);
  agent.place.agents.add(agent);
  if (agent.place.grid?.isOpen(agent.at) === false) world.stranded.add(agent);
}
