import type { Reservation } from '../world/job-records';
import type { Agent, Stop } from '../world/records';
import { byStack, putDown, transfer, unitsOf } from '../world/stock';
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

export function deliver(world: World, agent: Agent, { reservations, at }: Stop): void {
  const stage = agent.job?.stage;
  const store = stage?.kind === 'haul' ? stage.facility : undefined;
  // Work with no place of its own is done where its materials are first put.
  if (stage) stage.centre ??= at;
  for (const { stack, quantity, reservations: carried } of byStack(reservations)) {
    const delivered = transfer(world, stack, { quantity, reservations: carried, to: store, at }, 'delivered');
    if (!store) delivered.deliveredTo = stage?.centre;
  }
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
