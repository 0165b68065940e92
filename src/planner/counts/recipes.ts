import { type Cursor, startOf } from '../../model/agenda';
import type { Demand, Item, Task } from '../../model/book';
import { branchOf } from '../../model/branches';
import { type Activity, isStep, productsOf, type Step } from '../../model/steps';
import { hasActivity } from '../../tasks/activities/has';
import { waitActivity } from '../../tasks/activities/wait';
import { workActivity } from '../../tasks/activities/work';
import { traitsOf } from '../../tasks/traits';
import { type Entry, outline } from '../outline';

export interface Units {
  readonly item: Item;
  readonly level: number;
  quantity: number;
}

/** The methods of one `oneOf`, and which of them is taken. */
export type Method = readonly [methods: readonly Step[], index: number];

/** What some steps take and give, as counts. */
export interface Recipe {
  /** The methods that it stands for. */
  readonly methods: readonly Method[];
  /** Less what its own earlier steps make. */
  readonly demands: readonly Demand[];
  /** The `oneOf`s that are still open. No method of these makes anything. */
  readonly choices: readonly (readonly Step[])[];
  readonly products: readonly Units[];
  /** Its other steps, such as those that ask for a skill or a facility. */
  readonly checks: readonly Step[];
  readonly work: number;
  readonly wait: number;
}

const MOST_VARIANTS = 64;

/** Stands in an outline for a `oneOf` that is left open. */
const openChoice: Activity<readonly Step[]> = { name: 'open choice', plan: () => true };

export function meets({ accepts }: Demand, { item, level }: Pick<Units, 'item' | 'level'>): boolean {
  return accepts.some((accepted) => accepted.item === item && level >= accepted.minLevel);
}

/** Takes up to `quantity` of what a demand accepts out of a list. Returns how much is missing. */
export function takeFrom(list: readonly Units[], demand: Demand, quantity: number): number {
  let missing = quantity;
  for (const units of list) {
    if (missing === 0) break;
    if (units.quantity === 0 || !meets(demand, units)) continue;
    const taken = Math.min(missing, units.quantity);
    units.quantity -= taken;
    missing -= taken;
  }
  return missing;
}

function countIn(list: readonly Units[], demand: Demand): number {
  return list.reduce((sum, units) => sum + (meets(demand, units) ? units.quantity : 0), 0);
}

export function recipeOf(entries: readonly Entry[], methods: readonly Method[] = []): Recipe {
  const demands: Demand[] = [];
  const choices: (readonly Step[])[] = [];
  const products: Units[] = [];
  const checks: Step[] = [];
  let work = 0;
  let wait = 0;
  for (const entry of entries) {
    if (!('activity' in entry)) {
      for (const { item, level, quantity } of productsOf(entry.outcomes)) products.push({ item, level, quantity });
    } else if (isStep(entry, hasActivity)) {
      const demand = entry.params;
      const { consume, quantity } = demand;
      const missing = consume ? takeFrom(products, demand, quantity) : quantity - countIn(products, demand);
      if (missing > 0) demands.push(missing === quantity ? demand : { ...demand, quantity: missing });
    } else if (isStep(entry, openChoice)) choices.push(entry.params);
    else if (isStep(entry, workActivity)) work += entry.params.seconds;
    else if (isStep(entry, waitActivity)) wait += entry.params.seconds;
    else checks.push(entry);
  }
  return { methods, demands, choices, products: products.filter(({ quantity }) => quantity > 0), checks, work, wait };
}

/** The recipe that asks for these and does nothing. */
export function askingFor(demands: readonly Demand[]): Recipe {
  return { ...recipeOf([]), demands };
}

/** What remains of a task: one recipe for each way through the `oneOf`s whose methods make things. */
export function recipesFrom(cursor: Cursor): Recipe[] {
  const recipes: Recipe[] = [];
  const scripts: number[][] = [[]];
  for (const script of scripts) {
    const methods: Method[] = [];
    const { entries } = outline(cursor, (options) => {
      if (!options.some(makesThings)) return { activity: openChoice, params: options };
      const before = methods.map(([, index]) => index);
      const index = script[before.length] ?? 0;
      if (before.length >= script.length)
        for (let other = 1; other < options.length && scripts.length < MOST_VARIANTS; other++)
          scripts.push([...before, other]);
      methods.push([options, index]);
      return options[index];
    });
    recipes.push(recipeOf(entries, methods));
  }
  return recipes;
}

function makesThings(method: Step): boolean {
  return branchOf(method) !== undefined && traitsOf([method]).yields.size > 0;
}

const known = new WeakMap<Task | readonly Step[], Recipe[]>();

export function recipesOf(task: Task): Recipe[] {
  return known.get(task) ?? (known.set(task, recipesFrom(startOf(task))).get(task) as Recipe[]);
}

/** One for each method of an open choice. */
export function recipesOfMethods(methods: readonly Step[]): Recipe[] {
  let recipes = known.get(methods);
  if (!recipes) {
    recipes = methods.map((method, index) => ({
      ...(branchOf(method) ? recipesFrom(cursorOver([method]))[0] : recipeOf([method])),
      methods: [[methods, index]],
    }));
    known.set(methods, recipes);
  }
  return recipes;
}

function cursorOver(steps: readonly Step[]): Cursor {
  return { frame: { steps, task: undefined, parent: undefined, resume: 0, role: 'plain', node: undefined }, index: 0 };
}
