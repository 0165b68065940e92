import type { Item, Resource } from '../../model/book';
import { type Batch, batchesOf } from './batches';
import { balanceOf, type Chain, costOf } from './chain';
import { firstRunOf, gainOf, isInStock, nextRunOf, workOutCosts } from './costs';
import { add, type Counts, type Economy, type Good, Graph, newRule, type Rule } from './graph';
import { bestNetting, type Netting } from './netting';
import { Programme } from './programme';
import type { Recipe } from './recipes';
import { regress } from './regression';
import { type Stuck, sequence } from './sequence';

/** The runs that lead to a goal, and the goal's own. */
export interface Solution {
  readonly chain: Chain;
  readonly last: Batch;
}

export interface Shortfall {
  readonly kind: Item | Resource;
  readonly available: number;
  readonly missing: number;
}

export interface Plenty {
  readonly least: number;
  readonly isUsedUp: boolean;
}

export interface Result {
  readonly solution: Solution | undefined;
  /** With no solution: whether there may be one all the same, and what there is too little of. */
  readonly gaveUp: boolean;
  readonly shortfalls: readonly Shortfall[];
  /** What there was plenty of. With any amount from the least up, the result would be the same. */
  readonly plentiful: ReadonlyMap<Item | Resource, Plenty>;
  /** For the planning budget. */
  readonly steps: number;
}

// A programme has at most about this many rules. Beyond it, each good keeps only its likeliest few.
const MOST_RULES = 120;
const LIKELIEST = 3;
const MOST_TRIES = 32;
// Once there is a chain, a better one is not looked for beyond this many steps.
const MOST_STEPS_TO_IMPROVE = 5000;
// A search run by run has no hope of finding a longer chain than this.
const MOST_SEARCHED_RUNS = 100;
// With no chain yet to say which tools are worth making, a rule is charged this share of those that it lacks.
const TOOL_SHARE = 0.01;
const STEPS_PER_PROGRAMME = 16;

/** Whether a goal could be met if all that is in stock were plentiful. If not, no quantity would do. */
export function isWithinReach(economy: Economy, goal: Recipe): boolean {
  const graph = graphFor(economy, goal, new Set());
  workOutCosts(graph, graph.goal, new Set());
  return graph.goal.lacking === 0;
}

/** The chain with the least work that meets a goal. */
export function solve(economy: Economy, goal: Recipe): Result {
  // Stock is taken to be plentiful until a chain would use more than there is. Most of a large book is then never read.
  const scarce = new Set<Item | Resource>();
  const plentiful = new Map<Item | Resource, Plenty>();
  for (let steps = 0; ; ) {
    const graph = graphFor(economy, goal, scarce);
    const result = new Solver(graph).result();
    steps += result.steps;
    const { solution } = result;
    const needs = solution ? balanceOf([...solution.chain, { round: solution.last, times: 1 }]).needs : [];
    const overdrawn = [...needs].filter(([good, need]) => !good.counted && need > good.stock);
    for (const [good, demands] of graph.drawnOn)
      for (const { quantity, consume } of demands) note(plentiful, good, quantity, consume);
    for (const [good, need] of needs) if (!good.counted) note(plentiful, good, need, false);
    if (overdrawn.length === 0) {
      for (const kind of scarce) plentiful.delete(kind);
      return { ...result, steps, plentiful };
    }
    for (const [good] of overdrawn) {
      scarce.add(good.kind as Item | Resource);
      for (const { accepts } of graph.drawnOn.get(good) ?? []) for (const { item } of accepts) scarce.add(item);
    }
  }
}

function note(plentiful: Map<Item | Resource, Plenty>, { kind }: Good, quantity: number, isUsedUp: boolean): void {
  const before = plentiful.get(kind as Item);
  plentiful.set(kind as Item, {
    least: Math.max(quantity, before?.least ?? 0),
    isUsedUp: isUsedUp || before?.isUsedUp === true,
  });
}

/** What one step finds too little of is not plentiful for another, which may then have better ways. */
function graphFor(economy: Economy, goal: Recipe, scarce: Set<Item | Resource>): Graph {
  for (;;) {
    const graph = new Graph(economy, goal, scarce);
    const { size } = scarce;
    for (const { counted, kind } of graph.drawnOn.keys()) if (counted) scarce.add(kind as Item);
    if (scarce.size === size) return graph;
  }
}

