import type { Book, Demand, Item, Task } from '../model/book';
import type { TaskDefinition } from '../model/definitions';
import { Checker } from '../model/input/checker';
import { quantity as quantitySchema } from '../model/input/leaves';
import { reject } from '../model/input-error';
import { appendAt } from '../model/lists';
import { isStep } from '../model/steps';
import type { Counts } from '../model/views';
import { takeFrom, type Units } from '../planner/counts/recipes';
import { hasActivity } from '../tasks/activities/has';
import { hasFacilityActivity } from '../tasks/activities/has-facility';
import { hasSkillActivity } from '../tasks/activities/has-skill';
import { type BilledRun, runsFor } from './billing/runs';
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

function add<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  if (amount > 0) counts.set(key, (counts.get(key) ?? 0) + amount);
}

function raise(levels: Map<string, number>, name: string, level: number): void {
  levels.set(name, Math.max(level, levels.get(name) ?? 0));
}

export function rootOf(book: Book, wanted: string | TaskDefinition): Task {
  if (typeof wanted !== 'string' || book.tasks.has(wanted)) return compileTask(book, wanted, []);
  if (book.providers.has(wanted)) return compileTask(book, { steps: [{ has: wanted }] });
  return reject([], new Checker().unknown('task or item', wanted, [...book.tasks.keys(), ...book.providers.keys()]));
}

function balanceOf(
  runs: readonly BilledRun[],
  isRaw: (demand: Demand) => boolean,
): Record<'materials' | 'leftovers', Map<string, number>> {
  const materials = new Map<string, number>();
  const leftovers = new Map<string, number>();
  const made = new Map<Item, (Units & { readonly order: number })[]>();
  for (const [order, { recipe, times }] of runs.entries())
    for (const units of recipe.products)
      appendAt(made, units.item, { ...units, quantity: units.quantity * times, order });
  const madeFor = ({ accepts }: Demand, before: number): Units[] =>
    accepts.flatMap(({ item }) => made.get(item) ?? []).filter(({ order }) => order < before);
  for (const { recipe, times } of runs)
    for (const demand of recipe.demands)
      if (demand.consume && !isRaw(demand)) takeFrom(madeFor(demand, runs.length - 1), demand, demand.quantity * times);
  for (const [order, { task, recipe, times }] of runs.entries()) {
    // What is left over from an earlier run spares a raw material.
    for (const demand of recipe.demands)
      if (demand.consume && isRaw(demand))
        add(materials, demand.name, takeFrom(madeFor(demand, order), demand, demand.quantity * times));
    if (task.resource) for (const { item, quantity } of recipe.products) add(materials, item.name, quantity * times);
  }
  for (const { item, quantity } of [...made.values()].flat()) add(leftovers, item.name, quantity);
  return { materials, leftovers };
}

/** What it takes to do a task, or make an item, that many times from nothing. A name that is both means the task. */
export function bill(book: Book, taskOrItem: string | TaskDefinition, quantity = 1): Bill {
  const { runs, isRaw } = runsFor(book, rootOf(book, taskOrItem), readValue(quantitySchema, quantity, ['quantity']));
  const [tools, toolLevels, skills, facilities] = Array.from({ length: 4 }, () => new Map<string, number>());
  const done = new Map<Task, number>();
  const time = { work: 0, wait: 0 };
  for (const { entries, recipe, times } of runs) {
    time.work += recipe.work * times;
    time.wait += recipe.wait * times;
    for (const entry of entries) {
      if (!('activity' in entry)) add(done, entry, entry.name ? times : 0);
      else if (isStep(entry, hasSkillActivity)) raise(skills, entry.params.skill.name, entry.params.level);
      else if (isStep(entry, hasFacilityActivity)) raise(facilities, entry.params.kind.name, entry.params.level);
      else if (isStep(entry, hasActivity) && !entry.params.consume) {
        raise(tools, entry.params.name, entry.params.quantity);
        raise(toolLevels, entry.params.name, entry.params.level);
      }
    }
  }
  const { materials, leftovers } = balanceOf(runs, isRaw);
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
