import { awayFromTarget } from '../planner/look-ahead';
import { planJob } from '../planner/plan-job';
import { mayTake } from '../planner/request';
import { firstStage } from '../planner/reserve';
import type { JobSearch } from '../planner/stages/job-search';
import { isFree, setBusy } from '../world/crews';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { putDownClaimed } from '../world/stock';
import { track } from '../world/travel';
import { commit, displace, startWait } from './commit';
import { advance } from './driving';
import { endJob } from './ending';
import { setStatus } from './jobs';
import { holdBack, requeue } from './posting';
import type { SchedulerState } from './state';

/** Commits to a plan. The agent joins `started`, to be set going once the round is over. */
export function startStage(scheduler: SchedulerState, search: JobSearch, started: Agent[]): void {
  const { world } = scheduler;
  const { job, lead, stages } = search;
  if (!lead || stages[0].kind === 'wait') return startWait(scheduler, search);
  if (scheduler.on.delegate(scheduler, search)) return;
  commit(scheduler, search, true);
  if (lead.job) displace(scheduler, lead.job);
  scheduler.on.stageStarting(scheduler, job, lead);
  const { stage, route } = firstStage(search);
  setBusy(lead);
  lead.job = job;
  lead.route = route;
  track(lead);
  job.agent = lead;
  job.stage = stage;
  job.next = awayFromTarget(search, stage.centre);

  setStatus(scheduler, job, 'claimed');
  scheduler.on.stageStarted(scheduler, job, lead);
  started.push(lead);
  world.changed?.add(lead);
}

/** The same, outside a round of matching. */
export function startAtOnce(scheduler: SchedulerState, search: JobSearch): void {
  const started: Agent[] = [];
  startStage(scheduler, search, started);
  setGoing(scheduler, started);
}

export function setGoing(scheduler: SchedulerState, started: readonly Agent[]): void {
  for (const agent of started) {
    // It may have lost its job again in the same round, or have been given another and be under way.
    if (!agent.job || agent.state !== 'idling') continue;
    scheduler.on.settingOut(scheduler, agent);
    advance(scheduler, agent);
  }
}

export function resume(scheduler: SchedulerState, job: Job, agent: Agent): void {
  const may = !holdBack(scheduler, job) && isFree(agent) && mayTake(agent, job);
  const verdict = may ? planJob(scheduler, { job, lead: agent, depth: 'route' }) : undefined;
  if (verdict?.ok) return startAtOnce(scheduler, verdict.search);
  // Where a way keeps opening and shutting, picking the load up again could take all of the time that it is open.
  if (verdict?.reason.code !== 'unreachable' || job.setbacks < 2) putDownClaimed(scheduler.world, job.reservations);
  // A chore is only here because the host refused it, which a new one for the same stack would know nothing of.
  if (job.kind === 'load') endJob(scheduler, job, 'cancelled');
  else requeue(scheduler, job, true);
}
