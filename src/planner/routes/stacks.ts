import type { Item } from '../../model/book';
import { grow, NOTHING, sortShort } from '../../model/lists';
import { ShortMap } from '../../model/short-map';
import { distance, type Point } from '../../model/space';
import { isFree } from '../../world/crews';
import type { Pool } from '../../world/place';
import type { Agent, Stack } from '../../world/records';
import { APPROACH_WEIGHT, type Measure } from '../../world/spatial-index';
import { unitsOf } from '../../world/stock';
import { approach, costToReach, positionOf } from '../../world/travel';
import type { Source } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { freeOf, keepingCost, nearestIn, spoilsAt } from '../stages/sources';
import type { Parcel, Pile } from './parcel';
import type { Option } from './tour-solver';

/** Units that could be picked up at one place. */
export interface Pickup extends Option {
  group: number;
  readonly source: Source;
  readonly pile: Pile;
  /** Set where the plan knows of these units already. */
  readonly parcel: Parcel | undefined;
  /** How many there are, until it is given a group; then how many to take. */
  quantity: number;
  cost: number;
}

export interface Way {
  readonly from: Point;
  readonly to: Point;
}

const OPTIONS = 3;
const VISITED = -1;
// Idle agents' hands are not indexed, so they compete with the ground only while there are few to look through.
const MOST_HOLDERS = 32;

/** Turns counts into stacks: those that lie least out of the way. */
export class Stacks {
  /** Units that the plan has taken from each stack. */
  private readonly drawn = new ShortMap<Stack, number>();
  private drewFromGround = false;
  /** Set when something counted on turned out to be out of reach. */
  cutOff = false;

  constructor(private readonly search: JobSearch) {}

  /**
   * Adds groups to `offers` that together give `quantity`, each with its alternatives, and returns what is missing.
   * Stacks that spoil before `until` are passed over.
   */
  cover(
    source: Source,
    quantity: number,
    way: Way,
    until: number,
    pickups: Pickup[],
    visited: readonly Pile[],
  ): number {
    const found = this.shortlist(source, quantity, way, until, visited);
    const { lead, world } = this.search;
    const picking = world.settings.handling * (lead?.speed ?? 1);
    let group = nextGroup(pickups);
    let missing = quantity;
    for (let next = 0; missing > 0 && next < found.length; next++, group++) {
      // One stack that is enough beats gathering crumbs, unless it lies further off than the last of them.
      let last = next;
      for (let sum = found[next].quantity; sum < missing && last + 1 < found.length; sum += found[last].quantity)
        last++;
      const limit = found[last].cost + (last - next) * picking;
      const first = pickups.length;
      for (let at = next; at < found.length && pickups.length - first < OPTIONS; at++) {
        if (pickups.length === first && found[at].cost > limit) break;
        if (found[at].quantity >= missing) pickups.push(found[at]);
        if (pickups.length > first && found[at].cost === VISITED) break;
      }
      if (pickups.length === first) pickups.push(found[next]);
      const taken = Math.min(missing, pickups[first].quantity);
      for (let at = first; at < pickups.length; at++) {
        pickups[at].group = group;
        pickups[at].quantity = taken;
      }
      missing -= taken;
    }
    return missing;
  }

  /** How far out of the way a source's handiest unit is. */
  leastCost(source: Source, way: Way, visited: readonly Pile[]): number {
    return this.shortlist(source, 1, way, this.search.world.now, visited)[0]?.cost ?? Number.MAX_VALUE;
  }

  draw(stack: Stack, quantity: number): void {
    this.drewFromGround ||= stack.holder?.type !== 'agent';
    this.drawn.set(stack, (this.drawn.get(stack) ?? 0) + quantity);
  }

  drawnFrom(pool: Pool): number {
    let total = 0;
    for (const [stack, quantity] of this.drawn) if (stack.pool === pool) total += quantity;
    return total;
  }

  left(source: Source, stack: Stack): number {
    const { ledger } = this.search.world;
    if (source.kind === 'lent') return ledger.reserved(stack, 'tool', this.search.job);
    return this.search.corrections?.excluded.has(stack) ? 0 : freeOf(this.search, stack) - (this.drawn.get(stack) ?? 0);
  }

  /** Cheapest first, and enough to give `quantity` if there is that much. */
  private shortlist(source: Source, quantity: number, way: Way, until: number, visited: readonly Pile[]): Pickup[] {
    const { pool, kind, bag } = source;
    const pickups = pool && kind === 'stock' ? this.lying(source, pool, quantity, way, until) : [];
    const indexed = pickups.length;
    for (const parcel of bag ?? NOTHING) if (!parcel.inHand) add(pickups, this.pickupOf(source, parcel, way, until));
    for (const pile of visited) {
      const isStock =
        kind === 'stock' && typeof pile === 'object' && pile.pool === pool && pile.holder !== this.search.lead;
      const pickup =
        pickupAt(pickups, pile) ?? (isStock ? add(pickups, this.pickupOf(source, pile, way, until)) : undefined);
      // A stack that is being visited anyway costs neither a step nor a Picking.
      if (pickup) pickup.cost = VISITED;
    }
    for (const stack of this.inOtherHands(source, unitsOf(pickups) < quantity))
      if (!(kind === 'stock' && visited.includes(stack))) add(pickups, this.pickupOf(source, stack, way, until));
    return pickups.length > indexed || visited.length > 0 ? sortShort(pickups, byCost) : pickups;
  }

