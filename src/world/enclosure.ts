import { grow, NOTHING } from '../model/lists';
import { type Point, pointAt } from '../model/space';
import { Box } from './grid/box';
import type { GridMap } from './grid/grid-map';
import type { Place } from './place';
import type { Agent, Job } from './records';
import { positionOf } from './travel';
import type { World } from './world';

/** The cells that building on a site would take away: its own, and any that it shuts in. */
export class Enclosure {
  /** Around all of them. */
  readonly box: Box;
  /** Undefined if nothing is shut in, as is usual. */
  readonly pocket: Set<number> | undefined;

  constructor(
    readonly grid: GridMap,
    readonly site: Point,
  ) {
    const pocket = grid.pocket(site);
    this.box = new Box(site);
    for (const cell of pocket) this.box.cover(cell);
    this.pocket = pocket.length > 0 ? new Set(pocket.map((cell) => this.cellOf(cell))) : undefined;
  }

  has(point: Point): boolean {
    return this.box.has(point) && (this.isSite(point) || this.pocket?.has(this.cellOf(point)) === true);
  }

  /** Whether something there could no longer be got at. */
  cutsOff(point: Point): boolean {
    if (this.isSite(point)) return false;
    if (this.grid.isOpen(point)) return this.has(point);
    const sides = this.grid.sides(point);
    return sides.length > 0 && sides.every((side) => this.has(side));
  }

  /** Whether it cuts off any cell. With no pocket, that can only be a closed one beside the site. */
  isolates(): boolean {
    const { x, y } = this.site;
    const cutsOff = (x: number, y: number): boolean => this.cutsOff(pointAt(x, y));
    return (
      this.pocket !== undefined || cutsOff(x + 1, y) || cutsOff(x, y + 1) || cutsOff(x - 1, y) || cutsOff(x, y - 1)
    );
  }

  /** Oldest first. */
  agents(world: World, place: Place): Agent[] {
    return place.whereabouts?.meeting(this.box).filter((agent) => this.has(positionOf(world, agent))) ?? [];
  }

  private isSite(point: Point): boolean {
    return this.cellOf(point) === this.cellOf(this.site);
  }

  private cellOf({ x, y }: Point): number {
    return Math.round(y) * this.grid.width + Math.round(x);
  }
}

/** The open jobs on the sites in a cell. */
export function jobsAt(place: Place, cell: Point): readonly Job[] {
  let jobs: readonly Job[] = NOTHING;
  for (const site of place.elements(undefined).index.within(cell, 0.5))
    if (site.jobs) for (const job of site.jobs) jobs = grow(jobs, job);
  return jobs;
}

/** The sides to build from: outside, and not about to be built on themselves. Those with no job at all are best. */
export function buildingSides(place: Place, enclosure: Enclosure): Point[] {
  const sides = enclosure.grid.sides(enclosure.site).filter((side) => !enclosure.has(side));
  const clear = sides.filter((side) => jobsAt(place, side).length === 0);
  return clear.length > 0 ? clear : sides.filter((side) => !jobsAt(place, side).some((job) => job.stage?.closes));
}
