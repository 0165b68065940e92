import { NOTHING } from '../../model/lists';
import type { Navigator, Point } from '../../model/space';
import { Cells, flatDistance } from './cells';
import { Regions } from './regions';
import { Ways } from './ways';

/** Whether `b` lies on the straight way from `a` to `c`, give or take rounding. */
function isOnTheWay(a: Point, b: Point, c: Point): boolean {
  return flatDistance(a, b) + flatDistance(b, c) - flatDistance(a, c) < 1e-11;
}

/**
 * The built-in navigator: eight neighbours and no cutting of corners. A point belongs to the cell that it rounds to.
 * Every answer depends on the map as it stands, and never on what was asked or changed before.
 */
export class GridMap implements Navigator {
  readonly width: number;
  readonly height: number;
  private readonly cells: Cells;
  private readonly regions: Regions;
  private readonly ways: Ways;

  /** Rows of equal length, of `.`, `#` and `2` to `9`. `terrain` says what the closed cells are once opened. */
  constructor(rows: readonly string[], terrain: readonly string[] = rows) {
    this.cells = new Cells(rows, terrain);
    this.regions = new Regions(this.cells);
    this.ways = new Ways(this.cells);
    this.width = this.cells.width;
    this.height = this.cells.height;
  }

  rows(): string[] {
    return this.cells.draw(this.cells.slowness);
  }

  /** What each cell is when open. */
  terrain(): string[] {
    return this.cells.draw(this.cells.terrain);
  }

  isOpen(point: Point): boolean {
    return this.cells.slowness[this.cells.of(point)] > 0;
  }

  /** Returns whether the cell changed. Outside the map nothing does. */
  setOpen(point: Point, open: boolean): boolean {
    const cell = this.cells.of(point);
    if (!cell || this.isOpen(point) === open) return false;
    if (open) this.regions.open(cell);
    else this.regions.close(cell);
    this.cells.set(cell, open);
    this.ways.forget();
    return true;
  }

  /** Nothing is reachable from a closed cell, not even that cell. */
  reachable(from: Point, to: Point): boolean {
    const label = this.regions.labels[this.cells.of(from)];
    return label > 0 && label === this.regions.labels[this.cells.of(to)];
  }

  /** If it is over `limit`, the answer may be any figure that is. */
  cost(from: Point, to: Point, limit = Infinity): number {
    return this.reachable(from, to) ? this.ways.cost(from, to, limit) : Infinity;
  }

  /** Empty if there is no way. */
  path(from: Point, to: Point): Point[] {
    if (!this.reachable(from, to)) return [];
    const stops = this.ways.corners(from, to).map((cell) => this.cells.centre(cell));
    const path = [from];
    stops.forEach((stop, index) => {
      if (!isOnTheWay(path[path.length - 1], stop, stops[index + 1] ?? to)) path.push(stop);
    });
    path.push(to);
    return path;
  }

  /** The open cells among those east, south, west and north of it, in that order. */
  sides(point: Point): Point[] {
    const cell = this.cells.of(point);
    return cell ? this.cells.openSides(cell).map((side) => this.cells.centre(side)) : [];
  }

  /** Whether this open cell is the only open side of some closed one. */
  isSoleAccess(point: Point): boolean {
    const { cells } = this;
    const cell = cells.of(point);
    const isClosed = (other: number): boolean => cells.terrain[other] > cells.slowness[other];
    return cells.sides.some((side) => isClosed(cell + side) && cells.openSides(cell + side).length === 1);
  }

  /** The cells of each part that closing this one would leave, but for the largest. */
  pockets(point: Point): readonly (readonly Point[])[] {
    const parts = this.isOpen(point) ? this.regions.cutOffBy(this.cells.of(point)) : NOTHING;
    return parts.length === 0 ? NOTHING : parts.map((part) => part.map((cell) => this.cells.centre(cell)));
  }

  /** Where to put what is in a closed cell: the nearest open one, but not in a pocket if another side is open. */
  wayOut(point: Point): Point | undefined {
    const { cells, regions } = this;
    const cell = cells.of(point);
    const largest = Math.max(0, ...(cell ? cells.openSides(cell) : NOTHING).map((side) => regions.sizeAround(side)));
    return this.nearestOpen(point, (open) => regions.sizeAround(cells.of(open)) >= largest);
  }

  /** Breadth first, from its own cell. It may start in a wall or off the map, but never goes back into a wall. */
  nearestOpen(from: Point, accept: (point: Point) => boolean): Point | undefined {
    const { cells } = this;
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.round(value)));
    const away = (cell: number): number => flatDistance(from, cells.centre(cell));
    let wave = [cells.at(within(from.x, this.width), within(from.y, this.height))];
    const seen = new Set(wave);
    while (wave.length > 0) {
      const next: number[] = [];
      for (const cell of wave) {
        const open = cells.slowness[cell];
        if (open && accept(cells.centre(cell))) return cells.centre(cell);
        for (const side of cells.sides) {
          if (!(open ? cells.slowness : cells.terrain)[cell + side] || seen.has(cell + side)) continue;
          seen.add(cell + side);
          next.push(cell + side);
        }
      }
      wave = next.sort((a, b) => away(a) - away(b));
    }
    return undefined;
  }
}
