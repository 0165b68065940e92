import type { Frame } from '../../model/agenda';
import type { Demand } from '../../model/book';
import type { Reason } from '../../model/reason';
import { type Activity, isStep, type Step } from '../../model/steps';
import type { Supplier } from '../../planner/feature-hooks';
import { Blame, Reach } from '../../planner/search/choice';
import { giveBack } from '../../planner/stages/allocate';
import type { Draft, Shortage } from '../../planner/stages/draft';
import { needItems } from '../../planner/stages/items';
import type { JobSearch } from '../../planner/stages/job-search';
import { makerStep } from '../../planner/stages/makers';
import { seal } from '../../planner/stages/seal';
import { hasActivity, shortageReason } from '../../tasks/activities/has';
import { batchesFor } from '../../tasks/traits';
import { Estimates } from './estimates';

/** A stage that is put off while one maker runs. It then asks for everything again. */
interface Goal {
  readonly draft: Draft;
  readonly outer: Goal | undefined;
  /** Names the stage and all that waits for it, however the search got here. */
  readonly key: string;
  readonly demands: readonly Demand[];
  /** The demand being made for. */
  readonly wanted: Demand;
  /** What each demand lacked in earlier rounds, less the rounds that a later one has bettered. */
  readonly rounds: readonly (readonly number[])[];
  readonly reason: Reason | undefined;
}

const LONG_RUN = 16;

/** Makes what a stage is short of, one batch at a time, so that yields and by-products are simply counted. */
export class Supply implements Supplier {
  goal: Goal | undefined = undefined;
  private readonly estimates: Estimates;
  /** The least cost at which each goal has been met with each stock. */
  private readonly visited = new Map<string, number>();
  private readonly names = new Map<unknown, number>();

  constructor(private readonly search: JobSearch) {
    this.estimates = new Estimates(search);
  }

  canMake(demand: Demand): boolean {
    const { mode, stages } = this.search;
    return (mode.supply === 'always' || stages.length > 0) && this.estimates.costOf(demand) < Infinity;
  }

  makeUp(draft: Draft): boolean {
    const { search } = this;
    const shortages = draft.shortages as Shortage[];
    const previous = this.goal?.draft === draft ? this.goal : undefined;
    const outer = previous ? previous.outer : this.goal;
    const demands =
      previous?.demands ?? draft.steps.flatMap((step) => (isStep(step, hasActivity) ? [step.params] : []));
    const key = previous?.key ?? this.keyOf(draft, outer, demands);
    const reason = previous ? previous.reason : search.reason;
    search.reason ??= shortageReason(shortages[0].demand, shortages[0].missing);
    search.causes.short = search.causes.beyondSkills = true;

    const lacking = demands.map((demand) =>
      shortages.reduce((sum, each) => sum + (each.demand === demand ? each.missing : 0), 0),
    );
    const noWorse = (a: readonly number[], b: readonly number[]): boolean => a.every((missing, at) => missing <= b[at]);
    const rounds = previous?.rounds ?? [];
    if (rounds.some((round) => noWorse(round, lacking))) return search.cut(Blame.demands);
    if (shortages.some(({ demand }) => circles(outer, demands, demand))) return search.cut(Blame.demands);
    giveBack(search, draft);
    if (!this.firstVisit(key)) return search.cut(Blame.demands);

    const base = {
      draft,
      outer,
      key,
      demands,
      reason,
      rounds: [...rounds.filter((round) => !noWorse(lacking, round)), lacking],
    };
    return this.chooseMaker(shortages, (makers, wanted) => {
      const goal: Goal = { ...base, wanted };
      search.remember(this, 'goal');
      search.remember(search, 'draft');
      this.goal = goal;
      search.draft = undefined;
      const again = demands.map((demand): Step => ({ activity: askAgain, params: demand }));
      search.push([{ activity: resume, params: goal }, ...again, { activity: sealAgain, params: goal }]);
      return search.push(makers);
    });
  }

