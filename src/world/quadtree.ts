import type { Point } from '../model/space';

export interface Located {
  /** Must not change while it is in an index. */
  readonly at: Point;
  /** Its own among the things of an index. */
  readonly serial: number;
}

// Squares are measured in 64ths of a unit, so that their middles are whole numbers.
export const SCALE = 64;
export const LEAF_SIZE = 16;
const FIRST_HALF = 64 * SCALE;

/**
 * Things by where they are, in a few flat lists, because following pointers costs more than all the arithmetic.
 * A square is named by a number: 0 is empty, `~leaf` is a leaf, and any other is where its quarters start in `branches`.
 */
export class Quadtree<Thing extends Located> {
  size = 0;
  /** A root that is a leaf takes things from anywhere. Any other has this middle and half width. */
  root = 0;
  x = 0;
  y = 0;
  half = 0;
  readonly branches: number[] = [0];
  /** For each leaf: how many things it has, and room for `LEAF_SIZE` of them, with the x, y and z of each. */
  readonly counts: number[] = [];
  readonly things: (Thing | undefined)[] = [];
  readonly coordinates: number[] = [];
  private readonly spareBranches: number[] = [];
  private readonly spareLeaves: number[] = [];

  add(thing: Thing): void {
    this.size++;
    this.plant(thing);
  }

  /** It must be in the tree. */
  remove(thing: Thing): void {
    this.size--;
    this.root = this.uproot(thing, this.root, this.x, this.y, this.half);
  }

  private plant(thing: Thing): void {
    const { at } = thing;
    if (this.root < 0 && this.counts[~this.root] === LEAF_SIZE) {
      const crowd = this.empty(~this.root);
      this.root = this.newBranch();
      this.x = Math.round(at.x) * SCALE;
      this.y = Math.round(at.y) * SCALE;
      this.half = FIRST_HALF;
      for (const each of crowd) this.plant(each);
    }
    while (this.root > 0 && !this.covers(at)) this.growTowards(at);
    this.root = this.insert(thing, this.root, this.x, this.y, this.half);
  }

  private covers({ x, y }: Point): boolean {
    const { half } = this;
    return (
      x * SCALE >= this.x - half && x * SCALE < this.x + half && y * SCALE >= this.y - half && y * SCALE < this.y + half
    );
  }

  private growTowards(point: Point): void {
    const side = sideOf(point, this.x, this.y);
    const root = this.newBranch();
    this.branches[root + 3 - side] = this.root;
    this.root = root;
    this.half *= 2;
    this.x = across(this.x, this.half, side);
    this.y = down(this.y, this.half, side);
  }

  /** This and `uproot` return what now stands for the square. */
  private insert(thing: Thing, square: number, x: number, y: number, half: number): number {
    if (square > 0) {
      const side = sideFor(thing, x, y, half);
      const quarter = this.insert(
        thing,
        this.branches[square + side],
        across(x, half, side),
        down(y, half, side),
        half / 2,
      );
      this.branches[square + side] = quarter;
      return square;
    }
    const leaf = square < 0 ? ~square : this.newLeaf();
    if (this.counts[leaf] < LEAF_SIZE) {
      this.put(leaf * LEAF_SIZE + this.counts[leaf]++, thing, thing.at.x, thing.at.y, thing.at.z);
      return ~leaf;
    }
    const branch = this.newBranch();
    for (const each of [...this.empty(leaf), thing]) this.insert(each, branch, x, y, half);
    return branch;
  }

  private uproot(thing: Thing, square: number, x: number, y: number, half: number): number {
    const { branches, things, coordinates } = this;
    if (square > 0) {
      const side = sideFor(thing, x, y, half);
      branches[square + side] = this.uproot(
        thing,
        branches[square + side],
        across(x, half, side),
        down(y, half, side),
        half / 2,
      );
      if (branches[square] | branches[square + 1] | branches[square + 2] | branches[square + 3]) return square;
      this.spareBranches.push(square);
      return 0;
    }
    const first = ~square * LEAF_SIZE;
    const last = first + --this.counts[~square];
    let index = last;
    while (index > first && things[index] !== thing) index--;
    this.put(index, things[last], coordinates[3 * last], coordinates[3 * last + 1], coordinates[3 * last + 2]);
    things[last] = undefined;
    if (last > first) return square;
    this.spareLeaves.push(~square);
    return 0;
  }

  private put(index: number, thing: Thing | undefined, x: number, y: number, z: number): void {
    this.things[index] = thing;
    this.coordinates[3 * index] = x;
    this.coordinates[3 * index + 1] = y;
    this.coordinates[3 * index + 2] = z;
  }

  /** Takes out all that a full leaf has. */
  private empty(leaf: number): Thing[] {
    const crowd = this.things.slice(leaf * LEAF_SIZE, (leaf + 1) * LEAF_SIZE) as Thing[];
    this.things.fill(undefined, leaf * LEAF_SIZE, (leaf + 1) * LEAF_SIZE);
    this.counts[leaf] = 0;
    this.spareLeaves.push(leaf);
    return crowd;
  }

  private newBranch(): number {
    return this.spareBranches.pop() ?? this.branches.push(0, 0, 0, 0) - 4;
  }

  private newLeaf(): number {
    if (this.spareLeaves.length > 0) return this.spareLeaves.pop() as number;
    for (let index = 0; index < LEAF_SIZE; index++) {
      this.things.push(undefined);
      this.coordinates.push(Infinity, Infinity, Infinity);
    }
    return this.counts.push(0) - 1;
  }
}

/** The quarter that a point is in or nearest to: 1 is set for the right, and 2 for below. */
export function sideOf(point: Point, x: number, y: number): number {
  return +(point.x * SCALE >= x) + 2 * +(point.y * SCALE >= y);
}

/** The smallest squares are divided no further. What crowds into one is shared out by serial number instead. */
function sideFor({ at, serial }: Located, x: number, y: number, half: number): number {
  return half > 1 ? sideOf(at, x, y) : Math.floor(serial * half * half) % 4;
}

/** The middle of a quarter. */
export function across(x: number, half: number, side: number): number {
  return half > 1 ? x + (side & 1) * half - half / 2 : x;
}

export function down(y: number, half: number, side: number): number {
  return across(y, half, side >> 1);
}
