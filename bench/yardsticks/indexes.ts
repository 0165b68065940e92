export interface Spot {
  x: number;
  y: number;
}

export interface Filed extends Spot {
  /** Its place in the list that holds it. */
  slot: number;
}

export interface Index<Thing extends Filed> {
  add(thing: Thing): void;
  remove(thing: Thing): void;
  nearest(from: Spot): Thing | null;
}

export function squared(a: Spot, b: Spot): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

function takeOut(list: Filed[], thing: Filed): void {
  const last = list.pop();
  if (!last || last === thing) return;
  list[thing.slot] = last;
  last.slot = thing.slot;
}

export class Scan<Thing extends Filed> implements Index<Thing> {
  private readonly things: Thing[] = [];

  add(thing: Thing): void {
    thing.slot = this.things.push(thing) - 1;
  }

  remove(thing: Thing): void {
    takeOut(this.things, thing);
  }

  nearest(from: Spot): Thing | null {
    let best: Thing | null = null;
    let least = Infinity;
    for (const thing of this.things) {
      const distance = squared(from, thing);
      if (distance < least) {
        least = distance;
        best = thing;
      }
    }
    return best;
  }
}

const CELL = 16;

export class Grid<Thing extends Filed> implements Index<Thing> {
  private size = 0;
  private readonly side: number;
  private readonly cells: Thing[][];

  constructor(extent: number) {
    this.side = Math.floor(extent / CELL) + 1;
    this.cells = Array.from({ length: this.side ** 2 }, () => []);
  }

  add(thing: Thing): void {
    thing.slot = this.cell(thing).push(thing) - 1;
    this.size++;
  }

  remove(thing: Thing): void {
    takeOut(this.cell(thing), thing);
    this.size--;
  }

  nearest(from: Spot): Thing | null {
    if (this.size === 0) return null;
    const column = Math.floor(from.x / CELL);
    const row = Math.floor(from.y / CELL);
    let best: Thing | null = null;
    let least = Infinity;
    for (let ring = 0; ring < this.side && (Math.max(0, ring - 1) * CELL) ** 2 < least; ring++) {
      for (let y = Math.max(0, row - ring); y <= Math.min(this.side - 1, row + ring); y++) {
        const stride = Math.abs(y - row) === ring ? 1 : 2 * ring;
        for (let x = column - ring; x <= column + ring; x += stride) {
          if (x < 0 || x >= this.side) continue;
          for (const thing of this.cells[y * this.side + x]) {
            const distance = squared(from, thing);
            if (distance < least) {
              least = distance;
              best = thing;
            }
          }
        }
      }
    }
    return best;
  }

  private cell({ x, y }: Spot): Thing[] {
    return this.cells[Math.floor(y / CELL) * this.side + Math.floor(x / CELL)];
  }
}
