import { addProgress, halt, proceed } from '../agents/machine';
import type { Point } from '../model/space';
import { isOutcome } from '../model/steps';
import { build } from '../outcomes';
import { FailureCauses } from '../planner/failure-causes';
import { buildOf, noteObstacle } from '../planner/stages/accept';
import { shift } from '../world/cells';
import { isFree, setBusy, setFree } from '../world/crews';
import { Enclosure, jobsAt } from '../world/enclosure';
import type { Job, Stage } from '../world/job-records';
import { type Build, neededInside, obstruction } from '../world/obstruction';
import type { Agent } from '../world/records';
import { breakOff } from './ending';
import { block } from './review';
import type { SchedulerState } from './state';

/** The build order is checked again as each solid element completes. */
export function isObstructed(scheduler: SchedulerState, job: Job, { target: site, outcomes }: Stage): boolean {
  const kind = outcomes.flatMap((outcome) => (isOutcome(outcome, build) ? outcome.params : [])).at(-1);
  if (site?.type !== 'element' || !kind) return false;
  const work = buildOf(scheduler, site, kind);
  const obstacle = obstruction(scheduler.world, job, work, 'all');
  if (!obstacle) {
    if (job.agent) passOut(scheduler, job, work, job.agent.at);
    return false;
  }
  const causes = new FailureCauses(job.place);
  noteObstacle(scheduler.world, causes, site, obstacle);
  addProgress(job, 1);
  const { stage } = job;
  breakOff(scheduler, job);
  if (obstacle.passing) clearTheWay(scheduler, job, stage);
  block(scheduler, job, { ok: false, reason: obstacle.reason, causes });
  return true;
}

function passOut({ world }: SchedulerState, job: Job, work: Build, to: Point): void {
  const { place, at } = work.site;
  if (!place.grid?.isOpen(at)) return;
  for (const stack of neededInside(world, work, new Enclosure(place.grid, at)).stacks) shift(world, stack, to, job);
}

/** Has the idle agents who stand on a site, or would be shut in by it, walk clear. */
export function clearTheWay(scheduler: SchedulerState, { place, stage: running }: Job, stage = running): void {
  const site = stage?.target?.at;
  if (!site || !place.grid?.isOpen(site)) return;
  const { grid } = place;
  const enclosure = new Enclosure(grid, site);
  for (const agent of enclosure.agents(scheduler.world, place).filter(isFree)) {
    const at =
      grid.nearestOpen(agent.at, (cell) => !enclosure.has(cell) && jobsAt(place, cell).length === 0) ??
      grid.nearestOpen(agent.at, (cell) => !enclosure.has(cell));
    if (!at) continue;
    setBusy(agent);
    agent.route = [{ type: 'stand', at, reservations: [] }];
    walkOn(scheduler, agent);
  }
}

/** Has an agent with no job go on walking clear of a build, and frees it once it is there or cannot go. */
export function walkOn(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  if (proceed(world, agent) === 'under-way') return scheduler.on.agentMoved(scheduler, agent);
  halt(world, agent);
  setFree(world, agent);
}
