import type { Navigator, Point } from '../../model/space';
import { Cells } from './cells';
import { Regions } from './regions';
import { Ways } from './ways';

/** A way between two points, which joins the grid at two cell centres or, with none, goes straight. */
interface Crossing {
  readonly cost: number;
  readonly ends?: readonly [number, number];
}

function flatDistance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

function isCentre({ x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y);
}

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
    this.cells.slowness[cell] = open ? this.cells.terrain[cell] : 0;
    this.ways.changed(cell);
    return true;
  }

  /** Nothing is reachable from a closed cell, not even that cell. */
  reachable(from: Point, to: Point): boolean {
    const label = this.regions.labels[this.cells.of(from)];
    return label > 0 && label === this.regions.labels[this.cells.of(to)];
  }

  cost(from: Point, to: Point): number {
    if (!this.reachable(from, to)) return Infinity;
    if (isCentre(from) && isCentre(to)) return this.ways.cost(this.cells.of(from), this.cells.of(to));
    // Rounding must not take a sum of legs below the straight line.
    return Math.max(this.cross(from, to).cost, flatDistance(from, to));
  }

  /** Empty if there is no way. */
  path(from: Point, to: Point): Point[] {
    if (!this.reachable(from, to)) return [];
    const { cells } = this;
    const ends = isCentre(from) && isCentre(to) ? [cells.of(from), cells.of(to)] : this.cross(from, to).ends;
    const stops = ends ? this.ways.corners(ends[0], ends[1]).map((cell) => cells.centre(cell)) : [];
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

  /** The cells that closing this one would shut in: every part that it leaves but the largest. */
  pocket(point: Point): Point[] {
    const parts = this.isOpen(point) ? this.regions.cutOffBy(this.cells.of(point)) : [];
    return parts.flat().map((cell) => this.cells.centre(cell));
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

  private cross(from: Point, to: Point): Crossing {
    const { cells } = this;
    const starts = this.centresAround(from);
    const ends = this.centresAround(to);
    const adjoin = starts.includes(cells.of(to)) && ends.includes(cells.of(from));
    let best: Crossing = { cost: adjoin ? this.leg(from, to) : Infinity };
    for (const start of starts) {
      for (const end of ends) {
        const legs = this.leg(from, cells.centre(start)) + this.leg(cells.centre(end), to);
        if (legs + cells.octile(start, end) >= best.cost) continue;
        const cost = legs + this.ways.cost(start, end);
        if (cost < best.cost) best = { cost, ends: [start, end] };
      }
    }
    return best;
  }

  /** The one, two or four cells whose centres surround a point, less those that its own cell cannot step to. */
  private centresAround(point: Point): number[] {
    const { cells } = this;
    const own = cells.of(point);
    const across = Math.sign(point.x - cells.x(own));
    const down = Math.sign(point.y - cells.y(own)) * cells.stride;
    const around = [...new Set([own, own + across, own + down, own + across + down])];
    return around.filter((cell) => cells.walk([own, cell]) < Infinity);
  }

  private leg(from: Point, to: Point): number {
    const { cells } = this;
    return (flatDistance(from, to) * (cells.slowness[cells.of(from)] + cells.slowness[cells.of(to)])) / 2;
  }
}
