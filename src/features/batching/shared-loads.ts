import { distance } from '../../model/space';
import { internalTask } from '../../planner/internal-tasks';
import { planJob } from '../../planner/plan-job';
import { soleAgent } from '../../planner/request';
import { advance } from '../../scheduler/driving';
import { crewsFor, freeAgentsNear } from '../../scheduler/free-agents';
import { childOf, newJob, register } from '../../scheduler/jobs';
import { startStage } from '../../scheduler/starting';
import type { SchedulerState } from '../../scheduler/state';
import type { Job, Stage } from '../../world/job-records';
import type { Agent } from '../../world/records';
import { unitsOf } from '../../world/stock';
import { positionOf } from '../../world/travel';
import { fetch } from './fetch';
import { batchesIn } from './state';

// Idle agents share the hauling for a big job, each through a child job that brings one load.

/** Has idle agents bring the last loads of the jobs that need several. */
export function lendHands(scheduler: SchedulerState): void {
  for (const job of batchesIn(scheduler.world).severalLoads) {
    while (job.agent && !soleAgent(job) && scheduler.mayPlan() && lendHand(scheduler, job, job.agent));
  }
}

function lendHand(scheduler: SchedulerState, job: Job, lead: Agent): boolean {
  const { world } = scheduler;
  const { route } = lead;
  const crews = crewsFor(job);
  if (crews.length === 0) return false;
  const end = lastIndex(route.length, (index) => route[index].type === 'deliver');
  const start =
    lastIndex(
      lastIndex(end, (index) => route[index].type === 'pick'),
      (index) => route[index].type === 'deliver',
    ) + 1;
  // The load that the lead is on stays with it.
  if (start <= 0) return !batchesIn(scheduler.world).severalLoads.delete(job);
  const cargo = route
    .slice(start)
    .flatMap(({ type, reservations }) =>
      type === 'deliver' ? reservations.filter(({ kind }) => kind === 'material') : [],
    );
  let alone = 0;
  route.slice(0, end + 1).forEach(({ at }, index) => {
    alone += world.settings.handling + distance(route[index - 1]?.at ?? positionOf(world, lead), at) / lead.speed;
  });
  const eta = ({ at, speed }: Agent): number =>
    (distance(at, route[start].at) + distance(route[start].at, route[end].at)) / speed;
  const [helper] = freeAgentsNear(crews, route[start].at, 1).sort((a, b) => eta(a) - eta(b) || a.serial - b.serial);
  if (cargo.length === 0 || eta(helper) >= alone) return false;
  const child = newJob(scheduler, {
    ...childOf(job, internalTask('fetch', { activity: fetch, params: undefined })),
    kind: 'load',
    home: job.stage?.centre ?? route[end].at,
  });
  world.ledger.handOver(cargo, job, child);
  const verdict = planJob(scheduler, { job: child, lead: helper, depth: 'route' });
  // The helper may not be allowed all of it, such as what the lead owns.
  const bringsAll = verdict.ok && unitsOf(verdict.search.stages[0].takes) === unitsOf(cargo);
  if (!bringsAll || (verdict.search.itinerary?.duration ?? 0) >= alone) {
    world.ledger.handOver(cargo, child, job);
    return false;
  }
  for (const stop of route.slice(start)) stop.reservations = stop.reservations.filter((each) => each.job === job);
  lead.route = route.filter(
    ({ type, reservations }, index) => index < start || reservations.length > 0 || type === 'work',
  );
  (job.stage as Stage).sharesLoads = true;
  register(scheduler, child);
  startStage(scheduler, verdict.search, []);
  advance(scheduler, helper);
  return true;
}

function lastIndex(before: number, passes: (index: number) => boolean): number {
  let index = before - 1;
  while (index >= 0 && !passes(index)) index--;
  return index;
}
