import { distance, type Point } from '../model/space';

export interface Located {
  /** Must not change while it is in an index. */
  readonly at: Point;
  readonly serial: number;
}

/** The true cost of something whose straight-line cost is `bound`: no less, and Infinity to pass it over. */
export type Measure<Thing> = (thing: Thing, bound: number) => number;

const LEAF_SIZE = 12;
const SMALLEST_HALF = 1 / 64;
// Every point on the way is equally good. Favouring the far end lets the search stop early, and shortens the carry.
export const APPROACH_WEIGHT = 0.875;

class Square<Thing> {
  count = 0;
  things: Thing[] = [];
  /** The x, y and z of each thing, side by side, so that a search need not visit the things themselves. */
  coordinates: number[] = [];
  quarters: Square<Thing>[] | undefined = undefined;

  constructor(
    readonly x: number,
    readonly y: number,
    readonly half: number,
  ) {}

  quarterOf(point: Point): number {
    return (point.x >= this.x ? 1 : 0) + (point.y >= this.y ? 2 : 0);
  }

  divide(): Square<Thing>[] {
    const half = this.half / 2;
    this.quarters = [0, 1, 2, 3].map(
      (n) => new Square(this.x + (n & 1 ? half : -half), this.y + (n & 2 ? half : -half), half),
    );
    return this.quarters;
  }

  gap(point: Point): number {
    const dx = Math.max(0, Math.abs(point.x - this.x) - this.half);
    const dy = Math.max(0, Math.abs(point.y - this.y) - this.half);
    return Math.sqrt(dx * dx + dy * dy);
  }
}

interface Query<Thing> {
  readonly to: Point;
  readonly from: Point | undefined;
  /** From `from` to `to`. */
  readonly length: number;
  readonly count: number;
  readonly measure: Measure<Thing> | undefined;
  readonly found: Thing[];
  readonly costs: number[];
  limit: number;
}

/** A quadtree, since things heap up at depots at any scale. Answers never depend on the order of past changes. */
export class SpatialIndex<Thing extends Located> {
  private root = new Square<Thing>(0, 0, 64);

  get size(): number {
    return this.root.count;
  }

  add(thing: Thing): void {
    const { at } = thing;
    if (this.root.count === 0 && !this.covers(at)) this.root = new Square(Math.round(at.x), Math.round(at.y), 64);
    while (!this.covers(at)) this.grow(at);
    this.insert(this.root, thing);
  }

  /** It must be in the index. */
  remove(thing: Thing): void {
    const { at } = thing;
    let square = this.root;
    while (--square.count > 0 && square.quarters) square = square.quarters[square.quarterOf(at)];
    const { things, coordinates } = square;
    if (square.quarters) {
      square.quarters = undefined;
      return;
    }
    const index = things.indexOf(thing);
    things[index] = things[things.length - 1];
    things.pop();
    for (let axis = 2; axis >= 0; axis--) {
      coordinates[3 * index + axis] = coordinates[coordinates.length - 1];
      coordinates.pop();
    }
  }

  /** The `count` things nearest to `to`, or with `from`, that are least out of the way between the two. */
  nearest(to: Point, count: number, measure?: Measure<Thing>, from?: Point, limit = Number.MAX_VALUE): Thing[] {
    const query: Query<Thing> = {
      to,
      from,
      length: from ? distance(from, to) : 0,
      count,
      measure,
      found: [],
      costs: [],
      limit,
    };
    this.search(this.root, query);
    return query.found;
  }

  /** In no fixed order. */
  within(centre: Point, radius: number, square = this.root, found: Thing[] = []): Thing[] {
    if (square.count === 0 || square.gap(centre) > radius) return found;
    const { quarters, things, coordinates } = square;
    if (quarters) for (const quarter of quarters) this.within(centre, radius, quarter, found);
    for (let index = 0; index < things.length; index++)
      if (distanceAt(coordinates, index, centre) <= radius) found.push(things[index]);
    return found;
  }

  private covers({ x, y }: Point): boolean {
    const { root } = this;
    return x >= root.x - root.half && x < root.x + root.half && y >= root.y - root.half && y < root.y + root.half;
  }

  private grow(towards: Point): void {
    const old = this.root;
    const { x, y, half } = old;
    this.root = new Square(towards.x < x ? x - half : x + half, towards.y < y ? y - half : y + half, half * 2);
    this.root.count = old.count;
    this.root.divide()[this.root.quarterOf({ x, y, z: 0 })] = old;
  }

  private insert(top: Square<Thing>, thing: Thing): void {
    const { at } = thing;
    let square = top;
    for (square.count++; square.quarters; square.count++) square = square.quarters[square.quarterOf(at)];
    square.coordinates.push(at.x, at.y, at.z);
    const { things } = square;
    if (things.push(thing) <= LEAF_SIZE || square.half <= SMALLEST_HALF) return;
    square.things = [];
    square.coordinates = [];
    square.count = 0;
    square.divide();
    for (const each of things) this.insert(square, each);
  }

  private search(square: Square<Thing>, query: Query<Thing>): void {
    const { to, from } = query;
    if (square.quarters) {
      const nearest = square.quarterOf(to);
      for (let turn = 0; turn < 4; turn++) {
        const quarter = square.quarters[nearest ^ turn];
        if (quarter.count === 0) continue;
        if (leastCost(quarter, query) <= query.limit) this.search(quarter, query);
      }
      return;
    }
    const { things, coordinates } = square;
    for (let index = 0; index < things.length; index++) {
      const bound =
        distanceAt(coordinates, index, to) + (from ? APPROACH_WEIGHT * distanceAt(coordinates, index, from) : 0);
      if (bound <= query.limit)
        consider(query, things[index], query.measure ? query.measure(things[index], bound) : bound);
    }
  }
}

function distanceAt(coordinates: readonly number[], index: number, point: Point): number {
  const dx = coordinates[3 * index] - point.x;
  const dy = coordinates[3 * index + 1] - point.y;
  const dz = coordinates[3 * index + 2] - point.z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

function leastCost<Thing>(square: Square<Thing>, { to, from, length }: Query<Thing>): number {
  const gap = square.gap(to);
  if (!from) return gap;
  // The two legs together are never shorter than the straight line; the margin allows for rounding.
  const straight = APPROACH_WEIGHT * length + (1 - APPROACH_WEIGHT) * gap - 1e-6;
  return Math.max(gap + APPROACH_WEIGHT * square.gap(from), straight);
}

function consider<Thing extends Located>(query: Query<Thing>, thing: Thing, cost: number): void {
  if (cost > query.limit) return;
  const { found, costs, count } = query;
  let index = found.length;
  while (
    index > 0 &&
    (costs[index - 1] > cost || (costs[index - 1] === cost && found[index - 1].serial > thing.serial))
  ) {
    if (index < count) {
      found[index] = found[index - 1];
      costs[index] = costs[index - 1];
    }
    index--;
  }
  if (index === count) return;
  found[index] = thing;
  costs[index] = cost;
  if (found.length === count) query.limit = costs[count - 1];
}
