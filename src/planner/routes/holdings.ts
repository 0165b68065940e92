import { NOTHING, removeAt } from '../../model/lists';
import type { Point } from '../../model/space';
import type { Lot } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { Draft, Source, Take } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { type Parcel, split } from './parcel';
import { detourTo, type Offer, Stacks, spoilsAt, type Way } from './stacks';

/** Units of one source that a trip has to bring. */
export interface Want {
  readonly source: Source;
  /** Undefined for a tool. */
  readonly take: Take | undefined;
  readonly onAgent: boolean;
  /** Whether it is for a later stage. */
  readonly ahead: boolean;
  readonly quantity: number;
  missing: number;
  readonly parcels: Parcel[];
  /** Those that a later stage will use up, and that only serve as the tool meanwhile. */
  borrowed: readonly Parcel[] | undefined;
}

/** Keeps track of which units serve which step, as an itinerary goes through the stages. */
export class Holdings {
  readonly stacks: Stacks;
  /** Every parcel, so that the agent's hands can be emptied. */
  readonly parcels: Parcel[] = [];
  /** Where the lead first put down what it had no use for. */
  shedAt: Point | undefined = undefined;

  constructor(private readonly search: JobSearch) {
    this.stacks = new Stacks(search);
    // A search that looks on for a better plan makes more than one itinerary.
    if (!search.itinerary) return;
    for (const sources of search.sources.values()) for (const source of sources) source.bag = undefined;
    for (const { takes } of search.stages) for (const take of takes) take.parcels = undefined;
  }

  /** A want, met as far as it can be without choosing new stacks. */
  want(source: Source, quantity: number, take: Take | undefined, onAgent: boolean, ahead: boolean): Want {
    const want: Want = { source, take, onAgent, ahead, quantity, missing: quantity, parcels: [], borrowed: undefined };
    if (take?.parcels) {
      for (const parcel of take.parcels) want.parcels.push(parcel);
      want.missing = 0;
    } else this.fill(want, true);
    if (want.missing > 0 && !source.pool) this.fill(want, false);
    return want;
  }

  /** Serves a want from its source's bag. Stock that lies about is left to compete with the stacks around it. */
  fill(want: Want, onlyInHand: boolean): void {
    const bag = this.bagOf(want.source);
    for (let at = 0; at < bag.length && want.missing > 0; at++) {
      const parcel = bag[at];
      if (onlyInHand && !parcel.inHand) continue;
      const taken = parcel.quantity > want.missing ? this.part(parcel, want.missing) : parcel;
      if (taken === parcel) removeAt(bag, at--);
      want.parcels.push(taken);
      want.missing -= taken.quantity;
    }
    if (want.take && want.missing === 0) want.take.parcels = want.parcels.slice();
  }

  /** Lets a tool be served by units that a stage after `draft` will use up. */
  borrow(want: Want, draft: Draft, others: readonly Want[], way: Way): void {
    const later = want.source.takes.filter((take) => take.draft.order > draft.order);
    const parcels = later
      .flatMap((take) => take.parcels ?? [])
      .filter((parcel) => !others.some(({ parcels }) => parcels.includes(parcel)));
    const visited = this.visited(others);
    for (const parcel of parcels.sort((a, b) => detourTo(a, way, visited) - detourTo(b, way, visited))) {
      if (want.missing === 0) return;
      const lent = parcel.quantity > want.missing ? this.part(parcel, want.missing) : parcel;
      if (lent !== parcel) later.find((take) => take.parcels?.includes(parcel))?.parcels?.push(lent);
      want.parcels.push(lent);
      want.borrowed = [...(want.borrowed ?? []), lent];
      want.missing -= lent.quantity;
    }
  }

  /** Gives back what a want drew and did not use up. */
  putBack(want: Want): void {
    const bag = this.bagOf(want.source);
    for (const parcel of want.parcels) if (!want.borrowed?.includes(parcel)) bag.push(parcel);
    if (want.take) want.take.parcels = undefined;
  }

  /** Takes up an offer, for the wants of its source. */
  accept(offer: Offer, wants: readonly Want[]): void {
    const { source, lot, parcels } = offer;
    const bag = this.bagOf(source);
    let parcel = parcels?.[0] ?? this.parcelOf(source, lot as Lot, offer.quantity);
    if (parcels && parcel.quantity > offer.quantity) parcel = this.part(parcel, offer.quantity);
    else if (parcels) bag.splice(bag.indexOf(parcel), 1);
    source.bag = [parcel];
    for (const want of wants) if (want.source === source && want.missing > 0) this.fill(want, false);
    source.bag = bag;
  }

  /** Takes up the first offer of each group. */
  acceptFirst(offers: readonly Offer[], wants: readonly Want[]): void {
    offers.forEach((offer, at) => {
      if (at === 0 || offer.group !== offers[at - 1].group) this.accept(offer, wants);
    });
  }

  /** What a stage makes, as the stacks that it will be. */
  make(source: Source, at: Point, time: number): void {
    const { item, amount } = source;
    source.bag = [];
    for (let left = amount; left > 0; left -= item.stack) {
      source.bag.push(
        this.add(source, undefined, Math.min(left, item.stack), at, time + (item.spoils?.after ?? Infinity)),
      );
    }
  }

  part(parcel: Parcel, quantity: number): Parcel {
    const taken = split(parcel, quantity);
    this.parcels.push(taken);
    return taken;
  }

  /** The stacks that a trip must visit for these wants. */
  visited(wants: readonly Want[]): object[] {
    const piles: object[] = [];
    for (const { parcels } of wants)
      for (const { pile, inHand, deliveredTo } of parcels) if (!inHand && !deliveredTo) piles.push(pile);
    return piles;
  }

  bagOf(source: Source): Parcel[] {
    if (source.bag) return source.bag;
    const bag: Parcel[] = [];
    if (source.kind === 'promised') bag.push(this.add(source, undefined, source.amount, this.search.anchor, Infinity));
    if (source.lot) bag.push(this.parcelOf(source, source.lot, source.amount));
    for (const lot of source.kind === 'stock' ? (this.search.lead?.lots ?? NOTHING) : NOTHING) {
      const free = lot.pool === source.pool ? this.stacks.left(source, lot) : 0;
      if (free > 0) bag.push(this.parcelOf(source, lot, free));
    }
    source.bag = bag;
    return bag;
  }

  private parcelOf(source: Source, lot: Lot, quantity: number): Parcel {
    const { lead, world, start } = this.search;
    const held = lot.holder === lead && lead !== undefined;
    const parcel = this.add(
      source,
      lot,
      quantity,
      held ? (this.shedAt ?? start) : positionOf(world, lot),
      spoilsAt(lot),
    );
    parcel.inHand = held && !this.shedAt;
    parcel.deliveredTo = lot.deliveredTo;
    if (source.kind === 'stock') this.stacks.draw(lot, quantity);
    return parcel;
  }

  private add(source: Source, lot: Lot | undefined, quantity: number, at: Point, spoils: number): Parcel {
    const parcel: Parcel = {
      source,
      lot,
      spoilsAt: spoils,
      quantity,
      pile: lot ?? {},
      at,
      inHand: false,
      deliveredTo: undefined,
      booking: undefined,
    };
    this.parcels.push(parcel);
    return parcel;
  }
}
