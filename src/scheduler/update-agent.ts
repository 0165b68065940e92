import { changeSpeed, reportPosition } from '../agents/machine';
import { setNeed } from '../agents/needs';
import { changeLevel } from '../agents/skills';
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
import { endJob } from './ending';
import { standDown } from './need-jobs';
import { watchForNodes } from './passing';
import { reviewAfterLoss } from './review';
import { dropRiders } from './riders';
import { disrupt } from './stages';
import type { Yard } from './yard';

// What the host does to an agent. Its job goes on undisturbed, unless the change affects it.

export function updateAgent(yard: Yard, agent: Agent, update: UpdateSeed): void {
  const { world } = yard;
  const { crew } = agent;
  const narrows = mayRuleOutWork(agent, update);
  for (const [need, start] of update.needs ?? []) setNeed(world, agent, need, start);
  agent.radius = update.radius ?? agent.radius;
  if (update.preferences)
    agent.preferences = new Map(
      [...new Map([...agent.preferences, ...update.preferences])].filter(([, bias]) => bias !== 0),
    );
  if ('place' in update || 'faction' in update || (update.at && !nudge(yard, agent, update.at)))
    move(yard, agent, update);
  if (update.speed !== undefined) changeSpeed(world, agent, update.speed);
  agent.carry = update.carry ?? agent.carry;
  if ('allowed' in update) agent.allowed = update.allowed;
  for (const [skill, level] of update.skills ?? []) changeLevel(world, agent, skill, level);
  track(agent);
  enrol(world, agent);
  if (narrows && agent.job && !canGoOn(yard, agent, agent.job)) disrupt(yard, agent.job);
  if (narrows && agent.riders.some((rider) => !mayTake(agent, rider))) dropRiders(yard, agent);
  reviewAfterLoss(yard, crew);
  watchForNodes(yard, agent);
}

function mayRuleOutWork({ carry, levels }: Agent, update: UpdateSeed): boolean {
  const lowersSkill = [...(update.skills ?? [])].some(([{ index }, level]) => level < levels[index]);
  return lowersSkill || update.allowed !== undefined || (update.carry ?? carry) < carry;
}

/** Whether an agent could still be given the very stage that it is on, and can lift what its route has it pick up. */
function canGoOn(yard: Yard, agent: Agent, job: Job): boolean {
  if (!mayTake(agent, job) || !fitsRoute(yard.world, agent)) return false;
  if (job.stage?.kind === 'haul') return true;
  const verdict = planJob(yard, { job, lead: agent, depth: 'counts' });
  if (!verdict.ok) return false;
  const { stages, methods } = verdict.search;
  return stages[0].worker === agent && stages[0].maker === job.stage?.maker && `${methods}` === `${job.favoured}`;
}

/** Moves an agent by a little without breaking off what it is doing, if that can be done. */
function nudge(yard: Yard, agent: Agent, at: Point): boolean {
  const { world } = yard;
  const { state, route, place, hosted } = agent;
  const from = state === 'going' ? positionOf(world, agent) : route[0]?.at;
  if (!from || distance(from, at) > NUDGE || place.grid?.reachable(from, at) === false) return false;
  if (state !== 'going') agent.at = at;
  else if (hosted) reportPosition(agent, at);
  else return false;
  return true;
}

function move(yard: Yard, agent: Agent, update: UpdateSeed): void {
  const { world } = yard;
  if (agent.job) disrupt(yard, agent.job);
  standDown(yard, agent);
  discharge(world, agent);
  if ('place' in update) for (const { job } of agent.needs) if (job) endJob(yard, job, 'cancelled');
  agent.place.agents.delete(agent);
  untrack(agent);
  if ('place' in update || 'faction' in update) for (const lot of agent.lots) revoke(world, lot);
  relocate(world, agent, update);
  agent.place.agents.add(agent);
  if (agent.place.grid?.isOpen(agent.at) === false) world.stranded.add(agent);
}
