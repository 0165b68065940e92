import type { ElementKind, Item } from '../model/book';
import type { Reason } from '../model/reason';
import { distance, type Point, toPosition } from '../model/space';
import type { GridMap } from './grid/grid-map';
import type { Place } from './place';
import type { Agent, Element, Job, Lot, Thing } from './records';
import { jobKey } from './signals';
import { positionOf } from './travel';
import type { World } from './world';

export interface Build {
  readonly site: Element;
  readonly kind: ElementKind;
  /** The open jobs that have yet to reserve an item, with how much of it each will use. */
  demand(item: Item): [Job, number][];
}

export interface Obstacle {
  readonly reason: Reason;
  /** What to wait for, where that is known. */
  readonly key?: string;
  /** Whether it is an agent, who will move on. */
  readonly passing?: boolean;
}

/** The cells that building on a site would take away: its own, and any that it shuts in. */
export class Enclosure {
  private readonly cells: Set<number>;
  /** No lost cell is further from the site than this. */
  readonly radius: number;

  constructor(
    readonly grid: GridMap,
    readonly site: Point,
  ) {
    const pocket = grid.pocket(site);
    this.cells = new Set([site, ...pocket].map((cell) => this.cellOf(cell)));
    this.radius = pocket.reduce((most, cell) => Math.max(most, distance(cell, site)), 0) + 1;
  }

  has(point: Point): boolean {
    return this.cells.has(this.cellOf(point));
  }

  /** Whether something there could no longer be got at. */
  cutsOff(point: Point): boolean {
    if (this.cellOf(point) === this.cellOf(this.site)) return false;
    if (this.grid.isOpen(point)) return this.has(point);
    const sides = this.grid.sides(point);
    return sides.length > 0 && sides.every((side) => this.has(side));
  }

  agents(world: World, place: Place): Agent[] {
    const found: Agent[] = [];
    for (const agent of place.agents) {
      const near = distance(agent.at, this.site) <= this.radius + (agent.walk?.length ?? 0) || agent.hosted;
      if (near && this.has(positionOf(world, agent))) found.push(agent);
    }
    return found;
  }

  private cellOf({ x, y }: Point): number {
    return Math.round(y) * this.grid.width + Math.round(x);
  }
}

/** The open jobs on the sites in a cell. */
export function jobsAt(place: Place, cell: Point): Job[] {
  return place
    .elements(undefined)
    .index.within(cell, 0.5)
    .flatMap((site) => [...(site.jobs ?? [])]);
}

/** The sides to build from: outside, and not about to be built on themselves. Those with no job at all are best. */
export function buildingSides(place: Place, enclosure: Enclosure): Point[] {
  const sides = enclosure.grid.sides(enclosure.site).filter((side) => !enclosure.has(side));
  const clear = sides.filter((side) => jobsAt(place, side).length === 0);
  return clear.length > 0 ? clear : sides.filter((side) => !jobsAt(place, side).some((job) => job.stage?.closes));
}

/** Why a solid element may not go up yet. `agents` says whose being in the way counts. */
export function obstruction(
  world: World,
  job: Job,
  build: Build,
  agents: 'none' | 'busy' | 'all',
): Obstacle | undefined {
  const { site, kind } = build;
  const { place } = site;
  const trap = (name: string, harm: string): Reason => ({
    code: 'would-trap',
    name,
    message: `Building ${site.id} now would ${harm}.`,
  });
  const { vetoBuild } = world.hooks;
  if (vetoBuild && world.ask(() => vetoBuild({ site: site.id, kind: kind.name, at: toPosition(site.at) }), true)) {
    return { reason: trap(site.id, 'go against the game') };
  }
  if (!place.grid?.isOpen(site.at)) return undefined;
  const enclosure = new Enclosure(place.grid, site.at);
  const victim = cutOffJob(world, place, enclosure, job);
  if (victim) return { reason: trap(victim.id, `cut off ${victim.id}`), key: jobKey(victim.id) };
  // One that has to wait for this build cannot fetch them first, so the builder passes them out instead.
  const [starved] = neededInside(world, build, enclosure)
    .jobs.filter((other) => other !== job && !other.after.includes(job.id) && other.reason?.code !== 'would-trap')
    .sort((a, b) => a.serial - b.serial);
  // The stacks may be fetched long before that job ends.
  if (starved)
    return {
      reason: trap(starved.id, `shut in what ${starved.id} needs`),
      key: jobKey(starved.id),
      passing: starved.status !== 'blocked',
    };
  if (agents !== 'all' && buildingSides(place, enclosure).length === 0) {
    return {
      reason: trap(site.id, 'leave its builder nowhere to stand'),
      passing: place.grid.sides(site.at).length > 0,
    };
  }
  if (agents === 'none') return undefined;
  const trapped = enclosure.agents(world, place).find((agent) => agents === 'all' || agent.route.length > 0);
  return trapped && { reason: trap(trapped.id, `shut ${trapped.id} in`), passing: true };
}

/** The stacks that a build would shut in, and that jobs have reserved or cannot do without. */
export function neededInside(
  world: World,
  { site, demand }: Build,
  enclosure: Enclosure,
): { lots: Lot[]; jobs: Job[] } {
  const needed: { lots: Lot[]; jobs: Job[] } = { lots: [], jobs: [] };
  const lost = (lot: Lot): boolean => !lot.holder && enclosure.cutsOff(lot.at);
  for (const { item, pools } of enclosure.radius > 1 ? site.place.shelves.flatMap((shelf) => shelf ?? []) : []) {
    const reserved = pools.flatMap((pool) => [...pool.reserved].filter(lost));
    const loose = pools.flatMap(({ lying }) => lying.within(enclosure.site, enclosure.radius + 1).filter(lost));
    const left =
      pools.reduce((sum, { free }) => sum + free, 0) - loose.reduce((sum, lot) => sum + world.ledger.free(lot), 0);
    const wanting = loose.length > 0 ? demand(item) : [];
    const short = wanting.reduce((sum, [, units]) => sum + units, 0) > left;
    needed.lots.push(...new Set([...reserved, ...(short ? loose : [])]));
    needed.jobs.push(...reserved.flatMap((lot) => world.ledger.on(lot).map(({ job }) => job)));
    if (short) for (const [job] of wanting) needed.jobs.push(job);
  }
  return needed;
}

/** The oldest job that could no longer be reached. One that has to wait for this job cannot go first. */
function cutOffJob(world: World, place: Place, enclosure: Enclosure, builder: Job): Job | undefined {
  const things: Thing[] = [];
  for (const { index } of place.rolls.values())
    for (const thing of index.within(enclosure.site, enclosure.radius + 1)) things.push(thing);
  let oldest: Job | undefined;
  for (const thing of things) {
    const users = [...(thing.jobs ?? []), ...world.ledger.on(thing).map((claim) => claim.job)];
    if (users.length === 0 || !enclosure.cutsOff(thing.at)) continue;
    for (const job of users)
      if (job !== builder && !job.after.includes(builder.id) && (!oldest || job.serial < oldest.serial)) oldest = job;
  }
  return oldest;
}