  /** A choice among the makers of the first shortage, then those of the others, in case the order matters. */
  chooseMaker(shortages: readonly Shortage[], take: (makers: Step[], wanted: Demand) => boolean): boolean {
    const { search } = this;
    const ways = shortages.map(({ demand, missing }) =>
      this.estimates.makersFor({ demand, missing }).flatMap((task) => {
        // Half of a long run is tried at one go, which cannot overshoot.
        const half = Math.floor(batchesFor(search.attempt.planner.traits.of(task), demand, missing) / 2);
        return (half >= LONG_RUN ? [half, 1] : [1]).map((times) => ({ task, times, demand }));
      }),
    );
    if (ways.some((makers) => makers.length === 0)) return search.cut(Blame.demands);
    const options = ways.flat();
    let anyRan = false;
    return search.branch({
      count: options.length,
      reach: Reach.supply,
      optimises: true,
      closed: (): void => {
        anyRan = true;
      },
      // If the first shortage cannot be eased at all, making other things first will not help it.
      take(option): boolean {
        if (option >= ways[0].length && !anyRan && !search.script) return search.cut(Blame.demands);
        const { task, times, demand } = options[option];
        return take(Array(times).fill(makerStep(task)), demand);
      },
    });
  }

  private keyOf(draft: Draft, outer: Goal | undefined, demands: readonly Demand[]): string {
    const { names } = this;
    const name = (subject: unknown): number => names.get(subject) ?? names.set(subject, names.size).size - 1;
    if (!outer) return `${name(draft)}`;
    return `${name(`${outer.key} ${name(outer.wanted)} ${name(draft.frame?.steps)} ${demands.map(name)}`)}`;
  }

  private firstVisit(key: string): boolean {
    const { search } = this;
    if (search.script) return true;
    let state = `${key} ${search.modifiers.length}`;
    for (const [item, sources] of search.sources) {
      let units = 0;
      let levels = 0;
      for (const { kind, amount, used, level } of sources) {
        const change = (kind === 'made' ? amount : 0) - used;
        units += change;
        if (change !== 0) levels += change * level;
      }
      if (units !== 0 || levels !== 0) state += ` ${item.index}:${units}:${levels}`;
    }
    const cost = this.visited.get(state);
    if (cost !== undefined && (!search.best || cost <= search.cost + 1e-9)) return false;
    this.visited.set(state, search.cost);
    return true;
  }
}

/** Whether making this needs at least as much of it as a goal further out is after. */
function circles(outer: Goal | undefined, demands: readonly Demand[], short: Demand): boolean {
  const total = (list: readonly Demand[]): number => {
    const alike = list.filter((demand) => demand.name === short.name);
    const used = alike.reduce((sum, demand) => sum + (demand.consume ? demand.quantity : 0), 0);
    return used + Math.max(0, ...alike.map((demand) => (demand.consume ? 0 : demand.quantity)));
  };
  for (let goal = outer; goal; goal = goal.outer) {
    const { wanted } = goal;
    if (wanted.name === short.name && wanted.level <= short.level && total(goal.demands) <= total(demands)) return true;
  }
  return false;
}

const resume: Activity<Goal> = {
  name: 'resume',
  plan(context, { draft }): boolean {
    const search = context as JobSearch;
    search.remember(search, 'draft');
    search.remember(draft, 'order');
    search.remember(draft, 'shortages');
    search.draft = draft;
    draft.order = search.stages.length;
    draft.shortages = undefined;
    return true;
  },
};

const askAgain: Activity<Demand> = {
  name: 'ask again',
  plan: (context, demand) => needItems(context as JobSearch, (context as JobSearch).open(), demand),
};

const sealAgain: Activity<Goal> = {
  name: 'seal again',
  plan(context, goal): boolean {
    const search = context as JobSearch;
    const supply = search.supply as Supply;
    // Leave this frame now, so that rounds do not pile up and no cursor is left inside one.
    const { parent, resume: index } = search.frame as Frame;
    search.frame = parent;
    search.index = index;
    if (!goal.draft.shortages) {
      search.remember(supply, 'goal');
      supply.goal = goal.outer;
      if (!goal.outer) search.reason = goal.reason;
    }
    return seal(search, goal.draft);
  },
};
