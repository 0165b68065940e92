import { type Cursor, startOf } from '../../model/agenda';
import type { Demand, Item, Resource, Task } from '../../model/book';
import { isStep, productsOf, type Step } from '../../model/steps';
import { outline } from '../../planner/outline';
import type { JobSearch } from '../../planner/stages/job-search';
import { harvestsLeft } from '../../planner/stages/makers';
import { sourcesOf } from '../../planner/stages/sources';
import { hasActivity } from '../../tasks/activities/has';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import { hasSkillActivity } from '../../tasks/activities/has-skill';
import { Estimates } from './estimates';

// Making each thing when it runs short fails where something has to be done before it is missed: sowing the last seed
// before eating it, or using a tool before it is used up. For those books alone, the order of the makers is worked out
// backwards from the goal, on counts. The search then checks that order like any other chain.

type Counts = Map<Item | Resource, number>;

interface Recipe {
  readonly task: Task | undefined;
  /** What must be there, what of it is used up, and what comes of it. */
  readonly needs: Counts;
  readonly uses: Counts;
  readonly gives: Counts;
}

interface Milestone {
  readonly wanted: Counts;
  readonly recipe: Recipe;
  readonly next: Milestone | undefined;
}

const MOST_VARIANTS = 16;
const MOST_MILESTONES = 2000;

/** The fewest makers that lead to the job, in order; none if there is no way or no such tangle; `limit` if it gave up. */
export function regress(search: JobSearch): Task[] | 'limit' {
  const makers = new Estimates(search).makersLeadingTo(search.attempt.planner.traits.of(search.job.task).demands);
  const obtainable = new Set(makers.flatMap((task) => [...search.attempt.planner.traits.of(task).yields.keys()]));
  const stock = new Map<Item | Resource, number>();
  const stockOf = (kind: Item | Resource): number =>
    stock.get(kind) ?? (stock.set(kind, available(search, kind)).get(kind) as number);
  const variants = (cursor: Cursor, task?: Task): Recipe[] =>
    variantsOf(search, cursor, task, (item) => obtainable.has(item) || stockOf(item) > 0);
  const recipes = makers.flatMap((task) => variants(startOf(task), task));
  const goals = variants(search.cursor);
  if (!isTangled(recipes)) return [];
  const milestones = goals.map((recipe): Milestone => ({ wanted: recipe.needs, recipe, next: undefined }));
  for (const milestone of milestones) {
    if ([...milestone.wanted].every(([kind, count]) => stockOf(kind) >= count)) return makersFrom(milestone);
    if (milestones.length > MOST_MILESTONES) return 'limit';
    for (const recipe of recipes) {
      const wanted = before(recipe, milestone.wanted);
      const hopeless = [...wanted].some(([kind, count]) => stockOf(kind) < count && !obtainable.has(kind as Item));
      // Wanting more of everything than an earlier milestone leads nowhere new. That is also why this ends.
      if (hopeless || covers(wanted, milestone.wanted) || milestones.some((other) => covers(wanted, other.wanted)))
        continue;
      milestones.push({ wanted, recipe, next: milestone });
      search.attempt.planner.steps++;
    }
  }
  return [];
}

function before({ needs, uses, gives }: Recipe, after: Counts): Counts {
  const wanted = new Map(needs);
  for (const [kind, count] of after) {
    const earlier = count - (gives.get(kind) ?? 0) + (uses.get(kind) ?? 0);
    if (earlier > (wanted.get(kind) ?? 0)) wanted.set(kind, earlier);
  }
  return wanted;
}

function covers(more: Counts, less: Counts): boolean {
  if (more.size < less.size) return false;
  for (const [kind, count] of less) if ((more.get(kind) ?? 0) < count) return false;
  return true;
}

function makersFrom(first: Milestone): Task[] {
  const makers: Task[] = [];
  for (let each: Milestone | undefined = first; each?.recipe.task; each = each.next) makers.push(each.recipe.task);
  return makers;
}

