import type { Cursor, Frame } from '../../model/agenda';
import { startOf } from '../../model/agenda';
import type { Item, Resource } from '../../model/book';
import { isStep, type Step } from '../../model/steps';
import { add, type Counts } from '../../planner/counts/goods';
import { type Recipe, recipeOf, takeFrom, type Units } from '../../planner/counts/recipes';
import { restock } from '../../planner/internal-tasks';
import { type Entry, outline } from '../../planner/outline';
import type { PlannerContext } from '../../planner/request';
import { methodOf, type Run, runOf } from '../../planner/runs';
import type { Promised } from '../../planner/stages/draft';
import { rounds } from '../../planner/stages/rounds';
import type { Job } from '../../world/job-records';
import { chainAt, runsIn } from './chain-steps';
import { accountIn } from './state';

// What a job has yet to use and to yield, worked out from its cursor with no search.

/** A run, the rest of one that has begun, or the rest of the job's own task. */
export interface Part {
  readonly recipe: Recipe;
  readonly times: number;
  readonly kind: 'run' | 'begun' | 'own';
}

const ofRuns = new WeakMap<Run, Recipe>();
const ofCursors = new WeakMap<Cursor, Part[]>();

/** With the methods that were chosen for it. */
export function recipeOfRun(run: Run): Recipe {
  const recipe = ofRuns.get(run) ?? recipeOf(entriesOf(startOf(run.task), run));
  ofRuns.set(run, recipe);
  return recipe;
}

function entriesOf(cursor: Cursor, run: Run | undefined): Entry[] {
  return outline(cursor, (methods: readonly Step[]) => methods[methodOf(run, methods)]).entries;
}

/** In the order in which they will be done. */
export function partsOf(cursor: Cursor): readonly Part[] {
  let parts = ofCursors.get(cursor);
  if (parts) return parts;
  parts = [];
  let inner: Cursor[] = [];
  let { index } = cursor;
  for (let frame: Frame | undefined = cursor.frame; frame; index = frame.resume, frame = frame.parent) {
    if (frame.role !== 'chain') inner.push({ frame: { ...frame, parent: undefined }, index });
    else
      for (const [run, times] of runsIn(frame.steps.slice(index)))
        parts.push({ recipe: recipeOfRun(run), times, kind: 'run' });
    if (frame.role !== 'maker' && frame.parent) continue;
    const run = frame.parent && runOf(frame);
    parts.push({
      recipe: recipeOf(inner.flatMap((each) => entriesOf(each, run))),
      times: 1,
      kind: run ? 'begun' : 'own',
    });
    inner = [];
  }
  ofCursors.set(cursor, parts);
  return parts;
}

/** What a job and its children hold or will yield, less what they will use. */
export function leftOverFrom(planner: PlannerContext, job: Job): Units[] {
  const left: Units[] = [];
  const count = (item: Item, level: number, quantity: number): void => {
    const alike = left.find((units) => units.item === item && units.level === level);
    if (alike) alike.quantity += quantity;
    else left.push({ item, level, quantity });
  };
  for (const { thing, kind, quantity } of job.reservations)
    if (kind === 'material' && thing.type === 'stack') count(thing.item, thing.level, quantity);
  for (const child of planner.jobs.openChildren(job))
    for (const { item, level, quantity } of leftOverFrom(planner, child)) count(item, level, quantity);
  const parts = partsOf(job.cursor);
  for (const { recipe, times } of parts)
    for (const { item, level, quantity } of recipe.products) count(item, level, quantity * times);
  for (const { recipe, times, kind } of parts) {
    for (const demand of recipe.demands)
      if (demand.consume || kind === 'own') takeFrom(left, demand, demand.quantity * times);
    for (const step of recipe.checks) if (isStep(step, restock)) takeFrom(left, step.params, 1);
  }
  return left.filter(({ quantity }) => quantity > 0);
}

/** What a job's children will have left over for it, and the surplus of other jobs that it waits for. */
export function promisedTo(planner: PlannerContext, job: Job): readonly Promised[] | undefined {
  const awaited = accountIn(planner.world).awaited.get(job);
  const children = planner.jobs.openChildren(job);
  if (children.length === 0) return awaited;
  return [
    ...children.flatMap((by) => leftOverFrom(planner, by).map((units) => ({ ...units, by }))),
    ...(awaited ?? []),
  ];
}

/** The harvests that a long chain will need, and that are too far off to have been reserved. */
export function farHarvestsOf({ cursor, reservations }: Job): Counts<Resource> {
  const harvests: Counts<Resource> = new Map();
  const steps = chainAt(cursor);
  if (!steps.some((step) => isStep(step, rounds))) return harvests;
  for (const [{ task }, times] of runsIn(steps)) if (task.resource) add(harvests, task.resource, times);
  for (const { kind, thing, quantity } of reservations)
    if (kind === 'harvest' && thing.type === 'node') add(harvests, thing.resource, -quantity);
  return harvests;
}
