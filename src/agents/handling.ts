import type { Claim } from '../world/job-records';
import type { Agent, Stop } from '../world/records';
import { byLot, putDown, transfer, unitsOf } from '../world/stock';
import type { World } from '../world/world';

export function pickUp(world: World, agent: Agent, { claims }: Stop): void {
  for (const { lot, quantity, claims: carried } of byLot(claims)) {
    if (lot.holder !== agent) transfer(world, lot, { quantity, claims: carried, to: agent, at: agent.at }, 'picked');
  }
  world.totals.pickups++;
  const isEarly = (claim: Claim): boolean => claim.use === 'ahead' && claims.includes(claim);
  if (agent.job && claims.some(isEarly)) world.ledger.release(agent.job, isEarly);
}

export function deliver(world: World, agent: Agent, { claims, at }: Stop): void {
  const stage = agent.job?.stage;
  const store = stage?.kind === 'haul' ? stage.facility : undefined;
  // Work with no place of its own is done where its materials are first put.
  if (stage) stage.centre ??= at;
  for (const { lot, quantity, claims: carried } of byLot(claims)) {
    const delivered = transfer(world, lot, { quantity, claims: carried, to: store, at }, 'delivered');
    if (!store) delivered.deliveredTo = stage?.centre;
  }
}

/** Puts down all that the present stage has no use for. */
export function shed(world: World, agent: Agent): void {
  for (const lot of [...agent.lots]) {
    const claims = world.ledger.on(lot);
    const idle = claims.filter(({ job, use }) => job !== agent.job || use === 'later');
    const quantity = lot.quantity - unitsOf(claims) + unitsOf(idle);
    if (quantity > 0) putDown(world, lot, quantity, idle);
  }
}
