import type { Point } from '../../model/space';

/**
 * √2 rounded up to 29 binary places (1e-11 over). Sums of steps are then exact, so a cost does not depend on the
 * order in which they were added, nor on which of several shortest ways was found.
 */
export const DIAGONAL = 759250125 / 536870912;

function slownessOf(symbol: string): number {
  return symbol === '#' ? 0 : Number(symbol) || 1;
}

/** The map as numbered cells, inside a closed border that saves checking bounds. */
export class Cells {
  readonly width: number;
  readonly height: number;
  /** From a cell to the one below it. */
  readonly stride: number;
  /** From a cell to those east, south, west and north of it. */
  readonly sides: readonly number[];
  /** How many times slower than plain ground each cell is, or 0 while it is closed. */
  readonly slowness: Uint8Array;
  /** The slowness that each cell has when open. */
  readonly terrain: Uint8Array;
  /** Looking a row up is quicker than dividing. */
  private readonly rowOf: Int32Array;

  constructor(rows: readonly string[], terrain: readonly string[]) {
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    this.stride = this.width + 2;
    this.sides = [1, this.stride, -1, -this.stride];
    this.slowness = new Uint8Array(this.stride * (this.height + 2));
    this.terrain = this.slowness.slice();
    this.rowOf = new Int32Array(this.slowness.length);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const cell = this.at(x, y);
        this.rowOf[cell] = y;
        this.slowness[cell] = slownessOf(rows[y][x]);
        this.terrain[cell] = this.slowness[cell] || slownessOf(terrain[y][x]) || 1;
      }
    }
  }

  /** Everything outside the map is cell 0, in the border. */
  at(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? ((y + 1) * this.stride + x + 1) | 0 : 0;
  }

  of({ x, y }: Point): number {
    return this.at(Math.round(x), Math.round(y));
  }

  x(cell: number): number {
    return cell - (this.rowOf[cell] + 1) * this.stride - 1;
  }

  y(cell: number): number {
    return this.rowOf[cell];
  }

  centre(cell: number): Point {
    return { x: this.x(cell), y: this.y(cell), z: 0 };
  }

  openSides(cell: number): number[] {
    return this.sides.map((side) => cell + side).filter((side) => this.slowness[side]);
  }

  draw(layer: Uint8Array): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => '#.23456789'[layer[this.at(x, y)]]).join(''),
    );
  }

  /** The cost on plain ground with nothing in the way, which no way can beat. */
  octile(from: number, to: number): number {
    const across = Math.abs(this.x(from) - this.x(to));
    const down = Math.abs(this.y(from) - this.y(to));
    return Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down);
  }

  /** The cost of walking from corner to corner, each in line with the last, or Infinity if something is in the way. */
  walk(corners: readonly number[]): number {
    const { slowness } = this;
    let cost = 0;
    for (let index = 1, cell = corners[0]; index < corners.length; index++) {
      const end = corners[index];
      const across = Math.sign(this.x(end) - this.x(cell));
      const down = Math.sign(this.y(end) - this.y(cell)) * this.stride;
      let halves = 0;
      for (; cell !== end; cell += across + down) {
        const next = slowness[cell + across + down];
        if (!(next && slowness[cell + across] && slowness[cell + down])) return Infinity;
        halves += slowness[cell] + next;
      }
      cost += (halves / 2) * (across && down ? DIAGONAL : 1);
    }
    return cost;
  }
}