  private lying(source: Source, pool: Pool, quantity: number, way: Way, until: number): Pickup[] {
    const { job, corrections } = this.search;
    const plain = !this.drewFromGround && !job.place.navigator && !source.item.spoils && !corrections;
    const measure = plain ? undefined : this.measureFor(source, way, until);
    for (let count = OPTIONS; ; count *= 4) {
      const stacks = nearestIn(this.search, pool, way.to, count, measure, way.from === way.to ? undefined : way.from);
      const pickups: Pickup[] = [];
      for (const stack of stacks) add(pickups, this.pickupOf(source, stack, way, until));
      if (stacks.length < count || unitsOf(pickups) >= quantity) return pickups;
    }
  }

  private measureFor(source: Source, way: Way, until: number): Measure<Stack> {
    return (stack, bound, limit) =>
      this.left(source, stack) > 0
        ? this.costOf(stack.at, spoilsAt(stack), bound, way, until, limit) +
          this.freshness(source.item, spoilsAt(stack))
        : Infinity;
  }

  /** Tools in use, where they are counted on. Else what idle agents hold, or anyone if it is `scarce`. */
  private inOtherHands({ pool, kind }: Source, scarce: boolean): readonly Stack[] {
    if (pool && kind === 'lent') return pool.reserved.members;
    if (!pool || (!scarce && pool.held.size > MOST_HOLDERS)) return NOTHING;
    let stacks: readonly Stack[] = NOTHING;
    for (const stack of pool.held.members)
      if (stack.holder !== this.search.lead && (scarce || isFree(stack.holder as Agent))) stacks = grow(stacks, stack);
    return stacks;
  }

  private pickupOf(source: Source, units: Stack | Parcel, way: Way, until: number): Pickup | undefined {
    const { world, job } = this.search;
    const parcel = 'pile' in units ? units : undefined;
    const stack = units as Stack;
    const at = parcel ? parcel.at : positionOf(world, stack);
    const spoils = parcel ? parcel.spoilsAt : spoilsAt(stack);
    const quantity = parcel ? parcel.quantity : this.left(source, stack);
    const penalty = this.freshness(source.item, spoils);
    const cost = this.costOf(at, spoils, straightCost(at, way), way, until) + penalty;
    const stand = cost < Infinity && quantity > 0 ? approach(job.place, way.from, at) : undefined;
    const pile = parcel ? parcel.pile : stack;
    return stand && { stand, group: 0, penalty, source, pile, parcel, quantity, cost };
  }

  private costOf(at: Point, spoils: number, bound: number, { from, to }: Way, until: number, limit = Infinity): number {
    if (spoils <= until) return Infinity;
    const { place } = this.search.job;
    if (!place.navigator) return bound;
    const before = from === to ? 0 : APPROACH_WEIGHT * distance(from, at);
    // The margin allows for rounding.
    const cost = costToReach(place, to, at, limit - before + 1e-6);
    this.cutOff ||= cost === Infinity;
    return Math.max(bound, cost + before);
  }

  private freshness(item: Item, spoils: number): number {
    return spoils === Infinity ? 0 : keepingCost(this.search, item, spoils);
  }
}

function add(pickups: Pickup[], pickup: Pickup | undefined): Pickup | undefined {
  if (pickup) pickups.push(pickup);
  return pickup;
}

function pickupAt(pickups: readonly Pickup[], pile: Pile): Pickup | undefined {
  return pickups.find((pickup) => pickup.pile === pile);
}

/** Among equals, what the plan knows of comes first, and then the oldest stack. */
function byCost(a: Pickup, b: Pickup): number {
  return a.cost - b.cost || (a.parcel ? -1 : (a.pile as Stack).serial) - (b.parcel ? -1 : (b.pile as Stack).serial);
}

/** How far out of the way a parcel is, in a straight line. */
export function detourTo({ at, inHand, pile }: Parcel, way: Way, visited: readonly Pile[]): number {
  if (inHand) return 2 * VISITED;
  return visited.includes(pile) ? VISITED : straightCost(at, way);
}

function straightCost(at: Point, { from, to }: Way): number {
  return distance(at, to) + APPROACH_WEIGHT * distance(from, at);
}

export function nextGroup(pickups: readonly Pickup[]): number {
  return pickups.length === 0 ? 0 : pickups[pickups.length - 1].group + 1;
}
