import { enclosing, type Frame } from '../../model/agenda';
import type { Demand } from '../../model/book';
import type { Reason } from '../../model/reason';
import { type Activity, isStep, type Step } from '../../model/steps';
import { beginningWith, costOf } from '../../planner/counts/chain';
import { askingFor, type Recipe, recipesFrom } from '../../planner/counts/recipes';
import { isWithinReach, type Result, solve } from '../../planner/counts/solve';
import type { Shortfall } from '../../planner/counts/solver';
import type { Supplier } from '../../planner/feature-hooks';
import { Blame } from '../../planner/search/choice';
import { giveBack } from '../../planner/stages/allocate';
import type { Draft, Shortage } from '../../planner/stages/draft';
import { needItems } from '../../planner/stages/items';
import { JobSearch } from '../../planner/stages/job-search';
import { seal } from '../../planner/stages/seal';
import { sourcesFor } from '../../planner/stages/sources';
import { liftFor } from '../../planner/stages/workers';
import { hasActivity, shortageReason } from '../../tasks/activities/has';
import { unitsOf } from '../../world/stock';
import { stepsOf, unrolled } from './chain-steps';
import { SearchEconomy } from './economy';
import type { Findings, SupplyMode } from './findings';
import { solveIn } from './known-results';

// After this many combinations of a job's own methods have fallen short, it is worth asking whether they all must.
const FAILURES_BEFORE_PROOF = 4;

/** Puts a stage that is short off, and the chain that makes up for it in front. */
export class Supply implements Supplier {
  goal: object | undefined = undefined;
  /** The chain for the first stage. */
  leading: readonly Step[] = [];
  private readonly findings: Findings;
  private failures = 0;

  constructor(private readonly search: JobSearch) {
    this.findings = (search.mode as SupplyMode).findings;
  }

  canMake(demand: Demand, draft: Draft): boolean {
    const { mode, stages, cursor, choices } = this.search;
    // A chain has counted all that its runs need, so if one is short, another chain is called for.
    if (this.goal || (draft.owner && draft.owner !== enclosing(cursor.frame, 'maker'))) return false;
    if (mode.supply !== 'always' && stages.length === 0) return false;
    // With no other method to turn to, the whole stage may as well be asked for at once.
    return choices.length === 0 || this.isWithinReach(demand, draft);
  }

  makeUp(draft: Draft): boolean {
    const { search } = this;
    const { reason } = search;
    const lift = liftFor(search, draft);
    const demands = draft.steps.flatMap((step) => (isStep(step, hasActivity) ? [step.params] : []));
    const liftable = demands.map((demand) => {
      const accepts = demand.accepts.filter(({ item }) => item.weight <= lift);
      return accepts.length > 0 && accepts.length < demand.accepts.length ? { ...demand, accepts } : demand;
    });
    giveBack(search, draft);
    const { chain, result } = this.chainFor(askingFor(liftable));
    // Nothing need be made if other jobs' promises make up the difference.
    const promise = result.solution?.chain.length === 0 && search.promised?.[0];
    if (promise) return search.fail(search.causes.waitFor(promise.by), Blame.stage);
    const shortage = this.toBlame(draft.shortages as Shortage[], liftable, result);
    search.reason ??= withRoots(shortageReason(shortage.demand, shortage.missing), result.shortfalls);
    if (!chain) return this.giveUp();
    // The stage will choose its tools again.
    search.keepTools(() => false);
    search.remember(search, 'draft');
    search.draft = undefined;
    const again = demands.map((demand): Step => ({ activity: askAgain, params: demand }));
    search.push([{ activity: resume, params: draft }, ...again, { activity: sealAgain, params: { draft, reason } }]);
    return this.begin(chain, draft);
  }

  makeMore(demand: Demand): boolean {
    const { search } = this;
    const before = unitsLeft(search, demand);
    // The arithmetic leaves some stock out, such as what nobody can lift, and must not make that again.
    const economy = new SearchEconomy(search, this.findings);
    const counted = demand.accepts.flatMap(({ item }) => economy.stockOf(item)).filter(({ onlyFor }) => !onlyFor);
    const { chain, result } = this.chainFor(
      askingFor([{ ...demand, quantity: unitsOf(counted) + (search.request.restocks ?? 1) }]),
    );
    search.reason &&= withRoots(search.reason, result.shortfalls);
    if (!chain) return search.cut(Blame.step);
    search.push([{ activity: gained, params: { demand, before } }]);
    return this.begin(chain, demand);
  }

