import type { JobSearch } from '../../planner/stages/job-search';
import { commit } from '../../scheduler/commit';
import { park, requeue } from '../../scheduler/posting';
import type { SchedulerState } from '../../scheduler/state';
import type { Job, Stage } from '../../world/job-records';
import { noteChange } from './account';
import { makeFullLoad } from './bulk';
import { chainAt } from './chain-steps';
import { handOverMaker } from './hand-over';
import { spareAgents } from './spare-agents';
import { awaitSurplus } from './surplus';

// Makers that take no time could otherwise be run again and again, with the clock stopped.
const MOST_CHAINS_AT_ONCE = 50;

/** Returns true to keep a plan from starting, since others will do some of it. The job is then planned again. */
export function delegate(scheduler: SchedulerState, search: JobSearch): boolean {
  const { job, lead, stages, cursor, mode } = search;
  if (!stages[0].owner) return scheduler.hasMakers && makeFullLoad(scheduler, search);
  const isNew = mode.supply === 'later';
  if (isNew && scheduler.goesRound(`chain ${job.id}`) > MOST_CHAINS_AT_ONCE) {
    park(scheduler, job, 'it keeps making things that it cannot use');
    requeue(scheduler, job, true);
  } else if (isNew && (awaitSurplus(scheduler, search) || makeFullLoad(scheduler, search))) return true;
  else if (stages[0].worker !== lead) handOverMaker(scheduler, search);
  else if (isNew && chainAt(cursor).length > 1 && spareAgents(scheduler, job) > 0) {
    // Runs are shared out before the lead sets out, or it would carry their materials too.
    commit(scheduler, search, false);
    requeue(scheduler, job, true);
  } else return false;
  return true;
}

export function stageDone(scheduler: SchedulerState, job: Job, { maker, seconds }: Stage): void {
  if (!scheduler.hasMakers) return;
  // A job that has done a stage of its own is getting somewhere, however many chains it has needed.
  if (maker === '' && !seconds) scheduler.endLoop(`chain ${job.id}`);
  noteChange(scheduler, job);
}
