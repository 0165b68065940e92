import type { Point } from '../../model/space';
import { type Cells, flatDistance } from './cells';
import { PathSearch } from './search';

const SLOT_BITS = 13;
/** A plan asks by turns about where the agent stands, where it will work, and the stacks between. */
const MOST_SEARCHES = 3;

function isCentre({ x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y);
}

function coincide(a: Point | undefined, b: Point): boolean {
  return a !== undefined && a.x === b.x && a.y === b.y;
}

/**
 * Shortest ways between connected points. Costs are exact sums, the same from either end, so it makes no difference
 * to an answer which search gives it or what that search was asked before.
 */
export class Ways {
  /** The last used first. Questions come in runs that share an end, and one search from there answers them all. */
  private readonly searches: PathSearch[] = [];
  private lastGoal: Point | undefined = undefined;
  /** Each pair of cells has one slot, which a newer pair takes over: the two cells, the era, and the cost. */
  private readonly slots = new Float64Array(4 << SLOT_BITS);
  private era = 1;

  constructor(private readonly cells: Cells) {}

  /** Call when the map changes. */
  forget(): void {
    this.era++;
    for (const search of this.searches) search.source = undefined;
  }

  cost(from: Point, to: Point, limit: number): number {
    // Rounding must not take a sum of legs below the straight line.
    if (!isCentre(from) || !isCentre(to)) return Math.max(this.measure(from, to, limit), flatDistance(from, to));
    const { cells, slots } = this;
    const start = cells.at(from.x, from.y);
    const end = cells.at(to.x, to.y);
    const a = Math.min(start, end);
    const b = Math.max(start, end);
    const least = cells.octile(a, b);
    if (least > limit) return least;
    const slot = 4 * (Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b) >>> (32 - SLOT_BITS));
    if (slots[slot] === a && slots[slot + 1] === b && slots[slot + 2] === this.era) return slots[slot + 3];
    const cost = cells.elbow(a, b) || cells.elbow(b, a) ? least : this.measure(from, to, limit);
    if (cost > limit) return cost;
    slots[slot] = a;
    slots[slot + 1] = b;
    slots[slot + 2] = this.era;
    slots[slot + 3] = cost;
    return cost;
  }

  /** The cells at whose centres the way turns. Between points so close that it goes straight, there are none. */
  corners(from: Point, to: Point): number[] {
    const { cells } = this;
    const a = cells.of(from);
    const b = cells.of(to);
    const elbow = isCentre(from) && isCentre(to) && (cells.elbow(a, b) || cells.elbow(b, a));
    if (elbow) return [a, elbow, b];
    // A search with a history could choose another of several equally short ways.
    const search = this.start(from);
    const cost = this.arrive(search, to, Infinity);
    const end = cells.around(to).find((cell) => this.via(search, cell, to, Infinity) === cost);
    return end ? search.corners(end) : [];
  }

  private measure(from: Point, to: Point, limit: number): number {
    const search = this.resume(from, to) ?? this.start(coincide(this.lastGoal, to) ? to : from);
    const goal = coincide(search.source, from) ? to : from;
    this.lastGoal = goal;
    return this.arrive(search, goal, limit);
  }

  private resume(from: Point, to: Point): PathSearch | undefined {
    for (let index = 0; index < this.searches.length; index++) {
      const { source } = this.searches[index];
      if (coincide(source, from) || coincide(source, to)) return this.promote(index);
    }
    return undefined;
  }

  private start(source: Point): PathSearch {
    const { searches } = this;
    if (searches.length < MOST_SEARCHES) searches.push(new PathSearch(this.cells));
    const search = this.promote(searches.length - 1);
    search.start(source);
    return search;
  }

  private promote(index: number): PathSearch {
    const { searches } = this;
    const search = searches[index];
    for (let at = index; at > 0; at--) searches[at] = searches[at - 1];
    searches[0] = search;
    return search;
  }

  /** A way leaves the grid at one of the centres around its end, unless its ends are close enough to go straight. */
  private arrive(search: PathSearch, to: Point, limit: number): number {
    const { cells } = this;
    if (isCentre(to)) return search.costTo(cells.at(to.x, to.y), limit);
    const from = search.source as Point;
    const ends = cells.around(to);
    const adjoin = ends.includes(cells.of(from)) && cells.around(from).includes(cells.of(to));
    let least = adjoin ? cells.leg(from, to) : Infinity;
    for (const end of ends) least = Math.min(least, this.via(search, end, to, limit));
    return least;
  }

  private via(search: PathSearch, end: number, to: Point, limit: number): number {
    return search.costTo(end, limit) + this.cells.leg(this.cells.centre(end), to);
  }
}
