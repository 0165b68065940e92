import { enclosing } from '../model/agenda';
import type { Book, Demand, Item, Task } from '../model/book';
import { type Activity, isStep, type Step } from '../model/steps';
import { shortageReason } from '../tasks/activities/has';
import { Blame } from './search/choice';
import { addTake } from './stages/allocate';
import type { Draft, Source } from './stages/draft';
import type { JobSearch } from './stages/job-search';

// The tasks of the jobs that the library posts itself.

export function internalTask(name: string, step?: Step): Task {
  return {
    name,
    type: undefined,
    auto: false,
    steps: step ? [step] : [],
    outcomes: [],
    resource: undefined,
    source: {},
  };
}

/** The task that makes more of an item or a category. */
export function restockTask({ providers }: Book, name: string): Task {
  return internalTask(`restock ${name}`, { activity: restock, params: demandFor(name, providers.get(name) ?? [], 1) });
}

/** Runs the makers that leave more of something than there was. */
export const restock: Activity<Demand> = {
  name: 'restock',
  plan(context, demand): boolean {
    const search = context as JobSearch;
    if (enclosing(search.cursor.frame, 'chain')) return true;
    search.causes.makeable = true;
    search.reason ??= shortageReason(demand, 1);
    return search.supply?.makeMore(demand) ?? search.cut(Blame.step);
  },
};

/** The items that a task is there to make more of. */
export function itemsRestockedBy({ steps: [first] }: Task): readonly Item[] {
  return first && isStep(first, restock) ? first.params.accepts.map(({ item }) => item) : [];
}

export function demandFor(name: string, items: readonly Item[], quantity: number): Demand {
  return {
    name,
    quantity,
    level: 0,
    onAgent: false,
    consume: true,
    accepts: items.map((item) => ({ item, minLevel: 0 })),
  };
}

export function takeAsLoad(search: JobSearch, draft: Draft, source: Source, quantity: number): void {
  const demand = demandFor(source.item.name, [source.item], quantity);
  addTake(search, { demand, draft, source, quantity, lift: Infinity, parcels: undefined });
}
