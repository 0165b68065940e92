import { type Point, toPosition } from '../model/space';
import { cuts } from './grid/route-index';
import type { Place } from './place';
import type { Agent, Lot } from './records';
import { transfer } from './stock';
import { canReach, pathAhead, positionOf, shareDone } from './travel';
import type { World } from './world';

/** Opens or closes a cell of the map, and disturbs only the agents whose way it cuts. */
export function setCell(world: World, place: Place, at: Point, open: boolean): void {
  const { grid } = place;
  if (!grid || grid.isOpen(at) === open) return;
  const cell = { x: Math.round(at.x), y: Math.round(at.y), z: 0 };
  const sides = grid.sides(cell);
  const regroups = open ? sides.some((side) => !grid.reachable(side, sides[0])) : grid.pocket(cell).length > 0;
  if (!grid.setOpen(cell, open)) return;
  world.emit({ type: 'cell', time: world.now, at: toPosition(cell), open });
  if (open) world.signals.fire(place.wayKey);
  else clear(world, place, cell);
  world.signals.fire(place.cellKey);
  if (regroups) world.regrouped.add(place);
}

function clear(world: World, place: Place, cell: Point): void {
  const inCell = ({ x, y }: Point): boolean => Math.round(x) === cell.x && Math.round(y) === cell.y;
  for (const agent of place.walkers.cutBy(cell).sort((a, b) => a.serial - b.serial)) {
    if (agent.walk && cuts(pathAhead(agent.walk, shareDone(world, agent)), cell)) world.stranded.add(agent);
  }
  const buried = new Set<Lot>();
  for (const agent of place.agents) {
    if ((!agent.walk && inCell(agent.at)) || agent.route.some(({ at }) => inCell(at))) world.stranded.add(agent);
  }
  for (const { lying, reserved } of place.shelves.flatMap((shelf) => shelf?.pools ?? [])) {
    for (const lot of lying.within(cell, 0.71)) buried.add(lot);
    for (const lot of reserved) if (inCell(lot.at)) buried.add(lot);
  }
  // Loose stacks are pushed out, so that nothing is lost inside a wall.
  const aside = buried.size > 0 ? place.grid?.nearestOpen(cell, () => true) : undefined;
  for (const lot of [...buried].sort((a, b) => a.serial - b.serial)) {
    if (!aside || lot.holder || !inCell(lot.at)) continue;
    const claims = [...world.ledger.on(lot)];
    for (const { job } of claims) world.broken.add(job);
    transfer(world, lot, { quantity: lot.quantity, claims, to: undefined, at: aside }, 'dropped');
  }
}

/** The agents who can no longer get to some stop of their route. */
export function cutOffAgents(world: World, place: Place): Agent[] {
  return [...place.agents].filter((agent) =>
    agent.route.some(({ at }) => !canReach(place, positionOf(world, agent), at)),
  );
}
