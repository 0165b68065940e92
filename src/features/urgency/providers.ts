import type { Book, Item, Modifier } from '../../model/book';
import { grow, NOTHING } from '../../model/lists';
import { distance, ORIGIN } from '../../model/space';
import { isOutcome, type Outcome } from '../../model/steps';
import { addModifierEffect } from '../../outcomes/add-modifier';
import { buildEffect } from '../../outcomes/build';
import { destroyEffect } from '../../outcomes/destroy';
import { removeModifierEffect } from '../../outcomes/remove-modifier';
import { itemsRestockedBy } from '../../planner/internal-tasks';
import { factionsOverlap, type PlannerContext } from '../../planner/request';
import type { SchedulerState } from '../../scheduler/state';
import { traitsOf } from '../../tasks/traits';
import type { Job } from '../../world/job-records';
import { unitsOf } from '../../world/stock';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { clearingTheWay } from './in-the-way';
import type { Topic } from './state';

// Which open jobs could give a blocked one what it lacks.

// A job counts on no more than this many others for one thing.
const MOST_HELPERS = 32;
const MOST_INPUTS = 16;

/** The topics that a job provides for. */
export function providedBy({ traits }: PlannerContext, { task, target, place, kind, parent }: Job): readonly string[] {
  if (kind !== 'task' || parent !== undefined) return NOTHING;
  const { yields, outcomes, required } = traits.of(task);
  const usesUp = (item: Item): number =>
    unitsOf(required.filter(({ consume, accepts }) => consume && accepts.length === 1 && accepts[0].item === item));
  let names: readonly string[] = NOTHING;
  for (const [item, units] of yields) if (units > usesUp(item)) names = grow(names, `item ${item.name}`);
  for (const { name } of itemsRestockedBy(task)) names = grow(names, `item ${name}`);
  for (const outcome of outcomes) {
    if (isOutcome(outcome, buildEffect)) names = grow(names, `facility ${outcome.params.name}`);
    const element = target?.type === 'element' ? target.kind : undefined;
    if (isOutcome(outcome, destroyEffect) && element?.solid) names = grow(names, 'way');
    // Lighting a forge may make it fit for use.
    if (element && modifierChangedBy(outcome)) names = grow(names, `facility ${element.name}`);
  }
  return names.map((name) => `${name}@${place.name}`);
}

/** The other jobs on its target that would change the modifier that a job waits for. */
export function changingModifier({ traits }: PlannerContext, job: Job): Job[] {
  const { reason, target } = job;
  if (reason?.code !== 'modifier' || (target?.jobs?.size ?? 0) < 2) return [];
  const changes = ({ task }: Job): boolean =>
    traits.of(task).outcomes.some((each) => modifierChangedBy(each)?.name === reason.name);
  return [...(target?.jobs ?? NOTHING)].filter((other) => other !== job && other.task !== job.task && changes(other));
}

function modifierChangedBy(outcome: Outcome): Modifier | undefined {
  return isOutcome(outcome, addModifierEffect) || isOutcome(outcome, removeModifierEffect)
    ? outcome.params.modifier
    : undefined;
}

/** The topics that a blocked job waits on. */
export function lackedBy({ book }: World, { reason, place }: Job): string[] {
  const names: string[] = [];
  if (reason?.code === 'missing-item')
    for (const item of book.providers.get(reason.name) ?? NOTHING)
      for (const { name } of rawInputsOf(book, item)) names.push(`item ${name}`);
  if (reason?.code === 'missing-facility') names.push(`facility ${reason.name}`);
  if (reason?.code === 'unreachable') names.push('way');
  return [...new Set(names)].map((name) => `${name}@${place.name}`);
}

const rawInputs = new WeakMap<Item, readonly Item[]>();

/** An item, and what its makers use up that cannot itself be made: the grain for a loaf. */
function rawInputsOf({ makers }: Book, item: Item): readonly Item[] {
  let found = rawInputs.get(item);
  if (found) return found;
  const items = new Set([item]);
  for (const { index } of items)
    for (const maker of items.size < MOST_INPUTS ? makers[index] : NOTHING)
      for (const { consume, accepts } of traitsOf([], maker).demands)
        if (consume) for (const input of accepts) items.add(input.item);
  found = [...items].slice(0, MOST_INPUTS).filter((each) => each === item || makers[each.index].length === 0);
  rawInputs.set(item, found);
  return found;
}

/** Takes out of `providers` those that a job counts on for one topic: the nearest that are enough. */
export function takeHelpers(scheduler: SchedulerState, job: Job, { key }: Topic, providers: Set<Job>): Job[] {
  const { world } = scheduler;
  const usable = [...providers].filter(
    (each) => each !== job && !each.halted && factionsOverlap(each.faction, job.faction),
  );
  if (key.startsWith('way')) return clearingTheWay(scheduler, job, usable);

  const here = job.target ? positionOf(world, job.target) : ORIGIN;
  const away = ({ target }: Job): number => (target && job.target ? distance(positionOf(world, target), here) : 0);
  usable.sort((a, b) => a.ownPriority - b.ownPriority || away(a) - away(b) || a.serial - b.serial);
  const item = key.startsWith('item')
    ? world.book.items.get(key.slice('item '.length, key.lastIndexOf(`@${job.place.name}`)))
    : undefined;
  let missing = item ? unitsWanted(scheduler, job, item) : 1;
  const helpers: Job[] = [];
  for (const helper of usable) {
    if (missing <= 0 || helpers.length === MOST_HELPERS) break;
    helpers.push(helper);
    // One that is blocked is hurried too, but not counted on.
    if (helper.status === 'blocked' && !helper.stage) continue;
    missing -= (item && scheduler.traits.of(helper.task).yields.get(item)) ?? 1;
    if (item) providers.delete(helper);
  }
  return helpers;
}

/** For what only its makers lack, one provider at a time is counted on. */
function unitsWanted({ traits }: PlannerContext, { task }: Job, item: Item): number {
  const asked = unitsOf(traits.of(task).demands.filter(({ accepts }) => accepts.some((each) => each.item === item)));
  return Math.max(1, asked);
}
