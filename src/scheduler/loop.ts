import { halt } from '../agents/machine';
import { retimeNeeds } from '../agents/needs';
import { watchLevels } from '../agents/skills';
import { isFinished } from '../tasks/lifecycle';
import { cutOffAgents } from '../world/cells';
import type { Timer } from '../world/clock';
import { discharge, enrol, setBusy, setFree } from '../world/crews';
import type { Job } from '../world/job-records';
import { expireModifiers } from '../world/modifiers';
import { expireNode, respawn } from '../world/nodes';
import type { Place } from '../world/place';
import type { Agent, Element } from '../world/records';
import { track } from '../world/travel';
import { unbatch } from './batching';
import { completeStage } from './completion';
import { recheckDeeds } from './deeds';
import { breakOff, endJob } from './ending';
import { checkHauling } from './hauling';
import { match } from './matching';
import { tendNeeds } from './need-jobs';
import { checkOrders, checkThing } from './orders';
import { visitDue, watchNode } from './passing';
import { requeue } from './posting';
import { outranks } from './queues';
import { review } from './review';
import { spoil } from './spoiling';
import { actionDone, disrupt, resume } from './stages';
import { stopGuarding } from './starvation-guard';
import type { SchedulerState } from './state';
import { drainSignals, wake } from './waking';

/** Handles one timer that has come due. */
export function fire(scheduler: SchedulerState, timer: Timer): void {
  const { world } = scheduler;
  switch (timer.kind) {
    case 'action':
      actionDone(scheduler, timer.subject);
      break;
    case 'need':
      retimeNeeds(world, timer.subject);
      break;
    case 'level':
      watchLevels(world, timer.subject);
      break;
    case 'modifier':
      expireModifiers(world, timer.subject);
      break;
    case 'spoil':
      spoil(world, timer.subject);
      break;
    case 'expire':
      expireNode(world, timer.subject);
      break;
    case 'respawn':
      respawn(world, timer.subject);
      break;
    case 'visit':
      visitDue(scheduler, timer.subject);
      break;
    case 'waited':
      completeStage(scheduler, timer.subject);
      break;
    case 'guard':
      stopGuarding(scheduler, timer.subject);
      break;
    case 'wake':
      wake(scheduler, timer.subject, 1);
      break;
    case 'budget':
      scheduler.budgetTimer = undefined;
      world.unsettled = true;
  }
}

/** Stops every plan that the last change broke, so that nothing runs on with a stack or a way that is gone. */
export function repairPlans(scheduler: SchedulerState): void {
  const { world } = scheduler;
  if (world.stranded.size > 0) for (const agent of take(world.stranded)) reroute(scheduler, agent);
  if (world.regrouped.size > 0) for (const place of take(world.regrouped)) regroup(scheduler, place);
  if (world.factsChanged) recheckDeeds(scheduler);
  for (const job of world.broken) {
    world.broken.delete(job);
    if (!isFinished(job.status)) replan(scheduler, job);
  }
}

/** Lets agents react to all that has happened in this moment. Returns false if there was nothing to react to. */
export function react(scheduler: SchedulerState): boolean {
  const { world, toReview, toResume } = scheduler;
  const { needy, dirty } = world;
  if (needy.size > 0) for (const agent of take(needy)) tendNeeds(scheduler, agent);
  else if (dirty.size > 0) lookAtThings(scheduler);
  else if (world.signals.fired.size > 0) drainSignals(scheduler);
  else if (toResume.size > 0 && scheduler.mayPlan()) {
    const [[job, agent]] = toResume;
    toResume.delete(job);
    resume(scheduler, job, agent);
  } else if (toReview.size > 0 && scheduler.mayPlan(world.unsettled ? 0.5 : 1)) reviewSome(scheduler);
  else if (checkOrders(scheduler)) return true;
  else if (world.unsettled && scheduler.mayPlan()) match(scheduler);
  else return false;
  return true;
}

export function hasWork({ world, toReview, toResume, orders }: SchedulerState): boolean {
  return (
    world.unsettled ||
    world.needy.size + world.dirty.size + world.signals.fired.size + toReview.size + toResume.size + orders.size > 0
  );
}

function reviewSome(scheduler: SchedulerState): void {
  const { toReview, world } = scheduler;
  const unbudgeted = world.settings.planningBudget === Infinity;
  for (const job of unbudgeted && toReview.size > 1
    ? [...toReview].sort((a, b) => (outranks(a, b) ? -1 : 1))
    : toReview) {
    if (!scheduler.mayPlan(world.unsettled ? 0.5 : 1)) return;
    if (toReview.delete(job) && !scheduler.toResume.has(job)) review(scheduler, job);
  }
}

function lookAtThings(scheduler: SchedulerState): void {
  for (const thing of take(scheduler.world.dirty)) {
    for (const order of scheduler.orders.values()) checkThing(scheduler, order, thing);
    if (thing.type === 'node') watchNode(scheduler, thing);
    else if (scheduler.world.storeKinds.length > 0) checkHauling(scheduler, thing);
  }
}

export function replan(scheduler: SchedulerState, job: Job): void {
  const { target } = job;
  if (target?.gone && target.jobs?.has(job)) {
    endJob(scheduler, job, job.origin === 'hauling' ? 'cancelled' : 'failed', {
      code: 'target-gone',
      name: target.id,
      message: `${target.id} is gone.`,
    });
  } else if (job.agent) disrupt(scheduler, job);
  else if (job.stage ? job.facility && !holdsSlot(job, job.facility) : !scheduler.toResume.has(job)) {
    // A wait is broken off only if it loses the facility that it holds.
    if (job.stage) breakOff(scheduler, job);
    unbatch(scheduler, job);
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

function take<Member>(set: Set<Member>): Member[] {
  const members = [...set];
  set.clear();
  return members;
}
