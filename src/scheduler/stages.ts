import { finishAction, halt, proceed, type Turn } from '../agents/machine';
import { plus, without } from '../model/lists';
import type { Reason } from '../model/reason';
import { Misgivings } from '../planner/misgivings';
import { planJob } from '../planner/plan-job';
import { mayTake, soleAgent } from '../planner/request';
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
import { holdBack, park, requeue } from './posting';
import { forceOf } from './ranking';
import { block, MOST_SETBACKS } from './review';
import { dropRiders, handOverFrom } from './riders';
import { fetchFor, isFetch } from './sharing';
import { crewsFor, freeAgentsNear } from './shortlist';
import type { Yard } from './yard';

// After the host refuses or fails an action, other free agents are tried. Then the job rests for 1, 2, 4… seconds, and is then parked.
const MOST_REFUSALS = 6;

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
  const agent = breakOff(yard, job, true);
  if (++job.setbacks > MOST_SETBACKS) park(yard, job, 'it keeps being broken off');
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
  putDownClaimed(yard.world, job.claims);
  displace(yard, job);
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
  else refused(yard, job, `The game refused an action of ${agent.id}.`);
}

/** The host would not or could not carry out an action. */
export function refused(yard: Yard, job: Job, message: string): void {
  const reason: Reason = { code: 'refused', name: job.agent?.id ?? '', message };
  const at = breakOff(yard, job)?.at;
  job.shunned = [...job.shunned, reason.name];
  const others = soleAgent(job)
    ? []
    : freeAgentsNear(crewsFor(job), at, job.shunned.length + 1).filter(({ id }) => !job.shunned.includes(id));
  if (others.length > 0 && job.shunned.length <= MOST_REFUSALS) {
    setStatus(yard, job, 'pending');
    return void yard.toResume.set(job, others[0]);
  }
  job.shunned = [];
  if (++job.setbacks > MOST_REFUSALS) park(yard, job, `its actions keep failing: ${message.replace(/\.$/, '')}`);
  if (holdBack(yard, job)) return;
  const misgivings = new Misgivings(job.place);
  misgivings.particular = misgivings.beyondSkills = true;
  misgivings.wakeAt = yard.world.now + (1 << (job.setbacks - 1));
  block(yard, job, { ok: false, reason, misgivings });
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
