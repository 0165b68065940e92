import { halt } from '../agents/machine';
import { retimeNeeds } from '../agents/needs';
import { watchLevels } from '../agents/skills';
import { isFinished } from '../tasks/lifecycle';
import { cutOffAgents } from '../world/cells';
import type { Timer } from '../world/clock';
import { discharge, enrol, setBusy, setFree } from '../world/crews';
import type { Job } from '../world/job-records';
import { expireMarks } from '../world/modifiers';
import { expireNode, respawn } from '../world/nodes';
import type { Place } from '../world/place';
import type { Agent, Element } from '../world/records';
import { track } from '../world/travel';
import { completeStage } from './completion';
import { recheckDeeds } from './deeds';
import { breakOff, endJob } from './ending';
import { stopHoarding } from './famine';
import { checkHauling } from './hauling';
import { match } from './matching';
import { tendNeeds } from './need-jobs';
import { checkOrders, checkThing } from './orders';
import { visitDue, watchNode } from './passing';
import { requeue } from './posting';
import { outranks } from './queues';
import { review } from './review';
import { dropRider } from './riders';
import { spoil } from './spoiling';
import { actionDone, disrupt, resume } from './stages';
import { drainSignals, wake } from './waking';
import type { Yard } from './yard';

/** Handles one timer that has come due. */
export function fire(yard: Yard, timer: Timer): void {
  const { world } = yard;
  switch (timer.kind) {
    case 'action':
      actionDone(yard, timer.subject);
      break;
    case 'need':
      retimeNeeds(world, timer.subject);
      break;
    case 'level':
      watchLevels(world, timer.subject);
      break;
    case 'modifier':
      expireMarks(world, timer.subject);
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
      visitDue(yard, timer.subject);
      break;
    case 'waited':
      completeStage(yard, timer.subject);
      break;
    case 'hoard':
      stopHoarding(yard, timer.subject);
      break;
    case 'wake':
      wake(yard, timer.subject, 1);
      break;
    case 'budget':
      yard.budgetTimer = undefined;
      world.unsettled = true;
  }
}

/** Stops every plan that the last change broke, so that nothing runs on with a stack or a way that is gone. */
export function mend(yard: Yard): void {
  const { world } = yard;
  if (world.stranded.size > 0) for (const agent of take(world.stranded)) reroute(yard, agent);
  if (world.regrouped.size > 0) for (const place of take(world.regrouped)) regroup(yard, place);
  if (world.factsChanged) recheckDeeds(yard);
  for (const job of world.broken) {
    world.broken.delete(job);
    if (!isFinished(job.status)) replan(yard, job);
  }
}

/** Lets agents react to all that has happened in this moment. Returns false if there was nothing to react to. */
export function react(yard: Yard): boolean {
  const { world, toReview, toResume } = yard;
  const { needy, stirred } = world;
  if (needy.size > 0) for (const agent of take(needy)) tendNeeds(yard, agent);
  else if (stirred.size > 0) lookAtThings(yard);
  else if (world.signals.fired.size > 0) drainSignals(yard);
  else if (toResume.size > 0 && yard.mayPlan()) {
    const [[job, agent]] = toResume;
    toResume.delete(job);
    resume(yard, job, agent);
  } else if (toReview.size > 0 && yard.mayPlan(world.unsettled ? 0.5 : 1)) reviewSome(yard);
  else if (checkOrders(yard)) return true;
  else if (world.unsettled && yard.mayPlan()) match(yard);
  else return false;
  return true;
}

export function hasWork({ world, toReview, toResume, orders }: Yard): boolean {
  return (
    world.unsettled ||
    world.needy.size + world.stirred.size + world.signals.fired.size + toReview.size + toResume.size + orders.size > 0
  );
}

function reviewSome(yard: Yard): void {
  const { toReview, world } = yard;
  const unbudgeted = world.settings.planningBudget === Infinity;
  for (const job of unbudgeted && toReview.size > 1
    ? [...toReview].sort((a, b) => (outranks(a, b) ? -1 : 1))
    : toReview) {
    if (!yard.mayPlan(world.unsettled ? 0.5 : 1)) return;
    if (toReview.delete(job) && !yard.toResume.has(job)) review(yard, job);
  }
}

function lookAtThings(yard: Yard): void {
  for (const thing of take(yard.world.stirred)) {
    for (const order of yard.orders.values()) checkThing(yard, order, thing);
    if (thing.type === 'node') watchNode(yard, thing);
    else if (yard.world.storeKinds.length > 0) checkHauling(yard, thing);
  }
}

export function replan(yard: Yard, job: Job): void {
  const { target } = job;
  if (target?.gone && target.jobs?.has(job)) {
    endJob(yard, job, job.origin === 'hauling' ? 'cancelled' : 'failed', {
      code: 'target-gone',
      name: target.id,
      message: `${target.id} is gone.`,
    });
  } else if (job.agent) disrupt(yard, job);
  else if (job.stage ? job.facility && !holdsSlot(job, job.facility) : !yard.toResume.has(job)) {
    // A wait is broken off only if it loses the facility that it holds.
    if (job.stage) breakOff(yard, job);
    dropRider(yard, job);
    requeue(yard, job, true);
  }
}

function holdsSlot({ claims }: Job, facility: Element): boolean {
  return claims.some(({ thing, kind }) => thing === facility && kind === 'slot');
}

function reroute(yard: Yard, agent: Agent): void {
  const { world } = yard;
  const { grid } = agent.place;
  // One who is picking or delivering finishes that, and finds the way cut when it next sets out.
  if ((agent.state === 'picking' || agent.state === 'delivering') && grid?.isOpen(agent.at) !== false) return;
  if (agent.job) disrupt(yard, agent.job);
  halt(world, agent);
  setBusy(agent);
  if (grid && !grid.isOpen(agent.at)) {
    agent.at = grid.wayOut(agent.at) ?? agent.at;
    track(agent);
    world.touched?.add(agent);
    discharge(world, agent);
    enrol(world, agent);
  }
  setFree(world, agent);
}

/** Who can reach what has changed. */
function regroup(yard: Yard, place: Place): void {
  const { world } = yard;
  for (const agent of cutOffAgents(world, place)) reroute(yard, agent);
  for (const agent of place.agents) enrol(world, agent);
  place.changes++;
  world.signals.fire(place.crewKey);
}

function take<Member>(set: Set<Member>): Member[] {
  const members = [...set];
  set.clear();
  return members;
}
