import type { Job, Reservation } from '../world/job-records';
import type { Agent, Element, Stack, Stop } from '../world/records';
import { byStack, merge, putDown, transfer, unitsOf } from '../world/stock';
import type { World } from '../world/world';

export function pickUp(world: World, agent: Agent, { reservations }: Stop): void {
  for (const { stack, quantity, reservations: carried } of byStack(reservations)) {
    if (stack.holder !== agent)
      transfer(world, stack, { quantity, reservations: carried, to: agent, at: agent.at }, 'picked');
  }
  world.totals.pickups++;
  const isEarly = (reservation: Reservation): boolean =>
    reservation.use === 'ahead' && reservations.includes(reservation);
  if (agent.job && reservations.some(isEarly)) world.ledger.release(agent.job, isEarly);
}

export function deliver(world: World, agent: Agent, { reservations, at, store }: Stop): void {
  const { job } = agent;
  // Work with no place of its own is done where its materials are first put.
  if (job?.stage && !store) job.stage.centre ??= at;
  for (const { stack, quantity, reservations: carried } of byStack(reservations)) {
    const delivered = transfer(world, stack, { quantity, reservations: carried, to: store, at }, 'delivered');
    if (!store) delivered.deliveredTo = job?.stage?.centre;
    else if (job) putAway(world, job, delivered, store);
  }
}

/** Stored goods are no longer the job's, and join the stacks that are there. */
function putAway(world: World, job: Job, stack: Stack, store: Element): void {
  let { quantity } = stack;
  world.ledger.release(job, ({ thing }) => thing === stack);
  for (const room of job.reservations.filter(({ kind, thing }) => kind === 'room' && thing === store)) {
    const used = Math.min(quantity, room.quantity);
    quantity -= used;
    if (used === room.quantity) world.ledger.release(job, (each) => each === room);
    else if (used > 0) world.ledger.shrink(room, room.quantity - used);
  }
  merge(world, stack, [...store.stacks]);
}

/** Puts down all that the present stage has no use for. */
export function shed(world: World, agent: Agent): void {
  for (const stack of [...agent.stacks]) {
    const reservations = world.ledger.on(stack);
    const idle = reservations.filter(({ job, use }) => job !== agent.job || use === 'later');
    const quantity = stack.quantity - unitsOf(reservations) + unitsOf(idle);
    if (quantity > 0) putDown(world, stack, quantity, idle);
  }
}
