import { distance, type Point } from '../model/space';
import { across, down, LEAF_SIZE, type Located, Quadtree, SCALE, sideOf } from './quadtree';

/** The true cost of something whose straight-line cost is `bound`: no less. Any figure over `limit` passes it over. */
export type Measure<Thing> = (thing: Thing, bound: number, limit: number) => number;

// Every point on the way is equally good. Favouring the far end lets the search stop early, and shortens the carry.
export const APPROACH_WEIGHT = 0.875;
const ROUNDING = 1e-6;

/** A quadtree, since things heap up at depots at any scale. Answers never depend on the order of past changes. */
export class SpatialIndex<Thing extends Located> extends Quadtree<Thing> {
  /** The `count` things nearest to `to`, or with `from`, that are least out of the way between the two. */
  nearest(to: Point, count: number, measure?: Measure<Thing>, from?: Point, limit = Number.MAX_VALUE): Thing[] {
    if (this.size === 0) return [];
    const query = new Query(this, to, from, Math.min(count, this.size), measure, limit);
    query.search(this.root, this.x, this.y, this.half);
    return query.answer();
  }

  /** In no fixed order. */
  within(centre: Point, radius: number): Thing[] {
    const found: Thing[] = [];
    const { branches, counts, things, coordinates } = this;
    const visit = (square: number, x: number, y: number, half: number): void => {
      if (square < 0) {
        for (let index = ~square * LEAF_SIZE, end = index + counts[~square]; index < end; index++)
          if (distanceAt(coordinates, index, centre) <= radius) found.push(things[index] as Thing);
      } else if (square > 0 && gap(centre, x, y, Math.max(1, half)) <= radius) {
        for (let side = 0; side < 4; side++)
          visit(branches[square + side], across(x, half, side), down(y, half, side), half / 2);
      }
    };
    visit(this.root, this.x, this.y, this.half);
    return found;
  }
}

class Query<Thing extends Located> {
  private readonly found: Thing[];
  private readonly costs: number[];
  private size = 0;
  /** The two legs together are never shorter than the straight line. */
  private readonly straight: number;

  constructor(
    private readonly tree: Quadtree<Thing>,
    private readonly to: Point,
    private readonly from: Point | undefined,
    private readonly count: number,
    private readonly measure: Measure<Thing> | undefined,
    private limit: number,
  ) {
    this.found = new Array(count);
    this.costs = new Array(count);
    this.straight = from ? APPROACH_WEIGHT * distance(from, to) - ROUNDING : 0;
  }

  answer(): Thing[] {
    return this.size < this.count ? this.found.slice(0, this.size) : this.found;
  }

  search(square: number, x: number, y: number, half: number): void {
    if (square < 0) return this.scan(~square);
    const { branches } = this.tree;
    const nearest = sideOf(this.to, x, y);
    for (let turn = 0; turn < 4; turn++) {
      const side = nearest ^ turn;
      const quarter = branches[square + side];
      if (quarter === 0) continue;
      const middleX = across(x, half, side);
      const middleY = down(y, half, side);
      if (half <= 1 || this.limit === Number.MAX_VALUE || this.mayHold(middleX, middleY, half / 2))
        this.search(quarter, middleX, middleY, half / 2);
    }
  }

  private mayHold(x: number, y: number, half: number): boolean {
    const { to, from, limit } = this;
    const near = gap(to, x, y, half);
    if (!from) return near <= limit;
    if (this.straight + (1 - APPROACH_WEIGHT) * near > limit) return false;
    if (near + APPROACH_WEIGHT * gap(from, x, y, half) > limit) return false;
    // The cost is convex, so it never dips below its tangent plane at the centre. That is tight beside the way.
    const toX = x / SCALE - to.x;
    const toY = y / SCALE - to.y;
    const fromX = x / SCALE - from.x;
    const fromY = y / SCALE - from.y;
    const last = Math.sqrt(toX * toX + toY * toY);
    const first = Math.sqrt(fromX * fromX + fromY * fromY);
    const pull = APPROACH_WEIGHT / (first || 1);
    const slope = Math.abs(toX / (last || 1) + pull * fromX) + Math.abs(toY / (last || 1) + pull * fromY);
    return last + APPROACH_WEIGHT * first - (slope * half) / SCALE - ROUNDING <= limit;
  }

  private scan(leaf: number): void {
    const { to, from, measure } = this;
    const { counts, things, coordinates } = this.tree;
    for (let index = leaf * LEAF_SIZE, end = index + counts[leaf]; index < end; index++) {
      const bound =
        distanceAt(coordinates, index, to) + (from ? APPROACH_WEIGHT * distanceAt(coordinates, index, from) : 0);
      if (bound > this.limit) continue;
      const thing = things[index] as Thing;
      this.consider(thing, measure ? measure(thing, bound, this.limit) : bound);
    }
  }

  private consider(thing: Thing, cost: number): void {
    if (cost > this.limit) return;
    const { found, costs, count } = this;
    let index = this.size;
    for (; index > 0; index--) {
      const other = costs[index - 1];
      if (other < cost || (other === cost && found[index - 1].serial < thing.serial)) break;
      if (index === count) continue;
      found[index] = found[index - 1];
      costs[index] = other;
    }
    if (index === count) return;
    found[index] = thing;
    costs[index] = cost;
    if (this.size < count) this.size++;
    if (this.size === count) this.limit = costs[count - 1];
  }
}

/** From a point to a square, on the ground plan. */
function gap(point: Point, x: number, y: number, half: number): number {
  const dx = Math.abs(point.x * SCALE - x) - half;
  const dy = Math.abs(point.y * SCALE - y) - half;
  // Twice the part above zero, with no branch to guess at.
  const across = dx + Math.abs(dx);
  const down = dy + Math.abs(dy);
  return Math.sqrt(across * across + down * down) * (0.5 / SCALE);
}

function distanceAt(coordinates: readonly number[], index: number, point: Point): number {
  const dx = coordinates[3 * index] - point.x;
  const dy = coordinates[3 * index + 1] - point.y;
  const dz = coordinates[3 * index + 2] - point.z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}
