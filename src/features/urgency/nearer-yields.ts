import { SHORT_WAIT } from '../../agents/estimate';
import { NOTHING } from '../../model/lists';
import type { Reason } from '../../model/reason';
import { distance, type Point, pointAt } from '../../model/space';
import { factionsOverlap } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import type { Job } from '../../world/job-records';
import type { Stack, Thing } from '../../world/records';
import { statusKey } from '../../world/signals';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { flowsIn } from './state';

// Stock that lies far off is left there if an open job nearby will yield the same in under half the time.

// A job that waits for this is woken by stock that turns up in its square of this size, or in one beside it.
const SQUARE = 32;

export function waitForNearerYield(search: JobSearch): Reason | undefined {
  const { itinerary, lead, world, job, causes, stages, request, attempt } = search;
  const { topics } = flowsIn(world);
  const mayWait =
    job.kind === 'task' && !job.assigned && !request.interrupts && request.depth === 'route' && !request.batch;
  if (!lead || !itinerary || topics.size === 0 || !mayWait || attempt.planner.on.isVital(attempt.planner, job))
    return undefined;
  for (const { kind, source, stack, turn, quantity } of itinerary.bookings) {
    const goal = stages[Math.floor(turn)]?.centre;
    if (kind !== 'material' || source.kind !== 'stock' || !goal || stack.holder === lead) continue;
    const away = distance(positionOf(world, stack), goal);
    const fetching = (distance(search.start, stack.at) + away - distance(search.start, goal)) / lead.speed;
    if (fetching < 4 * SHORT_WAIT) continue;
    const seconds = (other: Job): number => {
      const { work, yields } = attempt.planner.traits.of(other.task);
      const isUnderWay = other.status !== 'blocked';
      if (!other.target || other === job || !isUnderWay || !factionsOverlap(other.faction, job.faction))
        return Infinity;
      return (
        (2 * distance(positionOf(world, other.target), goal)) / lead.speed +
        (work * quantity) / (yields.get(source.item) ?? 0)
      );
    };
    const providers = [...(topics.get(`item ${source.item.name}@${job.place.name}`)?.providers ?? NOTHING)];
    const [nearest] = providers
      .filter((other) => seconds(other) < fetching * 0.5)
      .sort((a, b) => seconds(a) - seconds(b) || a.serial - b.serial);
    if (!nearest) continue;
    causes.watch(statusKey(nearest.id));
    for (const across of [-SQUARE, 0, SQUARE])
      for (const down of [-SQUARE, 0, SQUARE]) causes.watch(squareKey(stack, pointAt(goal.x + across, goal.y + down)));
    causes.waitsByChoice = true;
    return causes.waitFor(nearest);
  }
  return undefined;
}

export function announceStock(world: World, thing: Thing): void {
  if (thing.type === 'stack' && world.signals.watchers.size > 0)
    world.signals.fire(squareKey(thing, positionOf(world, thing)));
}

function squareKey({ item, place }: Stack, { x, y }: Point): string {
  return `#near ${item.name} ${Math.floor(x / SQUARE)} ${Math.floor(y / SQUARE)}@${place.name}`;
}
