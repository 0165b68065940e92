import { distance } from '../../model/space';
import type { Activity } from '../../model/steps';
import { takeAsLoad } from '../../planner/internal-tasks';
import { mayUse } from '../../planner/request';
import { Load } from '../../planner/routes/parcel';
import { Blame } from '../../planner/search/choice';
import { stackSource } from '../../planner/stages/draft';
import { costToUse } from '../../planner/stages/facilities';
import type { JobSearch } from '../../planner/stages/job-search';
import { ending, seal } from '../../planner/stages/seal';
import type { Element, Stack } from '../../world/records';
import { costToReach } from '../../world/travel';
import { roomIn, storesFor } from './room';

const MOST_STACKS = 8;

/** Takes one load of the target stack to the nearest store with room. */
export const stow: Activity<undefined> = {
  name: 'stow',
  plan(context): boolean {
    const search = context as JobSearch;
    const { job, world, lead } = search;
    const stack = job.target;
    if (stack?.type !== 'stack') return search.cut(Blame.step);
    const { item } = stack;
    // What it dropped would be put away, fetched again, and dropped again.
    const busyWith = search.interrupts && lead?.job?.kind !== 'chore' ? lead?.job : undefined;
    if (busyWith?.reservations.some(({ thing }) => thing.type === 'stack' && thing.item === item)) {
      search.causes.watchIndividuals();
      return search.fail(search.causes.waitFor(busyWith));
    }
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
      takeAsLoad(search, draft, stackSource('own', each, quantity, 0), quantity);
      hands.add(each.item, quantity);
      room -= quantity;
    }
    draft.kind = 'haul';
    draft.facility = store;
    draft.centre = store.at;
    return seal(search, draft);
  },
};

/** Other stacks waiting to be hauled that are nearer to this one than the store is, unless others are idle. */
function lyingNear({ world, lead, request, corrections }: JobSearch, stack: Stack, store: Element): Stack[] {
  if (request.depth === 'counts' || !lead || (lead.crew?.free.size ?? 0) > 1) return [];
  // The stack would spoil on the longer trip.
  if (corrections?.excluded.has(stack)) return [];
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
