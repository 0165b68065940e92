import { type Point, toPosition } from '../model/space';
import { cuts } from './grid/route-index';
import type { Place } from './place';
import type { Agent } from './records';
import { amend } from './stock';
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
  if (regroups) world.regrouped.add(place);
}

function clear(world: World, place: Place, cell: Point): void {
  const inCell = ({ x, y }: Point): boolean => Math.round(x) === cell.x && Math.round(y) === cell.y;
  for (const agent of place.walkers.cutBy(cell).sort((a, b) => a.serial - b.serial)) {
    if (agent.walk && cuts(pathAhead(agent.walk, shareDone(world, agent)), cell)) world.stranded.add(agent);
  }
  for (const agent of place.agents) if (!agent.walk && inCell(agent.at)) world.stranded.add(agent);
  // Loose stacks are pushed out, so that nothing is lost inside a wall.
  const aside = place.grid?.nearestOpen(cell, () => true);
  for (const { lying } of aside ? place.shelves.flatMap((shelf) => shelf?.pools ?? []) : []) {
    for (const lot of lying.within(cell, 0.71).sort((a, b) => a.serial - b.serial)) {
      if (!lot.holder && inCell(lot.at) && world.ledger.on(lot).length === 0)
        amend(world, lot, () => (lot.at = aside as Point));
    }
  }
}

/** The agents who can no longer get to some stop of their route. */
export function cutOffAgents(world: World, place: Place): Agent[] {
  return [...place.agents].filter((agent) =>
    agent.route.some(({ at }) => !canReach(place, positionOf(world, agent), at)),
  );
}
