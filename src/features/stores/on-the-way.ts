import { SHORT_WAIT } from '../../agents/estimate';
import { NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { mayUse } from '../../planner/request';
import { plannedLoad } from '../../planner/routes/parcel';
import { isOpenTo } from '../../scheduler/queues';
import { forceOf } from '../../scheduler/ranking';
import type { SchedulerState } from '../../scheduler/state';
import type { Job, Reservation } from '../../world/job-records';
import type { KindIndex } from '../../world/place';
import type { Agent, Element, Stack, Stop } from '../../world/records';
import { approach, costBetween, track } from '../../world/travel';
import type { World } from '../../world/world';
import { roomIn, storesFor } from './room';

// An agent who sets out on other work takes goods along, if they lie by its way and so does their store.

const MOST_LOOKED_AT = 8;
// It goes out of its way by no more than this share of the walk, and of the trip that it saves.
const DETOUR = 1 / 3;

export function takeAlong(scheduler: SchedulerState, agent: Agent): void {
  const { world, queues } = scheduler;
  const { job, route, crew, place, speed } = agent;
  if (!job || !crew || !mayBeDelayed(scheduler, job) || route.some(({ type }) => type === 'shed' || type === 'drop'))
    return;
  const lengths = route.map(({ at }, index) => distance(index > 0 ? route[index - 1].at : agent.at, at));
  const length = Math.max(...lengths);
  if (length <= SHORT_WAIT * speed) return;
  const leg = lengths.indexOf(length);
  const [from, to] = [leg > 0 ? route[leg - 1].at : agent.at, route[leg].at];
  const hauls = [...queues.awake]
    .filter((queue) => queue.jobs.peek()?.origin === 'hauling' && isOpenTo(queue, crew))
    .flatMap(({ nearby }) => [...(nearby?.values() ?? NOTHING)])
    .flatMap((index) => index.nearest(from, MOST_LOOKED_AT, undefined, undefined, length / 2))
    .sort((a, b) => distance(from, a.at) - distance(from, b.at) || a.serial - b.serial);
  const load = plannedLoad(agent, agent.carry);
  const picks: Stop[] = [];
  let store: Element | undefined;
  for (const { target: stack } of hauls) {
    if (stack?.type !== 'stack' || stack.holder || !stack.pool || !mayUse(agent, stack.pool)) continue;
    const into = store ?? storeNear(world, agent, stack, to);
    const quantity = into ? Math.min(world.ledger.free(stack), load.room(stack.item), roomIn(world, into, stack)) : 0;
    const at = approach(place, from, stack.at);
    const end = into && approach(place, from, into.at);
    if (!into || !at || !end || quantity < 1) continue;
    const points = [from, ...picks.map((pick) => pick.at), at, end, to];
    const walk = points.reduce(
      (sum, point, index) => sum + (index > 0 ? costBetween(place, points[index - 1], point) : 0),
      0,
    );
    const detour = walk - costBetween(place, from, to) + (picks.length + 2) * world.settings.handling * speed;
    if (detour > DETOUR * Math.min(length, distance(at, end))) continue;
    store = into;
    load.add(stack.item, quantity);
    world.ledger.reserve(job, 'room', into, quantity, 'now');
    picks.push({
      type: 'pick',
      at,
      reservations: [world.ledger.reserve(job, 'cargo', stack, quantity, 'now')],
      store: undefined,
    });
    world.markDirty(stack);
  }
  if (!store) return;
  const reservations = picks.flatMap((pick) => pick.reservations);
  route.splice(leg, 0, ...picks, {
    type: 'deliver',
    at: approach(place, from, store.at) as Point,
    reservations,
    store,
  });
  track(agent);
}

/** Whether a job's plan would hold however late it was. */
function mayBeDelayed(scheduler: SchedulerState, job: Job): boolean {
  const { stage, reservations, foreseen, kind } = job;
  if (stage?.kind !== 'work' || stage.conditions.length + foreseen.length > 0 || kind === 'personal') return false;
  const hasNoEnd = ({ thing }: Reservation): boolean => thing.type === 'element' || !thing.expiry;
  return reservations.every(hasNoEnd) && forceOf(scheduler, job) === 0 && job.setbacks === 0;
}

function storeNear(world: World, agent: Agent, stack: Stack, point: Point): Element | undefined {
  const measure = (store: Element, bound: number): number =>
    mayUse(agent, store) && roomIn(world, store, stack) > 0 ? bound : Infinity;
  const stores = storesFor(world, stack).flatMap(({ index }) => index.nearest(point, 1, measure, stack.at));
  const way = ({ at }: Element): number => distance(stack.at, at) + distance(at, point);
  const [best] = stores.sort((a, b) => way(a) - way(b));
  // Goods are not carried off to the far end of the map when they have a store at hand.
  const isNearer = ({ index }: KindIndex<Element>): boolean =>
    index.nearest(stack.at, 1, measure, undefined, distance(stack.at, best.at) / 2).length > 0;
  return best && !storesFor(world, stack).some(isNearer) ? best : undefined;
}
