import { between, distance, type Point, pointAt } from '../model/space';
import type { Place } from './place';
import type { Agent, Entity, Walk } from './records';
import type { World } from './world';

/** How much of the present action is done, 0 to 1. */
export function shareDone(world: World, agent: Agent): number {
  if (agent.hosted) return agent.hosted.share;
  if (!agent.timer) return 0;
  return world.now >= agent.timer.time ? 1 : (world.now - agent.since) / agent.span;
}

export function walkOf(path: readonly Point[]): Walk {
  let length = 0;
  for (let corner = 1; corner < path.length; corner++) length += distance(path[corner - 1], path[corner]);
  return { path, length };
}

/** The part of a walk that lies beyond `share` of it. */
export function pathAhead({ path, length }: Walk, share: number): Point[] {
  let left = length * share;
  for (let corner = 1; corner < path.length && share < 1; corner++) {
    const leg = distance(path[corner - 1], path[corner]);
    if (left < leg) return [tidy(between(path[corner - 1], path[corner], left / leg)), ...path.slice(corner)];
    left -= leg;
  }
  return path.slice(-1);
}

// Half of a walk from 0 to 10 is at 5, whatever the rounding on the way.
function tidy({ x, y, z }: Point): Point {
  const round = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;
  return pointAt(round(x), round(y), round(z));
}

export function positionOf(world: World, entity: Entity): Point {
  const mover = entity.type === 'stack' && entity.holder ? entity.holder : entity;
  if (mover.type !== 'agent' || !mover.walk) return mover.at;
  return mover.hosted?.at ?? pathAhead(mover.walk, shareDone(world, mover))[0];
}

export function costBetween(place: Place, from: Point, to: Point): number {
  return place.navigator ? place.navigator.cost(from, to) : distance(from, to);
}

/** Whether something at `to` can be got at. What is in a closed cell is reached from a side. */
export function canReach({ navigator, grid }: Place, from: Point, to: Point): boolean {
  if (grid && !grid.isOpen(to)) return grid.sides(to).some((side) => grid.reachable(from, side));
  return navigator ? navigator.reachable(from, to) : true;
}

/** The nearest of several points that can be reached, the first among equals. */
export function nearestOf(place: Place, from: Point, points: readonly Point[]): Point | undefined {
  let best: Point | undefined;
  let least = Infinity;
  for (const point of [...points].sort((a, b) => distance(from, a) - distance(from, b))) {
    if (distance(from, point) >= least) break;
    const cost = canReach(place, from, point) ? costBetween(place, from, point) : Infinity;
    if (cost < least) [best, least] = [point, cost];
  }
  return best;
}

/** Where to stand to handle something at `to`, or undefined if there is no way. */
export function approach(place: Place, from: Point, to: Point): Point | undefined {
  if (!place.navigator) return to;
  if (place.grid && !place.grid.isOpen(to)) return nearestOf(place, from, place.grid.sides(to));
  return place.navigator.reachable(from, to) ? to : undefined;
}

/** The cost of getting at something, or Infinity. */
export function costToReach(place: Place, from: Point, to: Point): number {
  const stand = approach(place, from, to);
  return stand ? costBetween(place, from, stand) + distance(stand, to) : Infinity;
}
