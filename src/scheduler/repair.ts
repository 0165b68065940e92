import { halt } from '../agents/machine';
import { drain } from '../model/lists';
import { isFinished } from '../tasks/lifecycle';
import { discharge, enrol, setBusy, setFree } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Place } from '../world/place';
import type { Agent, Element } from '../world/records';
import { canReach, positionOf, track } from '../world/travel';
import type { World } from '../world/world';
import { disrupt } from './commit';
import { recheckDeeds } from './deeds';
import { breakOff, endJob } from './ending';
import { requeue } from './posting';
import type { SchedulerState } from './state';

/** Stops every plan that the last change broke, so that nothing runs on with a stack or a way that is gone. */
export function repairPlans(scheduler: SchedulerState): void {
  const { world } = scheduler;
  if (world.stranded.size > 0) for (const agent of drain(world.stranded)) reroute(scheduler, agent);
  if (world.regrouped.size > 0) for (const place of drain(world.regrouped)) regroup(scheduler, place);
  if (world.factsChanged) recheckDeeds(scheduler);
  for (const job of world.broken) {
    world.broken.delete(job);
    if (!isFinished(job.status)) replan(scheduler, job);
  }
}

export function replan(scheduler: SchedulerState, job: Job): void {
  const { target } = job;
  if (target?.gone && target.jobs?.has(job)) {
    endJob(scheduler, job, job.kind === 'chore' ? 'cancelled' : 'failed', {
      code: 'target-gone',
      name: target.id,
      message: `${target.id} is gone.`,
    });
  } else if (job.agent) disrupt(scheduler, job);
  else if (job.stage ? job.facility && !holdsSlot(job, job.facility) : !scheduler.toResume.has(job)) {
    // A wait is broken off only if it loses the facility that it holds.
    if (job.stage) breakOff(scheduler, job);
    if (job.carrier) scheduler.on.dropCarrier(scheduler, job, false);
    requeue(scheduler, job, true);
  }
}

function holdsSlot({ reservations }: Job, facility: Element): boolean {
  return reservations.some(({ thing, kind }) => thing === facility && kind === 'slot');
}

function reroute(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  const { grid } = agent.place;
  // One who is picking or delivering finishes that, and finds the way cut when it next sets out.
  if ((agent.state === 'picking' || agent.state === 'delivering') && grid?.isOpen(agent.at) !== false) return;
  if (agent.job) disrupt(scheduler, agent.job);
  halt(world, agent);
  setBusy(agent);
  if (grid && !grid.isOpen(agent.at)) {
    agent.at = grid.wayOut(agent.at) ?? agent.at;
    track(agent);
    world.changed?.add(agent);
    discharge(world, agent);
    enrol(world, agent);
    scheduler.on.agentMoved(scheduler, agent);
  }
  setFree(world, agent);
}

/** Who can reach what has changed. */
function regroup(scheduler: SchedulerState, place: Place): void {
  const { world } = scheduler;
  for (const agent of cutOffAgents(world, place)) reroute(scheduler, agent);
  for (const agent of place.agents) enrol(world, agent);
  place.changes++;
  world.signals.fire(place.crewKey);
}

/** The agents who can no longer get to some stop of their route. */
function cutOffAgents(world: World, place: Place): Agent[] {
  return [...place.agents].filter((agent) => {
    const from = positionOf(world, agent);
    return agent.route.some(({ at }) => !canReach(place, from, at));
  });
}
