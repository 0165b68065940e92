import { grow, NOTHING, sortShort } from '../../model/lists';
import { ShortMap } from '../../model/short-map';
import { distance, type Point } from '../../model/space';
import { isFree } from '../../world/crews';
import type { Pool } from '../../world/place';
import type { Agent, Lot } from '../../world/records';
import { APPROACH_WEIGHT, type Measure } from '../../world/spatial-index';
import { unitsOf } from '../../world/stock';
import { approach, costToReach, positionOf } from '../../world/travel';
import type { Source } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { freeOf, nearestIn } from '../stages/sources';
import type { Parcel, Pile } from './parcel';
import type { Option } from './tour-solver';

/** Units that could be picked up at one place. */
export interface Offer extends Option {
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
  private readonly drawn = new ShortMap<Lot, number>();
  private drewFromGround = false;
  /** Set when something counted on turned out to be out of reach. */
  cutOff = false;

  constructor(private readonly search: JobSearch) {}

  /**
   * Adds groups to `offers` that together give `quantity`, each with its alternatives, and returns what is missing.
   * Stacks that spoil before `until` are passed over.
   */
  cover(source: Source, quantity: number, way: Way, until: number, offers: Offer[], visited: readonly Pile[]): number {
    const found = this.shortlist(source, quantity, way, until, visited);
    const { lead, world } = this.search;
    const picking = world.settings.handling * (lead?.speed ?? 1);
    let group = nextGroup(offers);
    let missing = quantity;
    for (let next = 0; missing > 0 && next < found.length; next++, group++) {
      // One stack that is enough beats gathering crumbs, unless it lies further off than the last of them.
      let last = next;
      for (let sum = found[next].quantity; sum < missing && last + 1 < found.length; sum += found[last].quantity)
        last++;
      const limit = found[last].cost + (last - next) * picking;
      const first = offers.length;
      for (let at = next; at < found.length && offers.length - first < OPTIONS; at++) {
        if (offers.length === first && found[at].cost > limit) break;
        if (found[at].quantity >= missing) offers.push(found[at]);
        if (offers.length > first && found[at].cost === VISITED) break;
      }
      if (offers.length === first) offers.push(found[next]);
      const taken = Math.min(missing, offers[first].quantity);
      for (let at = first; at < offers.length; at++) {
        offers[at].group = group;
        offers[at].quantity = taken;
      }
      missing -= taken;
    }
    return missing;
  }

  /** How far out of the way a source's handiest unit is. */
  leastCost(source: Source, way: Way, visited: readonly Pile[]): number {
    return this.shortlist(source, 1, way, this.search.world.now, visited)[0]?.cost ?? Number.MAX_VALUE;
  }

  draw(lot: Lot, quantity: number): void {
    this.drewFromGround ||= lot.holder?.type !== 'agent';
    this.drawn.set(lot, (this.drawn.get(lot) ?? 0) + quantity);
  }

  drawnFrom(pool: Pool): number {
    let total = 0;
    for (const [lot, quantity] of this.drawn) if (lot.pool === pool) total += quantity;
    return total;
  }

  left(source: Source, lot: Lot): number {
    const { ledger } = this.search.world;
    if (source.kind === 'lent') return ledger.reserved(lot, 'tool', this.search.job);
    return this.search.corrections?.excluded.has(lot) ? 0 : freeOf(this.search, lot) - (this.drawn.get(lot) ?? 0);
  }

  /** Cheapest first, and enough to give `quantity` if there is that much. */
  private shortlist(source: Source, quantity: number, way: Way, until: number, visited: readonly Pile[]): Offer[] {
    const { pool, kind, bag } = source;
    const offers = pool && kind === 'stock' ? this.lying(source, pool, quantity, way, until) : [];
    const indexed = offers.length;
    for (const parcel of bag ?? NOTHING) if (!parcel.inHand) add(offers, this.offerOf(source, parcel, way, until));
    for (const pile of visited) {
      const isStock =
        kind === 'stock' && typeof pile === 'object' && pile.pool === pool && pile.holder !== this.search.lead;
      const offer =
        offerAt(offers, pile) ?? (isStock ? add(offers, this.offerOf(source, pile, way, until)) : undefined);
      // A stack that is being visited anyway costs neither a step nor a Picking.
      if (offer) offer.cost = VISITED;
    }
    for (const lot of this.inOtherHands(source, unitsOf(offers) < quantity))
      if (!(kind === 'stock' && visited.includes(lot))) add(offers, this.offerOf(source, lot, way, until));
    return offers.length > indexed || visited.length > 0 ? sortShort(offers, byCost) : offers;
  }