  /** The runs that meet a goal from the stock as it stands in the search, if there are any. */
  chainFor(goal: Recipe): { chain: readonly Step[] | undefined; result: Result } {
    const { search, findings } = this;
    const isFirst = search.stages.length === 0;
    const result = solveIn(search, new SearchEconomy(search, findings), goal);
    search.causes.short = search.causes.beyondSkills = true;
    search.fuel -= Math.min(result.steps, Math.ceil(search.fuel / 16));
    findings.gaveUp ||= result.gaveUp;
    const runs = result.solution?.chain;
    const chain = runs && isFirst ? beginningWith(runs, (batch) => findings.isPostponed(search, batch)) : runs;
    if (!chain?.length) return { chain: undefined, result };
    if (isFirst) findings.cost = costOf(chain);
    const isNoGood = isFirst && (findings.cost > findings.mostCost || findings.mustWait(search, chain));
    return { chain: isNoGood ? undefined : stepsOf(chain), result };
  }

  private begin(chain: readonly Step[], goal: object): boolean {
    const { search } = this;
    search.remember(this, 'goal');
    search.remember(this, 'leading');
    this.goal = goal;
    if (search.stages.length === 0) this.leading = chain;
    return search.push(unrolled(chain));
  }

  private isWithinReach(demand: Demand, draft?: Draft): boolean {
    return isWithinReach(new SearchEconomy(this.search, this.findings, draft), askingFor([demand]));
  }

  /** The first that could not be made up even by itself. */
  private toBlame(shortages: readonly Shortage[], demands: readonly Demand[], { solution }: Result): Shortage {
    const economy = new SearchEconomy(this.search, this.findings);
    const isHopeless = ({ demand: { name } }: Shortage): boolean =>
      !solveIn(this.search, economy, askingFor(demands.filter((demand) => demand.name === name))).solution;
    return (!solution && shortages.length > 1 && shortages.find(isHopeless)) || shortages[0];
  }

  /** Twenty choices that all draw on too little of one thing must not cost a million tries. */
  private giveUp(): false {
    const { search } = this;
    search.causes.wasShort = true;
    if (++this.failures === FAILURES_BEFORE_PROOF && this.isImpossible()) search.choices.length = 0;
    return search.cut(Blame.demands);
  }

  /** Whether what the job uses up could not be had, whichever methods it took. */
  private isImpossible(): boolean {
    const { attempt, mode, cursor } = this.search;
    const [whole, other] = recipesFrom(cursor);
    if (other || whole.products.length > 0 || enclosing(cursor.frame, 'chain')) return false;
    const economy = new SearchEconomy(new JobSearch(attempt, mode, cursor), this.findings);
    const { solution, gaveUp } = solve(
      Object.assign(economy, { isGiven: ({ consume }: Demand): boolean => !consume }),
      whole,
    );
    return !solution && !gaveUp;
  }
}

/** Gives a shortage what the arithmetic found to be at the root of it. */
function withRoots(reason: Reason, shortfalls: readonly Shortfall[]): Reason {
  const causes = shortfalls
    .map(({ kind, available, missing }): Reason => {
      const { name } = kind;
      const what = 'yields' in kind ? `${missing === 1 ? 'harvest' : 'harvests'} of ${name}` : name;
      return {
        code: 'missing-item',
        name,
        needed: available + missing,
        available,
        message: `that takes ${missing} more ${what}`,
      };
    })
    .filter(({ name }) => name !== reason.name);
  return causes.length > 0 ? { ...reason, causes } : reason;
}

const resume: Activity<Draft> = {
  name: 'resume',
  plan(context, draft): boolean {
    const search = context as JobSearch;
    search.remember(search, 'draft');
    search.remember(draft, 'order');
    search.remember(draft, 'opensAt');
    search.remember(draft, 'shortages');
    search.draft = draft;
    draft.order = search.stages.length;
    draft.opensAt = search.clock;
    draft.shortages = undefined;
    return true;
  },
};

const askAgain: Activity<Demand> = {
  name: 'ask again',
  plan: (context, demand) => needItems(context as JobSearch, (context as JobSearch).open(), demand),
};

const sealAgain: Activity<{ readonly draft: Draft; readonly reason: Reason | undefined }> = {
  name: 'seal again',
  plan(context, { draft, reason }): boolean {
    const search = context as JobSearch;
    const supply = search.supply as Supply;
    // Leave this frame now, so that no cursor is left inside it.
    const { parent, resume: index } = search.frame as Frame;
    search.frame = parent;
    search.index = index;
    search.remember(supply, 'goal');
    supply.goal = undefined;
    search.reason = reason;
    return seal(search, draft);
  },
};

const gained: Activity<{ readonly demand: Demand; readonly before: number }> = {
  name: 'gained',
  plan(context, { demand, before }): boolean {
    const search = context as JobSearch;
    if (unitsLeft(search, demand) > before) return true;
    // With none of the item at hand, a maker that can use it up would have to turn to something else.
    for (const { item } of demand.accepts) search.causes.watchDrain(item);
    search.causes.blameMaker(search.last?.owner?.task, search.stages.length);
    return search.cut(Blame.demands);
  },
};

export function unitsLeft(search: JobSearch, demand: Demand): number {
  return sourcesFor(search, demand).reduce(
    (sum, { kind, forMakers, amount, used }) => sum + (kind === 'lent' || forMakers ? 0 : amount - used),
    0,
  );
}
