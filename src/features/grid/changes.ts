import { type Point, pointAt, toPosition } from '../../model/space';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';
import type { Stack } from '../../world/records';
import { transfer } from '../../world/stock';
import { pathAhead, shareDone } from '../../world/travel';
import type { World } from '../../world/world';
import { Box } from './box';
import { cuts } from './cuts';
import { mapOf, type TrackingMap } from './tracking-map';

/** Opens or closes a cell of the map, and disturbs only the agents whose way it cuts. */
export function setCell(world: World, place: Place, at: Point, open: boolean): void {
  const grid = mapOf(place);
  if (!grid || grid.isOpen(at) === open) return;
  const cell = pointAt(Math.round(at.x), Math.round(at.y));
  const sides = grid.sides(cell);
  const regroups = open ? sides.some((side) => !grid.reachable(side, sides[0])) : grid.pockets(cell).length > 0;
  if (!grid.setOpen(cell, open)) return;
  world.emit({ type: 'cell', time: world.now, at: toPosition(cell), open });
  if (open) {
    world.signals.fire(place.wayKey);
    world.on.wayOpened(world, cell);
  } else clear(world, grid, cell);
  world.signals.fire(place.cellKey);
  place.changes++;
  if (regroups) world.regrouped.add(place);
}

function clear(world: World, grid: TrackingMap, cell: Point): void {
  const box = new Box(cell);
  for (const agent of grid.agents.meeting(box)) {
    const { walk, route } = agent;
    const blocked = walk
      ? cuts(walk.path, cell) && cuts(pathAhead(walk, shareDone(world, agent)), cell)
      : box.has(agent.at);
    if (blocked || route.some(({ at }) => box.has(at))) world.stranded.add(agent);
  }
  // Loose stacks are pushed out, so that nothing is lost inside a wall or behind it.
  const buried = grid.stacks.meeting(box);
  const aside = buried.length > 0 && grid.wayOut(cell);
  if (aside) for (const stack of buried) shift(world, stack, aside);
}

/** Moves a stack along the ground. The jobs that have reserved it plan again, but for the one that moves it. */
export function shift(world: World, stack: Stack, at: Point, mover?: Job): void {
  const reservations = [...world.ledger.on(stack)];
  for (const { job } of reservations) if (job !== mover) world.broken.add(job);
  transfer(world, stack, { quantity: stack.quantity, reservations, to: undefined, at }, 'dropped');
}
