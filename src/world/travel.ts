import { between, distance, type Point, pointAt, sameCell } from '../model/space';
import { snap } from './clock';
import type { Grid } from './grid';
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
  // Adding 0 turns -0 into 0.
  return pointAt(snap(x) + 0, snap(y) + 0, snap(z) + 0);
}

export function positionOf(world: World, entity: Entity): Point {
  const mover = entity.type === 'stack' && entity.holder ? entity.holder : entity;
  if (mover.type !== 'agent' || !mover.walk) return mover.at;
  return mover.hosted?.at ?? pathAhead(mover.walk, shareDone(world, mover))[0];
}

/** A move of no more than this breaks off nothing, and things are handled from this far away. */
export const NUDGE = 0.5;
// What is solid is handled from the middle of the next cell, and may itself be in a corner of its own.
const BESIDE = 1.75;

/** Whether what an agent's present stop is for has drifted out of reach of that stop. */
export function isOffCourse(world: World, { route, job, place }: Agent): boolean {
  const { type, at, reservations, store } = route[0];
  const isAtWorkPlace = type === 'deliver' || type === 'work';
  const subject = isAtWorkPlace
    ? (store?.at ?? job?.stage?.centre)
    : type === 'pick' && reservations.length > 0 && positionOf(world, reservations[0].thing);
  if (!subject || subject === at) return false;
  return distance(at, subject) > (place.grid && !sameCell(at, subject) ? BESIDE : NUDGE);
}

/** Call when an agent is put somewhere, sets out or gains a stop. Going on with its route needs no call. */
export function track(agent: Agent): void {
  agent.place.grid?.track(agent);
}

/** Call before an agent leaves its place. */
export function untrack(agent: Agent): void {
  agent.place.grid?.untrack(agent);
}

/** Here and below, a cost that is over `limit` may come back as any figure that is, which can save most of a search. */
export function costBetween({ navigator, grid }: Place, from: Point, to: Point, limit = Infinity): number {
  if (!navigator) return distance(from, to);
  return grid ? grid.cost(from, to, limit) : navigator.cost(from, to);
}

/** Whether something at `to` can be got at. What is in a closed cell is reached from a side. */
export function canReach({ navigator, grid }: Place, from: Point, to: Point): boolean {
  if (grid && !grid.isOpen(to)) return grid.sides(to).some((side) => grid.reachable(from, side));
  return navigator ? navigator.reachable(from, to) : true;
}

/** The nearest of several open cells that can be reached. Among equals, the nearest in a straight line, then the first. */
export function nearestOf(grid: Grid, from: Point, cells: readonly Point[]): Point | undefined {
  let best: Point | undefined;
  let least = Infinity;
  for (const cell of cells) {
    if (distance(from, cell) > least) continue;
    const cost = grid.cost(from, cell, least);
    if (cost > least || (cost === least && (!best || distance(from, cell) >= distance(from, best)))) continue;
    best = cell;
    least = cost;
  }
  return best;
}

/** Where to stand to handle something at `to`, or undefined if there is no way. */
export function approach({ navigator, grid }: Place, from: Point, to: Point): Point | undefined {
  if (!navigator) return to;
  if (grid && !grid.isOpen(to)) return nearestOf(grid, from, grid.sides(to));
  return navigator.reachable(from, to) ? to : undefined;
}

/** The cost of getting at something, or Infinity. */
export function costToReach(place: Place, from: Point, to: Point, limit = Infinity): number {
  if (place.grid?.isOpen(to)) return place.grid.cost(from, to, limit);
  const stand = approach(place, from, to);
  return stand ? costBetween(place, from, stand) + distance(stand, to) : Infinity;
}
