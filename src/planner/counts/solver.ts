import type { Item, Resource } from '../../model/book';
import { type Batch, batchesOf } from './batches';
import { candidates, heldBy, LIKELIEST, MOST_RULES, toolsOf } from './candidates';
import { balanceOf, type Chain, costOf } from './chain';
import { firstRunOf, isInStock, workOutCosts } from './costs';
import { add, type Counts, type Good, newRule, type Rule } from './goods';
import type { Graph } from './graph';
import { bestNetting, type Netting } from './netting';
import { Programme } from './programme';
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

export interface Verdict {
  readonly solution: Solution | undefined;
  /** With no solution: whether there may be one all the same, and what there is too little of. */
  readonly gaveUp: boolean;
  readonly shortfalls: readonly Shortfall[];
  /** For the planning budget. */
  readonly steps: number;
}

const MOST_TRIES = 32;
// Once there is a chain, a better one is not looked for beyond this many steps.
const MOST_STEPS_TO_IMPROVE = 5000;
// A search run by run has no hope of finding a longer chain than this.
const MOST_SEARCHED_RUNS = 100;
// With no chain yet to say which tools are worth making, a rule is charged this share of those that it lacks.
const TOOL_SHARE = 0.01;
const STEPS_PER_PROGRAMME = 16;

/** Finds the chain for one graph: by netting, then by a programme, and last by search. */
export class Solver {
  private readonly barred = new Set<Rule>();
  private readonly kept: Counts<Good> = new Map();
  /** How many runs the first programme came to. */
  private runs = 0;
  private tries = 0;
  private steps = 0;
  /** Set when the first programme has shown that there is no solution. */
  private proof: Programme | undefined = undefined;

  constructor(private readonly graph: Graph) {}

  result(): Verdict {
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
