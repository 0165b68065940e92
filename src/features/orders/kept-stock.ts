import type { Item } from '../../model/book';
import { mayUse } from '../../planner/request';
import type { Crew } from '../../world/crews';
import type { ItemIndex, Place, Pool } from '../../world/place';
import { canReach, positionOf } from '../../world/travel';
import { MAIN, type World } from '../../world/world';
import type { Order } from './state';

/** The stock of a `keep` order. It is asked for after every change to any job, so it is counted again only if need be. */
export class KeptStock {
  readonly place: Place;
  readonly items: readonly Item[];
  private readonly indexes: readonly ItemIndex[];
  /** The last count, and how many changes the place and its stock had seen when it was made. */
  private counted = 0;
  private changes = -1;

  constructor(
    private readonly world: World,
    private readonly order: Order,
    name: string,
  ) {
    this.place = world.place(order.place ?? MAIN);
    this.items = world.book.providers.get(name) ?? [];
    this.indexes = this.items.map((item) => this.place.itemIndex(item));
  }

  /** The units that one of its agents can reach and may use, less those that jobs will use up. It may stop at `enough`. */
  units(enough: number): number {
    let { changes } = this.place;
    for (const index of this.indexes) changes += index.changes;
    if (changes === this.changes) return this.counted;
    this.changes = changes;
    this.counted = 0;
    for (const { pools } of this.indexes)
      for (const pool of pools) this.counted += this.usableIn(pool, enough - this.counted);
    return this.counted;
  }

  private usableIn(pool: Pool, enough: number): number {
    const { world, order, place } = this;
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
}
