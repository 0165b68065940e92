import { NOTHING } from '../../model/lists';
import { distance, samePoint } from '../../model/space';
import { planJob } from '../../planner/plan-job';
import { mayUse } from '../../planner/request';
import { plannedLoad } from '../../planner/routes/parcel';
import { replan } from '../../scheduler/commit';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent, Stack } from '../../world/records';
import { unitsOf } from '../../world/stock';
import { canReach, positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { MOST_STACKS } from './load';
import { storesIn } from './state';
// A haul's load is settled at the pick-up, so no second hauler is sent for what the first can take.

export function pickUpKey({ id }: Job): string {
  return `#pick-up ${id}`;
}

/** The haul, if any, whose agent is on its way to near this stack and has room for these units too. */
export function haulerOnTheWay(world: World, job: Job, stack: Stack, units: number): Job | undefined {
  const at = positionOf(world, stack);
  for (const other of job.stage || stack.holder ? NOTHING : storesIn(world).unsettled) {
    const { agent, stage, place, reservations } = other;
    const store = stage?.facility;
    if (!agent || !store?.kind?.stores.has(stack.item) || place !== stack.place || !stack.pool) continue;
    const from = agent.route[0].at;
    if (distance(from, at) > distance(from, store.at) / 2 || reservations.length >= MOST_STACKS) continue;
    const hasRoom = plannedLoad(agent, agent.carry).room(stack.item) >= units;
    if (hasRoom && mayUse(agent, stack.pool) && canReach(place, from, at)) return other;
  }
  return undefined;
}

export function noteSettingOut(world: World, job: Job, { route, at }: Agent): void {
  if (route.some(({ type }) => type === 'pick') && !samePoint(route[0].at, at)) storesIn(world).unsettled.add(job);
}

export function settle(world: World, job: Job): boolean {
  if (!storesIn(world).unsettled.delete(job)) return false;
  world.signals.fire(pickUpKey(job));
  return true;
}

/** Plans a haul again if it could now take more. */
export function topUp(scheduler: SchedulerState, lead: Agent): boolean {
  const { job } = lead;
  if (job?.origin !== 'hauling' || !settle(scheduler.world, job) || job.target?.gone) return false;
  const verdict = planJob(scheduler, { job, lead, depth: 'route' });
  const planned = unitsOf(job.reservations.filter(({ kind }) => kind === 'material'));
  if (!verdict.ok || unitsOf(verdict.search.stages[0].takes) <= planned) return false;
  replan(scheduler, job);
  return true;
}
