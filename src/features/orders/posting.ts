import type { Item } from '../../model/book';
import type { OrderRule, OrderSeed } from '../../model/seeds';
import { restockTask } from '../../planner/internal-tasks';
import { factionsOverlap, hasBegun, mayUse, typeOf } from '../../planner/request';
import { kindOf } from '../../planner/stages/conditions';
import type { JobSearch } from '../../planner/stages/job-search';
import { endJob } from '../../scheduler/ending';
import type { JobFields } from '../../scheduler/jobs';
import { fieldsOf, siteFor } from '../../scheduler/post-seed';
import { post } from '../../scheduler/posting';
import type { SchedulerState } from '../../scheduler/state';
import { isSet } from '../../world/active-modifiers';
import type { Job } from '../../world/job-records';
import type { Thing } from '../../world/records';
import { MAIN } from '../../world/world';
import { surplusUnderWay } from '../supply/surplus';
import { itemsKept } from './circles';
import { KeptStock } from './kept-stock';
import { type Order, orderOf, ordersIn } from './state';

// How many jobs an order may post for one purpose in one moment, beyond those that it was plainly asked for.
const MOST_ROUNDS = 1000;

export function addOrder(scheduler: SchedulerState, seed: OrderSeed): Order {
  const { world } = scheduler;
  const order: Order = {
    ...seed,
    id: seed.id ?? `#order-${world.serial++}`,
    jobs: new Map(),
    ended: 0,
    matching: new Map(),
    stock: undefined,
  };
  ordersIn(scheduler.world).orders.set(order.id, order);
  if (order.rule.type === 'repeat') repeat(scheduler, order, order.rule);
  if (order.rule.type === 'each') {
    world.watchesThings = true;
    for (const thing of [...world.entities.values()]) if (thing.type !== 'agent') checkThing(scheduler, order, thing);
  }
  return order;
}

export function removeOrder(scheduler: SchedulerState, order: Order): void {
  ordersIn(scheduler.world).orders.delete(order.id);
  for (const job of order.jobs.keys()) endJob(scheduler, job, 'cancelled');
  // What it kept from other orders is theirs to take now.
  const place = scheduler.world.place(order.place ?? MAIN);
  for (const item of itemsKept(scheduler.world, order, place)) scheduler.world.signals.fire(place.itemIndex(item).key);
}

export function orderJobEnded(scheduler: SchedulerState, job: Job): void {
  const order = orderOf(scheduler.world, job);
  if (!order?.jobs.delete(job)) return;
  const { target } = job;
  order.ended++;
  if (order.rule.type === 'repeat') repeat(scheduler, order, order.rule);
  else if (target && target.type !== 'agent' && order.matching.get(target)) order.matching.delete(target);
}

function postFor(scheduler: SchedulerState, order: Order, fields: JobFields, allowance: number): void {
  const loops =
    scheduler.goesRound(`${order.id} ${order.rule.type === 'each' ? fields.target?.id : ''}`) > MOST_ROUNDS + allowance;
  const { id, priority, faction } = order;
  order.jobs.set(
    post(
      scheduler,
      { ...fields, origin: 'order', label: id.replace('#', ''), priority, faction },
      loops ? 'it comes round again and again in no game time' : undefined,
    ),
    0,
  );
}

function repeat(
  scheduler: SchedulerState,
  order: Order,
  { task, target, times }: OrderRule & { type: 'repeat' },
): void {
  if (order.ended >= times || (typeof target === 'string' && !scheduler.world.entities.has(target)))
    return void ordersIn(scheduler.world).orders.delete(order.id);
  const seed = { task, target, place: order.place };
  const fields = fieldsOf(scheduler, seed);
  postFor(scheduler, order, { ...fields, target: siteFor(scheduler, fields, seed) }, times < Infinity ? times : 0);
}

