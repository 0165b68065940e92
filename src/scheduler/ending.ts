import { addProgress, halt } from '../agents/machine';
import { NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { samePoint } from '../model/space';
import { explain } from '../planner/explain';
import { isFinished } from '../tasks/lifecycle';
import { setFree } from '../world/crews';
import type { Claim, Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { FACTS_KEY, JOB_ENDED_KEY, jobKey } from '../world/signals';
import { putDown, putDownClaimed } from '../world/stock';
import { removeThing } from '../world/things';
import type { World } from '../world/world';
import { endFamine } from './famine';
import { returnToStack } from './hauling';
import { setStatus } from './jobs';
import { needJobEnded } from './need-jobs';
import { orderJobEnded } from './orders';
import { watchForNodes } from './passing';
import { lostReason, requeue } from './posting';
import { dropRider, dropRiders } from './riders';
import type { Yard } from './yard';

type End = 'complete' | 'cancelled' | 'failed';

/** Whether a reservation lasts beyond the stage. */
export function outlastsStage({ kind, thing, job }: Claim): boolean {
  return kind === 'material' || kind === 'harvest' || (kind === 'slot' && thing === job.facility);
}

/**
 * Takes the agent off a job's stage, or stops its wait. The job keeps its progress and its materials; those that were
 * being carried are put down, unless the same agent is about to go on.
 */
export function breakOff(yard: Yard, job: Job, keepCargo = false): Agent | undefined {
  const { world } = yard;
  const { agent, stage, timer } = job;
  if (timer && stage) {
    const left = (stage.seconds ?? 0) - (job.progress?.get(stage.maker) ?? 0);
    addProgress(job, left > 0 ? 1 - (timer.time - world.now) / left : 0);
    job.timer = world.clock.cancel(timer);
  }
  if (agent) {
    const cargo = agent.route.flatMap(({ type, claims }) => (type === 'deliver' ? claims : []));
    const workPlace = agent.route.at(-1)?.at;
    halt(world, agent);
    dropRiders(yard, agent);
    const carried = keepCargo ? [] : cargo.filter((claim) => job.claims.includes(claim));
    putDownClaimed(world, carried);
    if (stage?.kind === 'haul' && !keepCargo) putDownUnreserved(world, agent, cargo);
    // What is put down at the work place is as good as delivered.
    if (workPlace && samePoint(workPlace, agent.at)) {
      for (const { thing } of carried)
        if (thing.type === 'stack' && samePoint(thing.at, workPlace)) thing.deliveredTo = stage?.centre;
    }
    letGo(yard, job, agent);
    // Jobs that were kept back by what this action would have done may now start.
    if (stage?.deed) world.signals.fire(FACTS_KEY);
    if (job.origin === 'hauling') returnToStack(yard, job);
  }
  job.stage = undefined;
  if (stage) world.ledger.release(job, (claim) => !outlastsStage(claim));
  for (const claim of job.claims) claim.use = 'later';
  return agent;
}

/** A haul that loses part of a stack loses its reservation on all of it, and the rest must not stay in hand. */
function putDownUnreserved(world: World, agent: Agent, cargo: readonly Claim[]): void {
  for (const { thing: lot } of cargo)
    if (lot.type === 'stack' && !lot.gone && lot.holder === agent && world.ledger.free(lot) > 0)
      putDown(world, lot, world.ledger.free(lot), NOTHING);
}

export function letGo(yard: Yard, job: Job, agent: Agent): void {
  // The need may be fine by now, and the job no longer called for.
  if (job.need) yard.world.needy.add(agent);
  agent.job = undefined;
  job.agent = undefined;
  if (yard.hauls.size > 0) yard.hauls.delete(job);
  setFree(yard.world, agent);
  watchForNodes(yard, agent);
}

/** The one way that a job ends. Its children are cancelled, and the jobs that are after it start or fail. */
export function endJob(yard: Yard, job: Job, end: End, reason?: Reason): void {
  // A long line of jobs that fail one after another must not overflow the call stack.
  const endings: [Job, End, Reason | undefined][] = [[job, end, reason]];
  for (const [each, how, why] of endings) {
    if (isFinished(each.status)) continue;
    close(yard, each, how, why);
    if (each.children.length > 0)
      for (const child of yard.jobs.openChildren(each)) endings.push([child, 'cancelled', undefined]);
    for (const waiter of yard.dependents.get(each.id) ?? []) {
      if (how !== 'complete') endings.push([waiter, 'failed', lostReason(each.id)]);
      else {
        waiter.after = waiter.after.filter((id) => id !== each.id);
        requeue(yard, waiter, true);
      }
    }
    yard.dependents.delete(each.id);
  }
}

function close(yard: Yard, job: Job, end: End, reason: Reason | undefined): void {
  const { world } = yard;
  const { target } = job;
  const parent = yard.parentOf(job);
  const explained = reason && explain(yard, job, reason);
  if (job.stage) breakOff(yard, job);
  if (job.carrier) dropRider(yard, job);
  yard.queues.dequeue(job);
  yard.toReview.delete(job);
  yard.toResume.delete(job);
  endFamine(yard, job);
  job.facility = undefined;
  if (parent) world.ledger.handOver(job.claims.filter(outlastsStage), job, parent);
  if (job.claims.length > 0) world.ledger.release(job);
  job.endedAt = world.now;
  world.openJobs--;
  if (end === 'complete' && job.origin === 'posted') world.totals.complete++;
  setStatus(yard, job, end, explained);
  for (const id of job.after)
    if (yard.dependents.get(id)?.delete(job) && yard.dependents.get(id)?.size === 0) yard.dependents.delete(id);
  if (target?.jobs?.delete(job) && target.jobs.size === 0) target.jobs = undefined;
  if (target) world.stir(target);
  world.signals.fire(jobKey(job.id));
  world.signals.fire(JOB_ENDED_KEY);
  if (job.need) needJobEnded(yard, job, job.need);
  if (job.order !== undefined) orderJobEnded(yard, job, job.order);
  for (let above = parent; above; above = yard.parentOf(above)) {
    if (!above.stage && !yard.toResume.has(above)) requeue(yard, above, true);
  }
  const unused =
    target?.type === 'element' && target.temporary && !target.jobs && target.marks.length + target.visuals.length === 0;
  if (unused && !target.gone) removeThing(world, target);
}
