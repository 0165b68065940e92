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
import { delegate } from './branches';
import { clearTheWay, completeStage } from './completion';
import { breakOff, endJob } from './ending';
import { countPassed, endFamine } from './famine';
import { leaveTheRest } from './hauling';
import { setStatus } from './jobs';
import { notePromise } from './orders';
import { watchForNodes } from './passing';
import { holdBack, requeue } from './posting';
import { forceOf } from './ranking';
import { refused } from './refusals';
import { dropRiders, handOverFrom } from './riders';
import { countBreak } from './setbacks';
import { fetchFor, isFetch } from './sharing';
import type { Yard } from './yard';

/** Commits to a plan. The agent joins `started`, to be set going once the round is over. */
export function claim(yard: Yard, search: JobSearch, started: Agent[]): void {
  const { world } = yard;
  const { job, lead, stages } = search;
  if (!lead || stages[0].kind === 'wait') return startWait(yard, search);
  if (delegate(yard, search)) return;
  commit(yard, search, true);
  if (lead.job) displace(yard, lead.job);
  if (lead.riders.length > 0 && (forceOf(yard, job) > 0 || job.priority < lead.riders[0].priority))
    dropRiders(yard, lead);
  const { stage, route } = firstStage(search);
  setBusy(lead);
  lead.job = job;
  lead.route = route;
  track(lead);
  job.agent = lead;
  job.stage = stage;
  job.urgent ||= job.need !== undefined && forceOf(yard, job) > 0;
  setStatus(yard, job, 'claimed');
  if (route.some(({ type }, index) => type === 'pick' && index > 0 && route[index - 1].type === 'deliver'))
    yard.hauls.add(job);
  if (job.origin === 'hauling') leaveTheRest(yard, job);
  started.push(lead);
  world.touched?.add(lead);
}

/** Makes a plan's reservations and takes its job out of line. */
export function commit(yard: Yard, search: JobSearch, begins: boolean): void {
  const { job } = search;
  yard.queues.dequeue(job);
  yard.toReview.delete(job);
  if (job.carrier) job.carrier.riders = without(job.carrier.riders, job);
  job.carrier = undefined;
  endFamine(yard, job);
  for (const loser of reserve(search, begins)) {
    if (loser !== search.lead?.job) yard.world.broken.add(loser);
    if (loser.agent) displace(yard, loser);
  }
  if (yard.world.signals.watchers.size > 0) countPassed(yard, search);
  if (job.order !== undefined) notePromise(yard, search);
}

export function startWait(yard: Yard, search: JobSearch): void {
  const { job, stages } = search;
  const { world } = yard;
  commit(yard, search, true);
  job.stage = firstStage(search).stage;
  job.timer = world.clock.set(world.now + stages[0].span, 'waited', job);
  setStatus(yard, job, 'blocked', {
    code: 'waiting',
    name: job.stage.name,
    message: `It is waiting until ${job.timer?.time} s.`,
  });
}

/** Takes a job from its agent for the sake of another. */
export function displace(yard: Yard, job: Job): void {
  breakOff(yard, job);
  if (job.origin === 'hauling' || isFetch(job)) endJob(yard, job, 'cancelled');
  else requeue(yard, job, true);
}

/** A plan no longer holds. The job is planned again in this moment, for the same agent first. */
export function disrupt(yard: Yard, job: Job): void {
  if (job.origin === 'hauling') return displace(yard, job);
  if (job.agent) countBreak(yard, job, job.agent);
  const agent = breakOff(yard, job, true);
  setStatus(yard, job, 'pending');
  if (agent) yard.toResume.set(job, agent);
  else requeue(yard, job, true);
}

export function resume(yard: Yard, job: Job, agent: Agent): void {
  const may = !holdBack(yard, job) && isFree(agent) && mayTake(agent, job);
  const verdict = may ? planJob(yard, { job, lead: agent, depth: 'route' }) : undefined;
  if (verdict?.ok) {
    const started: Agent[] = [];
    claim(yard, verdict.search, started);
    for (const each of started) advance(yard, each);
    return;
  }
  // Where a way keeps opening and shutting, picking the load up again could take all of the time that it is open.
  if (verdict?.reason.code !== 'unreachable' || job.setbacks < 2) putDownClaimed(yard.world, job.claims);
  // A haul is only here because the host refused it, which a new one for the same stack would know nothing of.
  if (isFetch(job)) endJob(yard, job, 'cancelled');
  else requeue(yard, job, true);
}

/** The present action has run its course. */
export function actionDone(yard: Yard, agent: Agent): void {
  finishAction(yard.world, agent);
  advance(yard, agent);
}

/** Has an agent go on with its route, and sees to what comes of that. */
export function advance(yard: Yard, agent: Agent): void {
  const { world } = yard;
  const { job, route } = agent;
  if (job && route.length === 1 && route[0].type === 'work' && fetchFor(yard, job)) return displace(yard, job);
  let turn: Turn;
  try {
    turn = proceed(world, agent);
  } catch (error) {
    if (!job) throw error;
    return endJob(yard, job, 'failed', errorReason(job.id, error));
  }
  if (turn === 'under-way') return watchForNodes(yard, agent);
  if (!job) {
    halt(world, agent);
    return setFree(world, agent);
  }
  if (turn === 'at-work') beginWork(yard, job, agent);
  else if (turn === 'done') completeStage(yard, job);
  else if (turn === 'outdated') disrupt(yard, job);
  else refused(yard, job, agent, `The game refused an action of ${agent.id}.`);
}

function beginWork(yard: Yard, job: Job, agent: Agent): void {
  setStatus(yard, job, 'in-progress');
  for (let each: Job | undefined = job; each; each = yard.parentOf(each)) {
    each.startedAt ??= yard.world.now;
    if (!each.workers.includes(agent.id)) each.workers = plus(each.workers, agent.id);
    yard.world.touched?.add(each);
  }
  if (job.stage?.target) yard.world.touched?.add(job.stage.target);
  if (job.stage?.closes) clearTheWay(yard, job);
  if (agent.riders.length > 0) handOverFrom(yard, agent);
  watchForNodes(yard, agent);
}
