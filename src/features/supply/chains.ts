import { type Cursor, enclosing, type Frame, prepend, withoutChain } from '../../model/agenda';
import type { Task } from '../../model/book';
import type { Reason } from '../../model/reason';
import { FailureCauses } from '../../planner/failure-causes';
import { type Answer, FROM_STOCK, isFair, isFinal, pass, planFromStock } from '../../planner/pass';
import { type Attempt, type Mode, titleOf } from '../../planner/request';
import { limitReason } from '../../planner/search/deeds';
import type { Draft, Source } from '../../planner/stages/draft';
import { JobSearch } from '../../planner/stages/job-search';
import { makerStep } from '../../planner/stages/makers';
import { regress } from './regression';

// Each costs two more searches.
const MOST_HELPERS = 8;

/** A colleague's own stock and facilities are a last resort, since they leave no choice of who runs the maker. */
export function planWithMakers(attempt: Attempt, cursor: Cursor): Answer | undefined {
  if (!attempt.planner.hasMakers) return undefined;
  const answer = planFromCursor(attempt, cursor);
  if (answer instanceof JobSearch || attempt.request.batch) return answer;
  for (const agent of attempt.helpers.slice(0, MOST_HELPERS)) {
    for (const instead of [false, true]) {
      attempt.helper = { agent, instead };
      const helped = planFromCursor(attempt, cursor);
      if (helped instanceof JobSearch) return helped;
    }
  }
  return answer;
}

/** Keeps to the supply chain that the job has, unless that is no longer needed or no longer possible. */
function planFromCursor(attempt: Attempt, cursor: Cursor): Answer {
  const { origin } = attempt.request.job;
  const bare = withoutChain(cursor);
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

/** Things are made only when stock will not do. */
function planFrom(attempt: Attempt, cursor: Cursor): Answer {
  const { causes } = attempt;
  const fromStock = planFromStock(attempt, cursor);
  if (fromStock instanceof JobSearch || isFinal(fromStock) || attempt.request.batch) return fromStock;
  if (!(causes.makeable || causes.personal)) return fromStock;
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
