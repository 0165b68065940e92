import type { Item } from '../../model/book';
import { itemsRestockedBy } from '../../planner/internal-tasks';
import { factionsOverlap, type PlannerContext } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';
import { MAIN, type World } from '../../world/world';
import { lineageOf } from '../supply/cycles';
import { type Order, ordersIn } from './state';

/** The items that a `keep` order is for, if it is one of this place. */
export function itemsKept({ book }: World, { rule, place }: Order, where: Place): readonly Item[] {
  return (rule.type === 'keep' && (place ?? MAIN) === where.name && book.providers.get(rule.name)) || [];
}

export function keepsAny({ world }: PlannerContext, place: Place, isSuch: (item: Item) => boolean): boolean {
  for (const order of ordersIn(world).orders.values()) if (itemsKept(world, order, place).some(isSuch)) return true;
  return false;
}

/** A job that is to make more of an item should make it from anything else first. */
export function isRestocked(_: PlannerContext, job: Job, item: Item): boolean {
  return job.origin === 'order' && itemsRestockedBy(job.task).includes(item);
}

/** Where orders could be filled from one another in a circle, each takes only what is over the other's quantity. */
export function keptFrom({ world, job, attempt }: JobSearch, item: Item): number | undefined {
  const root = attempt.planner.jobs.rootOf(job);
  if (root.origin !== 'order') return undefined;
  const own = itemsRestockedBy(root.task);
  if (own.includes(item) || !own.some((each) => lineageOf(world.book, each, 'materials').cycle.has(item)))
    return undefined;
  let most = 0;
  for (const order of ordersIn(world).orders.values()) {
    const isShared = factionsOverlap(order.faction, job.faction);
    if (order.rule.type === 'keep' && isShared && itemsKept(world, order, job.place).includes(item))
      most = Math.max(most, order.rule.quantity);
  }
  return most || undefined;
}
