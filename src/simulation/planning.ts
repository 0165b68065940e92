import type { JobSeed } from '../model/seeds';
import type { PlanResult, TraceEntry } from '../model/views';
import { describePlan } from '../planner/describe';
import { explain } from '../planner/explain';
import { planJob, type Verdict } from '../planner/plan-job';
import { mayTake, soleAgent } from '../planner/request';
import { Contest } from '../scheduler/contest';
import { newJob } from '../scheduler/jobs';
import { fieldsOf } from '../scheduler/posting';
import { examine } from '../scheduler/review';
import { freeAgentsNear } from '../scheduler/shortlist';
import type { Yard } from '../scheduler/yard';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { newElement, plainSeed } from '../world/things';
import { positionOf } from '../world/travel';
import type { PlanOptions } from './api';

const CANDIDATES = 8;

/** A job that is never posted. */
export function trialJob(yard: Yard, seed: JobSeed): Job {
  const fields = fieldsOf(yard, seed);
  if (typeof seed.target !== 'object') return newJob(yard, fields);
  return newJob(yard, { ...fields, target: newElement(yard.world, plainSeed(fields.place, seed.target)) });
}

export function planFor(yard: Yard, job: Job, options: PlanOptions | undefined): PlanResult {
  // Asking must not use up the planning budget.
  const { steps } = yard;
  const trace: TraceEntry[] | undefined = options?.trace ? [] : undefined;
  const sole = job.agent ?? soleAgent(job);
  const verdict =
    sole && mayTake(sole, job)
      ? planJob(yard, { job, lead: sole, depth: 'full', trace })
      : planForAnyone(yard, job, trace);
  yard.steps = steps;
  const result: PlanResult = verdict.ok
    ? { ok: true, plan: describePlan(verdict.search) }
    : { ok: false, reason: explain(yard, job, verdict.reason) };
  if (trace) result.trace = trace;
  return result;
}

function planForAnyone(yard: Yard, job: Job, trace: TraceEntry[] | undefined): Verdict {
  const crews = job.place.crews.filter(({ sample }) => mayTake(sample, job) && !soleAgent(job));
  const contest = new Contest(yard, { job, depth: 'full' });
  contest.enter(freeAgentsNear(crews, job.target && positionOf(yard.world, job.target), CANDIDATES), undefined);
  if (!contest.best)
    contest.enter(
      crews.map(({ sample }) => sample),
      undefined,
    );
  if (contest.best && !trace) return { ok: true, search: contest.best };
  const possible = contest.best ? undefined : examine(yard, job, { trace });
  if (possible?.ok === false) return possible;
  const lead: Agent | undefined = (contest.best ?? possible?.search)?.lead;
  if (trace) trace.length = 0;
  return planJob(yard, { job, lead, depth: 'full', trace });
}
