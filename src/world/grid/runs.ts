import type { Cells } from './cells';

/** How far a search may run straight from each cell before a shortest way could need to turn. */
export class Runs {
  /** At `4 * cell + side`: the steps to the next place to turn or, negated, to a dead end. */
  readonly lengths: Int32Array;
  /** 1 on either side of a change in terrain, where a way may turn in any direction. */
  readonly uneven: Uint8Array;

  constructor(private readonly cells: Cells) {
    const { terrain, stride, sides } = cells;
    this.lengths = new Int32Array(4 * terrain.length);
    this.uneven = new Uint8Array(terrain.length);
    const onward = [1, stride - 1, stride, stride + 1];
    terrain.forEach((slowness, cell) => {
      if (!slowness) return;
      for (const step of onward) {
        const other = terrain[cell + step];
        if (other && other !== slowness) this.uneven[cell] = this.uneven[cell + step] = 1;
      }
    });
    sides.forEach((step, side) => {
      // A run is measured from the one ahead of it, so start at the far end.
      for (let index = 0; index < terrain.length; index++) {
        this.measure(step > 0 ? terrain.length - 1 - index : index, side);
      }
    });
  }

  /** Mends the runs that pass through or beside a cell that has opened or closed. */
  update(changed: number): void {
    const { sides } = this.cells;
    sides.forEach((step, side) => {
      const aside = sides[(side + 1) % 4];
      for (const lane of [changed - aside, changed, changed + aside]) {
        this.measure(lane, side);
        for (let cell = lane - step; this.measure(cell, side); ) cell -= step;
      }
    });
  }

  /** Whether a wall beside `cell` has just ended, for someone who came to it by `step`. */
  opensUp(cell: number, step: number, aside: number): boolean {
    const { slowness } = this.cells;
    return slowness[cell + aside] > 0 && slowness[cell + aside - step] === 0;
  }

  /** Returns whether the length changed. */
  private measure(cell: number, side: number): boolean {
    const { slowness, terrain, sides } = this.cells;
    if (!terrain[cell]) return false;
    const step = sides[side];
    const aside = sides[(side + 1) % 4];
    const next = cell + step;
    const ahead = this.lengths[4 * next + side];
    const turns = this.uneven[next] || this.opensUp(next, step, aside) || this.opensUp(next, step, -aside);
    const length = !slowness[next] ? 0 : turns ? 1 : ahead > 0 ? ahead + 1 : ahead - 1;
    const changed = length !== this.lengths[4 * cell + side];
    this.lengths[4 * cell + side] = length;
    return changed;
  }
}
