import { finishAction, halt, proceed, type Turn } from '../agents/machine';
import { plus, without } from '../model/lists';
import { planJob } from '../planner/plan-job';
import { mayTake } from '../planner/request';
import { firstStage, reserve } from '../planner/reserve';
import { errorReason } from '../planner/search/deeds';
import type { JobSearch } from '../planner/stages/job-search';
import { isFree, setBusy, setFree } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { putDownClaimed } from '../world/stock';
import { track } from '../world/travel';
import { handOverFrom, unbatchAll } from './batching';
import { delegate } from './branches';
import { clearTheWay, completeStage } from './completion';
import { breakOff, endJob } from './ending';
import { leaveTheRest } from './hauling';
import { setStatus } from './jobs';
import { notePromise } from './orders';
import { watchForNodes } from './passing';
import { holdBack, requeue } from './posting';
import { forceOf } from './ranking';
import { refused } from './refusals';
import { countBreak } from './setbacks';
import { fetchFor, isFetch } from './sharing';
import { countPassed, endGuard } from './starvation-guard';
import type { SchedulerState } from './state';

/** Commits to a plan. The agent joins `started`, to be set going once the round is over. */
export function startStage(scheduler: SchedulerState, search: JobSearch, started: Agent[]): void {
  const { world } = scheduler;
  const { job, lead, stages } = search;
  if (!lead || stages[0].kind === 'wait') return startWait(scheduler, search);
  if (delegate(scheduler, search)) return;
  commit(scheduler, search, true);
  if (lead.job) displace(scheduler, lead.job);
  if (lead.batchedJobs.length > 0 && (forceOf(scheduler, job) > 0 || job.priority < lead.batchedJobs[0].priority))
    unbatchAll(scheduler, lead);
  const { stage, route } = firstStage(search);
  setBusy(lead);
  lead.job = job;
  lead.route = route;
  track(lead);
  job.agent = lead;
  job.stage = stage;
  job.urgent ||= job.need !== undefined && forceOf(scheduler, job) > 0;
  setStatus(scheduler, job, 'claimed');
  if (route.some(({ type }, index) => type === 'pick' && index > 0 && route[index - 1].type === 'deliver'))
    scheduler.hauls.add(job);
  if (job.origin === 'hauling') leaveTheRest(scheduler, job);
  started.push(lead);
  world.changed?.add(lead);
}

/** Makes a plan's reservations and takes its job out of line. */
export function commit(scheduler: SchedulerState, search: JobSearch, begins: boolean): void {
  const { job } = search;
  scheduler.queues.dequeue(job);
  scheduler.toReview.delete(job);
  if (job.carrier) job.carrier.batchedJobs = without(job.carrier.batchedJobs, job);
  job.carrier = undefined;
  endGuard(scheduler, job);
  for (const loser of reserve(search, begins)) {
    if (loser !== search.lead?.job) scheduler.world.broken.add(loser);
    if (loser.agent) displace(scheduler, loser);
  }
  if (scheduler.world.signals.watchers.size > 0) countPassed(scheduler, search);
  if (job.order !== undefined) notePromise(scheduler, search);
}

export function startWait(scheduler: SchedulerState, search: JobSearch): void {
  const { job, stages } = search;
  const { world } = scheduler;
  commit(scheduler, search, true);
  job.stage = firstStage(search).stage;
  job.timer = world.clock.set(world.now + stages[0].span, 'waited', job);
  setStatus(scheduler, job, 'blocked', {
    code: 'waiting',
    name: job.stage.name,
    message: `It is waiting until ${job.timer?.time} s.`,
  });
}

/** Takes a job from its agent for the sake of another. */
export function displace(scheduler: SchedulerState, job: Job): void {
  breakOff(scheduler, job);
  if (job.origin === 'hauling' || isFetch(job)) endJob(scheduler, job, 'cancelled');
  else requeue(scheduler, job, true);
}

/** A plan no longer holds. The job is planned again in this moment, for the same agent first. */
export function disrupt(scheduler: SchedulerState, job: Job): void {
  if (job.origin === 'hauling') return displace(scheduler, job);
  if (job.agent) countBreak(scheduler, job, job.agent);
  const agent = breakOff(scheduler, job, true);
  setStatus(scheduler, job, 'pending');
  if (agent) scheduler.toResume.set(job, agent);
  else requeue(scheduler, job, true);
}

export function resume(scheduler: SchedulerState, job: Job, agent: Agent): void {
  const may = !holdBack(scheduler, job) && isFree(agent) && mayTake(agent, job);
  const verdict = may ? planJob(scheduler, { job, lead: agent, depth: 'route' }) : undefined;
  if (verdict?.ok) {
    const started: Agent[] = [];
    startStage(scheduler, verdict.search, started);
    for (const each of started) advance(scheduler, each);
    return;
  }
  // Where a way keeps opening and shutting, picking the load up again could take all of the time that it is open.
  if (verdict?.reason.code !== 'unreachable' || job.setbacks < 2) putDownClaimed(scheduler.world, job.reservations);
  // A haul is only here because the host refused it, which a new one for the same stack would know nothing of.
  if (isFetch(job)) endJob(scheduler, job, 'cancelled');
  else requeue(scheduler, job, true);
}

/** The present action has run its course. */
export function actionDone(scheduler: SchedulerState, agent: Agent): void {
  finishAction(scheduler.world, agent);
  advance(scheduler, agent);
}

/** Has an agent go on with its route, and sees to what comes of that. */
export function advance(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  const { job, route } = agent;
  if (job && route.length === 1 && route[0].type === 'work' && fetchFor(scheduler, job))
    return displace(scheduler, job);
  let turn: Turn;
  try {
    turn = proceed(world, agent);
  } catch (error) {
    if (!job) throw error;
    return endJob(scheduler, job, 'failed', errorReason(job.id, error));
  }
  if (turn === 'under-way') return watchForNodes(scheduler, agent);
  if (!job) {
    halt(world, agent);
    return setFree(world, agent);
  }
  if (turn === 'at-work') beginWork(scheduler, job, agent);
  else if (turn === 'done') completeStage(scheduler, job);
  else if (turn === 'outdated') disrupt(scheduler, job);
  else refused(scheduler, job, agent, `The game refused an action of ${agent.id}.`);
}

function beginWork(scheduler: SchedulerState, job: Job, agent: Agent): void {
  setStatus(scheduler, job, 'in-progress');
  for (let each: Job | undefined = job; each; each = scheduler.parentOf(each)) {
    each.startedAt ??= scheduler.world.now;
    if (!each.workers.includes(agent.id)) each.workers = plus(each.workers, agent.id);
    scheduler.world.changed?.add(each);
  }
  if (job.stage?.target) scheduler.world.changed?.add(job.stage.target);
  if (job.stage?.closes) clearTheWay(scheduler, job);
  if (agent.batchedJobs.length > 0) handOverFrom(scheduler, agent);
  watchForNodes(scheduler, agent);
}
