import type { Book, Demand, Production, Task } from '../../model/book';
import { isStep, productsOf } from '../../model/steps';
import { hasActivity } from '../../tasks/activities/has';
import { findCycles, settle } from '../cycles';
import { type Entry, flatten } from './flatten';

export interface Recipe {
  readonly task: Task;
  readonly entries: readonly Entry[];
}

export function keyOf({ level, name }: Demand): string {
  return `${level} ${name}`;
}

export function certainProducts(entry: Entry): Production[] {
  return 'activity' in entry ? [] : productsOf(entry.outcomes);
}

export function meets({ accepts }: Demand, { item, level }: Production): boolean {
  return accepts.some((accepted) => accepted.item === item && level >= accepted.minLevel);
}

export function yieldOf({ entries }: Recipe, demand: Demand): number {
  return entries.flatMap(certainProducts).reduce((sum, made) => sum + (meets(demand, made) ? made.quantity : 0), 0);
}

/** For each request under `root`, by its key, the recipe with the shortest chain to raw materials. Raw ones have none. */
export function chooseRecipes(book: Book, root: Recipe): Map<unknown, Recipe | undefined> {
  const graph = new Map<string | Recipe, (string | Recipe)[]>();
  const demands = new Map<unknown, Demand>();
  const recipes = new Map([[root.task, root]]);
  const recipeOf = (task: Task): Recipe => {
    const recipe = recipes.get(task) ?? { task, entries: flatten(task) };
    recipes.set(task, recipe);
    return recipe;
  };
  for (const recipe of recipes.values()) {
    const inputs = recipe.entries.flatMap((entry) =>
      'activity' in entry && isStep(entry, hasActivity) && entry.params.consume ? entry.params : [],
    );
    graph.set(recipe, inputs.map(keyOf));
    for (const demand of inputs) {
      if (demands.has(keyOf(demand))) continue;
      demands.set(keyOf(demand), demand);
      const makers = demand.accepts.map(({ item }) => book.makers[item.index]);
      if (makers.some((tasks) => tasks.length === 0)) continue;
      const options = makers
        .flat()
        .map(recipeOf)
        .filter((option) => yieldOf(option, demand) > 0);
      if (options.length > 0) graph.set(keyOf(demand), options);
    }
  }

  // Where wheat comes only from bales and bales from wheat, the raw one is that which is unpacked: the bigger yield.
  const isRequest = (node: string | Recipe): boolean => typeof node === 'string';
  for (let cycles = findCycles(graph, isRequest); cycles.length > 0; cycles = findCycles(graph, isRequest)) {
    for (const cycle of cycles) {
      const yields = cycle.map((node, index) => {
        const demand = demands.get(node);
        return demand ? yieldOf(cycle[(index + 1) % cycle.length] as Recipe, demand) : 0;
      });
      graph.delete(cycle[yields.indexOf(yields.reduce((a, b) => Math.max(a, b)))]);
    }
  }
  return settle(graph, isRequest) as Map<unknown, Recipe | undefined>;
}
