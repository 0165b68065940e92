import type { Point } from '../model/space';

export interface Located {
  /** Must not change while it is in an index. */
  readonly at: Point;
  readonly serial: number;
}

// Squares are measured in 64ths of a unit, so that their fields are whole numbers, which take no memory of their own.
export const SCALE = 64;
const FIRST_HALF = 64 * SCALE;
const LEAF_SIZE = 16;

/** A leaf holds things. Any other square has quarters, of which the empty ones are left out. */
export class Square<Thing> {
  quarters: (Square<Thing> | undefined)[] | undefined = undefined;
  things: Thing[] = [];
  /** The x, y and z of each thing, side by side, so that a search need not visit the things themselves. */
  coordinates: number[] = [];

  constructor(
    readonly x: number,
    readonly y: number,
    readonly half: number,
  ) {}

  divide(): this {
    this.quarters = [undefined, undefined, undefined, undefined];
    return this;
  }

  quarterOf({ x, y }: Point): number {
    return +(x * SCALE >= this.x) + 2 * +(y * SCALE >= this.y);
  }

  covers({ x, y }: Point): boolean {
    const dx = x * SCALE;
    const dy = y * SCALE;
    return dx >= this.x - this.half && dx < this.x + this.half && dy >= this.y - this.half && dy < this.y + this.half;
  }
}

/** Returns the root, which is new if the tree had to grow. A root that is a leaf takes things from anywhere. */
export function plant<Thing extends Located>(root: Square<Thing>, thing: Thing): Square<Thing> {
  const { at } = thing;
  let top = root;
  if (root.things.length === LEAF_SIZE) {
    top = new Square<Thing>(Math.round(at.x) * SCALE, Math.round(at.y) * SCALE, FIRST_HALF).divide();
    for (const each of root.things) top = plant(top, each);
  }
  while (top.quarters && !top.covers(at)) top = grown(top, at);
  insert(top, thing);
  return top;
}

/** Takes out a thing that is in the square. Returns whether that left it empty. */
export function uproot<Thing extends Located>(square: Square<Thing>, thing: Thing): boolean {
  const { quarters, things, coordinates } = square;
  if (quarters) {
    const quarter = square.quarterOf(thing.at);
    if (!uproot(quarters[quarter] as Square<Thing>, thing)) return false;
    quarters[quarter] = undefined;
    if (quarters[0] ?? quarters[1] ?? quarters[2] ?? quarters[3]) return false;
    square.quarters = undefined;
    return true;
  }
  const index = things.indexOf(thing);
  things[index] = things[things.length - 1];
  things.pop();
  for (let axis = 2; axis >= 0; axis--) {
    coordinates[3 * index + axis] = coordinates[coordinates.length - 1];
    coordinates.pop();
  }
  return things.length === 0;
}

function grown<Thing>(old: Square<Thing>, towards: Point): Square<Thing> {
  const { x, y, half } = old;
  const side = old.quarterOf(towards);
  const root = new Square<Thing>(side & 1 ? x + half : x - half, side & 2 ? y + half : y - half, half * 2);
  root.quarters = [0, 1, 2, 3].map((quarter) => (quarter === 3 - side ? old : undefined));
  return root;
}

function insert<Thing extends Located>(top: Square<Thing>, thing: Thing): void {
  const { at } = thing;
  let square = top;
  while (square.quarters) {
    const { quarters, x, y } = square;
    const side = square.quarterOf(at);
    const half = square.half / 2;
    quarters[side] ??= new Square(side & 1 ? x + half : x - half, side & 2 ? y + half : y - half, half);
    square = quarters[side];
  }
  square.coordinates.push(at.x, at.y, at.z);
  const { things } = square;
  if (things.push(thing) <= LEAF_SIZE || square.half === 1) return;
  square.things = [];
  square.coordinates = [];
  square.divide();
  for (const each of things) insert(square, each);
}