class Solver {
  private readonly barred = new Set<Rule>();
  private readonly kept: Counts<Good> = new Map();
  /** How many runs the first programme came to. */
  private runs = 0;
  private tries = 0;
  private steps = 0;
  /** Set when the first programme has shown that there is no solution. */
  private proof: Programme | undefined = undefined;

  constructor(private readonly graph: Graph) {}

  result(): Omit<Result, 'plentiful'> {
    const { graph } = this;
    let solution = this.plan(graph.goal, Infinity);
    let gaveUp = false;
    if (!solution && !this.proof) {
      const rules = workOutCosts(graph, graph.goal, this.barred);
      const isLong = this.runs > MOST_SEARCHED_RUNS;
      const found = graph.goal.lacking > 0 ? undefined : isLong ? 'limit' : regress(graph.goal, rules);
      if (found === 'limit') gaveUp = true;
      else solution = found;
    }
    const shortfalls = [...(this.proof?.shortfalls() ?? [])].map(
      ([{ kind, stock }, missing]): Shortfall => ({ kind: kind as Item | Resource, available: stock, missing }),
    );
    return { solution, gaveUp, shortfalls, steps: this.steps };
  }

  /** The best solution that is found for less than `limit`. */
  private plan(goal: Rule, limit: number): Solution | undefined {
    const isFirst = this.tries++ === 0;
    if (this.tries > MOST_TRIES || (limit < Infinity && this.steps > MOST_STEPS_TO_IMPROVE)) return undefined;
    const rules = workOutCosts(this.graph, goal, this.barred);
    this.steps += this.graph.rules.length;
    if (goal.lacking > 0) return undefined;
    let netting: Netting | undefined;
    let netted: Solution | Partial<Stuck> = {};
    for (const countsByProducts of [true, false]) {
      netting = bestNetting(goal, rules, countsByProducts);
      netted = netting && netting.cost < limit ? this.inOrder(netting.runs, goal) : {};
      if (!('batch' in netted)) break;
    }
    const best = 'chain' in netted ? netted : undefined;
    if (best && !isCoupled(netting as Netting)) return best;
    const bound = best ? costOf(best.chain) : limit;
    const { runs, programme } = this.programme(goal, rules.length, netting, bound);
    if (isFirst && !best) this.proof = programme;
    if (isFirst) this.runs = [...(runs ?? [])].reduce((sum, [{ task }, times]) => sum + (task ? times : 0), 0);
    const ordered = runs ? this.inOrder(runs, goal) : netted;
    if ('chain' in ordered) return ordered;
    return (ordered.batch && this.getRound(goal, ordered as Stuck, bound)) ?? best;
  }

  /** Gives the programme too if it shows that there is no solution. */
  private programme(
    goal: Rule,
    size: number,
    netting: Netting | undefined,
    limit: number,
  ): { runs?: Counts<Rule> | undefined; programme?: Programme } {
    const tools = netting && limit < Infinity ? toolsOf(netting) : undefined;
    const costOf = (rule: Rule): number =>
      tools || rule.inputs.every((input) => input.use === 'used' || isInStock(input))
        ? rule.cost
        : rule.cost + TOOL_SHARE * Math.min(1e6, firstRunOf(rule));
    for (let width = size > MOST_RULES ? LIKELIEST : Infinity; ; width = Infinity) {
      const rules = candidates(goal, width, netting, tools);
      const kept = new Map(tools);
      for (const { inputs } of rules) for (const { good, use } of inputs) if (use === 'used') kept.delete(good);
      for (const [good, quantity] of [...heldBy(goal), ...this.kept])
        kept.set(good, Math.max(quantity, kept.get(good) ?? 0));
      const programme = new Programme(goal, rules, kept, costOf);
      const { runs, isProved } = programme.best(limit);
      this.steps += programme.solved * STEPS_PER_PROGRAMME;
      if (runs || limit < Infinity) return { runs };
      if (width === Infinity) return isProved ? { programme } : {};
    }
  }

