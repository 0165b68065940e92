import { NOTHING, plus, without } from '../../model/lists';
import { type Point, pointAt } from '../../model/space';
import { isOutcome } from '../../model/steps';
import { buildEffect } from '../../outcomes/build';
import type { PlannerContext } from '../../planner/request';
import type { Traits } from '../../tasks/traits';
import { defineState } from '../../world/feature-hooks';
import { cellOf, type Grid, SIDES } from '../../world/grid';
import type { Job } from '../../world/job-records';

// A block of walls is built from the inside out. From the outside in, it would soon have one way in and one builder.

const AROUND = [...SIDES, [1, 1], [-1, 1], [-1, -1], [1, -1]];

/** The open jobs that build something solid, by cell, and the cell of each. */
const sitesIn = defineState(() => ({ byCell: new Map<number, readonly Job[]>(), cells: new Map<Job, number>() }));

export function buildsSolid({ outcomes }: Traits): boolean {
  return outcomes.some((outcome) => isOutcome(outcome, buildEffect) && outcome.params.solid);
}

export function countSite({ world, traits }: PlannerContext, job: Job, sign: 1 | -1): void {
  const { target, place, task } = job;
  const { byCell, cells } = sitesIn(world);
  const cell =
    sign > 0 ? place.grid && target && buildsSolid(traits.of(task)) && cellOf(place.grid, target.at) : cells.get(job);
  if (typeof cell !== 'number') return;
  const jobs = sign > 0 ? plus(byCell.get(cell) ?? NOTHING, job) : without(byCell.get(cell) ?? NOTHING, job);
  if (jobs.length > 0) byCell.set(cell, jobs);
  else byCell.delete(cell);
  if (sign > 0) cells.set(job, cell);
  else cells.delete(job);
}

/** The build beside a site that lies deeper among the others, and is not held up by anything else. */
export function deeperNeighbour({ world, jobs, policy }: PlannerContext, grid: Grid, site: Point): Job | undefined {
  // There the order is the player's, and holding it up would send builders to and fro across the block.
  if (policy === 'oldest') return undefined;
  const { byCell } = sitesIn(world);
  const depthOf = (at: Point): number =>
    Math.min(...SIDES.map(([across, down]) => stepsOut(grid, byCell, at, across, down)));
  const depthOfJob = (job: Job | undefined): number =>
    job?.target && sitesIn(world).cells.has(job) ? depthOf(job.target.at) : 0;
  const isComing = (job: Job): boolean =>
    job.status !== 'blocked' ||
    (job.reason?.code === 'would-trap' && depthOfJob(jobs.open.get(job.reason.name)) > depthOfJob(job));
  let depth: number | undefined;
  // Corners count too, or the diagonals of a block would go up first and cut it in four.
  for (const side of AROUND.map(([across, down]) => pointAt(site.x + across, site.y + down))) {
    const there = grid.isOpen(side) && byCell.get(cellOf(grid, side));
    if (!there) continue;
    depth ??= depthOf(site);
    const coming = depthOf(side) > depth ? there.filter(isComing) : NOTHING;
    if (coming.length > 0) return coming.reduce((a, b) => (b.serial < a.serial ? b : a));
  }
  return undefined;
}

/** How many steps in a straight line lead out from among the sites. Infinity if something solid is in the way. */
function stepsOut(grid: Grid, byCell: ReadonlyMap<number, unknown>, from: Point, across: number, down: number): number {
  for (let steps = 1; ; steps++) {
    const at = pointAt(from.x + steps * across, from.y + steps * down);
    if (!grid.isOpen(at)) return Infinity;
    if (!byCell.has(cellOf(grid, at))) return steps;
  }
}
