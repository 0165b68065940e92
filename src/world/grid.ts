import type { Navigator, Point } from '../model/space';
import type { Agent, Stack } from './records';

/** A navigator that also has cells, which may be open or closed. A point belongs to the cell that it rounds to. */
export interface Grid extends Navigator {
  readonly width: number;
  readonly height: number;
  /** If it is over `limit`, the answer may be any figure that is. */
  cost(from: Point, to: Point, limit?: number): number;
  isOpen(point: Point): boolean;
  /** The open cells beside one. */
  sides(point: Point): Point[];
  /** Where to put what is in a closed cell. */
  wayOut(point: Point): Point | undefined;
  nearestOpen(from: Point, accept: (point: Point) => boolean): Point | undefined;
  /** As it stands, and as it would be with every cell open. */
  rows(): string[];
  terrain(): string[];
  /** Notes where an agent may be before its route ends, or where a loose stack lies. */
  track(entity: Agent | Stack): void;
  untrack(entity: Agent | Stack): void;
}

/** A step to each of the four cells beside one. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** A number for the cell that a point on the map is in. */
export function cellOf({ width }: Pick<Grid, 'width'>, { x, y }: Point): number {
  return Math.round(y) * width + Math.round(x);
}
