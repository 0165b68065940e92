import { grow, NOTHING } from '../../model/lists';
import { distance, type Point, pointAt } from '../../model/space';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';
import type { Agent, Element } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { Box } from '../grid/box';
import type { TrackingMap } from '../grid/tracking-map';

/** The cells that building on a site would take away: its own, and any that it shuts in. */
export class Enclosure {
  /** Around all of them. */
  readonly box: Box;
  /** Undefined if nothing is shut in, as is usual. */
  readonly pocket: Set<number> | undefined;

  constructor(
    readonly grid: TrackingMap,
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

  /** Oldest first. */
  agents(world: World): Agent[] {
    return this.grid.agents.meeting(this.box).filter((agent) => this.has(positionOf(world, agent)));
  }

  private isSite(point: Point): boolean {
    return this.cellOf(point) === this.cellOf(this.site);
  }

  private cellOf({ x, y }: Point): number {
    return Math.round(y) * this.grid.width + Math.round(x);
  }
}

/** The open jobs on the sites in a cell. Where the sites around it are known already, only those are looked at. */
export function jobsAt(place: Place, cell: Point, sites = sitesNear(place, cell, 0.5)): readonly Job[] {
  let jobs: readonly Job[] = NOTHING;
  for (const site of sites)
    if (site.jobs && distance(site.at, cell) <= 0.5) for (const job of site.jobs) jobs = grow(jobs, job);
  return jobs;
}

/** The sides to build from: outside, and not about to be built on themselves. Those with no job at all are best. */
export function buildingSides(place: Place, enclosure: Enclosure): readonly Point[] {
  const { site, grid } = enclosure;
  const sites = sitesNear(place, pointAt(Math.round(site.x), Math.round(site.y)), 1.5);
  let clear: readonly Point[] = NOTHING;
  let shared: readonly Point[] = NOTHING;
  for (const side of grid.sides(site)) {
    if (enclosure.has(side)) continue;
    const jobs = jobsAt(place, side, sites);
    if (jobs.length === 0) clear = grow(clear, side);
    else if (!jobs.some((job) => job.stage?.closes)) shared = grow(shared, side);
  }
  return clear.length > 0 ? clear : shared;
}

function sitesNear(place: Place, centre: Point, radius: number): Element[] {
  return place.elements(undefined).index.within(centre, radius);
}
