import type { Item } from '../../model/book';
import { mayUse } from '../../planner/request';
import type { SchedulerState } from '../../scheduler/state';
import type { Crew } from '../../world/crews';
import type { Place, Pool } from '../../world/place';
import { canReach, positionOf } from '../../world/travel';
import { MAIN, type World } from '../../world/world';
import { type Order, stockCountsIn } from './state';

/**
 * The units that count towards a `keep` order: those that one of its agents can reach and may use, less those that jobs
 * will use up. It may stop counting at `enough`.
 */
export function unitsKept(scheduler: SchedulerState, order: Order, items: readonly Item[], enough: number): number {
  const place = scheduler.world.place(order.place ?? MAIN);
  let { changes } = place;
  for (const item of items) changes += place.itemIndex(item).changes;
  const known = stockCountsIn(scheduler.world).get(order);
  if (known?.changes === changes) return known.units;
  let units = 0;
  for (const item of items)
    for (const pool of place.itemIndex(item).pools)
      units += usableIn(scheduler.world, order, place, pool, enough - units);
  stockCountsIn(scheduler.world).set(order, { changes, units });
  return units;
}

function usableIn(world: World, order: Order, place: Place, pool: Pool, enough: number): number {
  const isUser = ({ sample }: Crew): boolean => mayUse(sample, order) && mayUse(sample, pool);
  if (!place.crews.some(isUser)) return 0;
  let units = pool.lent + pool.hauled;
  if (!place.navigator) return units + pool.free;
  const users = place.crews.filter(isUser);
  for (const stacks of [pool.lying.things, pool.held.members]) {
    for (const stack of stacks) {
      if (units >= enough) return units;
      if (stack && users.some(({ sample }) => canReach(place, positionOf(world, sample), positionOf(world, stack))))
        units += world.ledger.free(stack);
    }
  }
  return units;
}
