import { addProgress, halt } from '../agents/machine';
import { NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { samePoint } from '../model/space';
import { explain } from '../planner/explain';
import { isFinished } from '../tasks/lifecycle';
import { setFree } from '../world/crews';
import type { Job, Reservation } from '../world/job-records';
import type { Agent } from '../world/records';
import { FACTS_KEY, JOB_ENDED_KEY, jobKey } from '../world/signals';
import { putDown, putDownClaimed } from '../world/stock';
import { removeThing } from '../world/things';
import type { World } from '../world/world';
import { setStatus } from './jobs';
import { lostReason, requeue } from './posting';
import type { SchedulerState } from './state';

type End = 'complete' | 'cancelled' | 'failed';

/** Whether a reservation lasts beyond the stage. */
export function outlastsStage({ kind, thing, job }: Reservation): boolean {
  return kind === 'material' || kind === 'harvest' || (kind === 'slot' && thing === job.facility);
}

/**
 * Takes the agent off a job's stage, or stops its wait. The job keeps its progress and its materials; those that were
 * being carried are put down, unless the same agent is about to go on.
 */
export function breakOff(scheduler: SchedulerState, job: Job, keepCargo = false): Agent | undefined {
  const { world } = scheduler;
  const { agent, stage, timer } = job;
  if (timer && stage) {
    const left = (stage.seconds ?? 0) - (job.progress?.get(stage.maker) ?? 0);
    addProgress(world, job, left > 0 ? 1 - (timer.time - world.now) / left : 0);
    job.timer = world.clock.cancel(timer);
  }
  if (agent) {
    const cargo = agent.route.flatMap(({ type, reservations }) => (type === 'deliver' ? reservations : []));
    const workPlace = agent.route.at(-1)?.at;
    halt(world, agent);
    scheduler.on.agentStopped(scheduler, agent);
    const isPutDown = (reservation: Reservation): boolean => !keepCargo || reservation.kind === 'cargo';
    const carried = cargo.filter((reservation) => isPutDown(reservation) && job.reservations.includes(reservation));
    putDownClaimed(world, carried);
    if (stage?.kind === 'haul' && !keepCargo) putDownUnreserved(world, agent, cargo);
    // What is put down at the work place is as good as delivered.
    if (workPlace && samePoint(workPlace, agent.at)) {
      for (const { thing, kind } of carried)
        if (thing.type === 'stack' && kind !== 'cargo' && samePoint(thing.at, workPlace))
          thing.deliveredTo = stage?.centre;
    }
    letGo(scheduler, job, agent);
    // Jobs that were kept back by what this action would have done may now start.
    if (stage?.deed) world.signals.fire(FACTS_KEY);
    scheduler.on.stageBrokenOff(scheduler, job);
  }
  job.stage = undefined;
  if (stage) world.ledger.release(job, (reservation) => !outlastsStage(reservation));
  for (const reservation of job.reservations) reservation.use = 'later';
  if (agent && job.status === 'in-progress') world.ledger.announceStock(job);
  return agent;
}

/** A haul that loses part of a stack loses its reservation on all of it, and the rest must not stay in hand. */
function putDownUnreserved(world: World, agent: Agent, cargo: readonly Reservation[]): void {
  for (const { thing: stack } of cargo)
    if (stack.type === 'stack' && !stack.gone && stack.holder === agent && world.ledger.free(stack) > 0)
      putDown(world, stack, world.ledger.free(stack), NOTHING);
}

export function letGo(scheduler: SchedulerState, job: Job, agent: Agent): void {
  agent.job = undefined;
  job.agent = undefined;
  scheduler.on.agentLeft(scheduler, job, agent);
  setFree(scheduler.world, agent);
  scheduler.on.agentMoved(scheduler, agent);
}

/** The one way that a job ends. Its children are cancelled, and the jobs that are after it start or fail. */
export function endJob(scheduler: SchedulerState, job: Job, end: End, reason?: Reason): void {
  // A long line of jobs that fail one after another must not overflow the call stack.
  const endings: [Job, End, Reason | undefined][] = [[job, end, reason]];
  for (const [each, how, why] of endings) {
    if (isFinished(each.status)) continue;
    close(scheduler, each, how, why);
    if (each.children.length > 0)
      for (const child of scheduler.jobs.openChildren(each)) endings.push([child, 'cancelled', undefined]);
    for (const waiter of scheduler.dependents.get(each.id) ?? []) {
      if (how !== 'complete') endings.push([waiter, 'failed', lostReason(each.id)]);
      else {
        waiter.after = waiter.after.filter((id) => id !== each.id);
        requeue(scheduler, waiter, true);
      }
    }
    scheduler.dependents.delete(each.id);
  }
}

function close(scheduler: SchedulerState, job: Job, end: End, reason: Reason | undefined): void {
  const { world } = scheduler;
  const { target } = job;
  const parent = scheduler.jobs.parentOf(job);
  const explained = reason && explain(scheduler, job, reason);
  if (job.stage) breakOff(scheduler, job);
  if (job.carrier) scheduler.on.dropCarrier(scheduler, job, false);
  scheduler.queues.dequeue(job);
  scheduler.toReview.delete(job);
  scheduler.toResume.delete(job);
  scheduler.on.jobWithdrawn(scheduler, job);
  job.facility = undefined;
  if (parent) world.ledger.handOver(job.reservations.filter(outlastsStage), job, parent);
  if (job.reservations.length > 0) world.ledger.release(job);
  job.endedAt = world.now;
  world.openJobs--;
  scheduler.on.countJob(scheduler, job, -1);
  if (end === 'complete' && job.origin === 'posted') world.totals.complete++;
  setStatus(scheduler, job, end, explained);
  for (const id of job.after)
    if (scheduler.dependents.get(id)?.delete(job) && scheduler.dependents.get(id)?.size === 0)
      scheduler.dependents.delete(id);
  if (target?.jobs?.delete(job) && target.jobs.size === 0) target.jobs = undefined;
  if (target) world.markDirty(target);
  world.signals.fire(jobKey(job.id));
  world.signals.fire(JOB_ENDED_KEY);
  scheduler.on.jobEnded(scheduler, job);
  for (let above = parent; above; above = scheduler.jobs.parentOf(above)) {
    if (!above.stage && !scheduler.toResume.has(above)) requeue(scheduler, above, true);
  }
  const unused =
    target?.type === 'element' &&
    target.temporary &&
    !target.jobs &&
    target.modifiers.length + target.visuals.length === 0;
  if (unused && !target.gone) removeThing(world, target);
}
