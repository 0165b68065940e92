import { NOTHING, plus } from '../../model/lists';
import { type Point, pointAt } from '../../model/space';

/**
 * √2 rounded up to 29 binary places (1e-11 over). Sums of steps are then exact, so a cost does not depend on the
 * order in which they were added, nor on which of several shortest ways was found.
 */
export const DIAGONAL = 759250125 / 536870912;

/** For the same reason, a leg to or from a cell's centre costs a whole number of these parts of a step. */
const PARTS = 2147483648;

/** Bits of `Cells.turns`. */
export const RIGHT = 1;
export const LEFT = 16;
export const ANY_TURN = 255;

export function flatDistance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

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
  /** Where a shortest way may turn: `RIGHT << side` and `LEFT << side` for one that came in heading for that side. */
  readonly turns: Uint8Array;
  /** Multiplying is quicker than dividing. */
  private readonly perStride: number;

  constructor(rows: readonly string[], terrain: readonly string[]) {
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
    this.stride = this.width + 2;
    this.sides = [1, this.stride, -1, -this.stride];
    this.slowness = new Uint8Array(this.stride * (this.height + 2));
    this.terrain = this.slowness.slice();
    this.turns = this.slowness.slice();
    this.perStride = 1 / this.stride;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const cell = this.at(x, y);
        this.slowness[cell] = slownessOf(rows[y][x]);
        this.terrain[cell] = this.slowness[cell] || slownessOf(terrain[y][x]) || 1;
      }
    }
    for (let cell = 0; cell < this.turns.length; cell++) this.survey(cell);
  }

  set(cell: number, open: boolean): void {
    this.slowness[cell] = open ? this.terrain[cell] : 0;
    for (let row = cell - this.stride; row <= cell + this.stride; row += this.stride)
      for (let near = row - 1; near <= row + 1; near++) this.survey(near);
  }

  /** Everything outside the map is cell 0, in the border. */
  at(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? ((y + 1) * this.stride + x + 1) | 0 : 0;
  }

  of({ x, y }: Point): number {
    return this.at(Math.round(x), Math.round(y));
  }

  x(cell: number): number {
    return cell - (this.y(cell) + 1) * this.stride - 1;
  }

  y(cell: number): number {
    return (((cell + 0.5) * this.perStride) | 0) - 1;
  }

  centre(cell: number): Point {
    return pointAt(this.x(cell), this.y(cell));
  }

  openSides(cell: number): readonly number[] {
    let open: readonly number[] = NOTHING;
    for (const side of this.sides) if (this.slowness[cell + side]) open = plus(open, cell + side);
    return open;
  }

  draw(layer: Uint8Array): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => '#.23456789'[layer[this.at(x, y)]]).join(''),
    );
  }

  /** The cost on plain ground with nothing in the way, which no way can beat. */
  octile(from: number, to: number): number {
    const rows = this.y(from) - this.y(to);
    const across = Math.abs((from - to - Math.imul(rows, this.stride)) | 0);
    const down = Math.abs(rows);
    // The smaller diagonally and the rest straight, with no branch to guess at.
    return (DIAGONAL / 2) * (across + down) + (1 - DIAGONAL / 2) * Math.abs(across - down);
  }

  /** The one, two or four cells whose centres surround a point, less those that its own cell cannot step to. */
  around(point: Point): number[] {
    const { slowness } = this;
    const own = this.of(point);
    const across = Math.sign(point.x - this.x(own));
    const down = Math.sign(point.y - this.y(own)) * this.stride;
    const around = [own];
    if (across && slowness[own + across]) around.push(own + across);
    if (down && slowness[own + down]) around.push(own + down);
    if (around.length > 2 && slowness[own + across + down]) around.push(own + across + down);
    return around;
  }

  /** The cost of going straight between two points, in the same cell or in neighbours. */
  leg(from: Point, to: Point): number {
    const halves = this.slowness[this.of(from)] + this.slowness[this.of(to)];
    return Math.floor(flatDistance(from, to) * halves * (PARTS / 2)) / PARTS;
  }

  /** Where the way that goes diagonally and then straight turns, if it is all open, plain ground. Otherwise 0. */
  elbow(from: number, to: number): number {
    const { slowness } = this;
    const dx = this.x(to) - this.x(from);
    const dy = this.y(to) - this.y(from);
    const across = dx < 0 ? -1 : 1;
    const down = dy < 0 ? -this.stride : this.stride;
    const elbow = from + Math.min(Math.abs(dx), Math.abs(dy)) * (across + down);
    const onward = Math.abs(dx) > Math.abs(dy) ? across : down;
    let cell = from;
    for (; cell !== elbow; cell += across + down)
      if (slowness[cell] !== 1 || !slowness[cell + across] || !slowness[cell + down]) return 0;
    for (; slowness[cell] === 1; cell += onward) if (cell === to) return elbow;
    return 0;
  }

  /** A way turns only where a wall beside it has just ended, or next to other terrain. */
  private survey(cell: number): void {
    const { slowness, sides } = this;
    const own = slowness[cell];
    let turns = 0;
    for (let side = 0; own && side < 4; side++) {
      const beside = slowness[cell + sides[side]];
      const corner = slowness[cell + sides[side] + sides[(side + 1) & 3]];
      if ((beside && beside !== own) || (corner && corner !== own)) turns = ANY_TURN;
      if (corner) continue;
      if (beside) turns |= RIGHT << ((side + 3) & 3);
      if (slowness[cell + sides[(side + 1) & 3]]) turns |= LEFT << ((side + 2) & 3);
    }
    this.turns[cell] = turns;
  }
}
