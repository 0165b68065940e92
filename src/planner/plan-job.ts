import { type Cursor, enclosing, type Frame, prepend, withoutChain } from '../model/agenda';
import type { Task } from '../model/book';
import { NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { modifierReason } from '../tasks/activities/has-modifier';
import type { Thing } from '../world/records';
import { type Failure, FailureCauses } from './failure-causes';
import { replacementStep } from './held-facility';
import {
  type Attempt,
  type Corrections,
  copyCorrections,
  type Mode,
  type PlannerContext,
  type Request,
  titleOf,
} from './request';
import { errorReason, limitReason } from './search/deeds';
import type { Draft, Source } from './stages/draft';
import { JobSearch } from './stages/job-search';
import { makerStep } from './supply/makers';
import { regress } from './supply/regression';

export interface Success {
  readonly ok: true;
  /** Stopped at the plan that it found. */
  readonly search: JobSearch;
}

export type Verdict = Success | Failure;

type Answer = JobSearch | Reason;

// Each costs two more searches.
const MOST_HELPERS = 8;
const FROM_STOCK: Mode = { takeover: false, supply: 'never' };
const TAKING_OVER: Mode = { takeover: true, supply: 'never' };

/** Checks and binds a job: a plan or a reason. It changes nothing. */
export function planJob(planner: PlannerContext, request: Request): Verdict {
  const avoided = planner.on.avoidedBy(planner.world, request.job);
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
    helpers: NOTHING,
    helper: undefined,
  };
  const { causes } = attempt;
  const answer = withHelpersThings(attempt, planFromCursor(attempt));
  if (!(answer instanceof JobSearch)) return { ok: false, reason: answer, causes };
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

/** A colleague's own stock and facilities are a last resort, since they leave no choice of who runs the maker. */
function withHelpersThings(attempt: Attempt, answer: Answer): Answer {
  if (answer instanceof JobSearch || attempt.request.batch) return answer;
  for (const agent of attempt.helpers.slice(0, MOST_HELPERS)) {
    for (const instead of [false, true]) {
      attempt.helper = { agent, instead };
      const helped = planFromCursor(attempt);
      if (helped instanceof JobSearch) return helped;
    }
  }
  return answer;
}

/** Keeps to the supply chain that the job has, unless that is no longer needed or no longer possible. */
function planFromCursor(attempt: Attempt): Answer {
  const { origin } = attempt.request.job;
  const cursor = startingCursor(attempt);
  const bare = attempt.planner.hasMakers ? withoutChain(cursor) : undefined;
  if (!bare) return planFrom(attempt, cursor);
  const begun = enclosing(cursor.frame, 'maker');
  const lost = begun?.node !== undefined && !attempt.planner.world.entities.has(begun.node) ? begun.node : undefined;
  if (origin === 'child')
    return lost ? { code: 'target-gone', name: lost, message: `${lost} is gone.` } : planFrom(attempt, cursor);
  if (lost) return planFrom(attempt, bare);
  const direct = begun ? undefined : pass(aside(attempt), bare, FROM_STOCK);
  if (direct instanceof JobSearch) return direct;
  const kept = planFrom(attempt, cursor);
  if (kept instanceof JobSearch && !begun && mayBeShortened(kept)) {
    const fresh = planFrom(aside(attempt), bare);
    if (fresh instanceof JobSearch && fresh.stages.length < kept.stages.length && fresh.cost < kept.cost) return fresh;
  }
  const { busy, personal } = attempt.causes;
  return kept instanceof JobSearch || busy || (begun && personal) ? kept : planFrom(attempt, bare);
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

/** For a try whose failure the job need not sleep on. */
function aside(attempt: Attempt): Attempt {
  return { ...attempt, causes: new FailureCauses(attempt.request.job.place) };
}

/** Whether some of what a chain is yet to make has turned up meanwhile, such as another job's leftovers. */
function mayBeShortened({ stages, job, partial, request }: JobSearch): boolean {
  const turnedUp = ({ item, used }: Source): boolean =>
    used > 0 && job.place.itemIndex(item).pools.some(({ free }) => free > 0);
  return !partial && request.depth !== 'counts' && stages.some(({ owner, made }) => owner && made.some(turnedUp));
}

/** Stock first, then what lesser jobs have reserved, then making things. */
function planFrom(attempt: Attempt, cursor: Cursor): Answer {
  const { causes, planner } = attempt;
  const fromStock = pass(attempt, cursor, FROM_STOCK);
  if (fromStock instanceof JobSearch || isFinal(fromStock) || attempt.request.batch) return fromStock;
  const takenOver = causes.takeable ? pass(attempt, cursor, TAKING_OVER) : undefined;
  if (takenOver instanceof JobSearch && isFair(takenOver)) return takenOver;
  if (!planner.hasMakers || !(causes.makeable || causes.personal)) return fromStock;
  const supplied = withSupply(attempt, cursor, false);
  if (!(supplied instanceof JobSearch) && causes.personal) watchForShortage(attempt);
  if (supplied instanceof JobSearch || !causes.takeable) return supplied;
  const both = withSupply(attempt, cursor, true);
  return both instanceof JobSearch && isFair(both) ? both : supplied;
}

/** One who cannot do a job's first stage can still make what it lacks, should it come to lack something. */
function watchForShortage({ planner, request: { job }, causes }: Attempt): void {
  for (const { accepts } of planner.traits.of(job.task).demands) {
    if (accepts.some(({ item }) => planner.world.book.makers[item.index].length > 0)) {
      for (const { item } of accepts) causes.watchDrain(item);
    }
  }
}

/** Works out a chain, then puts its makers in front of the cursor, so that the job keeps to it from stage to stage. */
function withSupply(attempt: Attempt, cursor: Cursor, takeover: boolean): Answer {
  const mode: Mode = { takeover, supply: 'always' };
  for (;;) {
    const found = pass(attempt, cursor, mode);
    const failed = !(found instanceof JobSearch);
    if (!failed && (!found.stages[0].added || attempt.request.depth === 'counts')) return found;
    if (failed && (attempt.causes.busy || !(found.code === 'missing-item' || found.code === 'search-limit')))
      return found;
    const makers = failed ? regress(new JobSearch(attempt, mode, cursor)) : leadingMakers(found.stages);
    if (makers === 'limit')
      return limitReason(titleOf(attempt.request.job), attempt.planner.world.settings.searchLimit, found as Reason);
    if (makers.length === 0) return found;
    const { corrections } = attempt;
    const replayed = pass(attempt, prepend(makers.map(makerStep), cursor, 'chain'), { takeover, supply: 'later' });
    if (replayed instanceof JobSearch || attempt.corrections === corrections)
      return failed && !(replayed instanceof JobSearch) ? found : replayed;
  }
}

/** The makers that run before the first stage of the job's own, less any that another's later stage needs. */
function leadingMakers(stages: readonly Draft[]): Task[] {
  const ends = new Map<Frame | undefined, number>(stages.map(({ owner, order }) => [owner, order]));
  const makers: Task[] = [];
  for (let order = 0; stages[order]?.added; order = (ends.get(stages[order].owner) as number) + 1) {
    makers.push(stages[order].owner?.task as Task);
  }
  return makers;
}

/** One search, begun again whenever the route corrects the counts, and once more to return to the best of several plans. */
function pass(attempt: Attempt, cursor: Cursor, mode: Mode): Answer {
  const { planner, request } = attempt;
  const { searchLimit } = planner.world.settings;
  for (let script: number[] | undefined; ; ) {
    const search = new JobSearch(attempt, mode, cursor);
    search.script = script;
    if (script) search.trace = undefined;
    let found: boolean;
    try {
      found = search.run(cursor);
    } catch (error) {
      return errorReason(titleOf(request.job), error);
    } finally {
      search.originals?.rollBack(0);
      planner.steps += searchLimit - search.fuel - search.forgone;
    }
    if (found) return search;
    const corrected = attempt.corrections !== search.corrections;
    script = corrected ? undefined : search.best?.script;
    if (corrected || script) continue;
    if (search.skippedLent && search.causes.watches.size > 0 && search.fuel >= 0) {
      attempt.countsLent = true;
      continue;
    }
    if (search.fuel >= 0 && search.reason) return search.reason;
    attempt.causes.particular = attempt.causes.beyondSkills = true;
    return limitReason(titleOf(request.job), searchLimit, search.reason);
  }
}

function isFinal({ code }: Reason): boolean {
  return code === 'error' || code === 'search-limit';
}

/** A lesser job gives up its tools only along with its materials. */
function isFair({ stages, lead }: JobSearch): boolean {
  const taken = stages.flatMap(({ takes }) =>
    takes.flatMap(({ source, quantity }) => (source.kind === 'taken' && quantity > 0 && source.reservation) || []),
  );
  return taken.every(
    ({ job }) =>
      job === lead?.job || taken.some((reservation) => reservation.job === job && reservation.kind === 'material'),
  );
}
