import type { Point } from '../../model/space';
import { ANY_TURN, type Cells, DIAGONAL, LEFT, RIGHT } from './cells';
import { Frontier } from './frontier';

/** Headings 0 to 3 are the sides of a cell. Heading `4 + side` is the diagonal between that side and the next. */
const ANY_HEADING = 8;
/** Longer runs mean fewer cells on the frontier, and more cells costed that nobody asks about. */
const LONGEST_RUN = 8;
const LONGEST_DIAGONAL = 3;
/** Sums are exact up to four million, and this leaves nearly all of that for the way itself. */
const HIGHEST_BASE = 1 << 18;

/**
 * A* from one source to any number of goals in turn, each going on from where the last left off.
 * Of equally short ways it follows only those that go diagonally first, so it can run on between places to turn,
 * costing each cell as it passes. The map must not change while it is in use.
 */
export class PathSearch {
  source: Point | undefined = undefined;
  /** The cell that the frontier is ordered for. */
  private goal = 0;
  private readonly frontier = new Frontier();
  /** The least cost so far of each cell, plus `base`, and the heading of the step that gave it. */
  private readonly costs: Float64Array;
  private readonly headings: Uint8Array;
  /** Above all that earlier searches wrote, so that there is nothing to clear: a cell below it has no cost yet. */
  private base = 0;
  private highest = 0;

  constructor(private readonly cells: Cells) {
    this.costs = new Float64Array(cells.slowness.length);
    this.headings = new Uint8Array(cells.slowness.length);
  }

  start(source: Point): void {
    const { cells } = this;
    if (this.highest > HIGHEST_BASE) {
      this.costs.fill(0);
      this.highest = 0;
    }
    this.base = Math.ceil(this.highest) + 1;
    this.frontier.size = this.goal = 0;
    this.source = source;
    for (const cell of cells.around(source)) {
      this.improve(cell, this.base + cells.leg(source, cells.centre(cell)), ANY_HEADING);
      this.frontier.push(cell, 0);
    }
  }

  /** The goal must be connected to the source. If its cost is over `limit`, the answer is a finite figure that is. */
  costTo(goal: number, limit: number): number {
    const { frontier } = this;
    if (goal === this.goal || this.aimAt(goal, limit)) {
      while (frontier.size > 0 && frontier.estimates[0] < this.known(goal) && frontier.estimates[0] <= limit)
        this.expand(frontier.pop());
    }
    return this.known(goal);
  }

  /** Cells along the way to a goal that has been costed, each in line with the last. */
  corners(goal: number): number[] {
    const { sides } = this.cells;
    const corners: number[] = [];
    for (let cell = goal, last = -1; last !== ANY_HEADING; ) {
      const heading = this.headings[cell];
      if (heading !== last) corners.push(cell);
      cell -= sides[heading & 3] + (heading > 3 ? sides[(heading + 1) & 3] : 0);
      last = heading;
    }
    return corners.reverse();
  }

  /** Orders the frontier for a new goal. Returns false instead if nothing on it could change the answer. */
  private aimAt(goal: number, limit: number): boolean {
    const { frontier, cells } = this;
    const { size, cells: waiting, estimates } = frontier;
    const known = this.known(goal);
    // No estimate falls by more than the goal has moved.
    const hopeless = Math.min(known, limit + 1) + cells.octile(goal, this.goal);
    for (let index = 0; index < size; index++) {
      if (estimates[index] >= hopeless) continue;
      const estimate = this.estimate(waiting[index], goal);
      if (estimate >= known || estimate > limit) continue;
      this.goal = goal;
      frontier.size = 0;
      for (let each = 0; each < size; each++) this.postpone(waiting[each]);
      return true;
    }
    return false;
  }

  private expand(cell: number): void {
    const turns = this.cells.turns[cell];
    const heading = this.headings[cell];
    if (heading === ANY_HEADING || turns === ANY_TURN) {
      for (let side = 0; side < 4; side++) {
        this.runStraight(cell, side);
        this.runDiagonally(cell, side);
      }
      return;
    }
    const side = heading & 3;
    this.runStraight(cell, side);
    if (heading > 3 || turns & (RIGHT << side)) {
      this.runStraight(cell, (side + 1) & 3);
      this.runDiagonally(cell, side);
    }
    if (heading < 4 && turns & (LEFT << side)) {
      this.runStraight(cell, (side + 3) & 3);
      this.runDiagonally(cell, (side + 3) & 3);
    }
  }

  /** A run of more than one step is all on one terrain, so its first step gives the cost of each. */
  private runStraight(from: number, side: number): void {
    const { slowness, sides, turns } = this.cells;
    const step = sides[side];
    const each = (slowness[from] + slowness[from + step]) / 2;
    const last = from + LONGEST_RUN * step;
    for (let cell = from + step, cost = this.costs[from] + each; slowness[cell]; cell += step, cost += each) {
      if (!this.improve(cell, cost, side)) return;
      if (cell === last || turns[cell] & ((LEFT | RIGHT) << side)) return this.postpone(cell);
    }
  }

  private runDiagonally(from: number, side: number): void {
    const { slowness, sides, turns } = this.cells;
    const right = (side + 1) & 3;
    const a = sides[side];
    const b = sides[right];
    const each = (DIAGONAL * (slowness[from] + slowness[from + a + b])) / 2;
    const last = from + LONGEST_DIAGONAL * (a + b);
    for (let cell = from + a + b, cost = this.costs[from] + each; slowness[cell]; cell += a + b, cost += each) {
      if (!slowness[cell - a] || !slowness[cell - b] || !this.improve(cell, cost, 4 + side)) return;
      if (cell === last || turns[cell] === ANY_TURN) return this.postpone(cell);
      this.runStraight(cell, side);
      this.runStraight(cell, right);
    }
  }

  private improve(cell: number, cost: number, heading: number): boolean {
    const old = this.costs[cell];
    if (old >= this.base && old <= cost) return false;
    if (cost > this.highest) this.highest = cost;
    this.costs[cell] = cost;
    this.headings[cell] = heading;
    return true;
  }

  private postpone(cell: number): void {
    this.frontier.push(cell, this.estimate(cell, this.goal));
  }

  private estimate(cell: number, goal: number): number {
    return this.costs[cell] - this.base + this.cells.octile(cell, goal);
  }

  private known(cell: number): number {
    const cost = this.costs[cell] - this.base;
    return cost < 0 ? Number.MAX_VALUE : cost;
  }
}
