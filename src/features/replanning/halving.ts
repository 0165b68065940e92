import { stageEnd } from '../../agents/estimate';
import { drain, NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { meets } from '../../planner/counts/recipes';
import { planAround } from '../../planner/plan-job';
import { replan } from '../../scheduler/commit';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import type { Agent, Element, Thing } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { replanningIn, tripsNear } from './trips';

// Only the trips that begin or end nearest to something new are weighed against it.
const MOST_ASKED = 4;

/** Plans again the trips that this moment's news would halve. Returns whether there were any. */
export function heedNews(scheduler: SchedulerState): boolean {
  const { world, toResume } = scheduler;
  const state = replanningIn(world);
  if (state.news.size + state.openings.length === 0) return false;
  const { size } = toResume;
  for (const thing of drain(state.news)) {
    const isFree = !thing.gone && !thing.forbidden && (thing.type !== 'stack' || world.ledger.free(thing) > 0);
    for (const agent of isFree ? tripsNear(world, thing, MOST_ASKED) : NOTHING)
      if (agent.job && agent.state === 'going') turnTo(scheduler, agent, agent.job, thing);
  }
  for (const cell of state.openings.splice(0))
    for (const agent of [...state.trips.keys()])
      if (agent.job && isShortCut(world, agent, cell)) replan(scheduler, agent.job);
  return toResume.size > size;
}

function turnTo(scheduler: SchedulerState, agent: Agent, job: Job, thing: Thing): void {
  const { world } = scheduler;
  const replaced = replacedBy(scheduler, job, thing);
  if (!replaced || job.kind === 'load' || job.stage?.sharesLoads) return;
  const half = (stageEnd(world, agent).time - world.now) / 2;
  if (distance(positionOf(world, agent), positionOf(world, thing)) / agent.speed >= half) return;
  const verdict = planAround(scheduler, { job, lead: agent, depth: 'route' }, replaced);
  const first = verdict.ok ? verdict.search.itinerary?.routedStages[0] : undefined;
  // One stage of a chain says little about how long all of it would take.
  if (!first || first.end - world.now >= half || (first.draft.owner && first.draft.maker !== job.stage?.maker)) return;
  replan(scheduler, job);
  world.ledger.release(job, (reservation) => replaced.includes(reservation.thing));
}

/** What the job has yet to get to, and could use the thing in place of. Undefined if the thing is of no use to it. */
function replacedBy({ traits }: SchedulerState, job: Job, thing: Thing): Thing[] | undefined {
  const ahead = job.reservations.flatMap(({ thing: each }) =>
    each.type === 'stack' && (each.holder === job.agent || each.deliveredTo) ? [] : each,
  );
  if (thing.type === 'node')
    return orNone(ahead.filter((each) => each.type === 'node' && each.resource === thing.resource));
  if (thing.type === 'element') return orNone(ahead.filter((each) => each.type === 'element' && isAlike(each, thing)));
  const demands = traits.of(job.task).demands.filter((demand) => meets(demand, thing));
  const replaced = ahead.filter(
    (each) => each.type === 'stack' && (each.item === thing.item || demands.some((demand) => meets(demand, each))),
  );
  // Stock can also take the place of making.
  return demands.length > 0 ? replaced : orNone(replaced);
}

function isAlike({ kind }: Element, other: Element): boolean {
  return kind === other.kind || [...(kind?.stores ?? NOTHING)].some((item) => other.kind?.stores.has(item));
}

function orNone(things: Thing[]): Thing[] | undefined {
  return things.length > 0 ? things : undefined;
}

/** Whether a cell that has opened saves half of what is left of an agent's stage. */
function isShortCut(world: World, agent: Agent, cell: Point): boolean {
  const { state, timer, route, speed, place } = agent;
  if (state !== 'going' || !timer || !place.grid) return false;
  const here = positionOf(world, agent);
  const most = (timer.time - world.now - (stageEnd(world, agent).time - world.now) / 2) * speed;
  const { at } = route[0];
  return distance(here, cell) + distance(cell, at) < most && place.grid.cost(here, at, most) < most;
}