  private lying(source: Source, pool: Pool, quantity: number, way: Way, until: number): Offer[] {
    const { job, corrections } = this.search;
    const plain = !this.drewFromGround && !job.place.navigator && !source.item.spoils && !corrections;
    const measure = plain ? undefined : this.measureFor(source, way, until);
    for (let count = OPTIONS; ; count *= 4) {
      const lots = nearestIn(this.search, pool, way.to, count, measure, way.from === way.to ? undefined : way.from);
      const offers: Offer[] = [];
      for (const lot of lots) add(offers, this.offerOf(source, lot, way, until));
      if (lots.length < count || unitsOf(offers) >= quantity) return offers;
    }
  }

  private measureFor(source: Source, way: Way, until: number): Measure<Lot> {
    return (lot, bound, limit) =>
      this.left(source, lot) > 0 ? this.costOf(lot.at, spoilsAt(lot), bound, way, until, limit) : Infinity;
  }

  /** Tools in use, where they are counted on. Else what idle agents hold, or anyone if it is `scarce`. */
  private inOtherHands({ pool, kind }: Source, scarce: boolean): readonly Lot[] {
    if (pool && kind === 'lent') return pool.reserved.members;
    if (!pool || (!scarce && pool.held.size > MOST_HOLDERS)) return NOTHING;
    let lots: readonly Lot[] = NOTHING;
    for (const lot of pool.held.members)
      if (lot.holder !== this.search.lead && (scarce || isFree(lot.holder as Agent))) lots = grow(lots, lot);
    return lots;
  }

  private offerOf(source: Source, units: Lot | Parcel, way: Way, until: number): Offer | undefined {
    const { world, job } = this.search;
    const parcel = 'pile' in units ? units : undefined;
    const lot = units as Lot;
    const at = parcel ? parcel.at : positionOf(world, lot);
    const spoils = parcel ? parcel.spoilsAt : spoilsAt(lot);
    const quantity = parcel ? parcel.quantity : this.left(source, lot);
    const cost = this.costOf(at, spoils, straightCost(at, way), way, until);
    const stand = cost < Infinity && quantity > 0 ? approach(job.place, way.from, at) : undefined;
    const pile = parcel ? parcel.pile : lot;
    return stand && { stand, group: 0, penalty: this.freshness(spoils), source, pile, parcel, quantity, cost };
  }

  private costOf(at: Point, spoils: number, bound: number, { from, to }: Way, until: number, limit = Infinity): number {
    if (spoils <= until) return Infinity;
    const { place } = this.search.job;
    if (!place.navigator) return bound + this.freshness(spoils);
    const before = from === to ? 0 : APPROACH_WEIGHT * distance(from, at);
    // The margin allows for rounding.
    const cost = costToReach(place, to, at, limit - before + 1e-6);
    this.cutOff ||= cost === Infinity;
    return Math.max(bound, cost + before) + this.freshness(spoils);
  }

  /** Too small to outweigh any real distance, so that of equally good stacks the one that spoils first is used. */
  private freshness(spoils: number): number {
    const left = spoils - this.search.world.now;
    return spoils === Infinity ? 0 : (1e-4 * left) / (left + 1e4);
  }
}

function add(offers: Offer[], offer: Offer | undefined): Offer | undefined {
  if (offer) offers.push(offer);
  return offer;
}

function offerAt(offers: readonly Offer[], pile: Pile): Offer | undefined {
  return offers.find((offer) => offer.pile === pile);
}

/** Among equals, what the plan knows of comes first, and then the oldest stack. */
function byCost(a: Offer, b: Offer): number {
  return a.cost - b.cost || (a.parcel ? -1 : (a.pile as Lot).serial) - (b.parcel ? -1 : (b.pile as Lot).serial);
}

/** How far out of the way a parcel is, in a straight line. */
export function detourTo({ at, inHand, pile }: Parcel, way: Way, visited: readonly Pile[]): number {
  if (inHand) return 2 * VISITED;
  return visited.includes(pile) ? VISITED : straightCost(at, way);
}

function straightCost(at: Point, { from, to }: Way): number {
  return distance(at, to) + APPROACH_WEIGHT * distance(from, at);
}

export function nextGroup(offers: readonly Offer[]): number {
  return offers.length === 0 ? 0 : offers[offers.length - 1].group + 1;
}

export function spoilsAt(lot: Lot): number {
  return lot.expiry?.time ?? Infinity;
}
