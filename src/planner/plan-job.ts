import { type Cursor, enclosing, prepend, withoutChain } from '../model/agenda';
import { NOTHING } from '../model/lists';
import { modifierReason } from '../tasks/activities/has-modifier';
import type { Thing } from '../world/records';
import { type Failure, FailureCauses } from './failure-causes';
import { replacementStep } from './held-facility';
import { planFromStock } from './pass';
import { type Attempt, type Corrections, copyCorrections, type PlannerContext, type Request } from './request';
import { forecast } from './routes/forecast';
import { JobSearch } from './stages/job-search';

export interface Success {
  readonly ok: true;
  /** Stopped at the plan that it found. */
  readonly search: JobSearch;
}

export type Verdict = Success | Failure;

/** Checks and binds a job: a plan or a reason. It changes nothing. */
export function planJob(planner: PlannerContext, request: Request): Verdict {
  const inTime = request.job.kind === 'personal' ? planner.on.planByDeadline(planner, request) : undefined;
  if (inTime) return inTime;
  const avoided = request.avoids ?? planner.on.avoidedBy(planner, request);
  const verdict = avoided?.length ? planAround(planner, request, avoided) : undefined;
  return verdict?.ok ? verdict : planWith(planner, request, undefined);
}

/** The same, without some things. */
export function planAround(planner: PlannerContext, request: Request, avoided: readonly Thing[]): Verdict {
  return planWith(planner, request, copyCorrections({ excluded: new Set(avoided) }));
}

function planWith(planner: PlannerContext, request: Request, corrections: Corrections | undefined): Verdict {
  const { place, facility } = request.job;
  const attempt: Attempt = {
    planner,
    request,
    causes: new FailureCauses(place),
    facility,
    corrections,
    countsLent: false,
    lift: 'any',
    helpers: NOTHING,
    helper: undefined,
  };
  const { causes } = attempt;
  const cursor = startingCursor(attempt);
  const answer = planner.on.planWithMakers(attempt, cursor) ?? planFromStock(attempt, cursor);
  if (!(answer instanceof JobSearch)) return { ok: false, reason: answer, causes };
  if (request.depth === 'full' && !request.overlay) forecast(answer, planJob);
  const isLast = request.job.children.length > 0 && answer.stages.length === 1 && request.depth !== 'full';
  const helper = isLast ? planner.jobs.openChildren(request.job)[0] : undefined;
  // Ending the job would cancel its branches. A personal job takes what has turned up, and does not wait for them.
  if (helper && !answer.deferred && request.job.kind !== 'personal') {
    // With less in stock, it would have something to make meanwhile.
    for (const { source } of answer.stages[0].takes) causes.watchDrain(source.item);
    return { ok: false, reason: causes.waitFor(helper), causes };
  }
  const { delay } = answer.stages[0];
  // Only a route can tell whether a method that need not wait is quicker.
  if (!delay || request.depth === 'full' || (answer.races && request.depth === 'counts'))
    return { ok: true, search: answer };
  causes.watchEntity(delay.subject);
  // With less in stock, it might turn to a method that need not wait.
  if (answer.drawnOn) for (const { item } of answer.drawnOn) causes.watchDrain(item);
  if (delay.subject.type === 'agent') causes.watchIndividuals();
  causes.wakeBy(delay.until);
  causes.beyondSkills = true;
  causes.short = false;
  return { ok: false, reason: modifierReason(delay.subject, delay.check), causes };
}

/** A job that has lost the facility that it kept first finds another. */
function startingCursor(attempt: Attempt): Cursor {
  const { job } = attempt.request;
  const { cursor } = job;
  const step = job.facility && replacementStep(attempt.planner, job);
  if (!step) return cursor;
  attempt.facility = undefined;
  return prepend([step], enclosing(cursor.frame, 'maker') ? cursor : (withoutChain(cursor) ?? cursor), 'plain');
}
