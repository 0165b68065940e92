import type { Point } from '../../model/space';
import { ANY_TURN, type Cells, DIAGONAL, LEFT, octile, RIGHT } from './cells';
import { Frontier } from './frontier';

/** Headings 0 to 3 are the sides of a cell. Heading `4 + side` is the diagonal between that side and the next. */
const ANY_HEADING = 8;
/** Longer runs mean fewer cells on the frontier, and more cells costed that nobody asks about. */
const LONGEST_RUN = 8;

/**
 * A* from one source to any number of goals in turn, each going on from where the last left off.
 * Of equally short ways it follows only those that go diagonally first, so it can run on between places to turn,
 * costing each cell as it passes. The map must not change while it is in use.
 */
export class Search {
  source: Point | undefined = undefined;
  /** The cell that the frontier is ordered for. */
  private goal = 0;
  private readonly frontier = new Frontier();
  /** The least cost so far of each cell, and the heading of the step that gave it. */
  private readonly costs: Float64Array;
  private readonly headings: Uint8Array;
  /** The first `count` are the cells that have a cost. */
  private readonly reached: Int32Array;
  private count = 0;

  constructor(private readonly cells: Cells) {
    const { length } = cells.slowness;
    this.costs = new Float64Array(length).fill(Infinity);
    this.headings = new Uint8Array(length);
    this.reached = new Int32Array(length);
  }

  start(source: Point): void {
    const { cells, costs, reached, count } = this;
    for (let index = 0; index < count; index++) costs[reached[index]] = Infinity;
    this.count = this.frontier.size = this.goal = 0;
    this.source = source;
    for (const cell of cells.around(source)) {
      this.reach(cell, cells.leg(source, cells.centre(cell)), ANY_HEADING);
      this.frontier.push(cell, 0);
    }
  }

  /** The goal must be connected to the source. If its cost is over `limit`, the answer is a finite figure that is. */
  costTo(goal: number, limit: number): number {
    const { frontier, costs } = this;
    if (goal === this.goal || this.aimAt(goal, limit)) {
      while (frontier.size > 0 && frontier.estimates[0] < costs[goal] && frontier.estimates[0] <= limit)
        this.expand(frontier.pop());
    }
    return Math.min(costs[goal], Number.MAX_VALUE);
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
    const { frontier, costs, cells } = this;
    const { size, cells: waiting } = frontier;
    const known = costs[goal];
    const x = cells.x(goal);
    const y = cells.y(goal);
    for (let index = 0; index < size; index++) {
      const cell = waiting[index];
      const estimate = costs[cell] + octile(cells.x(cell) - x, cells.y(cell) - y);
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
    const { costs } = this;
    const step = sides[side];
    const each = (slowness[from] + slowness[from + step]) / 2;
    const last = from + LONGEST_RUN * step;
    for (let cell = from + step, cost = costs[from] + each; slowness[cell]; cell += step, cost += each) {
      if (cost >= costs[cell]) return;
      this.reach(cell, cost, side);
      if (cell === last || turns[cell] & ((LEFT | RIGHT) << side)) return this.postpone(cell);
    }
  }

  private runDiagonally(from: number, side: number): void {
    const { slowness, sides, turns } = this.cells;
    const { costs } = this;
    const right = (side + 1) & 3;
    const a = sides[side];
    const b = sides[right];
    const each = (DIAGONAL * (slowness[from] + slowness[from + a + b])) / 2;
    const last = from + LONGEST_RUN * (a + b);
    for (let cell = from + a + b, cost = costs[from] + each; slowness[cell]; cell += a + b, cost += each) {
      if (!slowness[cell - a] || !slowness[cell - b] || cost >= costs[cell]) return;
      this.reach(cell, cost, 4 + side);
      if (cell === last || turns[cell] === ANY_TURN) return this.postpone(cell);
      this.runStraight(cell, side);
      this.runStraight(cell, right);
    }
  }

  private reach(cell: number, cost: number, heading: number): void {
    if (this.costs[cell] === Infinity) this.reached[this.count++] = cell;
    this.costs[cell] = cost;
    this.headings[cell] = heading;
  }

  private postpone(cell: number): void {
    this.frontier.push(cell, this.costs[cell] + this.cells.octile(cell, this.goal));
  }
}
