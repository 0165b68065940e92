import { type Cursor, enclosing, withoutChain } from '../../model/agenda';
import type { Demand } from '../../model/book';
import type { Reason } from '../../model/reason';
import { isStep, type Step } from '../../model/steps';
import { recipesFrom } from '../../planner/counts/recipes';
import { FailureCauses } from '../../planner/failure-causes';
import { itemsRestockedBy, restock } from '../../planner/internal-tasks';
import { outline } from '../../planner/outline';
import { type Answer, FROM_STOCK, isFair, isFinal, pass, planFromStock } from '../../planner/pass';
import { type Attempt, titleOf } from '../../planner/request';
import { limitReason } from '../../planner/search/deeds';
import { spare } from '../../planner/stages/allocate';
import type { Source } from '../../planner/stages/draft';
import { JobSearch } from '../../planner/stages/job-search';
import { mayTakeOver, sourcesOf } from '../../planner/stages/sources';
import { chainAt, withChain, withChainEnd, withNextRuns } from './chain-steps';
import { nearerByMaking } from './far-stock';
import { Findings, type SupplyMode } from './findings';
import { lastOnesUsed } from './last-ones';
import { type Supply, unitsLeft } from './supplier';
import { loadAwaitedBy } from './surplus';

// Each costs two more searches.
const MOST_HELPERS = 8;
// How many times the counts are worked out again without a maker that turned out to fail.
const MOST_TRIES = 32;

/** A colleague's own stock and facilities are a last resort, since they leave no choice of who runs the maker. */
export function planWithMakers(attempt: Attempt, cursor: Cursor): Answer | undefined {
  if (!attempt.planner.hasMakers) return undefined;
  const { rival, job } = attempt.request;
  const load = loadAwaitedBy(attempt.planner, job);
  if (load) return attempt.causes.waitFor(load);
  // What has to be made does not depend on who of a crew makes it.
  const alike =
    rival?.mode.supply === 'later' &&
    !rival.corrections &&
    !rival.attempt.helper &&
    pass(aside(attempt), rival.cursor, rival.mode);
  if (alike instanceof JobSearch && isFair(alike)) return alike;
  const answer = planFromCursor(attempt, cursor);
  if (answer instanceof JobSearch) return nearerByMaking(attempt, answer, (other) => planFromCursor(other, cursor));
  if (attempt.request.batch) return answer;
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
  const { job } = attempt.request;
  const bare = withoutChain(cursor);
  if (!bare) return planAfresh(attempt, cursor);
  const begun = enclosing(cursor.frame, 'maker');
  const lost = begun?.node !== undefined && !attempt.planner.world.entities.has(begun.node) ? begun.node : undefined;
  // A child that is only some runs has nothing else that it could turn to.
  if (job.origin === 'child' && job.task.steps.length === 0)
    return lost
      ? { code: 'target-gone', name: lost, message: `${lost} is gone.` }
      : planFrom(attempt, withNextRuns(cursor));
  if (lost) return planAfresh(attempt, bare);
  const direct = begun ? undefined : pass(aside(attempt), bare, FROM_STOCK);
  if (direct instanceof JobSearch && lastOnesUsed(direct).length === 0) return direct;
  const kept = planFrom(attempt, withNextRuns(cursor));
  if (kept instanceof JobSearch) {
    const fresh = !begun && mayBeShortened(kept) ? planAfresh(aside(attempt), bare) : undefined;
    return fresh instanceof JobSearch && fresh.clock < kept.clock - 1e-9 ? fresh : kept;
  }
  if (attempt.causes.busy) return kept;
  const { length } = chainAt(cursor);
  const finished = begun && length > 0 ? planFrom(attempt, withChainEnd(cursor, length, [])) : kept;
  return finished instanceof JobSearch || (begun && attempt.causes.personal) ? finished : planAfresh(attempt, bare);
}

/** For a try whose failure the job need not sleep on. */
function aside(attempt: Attempt): Attempt {
  return { ...attempt, causes: new FailureCauses(attempt.request.job.place) };
}

/** Whether enough has turned up meanwhile, such as another job's leftovers, to do without one of a chain's runs. */
function mayBeShortened(search: JobSearch): boolean {
  const { stages, job, partial, request } = search;
  if (partial || request.depth === 'counts') return false;
  const restocked = itemsRestockedBy(job.task);
  const hasTurnedUp = ({ item }: Source): boolean => sourcesOf(search, item).some(({ kind }) => kind === 'stock');
  const isOver = ({ item, amount }: Source): boolean =>
    !restocked.includes(item) &&
    sourcesOf(search, item).reduce((sum, source) => sum + (source.kind === 'lent' ? 0 : spare(source, 0)), 0) >= amount;
  return stages.some(({ owner, made }) => owner && made.some(hasTurnedUp) && made.every(isOver));
}

