import type { Policy } from '../model/hooks';
import type { UpdateSeed } from '../model/seeds';
import { DONE, type Result, refuse } from '../model/status';
import { planJob } from '../planner/plan-job';
import { hasBegun, mayUse } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { breakOff, endJob } from './ending';
import { endFamine } from './famine';
import { holdBack, requeue } from './posting';
import { Queues, queueOf } from './queues';
import { heedOrders } from './ranking';
import { dropRider } from './riders';
import { isFetch } from './sharing';
import type { Yard } from './yard';

// What the player does to jobs.

export function pauseJob(yard: Yard, job: Job): Result {
  job.halted = { code: 'paused', name: job.id, message: 'It is paused.' };
  yard.toResume.delete(job);
  breakOff(yard, job);
  dropRider(yard, job);
  endFamine(yard, job);
  for (const child of yard.jobs.openChildren(job)) {
    if (isFetch(child)) endJob(yard, child, 'cancelled');
    else pauseJob(yard, child);
  }
  yard.world.ledger.release(job);
  holdBack(yard, job);
  return DONE;
}

export function resumeJob(yard: Yard, job: Job): Result {
  if (!job.halted) return refuse('illegal-transition', `Job "${job.id}" is not paused.`);
  job.halted = undefined;
  job.setbacks = job.refusals = 0;
  yard.loops.clear();
  for (const child of yard.jobs.openChildren(job)) resumeJob(yard, child);
  requeue(yard, job, false);
  yard.toReview.add(job);
  return DONE;
}

export function assignJob(yard: Yard, job: Job, agent: Agent): Result {
  const refusal = (why: string): Result => refuse('not-allowed', `Job "${job.id}" cannot go to ${agent.id}: ${why}`);
  if (agent.place !== job.place || !mayUse(agent, job)) return refusal('it is for another place or faction.');
  if ((job.pinned ?? agent) !== agent) return refusal(`it is pinned to ${job.pinned?.id}.`);
  const assigned = { agent, serial: yard.assignments + 1 };
  const verdict = planJob(yard, { job: { ...job, assigned }, lead: agent, depth: 'counts' });
  if (!verdict.ok && verdict.reason.code === 'missing-skill' && !verdict.misgivings.beyondSkills)
    return refusal(verdict.reason.message);
  yard.assignments++;
  heedOrders(yard, [agent]);
  if (job.agent && job.agent !== agent) breakOff(yard, job);
  change(yard, job, () => {
    job.assigned = assigned;
  });
  return DONE;
}

export function updateJob(yard: Yard, job: Job, update: UpdateSeed): void {
  const moves = 'faction' in update || update.place !== undefined;
  for (const child of yard.jobs.openChildren(job)) updateJob(yard, child, update);
  if (moves && job.agent) yard.world.broken.add(job);
  change(yard, job, () => {
    job.priority = update.priority ?? job.priority;
    if ('faction' in update) job.faction = update.faction;
    if (update.place !== undefined) job.place = yard.world.place(update.place);
  });
  const { ledger, signals } = yard.world;
  if (job.claims.length === 0 || hasBegun(job)) return;
  // Its reservations may now give way to a job that is asleep.
  ledger.worstPriority = Math.max(ledger.worstPriority, job.priority);
  for (const { thing } of job.claims)
    if (thing.type === 'stack' && thing.pool) signals.fire(thing.pool.shelf.key, thing.pool.shelf);
}

export function declareEmergency(yard: Yard, types: readonly string[]): void {
  yard.emergency = types;
  for (const { agents } of yard.world.places.values()) heedOrders(yard, agents);
  yard.world.unsettled = true;
  for (const agent of yard.queues.personal.keys()) yard.world.alerted.add(agent);
  // A job that only lacks a tool in someone's hands can now take that someone.
  for (const job of yard.jobs.open.values())
    if (job.status === 'blocked' && !job.stage && types.includes(job.type)) requeue(yard, job, true);
}

export function changePolicy(yard: Yard, policy: Policy): void {
  const waiting = [...yard.jobs.open.values()].filter((job) => queueOf(job) || job.bars.length > 0);
  for (const job of waiting) yard.queues.dequeue(job);
  yard.policy = policy;
  yard.queues = new Queues(yard.world, policy);
  for (const job of waiting) requeue(yard, job, job.status === 'blocked');
}

/** Changes what a job is queued by. */
export function change(yard: Yard, job: Job, apply: () => void): void {
  dropRider(yard, job);
  yard.queues.dequeue(job);
  apply();
  yard.world.touched?.add(job);
  if (job.stage) return;
  yard.toResume.delete(job);
  requeue(yard, job, true);
}
