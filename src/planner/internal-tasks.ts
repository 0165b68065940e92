import { enclosing } from '../model/agenda';
import type { Book, Demand, Item, Task } from '../model/book';
import type { Activity, Step } from '../model/steps';
import { shortageReason } from '../tasks/activities/has';
import { Blame } from './search/choice';
import { addTake } from './stages/allocate';
import type { Draft, Source } from './stages/draft';
import type { JobSearch } from './stages/job-search';
import { sourcesFor } from './stages/sources';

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

/** Runs one maker that leaves more of something than there was. */
export const restock: Activity<Demand> = {
  name: 'restock',
  plan(context, demand): boolean {
    const search = context as JobSearch;
    if (enclosing(search.cursor.frame, 'chain')) return true;
    const shortage = { demand, missing: 1 };
    search.causes.makeable = true;
    search.reason ??= shortageReason(shortage.demand, shortage.missing);
    if (!search.supply?.canMake(demand)) return search.cut(Blame.step);
    search.restocking = true;
    const before = unitsLeft(search, demand);
    return search.supply.chooseMaker([shortage], (makers) => {
      search.push([{ activity: gained, params: { demand, before } }]);
      return search.push(makers);
    });
  },
};

const gained: Activity<{ readonly demand: Demand; readonly before: number }> = {
  name: 'gained',
  plan(context, { demand, before }): boolean {
    const search = context as JobSearch;
    if (unitsLeft(search, demand) > before) return true;
    // With none of the item at hand, a maker that can use it up would have to turn to something else.
    for (const { item } of demand.accepts) search.causes.watchDrain(item);
    return search.cut(Blame.demands);
  },
};

function unitsLeft(search: JobSearch, demand: Demand): number {
  return sourcesFor(search, demand).reduce((sum, source) => sum + source.amount - source.used, 0);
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