/** The last of something that is only made with itself is multiplied first, if it can be. */
function planAfresh(attempt: Attempt, cursor: Cursor): Answer {
  const plan = planFrom(attempt, cursor);
  const kept = plan instanceof JobSearch ? lastOnesUsed(plan) : [];
  if (kept.length === 0) return plan;
  const other = aside(attempt);
  const { takeover } = (plan as JobSearch).mode;
  const multiplied = withSupply(other, cursor, { takeover, supply: 'always', findings: new Findings() }, kept);
  if (multiplied instanceof JobSearch ? !isFair(multiplied) : !other.causes.busy) return plan;
  attempt.causes.absorb(other.causes);
  attempt.causes.personal ||= other.causes.personal;
  return multiplied;
}

/** Things are made only when stock will not do. */
function planFrom(attempt: Attempt, cursor: Cursor): Answer {
  const { causes } = attempt;
  const fromStock = planFromStock(attempt, cursor);
  if (fromStock instanceof JobSearch || isFinal(fromStock) || attempt.request.batch) return fromStock;
  if (!(causes.makeable || causes.personal)) return fromStock;
  const findings = new Findings();
  const supplied = withSupply(attempt, cursor, { takeover: false, supply: 'always', findings }, []);
  if (!(supplied instanceof JobSearch) && causes.personal) watchForShortage(attempt);
  // A job that need only wait its turn takes nothing from others.
  if (supplied instanceof JobSearch || (causes.hasChain && !attempt.request.interrupts) || !mayTakeOver(attempt))
    return supplied;
  const both = withSupply(attempt, cursor, { takeover: true, supply: 'always', findings: new Findings() }, []);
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

/** The counts choose the makers, and the search checks them. `kept` must be left over at the end. */
function withSupply(attempt: Attempt, cursor: Cursor, mode: SupplyMode, kept: readonly Demand[]): Answer {
  const { causes, planner, request } = attempt;
  const { findings } = mode;
  let failure: Reason | undefined;
  // Or a pass that fails would be made again to count them.
  attempt.countsLent = true;
  for (let tries = 0; ; tries++) {
    causes.failedMaker = undefined;
    const { corrections } = attempt;
    const answer = kept.length > 0 ? forWholeJob(attempt, cursor, mode, kept) : stageByStage(attempt, cursor, mode);
    if (answer instanceof JobSearch) return answer;
    // What a route has found out about the stock may change the counts.
    if (answer && attempt.corrections !== corrections && tries < MOST_TRIES) continue;
    failure ??= answer ?? { code: 'missing-item', name: kept[0].name, message: `No more ${kept[0].name} can be made.` };
    const isStuck = !answer || isFinal(answer) || !findings.learnFrom(attempt);
    if (isStuck ? findings.gaveUp && !causes.busy : tries >= MOST_TRIES)
      return limitReason(titleOf(request.job), planner.world.settings.searchLimit, failure);
    if (isStuck) return failure;
  }
}

/** Each stage has its own chain, so that nothing is made sooner than it need be. */
function stageByStage(attempt: Attempt, cursor: Cursor, mode: SupplyMode): Answer {
  const found = pass(attempt, cursor, mode);
  if (found instanceof JobSearch) {
    const { leading } = found.supply as Supply;
    return leading.length === 0 || attempt.request.depth === 'counts' ? found : keepTo(leading, attempt, cursor, mode);
  }
  // An early stage, or its chain, may have used up what a later one needs.
  const mayClash =
    attempt.causes.wasShort && !isFinal(found) && !attempt.causes.failedMaker && asksInSeveralStages(cursor);
  const whole = mayClash ? forWholeJob(attempt, cursor, mode, []) : undefined;
  return whole instanceof JobSearch ? whole : found;
}

/** One chain for all that the job will use, run before any of its own stages. */
function forWholeJob(attempt: Attempt, cursor: Cursor, mode: SupplyMode, kept: readonly Demand[]): Answer | undefined {
  if (chainAt(cursor).length > 0) return undefined;
  const start = new JobSearch(attempt, mode, cursor);
  let answer: Answer | undefined;
  for (const recipe of recipesFrom(cursor)) {
    const restocked = recipe.checks.flatMap((step) =>
      isStep(step, restock) ? { ...step.params, quantity: unitsLeft(start, step.params) + 1 } : [],
    );
    const { chain } = (start.supply as Supply).chainFor({
      ...recipe,
      demands: [...recipe.demands, ...restocked, ...kept],
    });
    answer = chain ? keepTo(chain, attempt, cursor, mode) : answer;
    if (answer instanceof JobSearch) break;
  }
  return answer;
}

/** Plans again with a chain in front of the cursor, so that the job keeps to it from stage to stage. */
function keepTo(chain: readonly Step[], attempt: Attempt, cursor: Cursor, mode: SupplyMode): Answer {
  return pass(attempt, withChain(chain, cursor), { ...mode, supply: 'later' });
}

function asksInSeveralStages(cursor: Cursor): boolean {
  const { steps } = outline(cursor, ([first]) => first);
  const firstEnd = steps.findIndex(({ activity }) => !activity.checksOnly);
  return firstEnd >= 0 && firstEnd < steps.length - 1;
}
