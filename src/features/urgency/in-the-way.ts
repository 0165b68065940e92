import { ORIGIN, type Point, pointAt } from '../../model/space';
import { takersOf } from '../../scheduler/review';
import type { SchedulerState } from '../../scheduler/state';
import { cellOf, SIDES } from '../../world/grid';
import type { Job } from '../../world/job-records';
import type { Element, Thing } from '../../world/records';
import { canReach, positionOf } from '../../world/travel';
import type { World } from '../../world/world';

// A search for a way through gives up after this many cells.
const MOST_CELLS = 20_000;

/** The fewest of the jobs that remove something solid which would open a way to what a job cannot reach. */
export function clearingTheWay({ world }: SchedulerState, job: Job, removals: readonly Job[]): Job[] {
  const { grid } = job.place;
  const goal = grid && outOfReach(world, job);
  if (!grid || !goal || removals.length === 0) return [];
  const agents = takersOf(job).map((agent) => positionOf(world, agent));
  const byCell = new Map(removals.map((each) => [cellOf(grid, (each.target as Element).at), each]));
  const cameFrom = new Map<number, number | undefined>([[cellOf(grid, goal), undefined]]);
  // Each wave is one more solid cell from the goal.
  for (let wave = [pointAt(Math.round(goal.x), Math.round(goal.y))]; wave.length > 0 && cameFrom.size < MOST_CELLS; ) {
    const next: Point[] = [];
    for (const cell of wave) {
      if (agents.some((agent) => grid.reachable(agent, cell))) return wayFrom(cellOf(grid, cell), cameFrom, byCell);
      for (const [across, down] of SIDES) {
        const side = pointAt(cell.x + across, cell.y + down);
        const isInside = side.x >= 0 && side.y >= 0 && side.x < grid.width && side.y < grid.height;
        const isOpen = isInside && grid.isOpen(side);
        if (!isInside || cameFrom.has(cellOf(grid, side)) || !(isOpen || byCell.has(cellOf(grid, side)))) continue;
        cameFrom.set(cellOf(grid, side), cellOf(grid, cell));
        if (cameFrom.size < MOST_CELLS) (isOpen ? wave : next).push(side);
      }
    }
    wave = next;
  }
  return [];
}

function wayFrom(
  end: number,
  cameFrom: ReadonlyMap<number, number | undefined>,
  byCell: ReadonlyMap<number, Job>,
): Job[] {
  const jobs: Job[] = [];
  for (let cell: number | undefined = end; cell !== undefined; cell = cameFrom.get(cell)) {
    const job = byCell.get(cell);
    if (job) jobs.push(job);
  }
  return jobs;
}

/** Where the target, facility or stock that a reason names is. */
function outOfReach(world: World, { reason, place, target }: Job): Point | undefined {
  const name = reason?.name ?? '';
  const { elements, providers } = world.book;
  const near = target ? positionOf(world, target) : ORIGIN;
  const kind = elements.get(name);
  const pools = (providers.get(name) ?? []).flatMap((item) => place.itemIndex(item).pools);
  const [taker] = place.crews.map(({ sample }) => positionOf(world, sample));
  const isCutOff = ({ at }: Thing, bound: number): number => (taker && canReach(place, taker, at) ? Infinity : bound);
  const thing =
    world.entities.get(name) ??
    (kind
      ? place.elements(kind).index.nearest(near, 1, isCutOff)
      : pools.flatMap(({ lying }) => lying.nearest(near, 1, isCutOff)))[0];
  return thing && positionOf(world, thing);
}
