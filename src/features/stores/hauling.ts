import type { Item, Task } from '../../model/book';
import { internalTask } from '../../planner/internal-tasks';
import { endJob } from '../../scheduler/ending';
import { post } from '../../scheduler/posting';
import type { SchedulerState } from '../../scheduler/state';
import { isFree } from '../../world/crews';
import type { Job } from '../../world/job-records';
import type { Agent, Element, Stack, Thing } from '../../world/records';
import { unitsOf } from '../../world/stock';
import { storesFor } from './room';
import { isGoods, storeKindsIn, storesIn } from './state';
import { stow } from './stow';

const HAULING_PRIORITY = 9;

function haulTask({ name }: Item): Task {
  return internalTask(`haul ${name}`, { activity: stow, params: undefined });
}

/** Keeps one hauling job on each loose stack that some store takes. Stored stacks stay, so nothing goes back and forth. */
export function checkHauling(scheduler: SchedulerState, thing: Thing): void {
  if (thing.type === 'stack') checkStack(scheduler, thing);
  if (thing.type !== 'element' || !thing.kind?.stores.size) return;
  sweepFor(scheduler, thing);
  // The host may have filled the room that hauls were counting on.
  const { world } = scheduler;
  if (unitsOf(thing.stacks) + world.ledger.reserved(thing, 'room') <= thing.kind.capacity) return;
  for (const { kind, job } of world.ledger.on(thing)) if (kind === 'room') world.broken.add(job);
}

function checkStack(scheduler: SchedulerState, stack: Stack): void {
  const { world } = scheduler;
  const jobs = [...(stack.jobs ?? [])];
  const haul = jobs.find(({ origin }) => origin === 'hauling');
  const { holder } = stack;
  const isLeft = !holder || (holder.type === 'agent' && isFree(holder) && isGoods(world, stack));
  const loose =
    !stack.gone && isLeft && !stack.forbidden && jobs.length === (haul ? 1 : 0) && world.ledger.free(stack) > 0;
  if (haul && !loose) endJob(scheduler, haul, 'cancelled');
  if (haul || !loose || !storesFor(world, stack).some(({ index }) => index.size > 0)) return;
  post(scheduler, {
    task: haulTask(stack.item),
    label: 'haul',
    origin: 'hauling',
    kind: 'chore',
    type: 'hauling',
    priority: HAULING_PRIORITY,
    place: stack.place,
    faction: stack.faction,
    target: stack,
  });
}

/** Call when an agent has been left idle, or is no longer. */
export function checkHands(scheduler: SchedulerState, { stacks }: Agent): void {
  if (storeKindsIn(scheduler.world).length > 0) for (const stack of [...stacks]) checkStack(scheduler, stack);
}

/** The first store of its kind in a place gives the stacks that lie there somewhere to go. */
function sweepFor(scheduler: SchedulerState, { place, kind, at }: Element): void {
  const { key, index } = place.elements(kind);
  if (index.size === 0) storesIn(scheduler.world).swept.delete(key);
  if (index.size === 0 || storesIn(scheduler.world).swept.has(key)) return;
  storesIn(scheduler.world).swept.add(key);
  const stacks = [...(kind?.stores ?? [])].flatMap(
    ({ index }) =>
      place.itemIndexes[index]?.pools.flatMap(({ lying, held }) => [...lying.within(at, Infinity), ...held]) ?? [],
  );
  for (const stack of stacks.sort((a, b) => a.serial - b.serial)) checkStack(scheduler, stack);
}

/** A haul that has its load reserved no longer depends on its stack, and what is left of that gets another. */
export function leaveTheRest({ world }: SchedulerState, job: Job): void {
  const { target } = job;
  if (!target?.jobs?.delete(job)) return;
  if (target.jobs.size === 0) target.jobs = undefined;
  world.markDirty(target);
}

/** A haul that was broken off lets go of its load. It depends on its stack again, which may have been stored meanwhile. */
export function returnToStack({ world }: SchedulerState, job: Job): void {
  const { target } = job;
  world.ledger.release(job);
  if (!target) return;
  target.jobs = (target.jobs ?? new Set<Job>()).add(job);
  if (target.gone) world.broken.add(job);
  world.markDirty(target);
}
