import { addProgress } from '../../agents/machine';
import type { Point } from '../../model/space';
import { isOutcome } from '../../model/steps';
import { buildEffect } from '../../outcomes/build';
import { FailureCauses } from '../../planner/failure-causes';
import { advance } from '../../scheduler/driving';
import { breakOff } from '../../scheduler/ending';
import { block } from '../../scheduler/review';
import type { SchedulerState } from '../../scheduler/state';
import { isFree, setBusy } from '../../world/crews';
import type { Job, Stage } from '../../world/job-records';
import { shift } from '../grid/changes';
import { mapOf } from '../grid/tracking-map';
import { jobsAt } from './enclosure';
import { enclosureOf } from './home';
import { type Build, neededInside, obstruction } from './obstruction';
import { buildOf, noteObstacle } from './planning';

/** The build order is checked again as each solid element completes. */
export function isObstructed(scheduler: SchedulerState, job: Job, { target: site, outcomes, closes }: Stage): boolean {
  if (!closes) return false;
  const kind = outcomes.flatMap((outcome) => (isOutcome(outcome, buildEffect) ? outcome.params : [])).at(-1);
  if (site?.type !== 'element' || !kind) return false;
  const work = buildOf(scheduler, site, kind);
  const obstacle = obstruction(scheduler, job, work, 'all');
  if (!obstacle) {
    if (job.agent) passOut(scheduler, job, work, job.agent.at);
    return false;
  }
  const causes = new FailureCauses(job.place);
  noteObstacle(scheduler.world, causes, site, obstacle);
  addProgress(scheduler.world, job, 1);
  const { stage } = job;
  breakOff(scheduler, job);
  if (obstacle.passing) clearTheWay(scheduler, job, stage);
  block(scheduler, job, { ok: false, reason: obstacle.reason, causes });
  return true;
}

function passOut(scheduler: SchedulerState, job: Job, work: Build, to: Point): void {
  const { world } = scheduler;
  const { place, at } = work.site;
  const map = mapOf(place);
  if (!map?.isOpen(at)) return;
  for (const stack of neededInside(world, work, enclosureOf(scheduler, job, map, at)).stacks)
    shift(world, stack, to, job);
}

/** Has the idle agents who stand on a site, or would be shut in by it, walk clear. */
export function clearTheWay(scheduler: SchedulerState, job: Job, stage = job.stage): void {
  const { place } = job;
  const site = stage?.target?.at;
  const grid = mapOf(place);
  if (!site || !grid?.isOpen(site)) return;
  const enclosure = enclosureOf(scheduler, job, grid, site);
  for (const agent of enclosure.agents(scheduler.world).filter(isFree)) {
    const at =
      grid.nearestOpen(agent.at, (cell) => !enclosure.has(cell) && jobsAt(place, cell).length === 0) ??
      grid.nearestOpen(agent.at, (cell) => !enclosure.has(cell));
    if (!at) continue;
    setBusy(agent);
    agent.route = [{ type: 'stand', at, reservations: [], store: undefined }];
    advance(scheduler, agent);
  }
}
