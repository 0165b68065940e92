import type { Book, Demand, Production, Task } from '../model/book';
import type { TaskDefinition } from '../model/definitions';
import { Checker } from '../model/input/checker';
import { quantity as quantitySchema } from '../model/input/leaves';
import { reject } from '../model/input-error';
import { isStep } from '../model/steps';
import type { Counts } from '../model/views';
import { hasActivity } from '../tasks/activities/has';
import { hasFacilityActivity } from '../tasks/activities/has-facility';
import { hasSkillActivity } from '../tasks/activities/has-skill';
import { waitActivity } from '../tasks/activities/wait';
import { workActivity } from '../tasks/activities/work';
import { checkSize, flatten } from './billing/flatten';
import { certainProducts, chooseRecipes, keyOf, meets, type Recipe, yieldOf } from './billing/recipes';
import { compileTask } from './define-book';
import { readValue } from './read/commands';

export interface BillStep {
  /** A task's name, or a resource's for a harvest. */
  task: string;
  harvest: boolean;
  times: number;
}

export interface Bill {
  /** What is harvested, and what nothing in the book makes. */
  materials: Counts;
  /** What must be at hand but is not used up. Level 0 is any. */
  tools: Record<string, { quantity: number; level: number }>;
  /** The highest level asked for. */
  skills: Counts;
  facilities: Counts;
  /** Seconds of work at the plain rate. */
  work: number;
  /** Seconds of `wait` steps, end to end. */
  wait: number;
  /** What is made and not used: surplus, by-products and a task's own products. */
  leftovers: Counts;
  /** The named tasks and harvests, in the order in which each first ends. */
  steps: BillStep[];
}

interface Run {
  readonly recipe: Recipe;
  readonly times: number;
  position: number;
  /** Whether the request at `position` has had its turn at being made. */
  supplied?: boolean;
}

function add<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  if (amount > 0) counts.set(key, (counts.get(key) ?? 0) + amount);
}

function raise(levels: Map<string, number>, name: string, level: number): void {
  levels.set(name, Math.max(level, levels.get(name) ?? 0));
}

function rootOf(book: Book, wanted: string | TaskDefinition): Task {
  if (typeof wanted !== 'string' || book.tasks.has(wanted)) return compileTask(book, wanted, []);
  if (book.providers.has(wanted)) return compileTask(book, { steps: [{ has: wanted }] });
  return reject([], new Checker().unknown('task or item', wanted, [...book.tasks.keys(), ...book.providers.keys()]));
}

/** What it takes to do a task, or make an item, that many times from nothing. A name that is both means the task. */
export function bill(book: Book, taskOrItem: string | TaskDefinition, quantity = 1): Bill {
  const task = rootOf(book, taskOrItem);
  const root = { task, entries: flatten(task) };
  const recipes = chooseRecipes(book, root);
  const [materials, tools, toolLevels, skills, facilities, leftovers] = Array.from(
    { length: 6 },
    () => new Map<string, number>(),
  );
  const stock = new Map<Production, number>();
  const done = new Map<Task, number>();
  const time = { work: 0, wait: 0 };

  /** Returns how many are short. */
  function draw(demand: Demand, units: number, useUp: boolean): number {
    let short = units;
    for (const [made, left] of stock) {
      if (!meets(demand, made)) continue;
      const taken = Math.min(left, short);
      short -= taken;
      if (useUp && taken === left) stock.delete(made);
      else if (useUp) stock.set(made, left - taken);
    }
    return short;
  }

  const runs: Run[] = [{ recipe: root, times: readValue(quantitySchema, quantity, ['quantity']), position: 0 }];
  for (let steps = 0; runs.length > 0; checkSize(++steps)) {
    const run = runs[runs.length - 1];
    const { recipe, times } = run;
    const entry = recipe.entries[run.position];
    if (!('activity' in entry)) {
      if (entry.name) add(done, entry, times);
      for (const made of certainProducts(entry)) {
        add(stock, made, made.quantity * times);
        if (entry.resource) add(materials, made.item.name, made.quantity * times);
      }
    } else if (isStep(entry, hasActivity)) {
      const demand = entry.params;
      const maker = run.supplied ? undefined : recipes.get(keyOf(demand));
      const short = draw(demand, demand.quantity * (demand.consume ? times : 1), demand.consume && !maker);
      if (!demand.consume) {
        raise(tools, demand.name, demand.quantity);
        raise(toolLevels, demand.name, demand.level);
      } else if (maker) {
        run.supplied = true;
        if (short > 0) runs.push({ recipe: maker, times: Math.ceil(short / yieldOf(maker, demand)), position: 0 });
        continue;
      } else add(materials, demand.name, short);
    } else if (isStep(entry, hasSkillActivity)) raise(skills, entry.params.skill.name, entry.params.level);
    else if (isStep(entry, hasFacilityActivity)) raise(facilities, entry.params.kind.name, entry.params.level);
    else if (isStep(entry, workActivity)) time.work += entry.params.seconds * times;
    else if (isStep(entry, waitActivity)) time.wait += entry.params.seconds * times;
    run.supplied = false;
    if (++run.position === recipe.entries.length) runs.pop();
  }

  for (const [{ item }, left] of stock) add(leftovers, item.name, left);
  return {
    materials: Object.fromEntries(materials),
    tools: Object.fromEntries(
      [...tools].map(([name, units]) => [name, { quantity: units, level: toolLevels.get(name) ?? 0 }]),
    ),
    skills: Object.fromEntries(skills),
    facilities: Object.fromEntries(facilities),
    ...time,
    leftovers: Object.fromEntries(leftovers),
    steps: [...done].map(([{ name, resource }, times]) => ({ task: name, harvest: resource !== undefined, times })),
  };
}
