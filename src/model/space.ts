import type { Position } from './definitions';

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/**
 * How agents get about in one place. A game can bring its own, for a navmesh or its own grid.
 * A way may never be cheaper than the straight line, which the planner uses to avoid asking.
 */
export interface Navigator {
  /** The cost of the cheapest way, in distance on plain ground, or Infinity if there is none. */
  cost(from: Point, to: Point): number;
  reachable(from: Point, to: Point): boolean;
  /** The corners of that way, from `from` to `to` inclusive. Asked only when an agent sets out. */
  path(from: Point, to: Point): readonly Point[];
}

// The fields start blank, so that V8 keeps whole numbers in line. Otherwise the first fraction makes it box every
// coordinate of every point, which costs a large colony a sixth of its speed.
class Coordinates {
  readonly x: unknown = undefined;
  readonly y: unknown = undefined;
  readonly z: unknown = undefined;

  constructor(x: number, y: number, z: number) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

export function pointAt(x: number, y: number, z = 0): Point {
  return new Coordinates(x, y, z) as Point;
}

export const ORIGIN = /* @__PURE__ */ pointAt(0, 0);

export function toPoint(position: Position): Point {
  return pointAt(position[0], position[1], position[2] ?? 0);
}

export function toPosition({ x, y, z }: Point): Position {
  return z === 0 ? [x, y] : [x, y, z];
}

// Math.hypot differs between engines; sqrt does not.
export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const dz = a.z - b.z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

export function samePoint(a: Point, b: Point): boolean {
  return a === b || (a.x === b.x && a.y === b.y && a.z === b.z);
}

/** Whether two points round to the same cell of a map. */
export function sameCell(a: Point, b: Point): boolean {
  return Math.round(a.x) === Math.round(b.x) && Math.round(a.y) === Math.round(b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return pointAt(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share);
}