/** Posts an `each` order's task for a thing that has come to match, and takes it back if it no longer does. */
export function checkThing(scheduler: SchedulerState, order: Order, thing: Thing): void {
  const { rule, place, faction, matching } = order;
  if (rule.type !== 'each') return;
  const matches =
    !thing.gone &&
    thing.place.name === (place ?? MAIN) &&
    factionsOverlap(thing.faction, faction) &&
    (rule.kind === undefined || kindOf(thing) === rule.kind) &&
    rule.modifiers.every(({ modifier, is }) => isSet(thing.modifiers, modifier) === is);
  if (matches === matching.has(thing)) return;
  const open = [...(thing.jobs ?? [])].find((job) => order.jobs.has(job));
  if (!matches) {
    matching.delete(thing);
    if (open && !hasBegun(open)) endJob(scheduler, open, 'cancelled');
    return;
  }
  matching.set(thing, open !== undefined);
  if (!open) postFor(scheduler, order, { task: rule.task, target: thing, place: thing.place }, 0);
}

/** Brings the `keep` orders' jobs into line with their stock. Returns whether any job was posted or cancelled. */
export function checkOrders(scheduler: SchedulerState): boolean {
  const { orders } = ordersIn(scheduler.world);
  if (orders.size === 0) return false;
  const { created, open } = scheduler.jobs;
  const { size } = open;
  for (const order of orders.values()) checkStock(scheduler, order);
  return scheduler.jobs.created !== created || open.size !== size;
}

/** Posts one job more for a `keep` order that is short, once it knows what the others will make. */
function checkStock(scheduler: SchedulerState, order: Order): void {
  const { rule, jobs } = order;
  if (rule.type !== 'keep') return;
  order.stock ??= new KeptStock(scheduler.world, order, rule.name);
  const { place, items } = order.stock;
  let lacking = rule.quantity - order.stock.units(rule.quantity);
  if (lacking <= 0 && jobs.size === 0) return;
  let unplanned: Job | undefined;
  for (const [job, promised] of jobs) {
    if (promised === 0 || (job.status === 'blocked' && !hasBegun(job))) unplanned = job;
    else lacking -= promised;
  }
  for (let at = 0; lacking > 0 && at < items.length; at++)
    lacking -= surplusUnderWay(scheduler, items[at], { place, faction: order.faction }, (job) => !jobs.has(job));
  // Who is allowed what may have changed since a job that nobody may take was posted.
  const isMistyped =
    unplanned?.reason?.code === 'no-agent' && unplanned.type !== restockType(scheduler, order, rule.name);
  if (unplanned && (lacking <= 0 || isMistyped)) endJob(scheduler, unplanned, 'cancelled');
  if (lacking <= 0 || unplanned) return;
  postFor(
    scheduler,
    order,
    { task: restockTask(scheduler.world.book, rule.name), place, type: restockType(scheduler, order, rule.name) },
    rule.quantity,
  );
}

/** The type of the first of an item's makers that one of the order's agents is allowed. */
function restockType(scheduler: SchedulerState, order: Order, name: string): string {
  const { crews } = scheduler.world.place(order.place ?? MAIN);
  const types = itemsCalled(scheduler, name).flatMap(({ index }) => scheduler.world.book.makers[index].map(typeOf));
  const isAllowed = (type: string): boolean =>
    crews.some(({ sample }) => mayUse(sample, order) && (sample.allowed?.includes(type) ?? true));
  return types.find(isAllowed) ?? types[0] ?? typeOf(undefined);
}

/** What a job's `keep` order would lack without that job. */
export function unitsLacking(scheduler: SchedulerState, job: Job): number | undefined {
  const order = orderOf(scheduler.world, job);
  if (order?.rule.type !== 'keep' || !order.stock) return undefined;
  const { quantity } = order.rule;
  let lacking = quantity - order.stock.units(quantity);
  for (const [other, promised] of order.jobs) if (other !== job) lacking -= promised;
  for (const item of order.stock.items)
    lacking -= surplusUnderWay(scheduler, item, job, (other) => !order.jobs.has(other));
  return lacking;
}

export function notePromise(scheduler: SchedulerState, { job, stages }: JobSearch): void {
  const order = orderOf(scheduler.world, job);
  if (order?.rule.type !== 'keep') return;
  const items = itemsCalled(scheduler, order.rule.name);
  const made = stages.flatMap((stage) => stage.made).filter(({ item }) => items.includes(item));
  order.jobs.set(
    job,
    Math.max(
      1,
      made.reduce((sum, { amount, used }) => sum + amount - used, 0),
    ),
  );
}

function itemsCalled({ world }: SchedulerState, name: string): readonly Item[] {
  return world.book.providers.get(name) ?? [];
}
