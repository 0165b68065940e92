import { grow, NOTHING } from '../../model/lists';
import { distance, ORIGIN, type Point, pointAt, sameCell } from '../../model/space';
import { cellOf } from '../../world/grid';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';
import type { Agent, Element } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { Box } from '../grid/box';
import type { TrackingMap } from '../grid/tracking-map';

/** The cells that building on a site would take away: its own, and any that it shuts off. */
export class Enclosure {
  /** Around all of them. */
  readonly box: Box;
  /** Whether anything is shut off, which is unusual. */
  readonly splits: boolean;
  private readonly cells: Set<number> | undefined;

  /** `cells` are those shut off. With `isHome`, they are the ones left, and the rest of the region is shut off. */
  constructor(
    readonly grid: TrackingMap,
    readonly site: Point,
    cells: readonly Point[],
    private readonly isHome = false,
  ) {
    this.box = new Box(site);
    for (const cell of isHome ? [ORIGIN, pointAt(grid.width - 1, grid.height - 1)] : cells) this.box.cover(cell);
    this.splits = cells.length > 0;
    this.cells = this.splits ? new Set(cells.map((cell) => cellOf(grid, cell))) : undefined;
  }

  /** Nothing that it could cut off is further from the site than this. */
  get radius(): number {
    const { left, right, top, bottom } = this.box.widened();
    return right - left + (bottom - top);
  }

  has(point: Point): boolean {
    const { box, grid, cells, site } = this;
    if (!box.has(point)) return false;
    if (this.isSite(point)) return true;
    const isListed = cells?.has(cellOf(grid, point)) === true;
    return this.isHome ? !isListed && grid.reachable(site, point) : isListed;
  }

  /** Whether something there could be got at now, and still could from home. */
  leaves(point: Point): boolean {
    const { grid, site } = this;
    const stands = grid.isOpen(point) ? [point] : grid.sides(point);
    return this.isSite(point) || stands.some((stand) => grid.reachable(site, stand) && !this.has(stand));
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
    return sameCell(point, this.site);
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
