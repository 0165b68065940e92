import type { Item, Task } from '../model/book';
import { errand, stow } from '../planner/supply/errands';
import type { Job } from '../world/job-records';
import type { Element, Lot, Thing } from '../world/records';
import { storesFor } from '../world/stores';
import { endJob } from './ending';
import { post } from './posting';
import type { Yard } from './yard';

const HAULING_PRIORITY = 9;

function haulTask({ name }: Item): Task {
  return errand(`haul ${name}`, { activity: stow, params: undefined });
}

/** Keeps one hauling job on each loose stack that some store takes. Stored stacks stay, so nothing goes back and forth. */
export function checkHauling(yard: Yard, thing: Thing): void {
  if (thing.type === 'stack') checkStack(yard, thing);
  else if (thing.type === 'element' && thing.kind?.stores.size) sweepFor(yard, thing);
}

function checkStack(yard: Yard, lot: Lot): void {
  const { world } = yard;
  const jobs = [...(lot.jobs ?? [])];
  const haul = jobs.find(({ origin }) => origin === 'hauling');
  const loose =
    !lot.gone && !lot.holder && !lot.forbidden && jobs.length === (haul ? 1 : 0) && world.ledger.free(lot) > 0;
  if (haul && !loose) endJob(yard, haul, 'cancelled');
  if (haul || !loose || !storesFor(world, lot).some(({ index }) => index.size > 0)) return;
  post(yard, {
    task: haulTask(lot.item),
    label: 'haul',
    origin: 'hauling',
    type: 'hauling',
    priority: HAULING_PRIORITY,
    place: lot.place,
    faction: lot.faction,
    target: lot,
  });
}

/** The first store of its kind in a place gives the stacks that lie there somewhere to go. */
function sweepFor(yard: Yard, { place, kind, at }: Element): void {
  const { key, index } = place.elements(kind);
  if (index.size === 0) yard.swept.delete(key);
  if (index.size === 0 || yard.swept.has(key)) return;
  yard.swept.add(key);
  const lots = [...(kind?.stores ?? [])].flatMap(
    ({ index }) => place.shelves[index]?.pools.flatMap(({ lying }) => lying.within(at, Infinity)) ?? [],
  );
  for (const lot of lots.sort((a, b) => a.serial - b.serial)) checkStack(yard, lot);
}

/** A haul that has its load reserved no longer depends on its stack, and what is left of that gets another. */
export function leaveTheRest({ world }: Yard, job: Job): void {
  const { target } = job;
  if (!target?.jobs?.delete(job)) return;
  if (target.jobs.size === 0) target.jobs = undefined;
  world.stir(target);
}

/** A haul that was broken off lets go of its load. It depends on its stack again, which may have been stored meanwhile. */
export function returnToStack({ world }: Yard, job: Job): void {
  const { target } = job;
  world.ledger.release(job);
  if (!target) return;
  target.jobs = (target.jobs ?? new Set<Job>()).add(job);
  if (target.gone) world.broken.add(job);
  world.stir(target);
}
