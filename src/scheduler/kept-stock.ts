import type { Item } from '../model/book';
import { mayUse } from '../planner/request';
import type { Crew } from '../world/crews';
import type { Place, Pool } from '../world/place';
import { canReach, positionOf } from '../world/travel';
import { MAIN, type World } from '../world/world';
import type { Order } from './orders';
import type { Yard } from './yard';

/** A count, and how many changes the place and its shelves had seen when it was made. */
export interface StockCount {
  readonly changes: number;
  readonly units: number;
}

/**
 * The units that count towards a `keep` order: those that one of its agents can reach and may use, less those that jobs
 * will use up. It may stop counting at `enough`.
 */
export function unitsKept(yard: Yard, order: Order, items: readonly Item[], enough: number): number {
  const place = yard.world.place(order.place ?? MAIN);
  let { changes } = place;
  for (const item of items) changes += place.shelf(item).changes;
  const known = yard.stockCounts.get(order);
  if (known?.changes === changes) return known.units;
  let units = 0;
  for (const item of items)
    for (const pool of place.shelf(item).pools) units += usableIn(yard.world, order, place, pool, enough - units);
  yard.stockCounts.set(order, { changes, units });
  return units;
}

function usableIn(world: World, order: Order, place: Place, pool: Pool, enough: number): number {
  const isUser = ({ sample }: Crew): boolean => mayUse(sample, order) && mayUse(sample, pool);
  if (!place.crews.some(isUser)) return 0;
  let units = pool.lent + pool.hauled;
  if (!place.navigator) return units + pool.free;
  const users = place.crews.filter(isUser);
  for (const lots of [pool.lying.things, pool.held.members]) {
    for (const lot of lots) {
      if (units >= enough) return units;
      if (lot && users.some(({ sample }) => canReach(place, positionOf(world, sample), positionOf(world, lot))))
        units += world.ledger.free(lot);
    }
  }
  return units;
}
