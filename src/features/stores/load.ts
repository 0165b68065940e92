import { NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { mayUse } from '../../planner/request';
import { Load, loadOf } from '../../planner/routes/parcel';
import type { JobSearch } from '../../planner/stages/job-search';
import { costToUse } from '../../planner/stages/work-places';
import type { Job } from '../../world/job-records';
import type { Pool } from '../../world/place';
import type { Agent, Element, Stack } from '../../world/records';
import { approach, costToReach, positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { roomIn, storesFor } from './room';
import { isGoods, storedItemsIn } from './state';
// What one trip to the stores takes, and where each part of it goes.

export const MOST_STACKS = 32;
const MOST_STORES = 8;

/** The units that are for one store. */
export interface Drop {
  readonly store: Element;
  readonly units: { readonly stack: Stack; readonly quantity: number }[];
  room: number;
}

/** As much of the target stack as can be carried and stored, and then of the stacks around it. */
export function fillLoad(search: JobSearch, target: Stack, first: Element): Drop[] {
  const { world, job, lead, request } = search;
  const drops: Drop[] = [{ store: first, units: [], room: roomIn(world, first, target, job) }];
  const held = loadOf(lead?.carry ?? Infinity, lead?.stacks ?? NOTHING);
  // It keeps hold of its tools, unless it could then lift nothing.
  const hands = target.holder === lead || held.room(target.item) > 0 ? held : new Load(held.carry);
  const others = lead && request.depth !== 'counts' ? stacksAround(search, lead, target, first) : NOTHING;
  for (const stack of [target, ...others]) {
    const isInHand = stack.holder === lead && hands === held;
    // If not even one unit of the target fits, it is left to the usual check to say so.
    const fitting = isInHand ? Infinity : Math.max(stack === target ? 1 : 0, hands.room(stack.item));
    for (let left = Math.min(looseUnits(world, stack, job), fitting); left > 0; ) {
      const drop = dropFor(search, stack, drops);
      if (!drop) break;
      const quantity = Math.min(left, drop.room);
      drop.units.push({ stack, quantity });
      drop.room -= quantity;
      if (!isInHand) hands.add(stack.item, quantity);
      left -= quantity;
    }
  }
  return drops;
}

/** The units that no other job has reserved. */
export function looseUnits({ ledger }: World, stack: Stack, job: Job): number {
  return ledger.free(stack) + ledger.reserved(stack, 'material') - ledger.reserved(stack, 'material', job);
}

/** The nearest store to a point that has room for some of a stack. */
export function nearestStore(
  search: JobSearch,
  stack: Stack,
  from: Point,
  except: readonly Drop[] = NOTHING,
  limit?: number,
): Element | undefined {
  const { world, job } = search;
  const measure = (store: Element, bound: number): number =>
    roomIn(world, store, stack, job) > 0 && !except.some((drop) => drop.store === store)
      ? Math.max(bound, costToUse(search, store, NOTHING, from))
      : Infinity;
  const stores = storesFor(world, stack).flatMap(({ index }) => index.nearest(from, 1, measure, undefined, limit));
  return stores.sort((a, b) => measure(a, 0) - measure(b, 0))[0];
}

/** A store that the trip goes to already, or one that is nearer to the last of those than to the stack. */
function dropFor(search: JobSearch, stack: Stack, drops: Drop[]): Drop | undefined {
  const { world, job, request } = search;
  const known = drops.find(({ store, room }) => room > 0 && roomIn(world, store, stack, job) > 0);
  if (known || drops.length === MOST_STORES || request.depth === 'counts') return known;
  const last = drops[drops.length - 1].store.at;
  const at = positionOf(world, stack);
  const store = nearestStore(search, stack, last, drops, 2 * distance(at, last));
  if (!store || distance(last, store.at) > distance(at, store.at)) return undefined;
  drops.push({ store, units: [], room: roomIn(world, store, stack, job) });
  return drops[drops.length - 1];
}

/** The goods in the hauler's hands, and those waiting to be hauled that are nearer to the target than its store is. */
function stacksAround({ world, job, corrections }: JobSearch, lead: Agent, target: Stack, store: Element): Stack[] {
  // The target would spoil on the longer trip.
  if (corrections?.excluded.has(target)) return [];
  const { place } = target;
  const at = positionOf(world, target);
  const from = approach(place, positionOf(world, lead), at) ?? at;
  const waits = (stack: Stack): boolean =>
    stack !== target && !corrections?.excluded.has(stack) && mayUse(lead, stack.pool as Pool) && isUnclaimed(stack);
  const measure = (stack: Stack, bound: number, limit: number): number =>
    !stack.holder && waits(stack) ? Math.max(bound, costToReach(place, from, stack.at, limit)) : Infinity;
  const near = storedItemsIn(world)
    .flatMap(({ index }) => place.itemIndexes[index]?.pools ?? [])
    .flatMap(({ lying }) => lying.nearest(at, MOST_STACKS, measure, undefined, distance(at, store.at)));
  const own = job.reservations.flatMap(({ thing }) =>
    thing.type === 'stack' && !thing.holder && waits(thing) ? thing : [],
  );
  const inHand = lead.stacks.filter((stack) => stack.pool && isGoods(world, stack) && waits(stack));
  const lying = [...new Set([...near, ...own])].sort(
    (a, b) => distance(a.at, at) - distance(b.at, at) || a.serial - b.serial,
  );
  return [...inHand, ...lying].slice(0, MOST_STACKS - 1);
}

/** Whether it is the target of no job but a haul that anyone may take. */
function isUnclaimed({ jobs }: Stack): boolean {
  for (const { origin, agent, halted, assigned } of jobs ?? NOTHING)
    if (origin !== 'hauling' || agent || halted || assigned) return false;
  return true;
}
