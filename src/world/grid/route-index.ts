import type { Point } from '../../model/space';

/** Routes are filed under square blocks of `1 << BLOCK_BITS` cells a side. */
const BLOCK_BITS = 5;
/** A little over, so that rounding in a position reached in mid-stride cannot hide a corner. */
const HALF_CELL = 0.500001;

function blockOf(coordinate: number): number {
  return Math.round(coordinate) >> BLOCK_BITS;
}

function blockKey(column: number, row: number): number {
  return (row << 15) + column;
}

function spans(from: number, to: number, middle: number): boolean {
  return Math.round(Math.min(from, to)) <= middle && middle <= Math.round(Math.max(from, to));
}

/** Whether a path enters a cell, or passes its corner diagonally. */
export function cuts(path: readonly Point[], cell: Point): boolean {
  const x = Math.round(cell.x);
  const y = Math.round(cell.y);
  return path.some((to, index) => {
    const from = path[Math.max(0, index - 1)];
    if (!spans(from.x, to.x, x) || !spans(from.y, to.y, y)) return false;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    // The cell's distance from the line, against how far its corners reach that way. Both are scaled by the length.
    return Math.abs(dx * (y - from.y) - dy * (x - from.x)) <= (Math.abs(dx) + Math.abs(dy)) * HALF_CELL;
  });
}

/** Says whose way a closed cell cuts, without looking at everyone's. */
export class RouteIndex<Walker> {
  private readonly blocks = new Map<number, Map<Walker, readonly Point[]>>();
  private readonly filedIn = new Map<Walker, Map<Walker, readonly Point[]>[]>();

  /** Replaces any path that the walker had. */
  add(walker: Walker, path: readonly Point[]): void {
    this.remove(walker);
    const filed: Map<Walker, readonly Point[]>[] = [];
    path.forEach((to, index) => {
      const from = path[Math.max(0, index - 1)];
      for (let row = blockOf(Math.min(from.y, to.y)); row <= blockOf(Math.max(from.y, to.y)); row++) {
        for (let column = blockOf(Math.min(from.x, to.x)); column <= blockOf(Math.max(from.x, to.x)); column++) {
          const key = blockKey(column, row);
          const block = this.blocks.get(key) ?? new Map();
          if (block.has(walker)) continue;
          this.blocks.set(key, block.set(walker, path));
          filed.push(block);
        }
      }
    });
    this.filedIn.set(walker, filed);
  }

  remove(walker: Walker): void {
    for (const block of this.filedIn.get(walker) ?? []) block.delete(walker);
    this.filedIn.delete(walker);
  }

  /** In the order that their paths were added. */
  cutBy(cell: Point): Walker[] {
    const walkers: Walker[] = [];
    for (const [walker, path] of this.blocks.get(blockKey(blockOf(cell.x), blockOf(cell.y))) ?? []) {
      if (cuts(path, cell)) walkers.push(walker);
    }
    return walkers;
  }
}