  private inOrder(runs: Counts<Rule>, goal: Rule): Solution | Partial<Stuck> {
    const batches = batchesOf(runs, goal);
    const last = batches && [...batches.keys()].find(({ rule }) => rule === goal);
    const ordered = last ? sequence(batches, last) : {};
    return 'chain' in ordered ? { chain: ordered.chain, last: last as Batch } : ordered;
  }

  /** A batch lacks a tool or a seed. Either it is made sure of, or the rule that asks for it is left out. */
  private getRound(goal: Rule, { batch, good, needed }: Stuck, limit: number): Solution | undefined {
    // The last is one way to meet a choice, if any is, and so the least to do without.
    const rule = [...batch.rules.keys()]
      .reverse()
      .find(({ inputs }) => inputs.some((input) => input.good === good)) as Rule;
    const withIt =
      good.stock >= needed
        ? this.keeping(good, needed, goal, limit)
        : this.gettingFirst(good, needed, rule, goal, limit);
    if (rule === goal) return withIt;
    this.barred.add(rule);
    const without = this.plan(goal, withIt ? costOf(withIt.chain) : limit);
    this.barred.delete(rule);
    return without ?? withIt;
  }

  private gettingFirst(good: Good, quantity: number, lacking: Rule, goal: Rule, limit: number): Solution | undefined {
    const first = newRule(undefined, [], 0);
    first.inputs = [{ rule: first, good, quantity, use: 'carried' }];
    this.barred.add(lacking);
    const start = this.plan(first, limit);
    this.barred.delete(lacking);
    if (!start) return undefined;
    const { changes } = balanceOf(start.chain);
    for (const [each, change] of changes) each.stock += change;
    const rest = this.plan(goal, limit - costOf(start.chain));
    for (const [each, change] of changes) each.stock -= change;
    return rest && { chain: [...start.chain, ...rest.chain], last: rest.last };
  }

  /** There was enough at first, so the counts had better leave that much over. */
  private keeping(good: Good, quantity: number, goal: Rule, limit: number): Solution | undefined {
    add(this.kept, good, quantity);
    const solution = this.plan(goal, limit);
    add(this.kept, good, -quantity);
    return solution;
  }
}

/** Whether netting may have missed something better: a mix of rules, a by-product, or a tool that can be used up. */
function isCoupled({ made, runs }: Netting): boolean {
  for (const { makers, users } of made.keys()) {
    if (makers.some((rule) => rule.lacking === 0 && (!runs.has(rule) || rule.outputs.length > 1))) return true;
    if (users.some(({ use }) => use === 'used') && users.some(({ use }) => use !== 'used')) return true;
  }
  return false;
}

function heldBy({ inputs }: Rule): [Good, number][] {
  return inputs.flatMap(({ good, quantity, use }): [Good, number][] => (use === 'used' ? [] : [[good, quantity]]));
}

/** The tools that a netting makes. */
function toolsOf({ runs }: Netting): Counts<Good> {
  const held = [...runs.keys()].flatMap(heldBy).filter(([good, quantity]) => good.counted && good.stock < quantity);
  return new Map(held.sort((a, b) => a[1] - b[1]));
}

/** The rules that could help, from the goal down: `width` for each good, and none that needs a tool beyond `tools`. */
function candidates(goal: Rule, width: number, netting: Netting | undefined, tools: Counts<Good> | undefined): Rule[] {
  const rules = new Set([goal]);
  const seen = new Set<Good>();
  const hasTools = ({ inputs }: Rule): boolean =>
    !tools || inputs.every((input) => input.use === 'used' || isInStock(input) || tools.has(input.good));
  for (const { inputs } of rules) {
    for (const { good } of inputs) {
      if (!good.counted || seen.has(good)) continue;
      seen.add(good);
      const makers = good.makers.filter((rule) => rule.lacking === 0 && gainOf(rule, good) > 0 && hasTools(rule));
      const each = (rule: Rule): number => nextRunOf(rule) / gainOf(rule, good);
      const most = width < Infinity && rules.size > MOST_RULES ? 0 : width;
      if (makers.length > most) makers.sort((a, b) => each(a) - each(b));
      for (const [rank, rule] of makers.entries())
        if (rank < most || rule === good.cheapest || netting?.runs.has(rule)) rules.add(rule);
    }
  }
  rules.delete(goal);
  return [...rules];
}
