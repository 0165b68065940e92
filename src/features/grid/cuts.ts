import type { Point } from '../../model/space';

/** A little over, so that rounding in a position reached in mid-stride cannot hide a corner. */
const HALF_CELL = 0.500001;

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
