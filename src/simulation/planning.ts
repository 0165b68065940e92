import type { JobSeed } from '../model/seeds';
import type { PlanResult, TraceEntry } from '../model/views';
import { describePlan } from '../planner/describe';
import { explain } from '../planner/explain';
import { regroupedFor } from '../planner/grouping';
import { planJob, type Verdict } from '../planner/plan-job';
import { mayTake, soleAgent } from '../planner/request';
import { Contest } from '../scheduler/contest';
import { freeAgentsNear } from '../scheduler/free-agents';
import { newJob } from '../scheduler/jobs';
import { fieldsOf } from '../scheduler/post-seed';
import { examine } from '../scheduler/review';
import type { SchedulerState } from '../scheduler/state';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { newElement, plainSeed } from '../world/things';
import { positionOf } from '../world/travel';
import type { PlanOptions } from './api';

const CANDIDATES = 8;

/** A job that is never posted. */
export function trialJob(scheduler: SchedulerState, seed: JobSeed): Job {
  const fields = fieldsOf(scheduler, seed);
  if (typeof seed.target !== 'object') return newJob(scheduler, fields);
  return newJob(scheduler, { ...fields, target: newElement(scheduler.world, plainSeed(fields.place, seed.target)) });
}

export function planFor(scheduler: SchedulerState, job: Job, options: PlanOptions | undefined): PlanResult {
  return regroupedFor(scheduler, job.task, () => planAndDescribe(scheduler, job, options));
}

function planAndDescribe(scheduler: SchedulerState, job: Job, options: PlanOptions | undefined): PlanResult {
  // Asking must not use up the planning budget.
  const { steps } = scheduler;
  const trace: TraceEntry[] | undefined = options?.trace ? [] : undefined;
  const sole = job.agent ?? soleAgent(job);
  const verdict =
    sole && mayTake(sole, job)
      ? planJob(scheduler, { job, lead: sole, depth: 'full', trace })
      : planForAnyone(scheduler, job, trace);
  scheduler.steps = steps;
  const result: PlanResult = verdict.ok
    ? { ok: true, plan: describePlan(verdict.search) }
    : { ok: false, reason: explain(scheduler, job, verdict.reason) };
  if (trace) result.trace = trace;
  return result;
}

function planForAnyone(scheduler: SchedulerState, job: Job, trace: TraceEntry[] | undefined): Verdict {
  const crews = job.place.crews.filter(({ sample }) => mayTake(sample, job) && !soleAgent(job));
  const contest = new Contest(scheduler, { job, depth: 'full' });
  contest.enter(freeAgentsNear(crews, job.target && positionOf(scheduler.world, job.target), CANDIDATES), undefined);
  if (!contest.best)
    contest.enter(
      crews.map(({ sample }) => sample),
      undefined,
    );
  if (contest.best && !trace) return { ok: true, search: contest.best };
  const possible = contest.best ? undefined : examine(scheduler, job, { trace });
  if (possible?.ok === false) return possible;
  const lead: Agent | undefined = (contest.best ?? possible?.search)?.lead;
  if (trace) trace.length = 0;
  return planJob(scheduler, { job, lead, depth: 'full', trace });
}
