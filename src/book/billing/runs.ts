import { startOf } from '../../model/agenda';
import type { Book, Demand, Item, Task } from '../../model/book';
import { reject } from '../../model/input-error';
import { totalsOf } from '../../planner/counts/chain';
import { isInStock, workOutCosts } from '../../planner/counts/costs';
import type { Good } from '../../planner/counts/goods';
import { type Economy, Graph } from '../../planner/counts/graph';
import { meets, type Recipe, recipeOf, recipesOf } from '../../planner/counts/recipes';
import { solve } from '../../planner/counts/solve';
import { type Entry, outline } from '../../planner/outline';
import { flatten } from './flatten';

export interface BilledRun {
  readonly task: Task;
  readonly times: number;
  readonly entries: readonly Entry[];
  readonly recipe: Recipe;
}

/** The runs that do a task from nothing with the least work, itself last. `isRaw` says which materials are not made. */
export function runsFor(book: Book, task: Task, times: number): { runs: BilledRun[]; isRaw(demand: Demand): boolean } {
  const entries = flatten(task);
  const recipe = recipeOf(entries);
  const goal = {
    ...recipe,
    demands: recipe.demands.map((demand) => ({ ...demand, quantity: demand.quantity * times })),
  };
  const raw = new Set<Item>();
  const isMade = (demand: Demand, { index }: Item): boolean =>
    book.makers[index].some((maker) =>
      recipesOf(maker).some(({ products }) => products.some((made) => meets(demand, made))),
    );
  const isRaw = (demand: Demand): boolean =>
    demand.accepts.some(({ item }) => raw.has(item) || book.makers[item.index].length === 0) ||
    !demand.accepts.some(({ item }) => isMade(demand, item));
  const economy: Economy = {
    book,
    stockOf: () => [],
    harvestsOf: () => Infinity,
    extraCost: () => 0,
    isGiven: (demand) => !demand.consume || isRaw(demand),
  };
  for (let item = firstOfCycle(economy, goal); item; item = firstOfCycle(economy, goal)) raw.add(item);
  const chain = solve(economy, goal).solution?.chain ?? reject([], 'the recipes for this are too tangled to count');
  const runs = [...totalsOf(chain)].map(([{ rule, rules }, count]): BilledRun => {
    const chosen = new Map([...rules.keys()].flatMap(({ methods }) => methods));
    const steps = outline(startOf(rule.task as Task), (methods) => methods[chosen.get(methods) ?? 0]).entries;
    return { task: rule.task as Task, times: count, entries: steps, recipe: recipeOf(steps) };
  });
  return { runs: [...runs, { task, times, entries, recipe }], isRaw };
}

/**
 * An item that has to be taken as raw, since it is only made from itself. Where wheat comes only from bales and bales
 * from wheat, it is that which is unpacked: the bigger yield.
 */
function firstOfCycle(economy: Economy, goal: Recipe): Item | undefined {
  const graph = new Graph(economy, goal, new Set());
  workOutCosts(graph, graph.goal, new Set());
  const walk: Good[] = [];
  const seen = new Set<Good>();
  for (let rule = graph.goal; rule?.lacking > 0; rule = (walk.at(-1) as Good).makers[0]) {
    const good = rule.inputs.find((input) => !isInStock(input) && !input.good.cheapest)?.good as Good;
    if (seen.has(good)) {
      const yieldOf = (each: Good): number => each.makers[0].outputs.find(({ good }) => good === each)?.quantity ?? 0;
      const cycle = walk.slice(walk.indexOf(good)).filter(({ kind }) => kind);
      return cycle.sort((a, b) => yieldOf(b) - yieldOf(a))[0]?.kind as Item | undefined;
    }
    seen.add(good);
    walk.push(good);
  }
  return undefined;
}
