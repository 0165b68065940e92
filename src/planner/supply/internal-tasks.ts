import { enclosing } from '../../model/agenda';
import type { Demand, Item, Task } from '../../model/book';
import { distance } from '../../model/space';
import type { Activity, Step } from '../../model/steps';
import { shortageReason } from '../../tasks/activities/has';
import type { Element, Stack } from '../../world/records';
import { roomIn, storesFor } from '../../world/stores';
import { costToReach } from '../../world/travel';
import { mayUse } from '../request';
import { Load } from '../routes/parcel';
import { Blame } from '../search/choice';
import { addTake } from '../stages/allocate';
import { type Draft, type Source, stackSource } from '../stages/draft';
import { costToUse } from '../stages/facilities';
import type { JobSearch } from '../stages/job-search';
import { ending, seal } from '../stages/seal';
import { sourcesFor, sourcesOf } from '../stages/sources';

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

/** Brings all that the job has reserved to its home. */
export const fetch: Activity<undefined> = {
  name: 'fetch',
  plan(context): boolean {
    const search = context as JobSearch;
    const draft = ending(search, undefined);
    const items = new Set(search.job.reservations.flatMap(({ thing }) => (thing.type === 'stack' ? [thing.item] : [])));
    for (const item of items) {
      for (const source of sourcesOf(search, item))
        if (source.kind === 'own') load(search, draft, source, source.amount);
    }
    draft.kind = 'haul';
    draft.centre = search.job.home;
    return seal(search, draft);
  },
};

/** Takes one load of the target stack to the nearest store with room. */
export const stow: Activity<undefined> = {
  name: 'stow',
  plan(context): boolean {
    const search = context as JobSearch;
    const { job, world, lead } = search;
    const stack = job.target;
    if (stack?.type !== 'stack') return search.cut(Blame.step);
    const { item } = stack;
    const kindIndexes = storesFor(world, stack);
    const measure = (store: Element, bound: number): number =>
      roomIn(world, store, stack, job) > 0 ? Math.max(bound, costToUse(search, store, [], true)) : Infinity;
    const [store] = kindIndexes
      .flatMap(({ index }) => index.nearest(stack.at, 1, measure))
      .sort((a, b) => measure(a, 0) - measure(b, 0));
    const loose =
      world.ledger.free(stack) +
      world.ledger.reserved(stack, 'material') -
      world.ledger.reserved(stack, 'material', job);
    if (!store || loose === 0) {
      if (!store) for (const { key } of kindIndexes) search.causes.watch(key);
      if (loose === 0 || stack.faction || stack.owner) search.causes.watchEntity(stack);
      const message = store ? `Another job has reserved ${stack.id}.` : `No store has room for ${item.name}.`;
      return search.fail({ code: store ? 'waiting-on-job' : 'missing-facility', name: item.name, message });
    }
    const draft = ending(search, undefined);
    const hands = new Load(lead?.carry ?? Infinity);
    let room = roomIn(world, store, stack, job);
    for (const each of [stack, ...lyingNear(search, stack, store)]) {
      const fitting = Math.min(each === stack ? loose : world.ledger.free(each), room, hands.room(each.item));
      // If not even one unit fits, it is left to the usual check to say so.
      const quantity = each === stack ? Math.max(1, fitting) : fitting;
      if (quantity <= 0) continue;
      load(search, draft, stackSource('own', each, quantity, 0), quantity);
      hands.add(each.item, quantity);
      room -= quantity;
    }
    draft.kind = 'haul';
    draft.facility = store;
    draft.centre = store.at;
    return seal(search, draft);
  },
};

const MOST_STACKS = 8;

/** Other stacks waiting to be hauled that are nearer to this one than the store is, unless others are idle. */
function lyingNear({ world, lead, request, corrections }: JobSearch, stack: Stack, store: Element): Stack[] {
  if (request.depth === 'counts' || !lead || (lead.crew?.free.size ?? 0) > 1) return [];
  const { place, at } = stack;
  const waits = (other: Stack): boolean =>
    other !== stack &&
    !corrections?.excluded.has(other) &&
    !other.holder &&
    [...(other.jobs ?? [])].some(({ origin, agent }) => origin === 'hauling' && !agent);
  const measure = (other: Stack, bound: number): number =>
    waits(other) && roomIn(world, store, other) > 0 ? Math.max(bound, costToReach(place, at, other.at)) : Infinity;
  const pools = [...(store.kind?.stores ?? [])]
    .flatMap(({ index }) => place.itemIndexes[index]?.pools ?? [])
    .filter((pool) => mayUse(lead, pool));
  const near = pools.flatMap(({ lying }) => lying.nearest(at, MOST_STACKS, measure, undefined, distance(at, store.at)));
  return near.sort((a, b) => distance(a.at, at) - distance(b.at, at) || a.serial - b.serial).slice(0, MOST_STACKS - 1);
}

function load(search: JobSearch, draft: Draft, source: Source, quantity: number): void {
  const demand = demandFor(source.item.name, [source.item], quantity);
  addTake(search, { demand, draft, source, quantity, lift: Infinity, parcels: undefined });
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
