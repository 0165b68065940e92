import type { Policy } from '../model/hooks';
import type { UpdateSeed } from '../model/seeds';
import { DONE, type Result, refuse } from '../model/status';
import { planJob } from '../planner/plan-job';
import { mayUse } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { breakOff, endJob } from './ending';
import { holdBack, requeue } from './posting';
import { Queues, queueOf } from './queues';
import type { SchedulerState } from './state';

// What the player does to jobs.

export function pauseJob(scheduler: SchedulerState, job: Job): Result {
  job.halted = { code: 'paused', name: job.id, message: 'It is paused.' };
  scheduler.toResume.delete(job);
  breakOff(scheduler, job);
  if (job.carrier) scheduler.on.dropCarrier(scheduler, job, false);
  scheduler.on.jobWithdrawn(scheduler, job);
  for (const child of scheduler.jobs.openChildren(job)) {
    if (child.kind === 'load') endJob(scheduler, child, 'cancelled');
    else pauseJob(scheduler, child);
  }
  scheduler.world.ledger.release(job);
  holdBack(scheduler, job);
  return DONE;
}

export function resumeJob(scheduler: SchedulerState, job: Job): Result {
  if (!job.halted) return refuse('illegal-transition', `Job "${job.id}" is not paused.`);
  job.halted = undefined;
  job.setbacks = 0;
  scheduler.world.on.jobAdvanced(scheduler.world, job);
  scheduler.loops.clear();
  for (const child of scheduler.jobs.openChildren(job)) resumeJob(scheduler, child);
  requeue(scheduler, job, false);
  scheduler.toReview.add(job);
  return DONE;
}

export function assignJob(scheduler: SchedulerState, job: Job, agent: Agent): Result {
  const refusal = (why: string): Result => refuse('not-allowed', `Job "${job.id}" cannot go to ${agent.id}: ${why}`);
  if (agent.place !== job.place || !mayUse(agent, job)) return refusal('it is for another place or faction.');
  if ((job.pinned ?? agent) !== agent) return refusal(`it is pinned to ${job.pinned?.id}.`);
  const assigned = { agent, serial: scheduler.assignments + 1 };
  const verdict = planJob(scheduler, { job: { ...job, assigned }, lead: agent, depth: 'counts' });
  if (!verdict.ok && verdict.reason.code === 'missing-skill' && !verdict.causes.beyondSkills)
    return refusal(verdict.reason.message);
  scheduler.assignments++;
  scheduler.on.orderGiven(scheduler, [agent]);
  if (job.agent && job.agent !== agent) breakOff(scheduler, job);
  change(scheduler, job, () => {
    job.assigned = assigned;
  });
  return DONE;
}

export function updateJob(scheduler: SchedulerState, job: Job, update: UpdateSeed): void {
  const moves = 'faction' in update || update.place !== undefined;
  for (const child of scheduler.jobs.openChildren(job)) updateJob(scheduler, child, update);
  if (moves && job.agent) scheduler.world.broken.add(job);
  change(scheduler, job, () => {
    job.ownPriority = update.priority ?? job.ownPriority;
    job.priority = update.priority ?? job.priority;
    if ('faction' in update) job.faction = update.faction;
    if (update.place !== undefined) job.place = scheduler.world.place(update.place);
  });
  announcePriority(scheduler, job);
}

/** Ranks a job and its children by a priority that is not their own. */
export function reprioritise(scheduler: SchedulerState, job: Job, priority: number): void {
  for (const child of scheduler.jobs.openChildren(job)) reprioritise(scheduler, child, priority);
  change(scheduler, job, () => {
    job.priority = priority;
  });
  announcePriority(scheduler, job);
}

function announcePriority(scheduler: SchedulerState, job: Job): void {
  const { ledger } = scheduler.world;
  scheduler.on.priorityChanged(scheduler, job);
  if (job.reservations.length === 0) return;
  // Its reservations may now give way to a job that is asleep.
  ledger.worstPriority = Math.max(ledger.worstPriority, job.priority);
  ledger.announceStock(job);
}

export function declareEmergency(scheduler: SchedulerState, types: readonly string[]): void {
  scheduler.emergency = types;
  for (const { agents } of scheduler.world.places.values()) scheduler.on.orderGiven(scheduler, agents);
  scheduler.world.unsettled = true;
  for (const agent of scheduler.queues.personal.keys()) scheduler.world.alerted.add(agent);
  // A job that only lacks a tool in someone's hands can now take that someone.
  for (const job of scheduler.jobs.open.values())
    if (job.status === 'blocked' && !job.stage && types.includes(job.type)) requeue(scheduler, job, true);
}

export function changePolicy(scheduler: SchedulerState, policy: Policy): void {
  const waiting = [...scheduler.jobs.open.values()].filter((job) => queueOf(job) || job.wakeConditions.length > 0);
  for (const job of waiting) scheduler.queues.dequeue(job);
  scheduler.policy = policy;
  scheduler.queues = new Queues(scheduler.world, policy);
  for (const job of waiting) requeue(scheduler, job, job.status === 'blocked');
}

/** Changes what a job is queued by. */
export function change(scheduler: SchedulerState, job: Job, apply: () => void): void {
  if (job.carrier) scheduler.on.dropCarrier(scheduler, job, false);
  scheduler.queues.dequeue(job);
  scheduler.on.countJob(scheduler, job, -1);
  apply();
  scheduler.on.countJob(scheduler, job, 1);
  scheduler.world.changed?.add(job);
  if (job.stage) return;
  scheduler.toResume.delete(job);
  requeue(scheduler, job, true);
}