/** Whether a maker's tool can be used up, or a cycle gains or has a by-product. */
function isTangled(recipes: readonly Recipe[]): boolean {
  const used = new Set(recipes.flatMap(({ uses }) => [...uses.keys()]));
  if (
    recipes.some(({ needs, uses }) =>
      [...needs].some(([kind, count]) => count > (uses.get(kind) ?? 0) && used.has(kind)),
    )
  )
    return true;
  // The most of each item that one unit of something could turn into. Only such a cycle keeps it growing.
  const most = new Map<Item | Resource, number>();
  for (let round = 0; round <= used.size; round++) {
    let grew = false;
    for (const { uses, gives } of recipes) {
      for (const [input, taken] of uses) {
        for (const [output, given] of gives) {
          const amount = (most.get(input) ?? 1) * (gives.size > 1 ? 1e6 : given / taken);
          if (amount <= (most.get(output) ?? 1) * (1 + 1e-9)) continue;
          if (amount === Infinity) return true;
          most.set(output, amount);
          grew = true;
        }
      }
    }
    if (!grew) return false;
  }
  return true;
}

function available(search: JobSearch, kind: Item | Resource): number {
  if ('yields' in kind)
    return search.job.place
      .nodes(kind)
      .index.within(search.anchor, Infinity)
      .reduce((sum, node) => sum + harvestsLeft(search, node), 0);
  return sourcesOf(search, kind).reduce(
    (sum, source) => sum + (source.kind === 'made' || source.kind === 'lent' ? 0 : source.amount),
    0,
  );
}

/** A task as plain recipes: one for each method that someone could do, and each item that could meet a demand. */
function variantsOf(
  search: JobSearch,
  cursor: Cursor,
  task: Task | undefined,
  exists: (item: Item) => boolean,
): Recipe[] {
  const recipes: Recipe[] = [];
  for (let method = 0, methods = 1; method < Math.min(methods, MOST_VARIANTS); method++) {
    const { steps, outcomes } = outline(cursor, (options) => {
      methods = Math.max(methods, options.length);
      return options[method % options.length];
    });
    if (!steps.every((step) => isFeasible(search, step))) continue;
    const gives: Counts = new Map();
    for (const { item, quantity } of productsOf(outcomes)) add(gives, item, quantity);
    let mixes: [Demand, Item][][] = [[]];
    for (const step of steps) {
      if (!isStep(step, hasActivity)) continue;
      const items = step.params.accepts.map(({ item }) => item).filter(exists);
      mixes = mixes
        .flatMap((mix) => items.map((item): [Demand, Item][] => [...mix, [step.params, item]]))
        .slice(0, MOST_VARIANTS);
    }
    for (const mix of mixes) recipes.push(recipeOf(task, mix, gives));
  }
  return recipes;
}

function recipeOf(task: Task | undefined, mix: readonly [Demand, Item][], gives: Counts): Recipe {
  const uses: Counts = new Map(task?.resource && [[task.resource, 1]]);
  for (const [{ consume, quantity }, item] of mix) if (consume) add(uses, item, quantity);
  const needs = new Map(uses);
  for (const [{ consume, quantity }, item] of mix)
    if (!consume) needs.set(item, Math.max(needs.get(item) ?? 0, (uses.get(item) ?? 0) + quantity));
  return { task, needs, uses, gives };
}

function isFeasible({ job: { place } }: JobSearch, step: Step): boolean {
  if (isStep(step, hasFacilityActivity)) return place.elements(step.params.kind).index.size > 0;
  return (
    !isStep(step, hasSkillActivity) ||
    place.crews.some(({ sample }) => sample.levels[step.params.skill.index] >= step.params.level)
  );
}

function add(counts: Counts, kind: Item, quantity: number): void {
  counts.set(kind, (counts.get(kind) ?? 0) + quantity);
}
