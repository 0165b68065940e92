import { type Cells, DIAGONAL } from './cells';
import { Frontier } from './frontier';
import { Runs } from './runs';

/** Sends ties to the cell nearer the goal. It is far smaller than any gap between two different costs. */
const TIE_BREAK = 1 + 1e-11;

/** Headings 0 to 3 are the sides of a cell. Heading `4 + side` is the diagonal between that side and the next. */
const ANY_HEADING = 8;

/** Jump-point search: A* that stops only where a shortest way could turn. Where terrain varies, that is anywhere. */
export class JumpSearch {
  readonly runs: Runs;
  private readonly frontier = new Frontier();
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;
  private readonly headings: Uint8Array;
  /** Equal to `stamp` for a cell that this search has reached, and one more once it has been expanded. */
  private readonly stamps: Float64Array;
  private stamp = 0;
  private goal = 0;

  constructor(private readonly cells: Cells) {
    const { length } = cells.slowness;
    this.runs = new Runs(cells);
    this.costs = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.headings = new Uint8Array(length);
    this.stamps = new Float64Array(length);
  }

  /** Cells along a shortest way, each in line with the last. The two ends must be connected. */
  find(from: number, to: number): number[] {
    const { frontier, stamps } = this;
    // Searching backwards leaves the parents in walking order.
    this.goal = from;
    this.stamp += 2;
    frontier.size = 0;
    this.reach(to, 0, ANY_HEADING, 0);
    for (let cell = frontier.pop(); cell !== from; cell = frontier.pop()) {
      if (stamps[cell] > this.stamp) continue;
      stamps[cell]++;
      this.expand(cell);
    }
    const corners: number[] = [];
    for (let cell = from; cell; cell = this.parents[cell]) corners.push(cell);
    return corners;
  }

  private expand(cell: number): void {
    const heading = this.runs.uneven[cell] ? ANY_HEADING : this.headings[cell];
    const { sides } = this.cells;
    if (heading === ANY_HEADING) {
      for (let side = 0; side < 4; side++) {
        this.runStraight(cell, side);
        this.runDiagonally(cell, side);
      }
      return;
    }
    const side = heading & 3;
    const right = (side + 1) & 3;
    const left = (side + 3) & 3;
    this.runStraight(cell, side);
    if (heading > 3 || this.runs.opensUp(cell, sides[side], sides[right])) {
      this.runStraight(cell, right);
      this.runDiagonally(cell, side);
    }
    if (heading < 4 && this.runs.opensUp(cell, sides[side], sides[left])) {
      this.runStraight(cell, left);
      this.runDiagonally(cell, left);
    }
  }

  private runStraight(from: number, side: number): void {
    const steps = this.stepsToStop(from, side);
    if (steps > 0) this.jump(from, from + steps * this.cells.sides[side], side, steps);
  }

  private runDiagonally(from: number, side: number): void {
    const { slowness, sides } = this.cells;
    const right = (side + 1) & 3;
    const a = sides[side];
    const b = sides[right];
    for (let cell = from, steps = 1; slowness[cell + a] && slowness[cell + b] && slowness[cell + a + b]; steps++) {
      cell += a + b;
      const stops = cell === this.goal || this.runs.uneven[cell];
      if (stops || this.stepsToStop(cell, side) > 0 || this.stepsToStop(cell, right) > 0) {
        this.jump(from, cell, 4 + side, steps * DIAGONAL);
        return;
      }
    }
  }

  /** The steps to the goal or the next place to turn, if positive. */
  private stepsToStop(from: number, side: number): number {
    const length = this.runs.lengths[4 * from + side];
    const step = this.cells.sides[side];
    const gap = step > 0 ? this.goal - from : from - this.goal;
    const size = Math.abs(step);
    return gap > 0 && gap <= Math.abs(length) * size && gap % size === 0 ? gap / size : length;
  }

  /** A jump of more than one step is all on one terrain, so its ends always give its mean slowness. */
  private jump(from: number, to: number, heading: number, length: number): void {
    const { slowness } = this.cells;
    this.reach(to, from, heading, this.costs[from] + (length * (slowness[from] + slowness[to])) / 2);
  }

  private reach(cell: number, parent: number, heading: number, cost: number): void {
    if (this.stamps[cell] >= this.stamp && this.costs[cell] <= cost) return;
    this.stamps[cell] = this.stamp;
    this.costs[cell] = cost;
    this.parents[cell] = parent;
    this.headings[cell] = heading;
    this.frontier.push(cell, cost + this.cells.octile(cell, this.goal) * TIE_BREAK);
  }
}
