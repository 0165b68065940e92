import { sortShort } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { isFree } from '../../world/crews';
import type { Pool } from '../../world/place';
import type { Lot } from '../../world/records';
import { APPROACH_WEIGHT } from '../../world/spatial-index';
import { approach, costToReach, positionOf } from '../../world/travel';
import type { Source } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import type { Parcel } from './parcel';
import type { Option } from './tour';

/** Units that could be picked up at one place. */
export interface Offer extends Option {
  group: number;
  readonly source: Source;
  /** A stack, or parcels that the plan knows of already. */
  readonly lot: Lot | undefined;
  readonly parcels: Parcel[] | undefined;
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
  private readonly drawn = new Map<Lot, number>();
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
    offers: Offer[],
    visited: readonly object[],
  ): number {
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
  leastCost(source: Source, way: Way, visited: readonly object[]): number {
    return this.shortlist(source, 1, way, this.search.world.now, visited)[0]?.cost ?? Number.MAX_VALUE;
  }

  draw(lot: Lot, quantity: number): void {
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
    return this.search.corrections?.excluded.has(lot) ? 0 : ledger.free(lot) - (this.drawn.get(lot) ?? 0);
  }

  private shortlist(source: Source, quantity: number, way: Way, until: number, visited: readonly object[]): Offer[] {
    const { search } = this;
    const { world, lead } = search;
    const { pool } = source;
    const offers: Offer[] = [];
    const measure = (lot: Lot, bound: number): number =>
      this.left(source, lot) > 0 ? this.costOf(lot.at, spoilsAt(lot), bound, way, until) : Infinity;
    const add = (lot: Lot | undefined, parcel?: Parcel): number => {
      const at = parcel?.at ?? positionOf(world, lot as Lot);
      const spoils = parcel?.spoilsAt ?? spoilsAt(lot as Lot);
      const cost = this.costOf(at, spoils, distance(at, way.to) + APPROACH_WEIGHT * distance(way.from, at), way, until);
      const units = parcel?.quantity ?? this.left(source, lot as Lot);
      const stand = cost < Infinity && units > 0 ? approach(search.job.place, way.from, at) : undefined;
      if (!stand) return 0;
      offers.push({
        stand,
        group: 0,
        penalty: this.freshness(spoils),
        source,
        lot,
        parcels: parcel && [parcel],
        quantity: units,
        cost,
      });
      return units;
    };
    let units = 0;
    const plain = this.drawn.size === 0 && !search.job.place.navigator && !source.item.spoils && !search.corrections;
    for (let count = OPTIONS; pool && source.kind === 'stock' && units < quantity; count *= 4) {
      const lots = pool.lying.nearest(
        way.to,
        count,
        plain ? undefined : measure,
        way.from === way.to ? undefined : way.from,
      );
      if (offers.length > 0) offers.length = units = 0;
      for (const lot of lots) units += add(lot);
      if (lots.length < count) break;
    }
    const indexed = offers.length;
    for (const parcel of source.bag ?? []) if (!parcel.inHand) units += add(undefined, parcel);
    for (const pile of visited) {
      const lot = pile as Lot;
      const known = offers.find((each) => (each.parcels?.[0].pile ?? each.lot) === pile);
      const offer =
        known ??
        (source.kind === 'stock' && lot.pool === pool && lot.holder !== lead && add(lot) > 0
          ? offers.at(-1)
          : undefined);
      // A stack that is being visited anyway costs neither a step nor a Picking.
      if (offer) offer.cost = VISITED;
    }
    const scarce = units < quantity;
    if (pool && (source.kind === 'lent' || (pool.held.size > 0 && (scarce || pool.held.size <= MOST_HOLDERS)))) {
      for (const lot of source.kind === 'lent' ? pool.reserved : pool.held) {
        const { holder } = lot;
        const lends =
          source.kind === 'lent' || (holder !== lead && (scarce || (holder?.type === 'agent' && isFree(holder))));
        if (lends && !(source.kind === 'stock' && visited.includes(lot))) add(lot);
      }
    }
    return offers.length > indexed || visited.length > 0
      ? sortShort(offers, (a, b) => a.cost - b.cost || (a.lot?.serial ?? -1) - (b.lot?.serial ?? -1))
      : offers;
  }

  private costOf(at: Point, spoils: number, bound: number, { from, to }: Way, until: number): number {
    if (spoils <= until) return Infinity;
    const { place } = this.search.job;
    if (!place.navigator) return bound + this.freshness(spoils);
    const cost = costToReach(place, to, at);
    this.cutOff ||= cost === Infinity;
    return Math.max(bound, cost + (from === to ? 0 : APPROACH_WEIGHT * distance(from, at))) + this.freshness(spoils);
  }

  /** Too small to outweigh any real distance, so that of equally good stacks the one that spoils first is used. */
  private freshness(spoils: number): number {
    const left = spoils - this.search.world.now;
    return spoils === Infinity ? 0 : (1e-4 * left) / (left + 1e4);
  }
}

/** How far out of the way a parcel is, in a straight line. */
export function detourTo({ at, inHand, pile }: Parcel, { from, to }: Way, visited: readonly object[]): number {
  if (inHand) return 2 * VISITED;
  return visited.includes(pile) ? VISITED : distance(at, to) + APPROACH_WEIGHT * distance(from, at);
}

export function nextGroup(offers: readonly Offer[]): number {
  return offers.length === 0 ? 0 : offers[offers.length - 1].group + 1;
}

export function spoilsAt(lot: Lot): number {
  return lot.expiry?.time ?? Infinity;
}
