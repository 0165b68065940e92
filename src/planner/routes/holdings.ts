import type { Item } from '../../model/book';
import { grow, NOTHING, plus, removeAt, share } from '../../model/lists';
import { type Point, samePoint } from '../../model/space';
import { snap } from '../../world/clock';
import type { Stack } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { Draft, Source, Take } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { handsOf, spoilsAt } from '../stages/sources';
import type { Parcel, Pile } from './parcel';
import { detourTo, type Pickup, Stacks, type Way } from './stacks';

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
  parcels: readonly Parcel[];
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

  private piles = 0;
  /** Set for a long chain, in which what is made joins what lies there. */
  private readonly lastMade: Map<Item, Parcel> | undefined;

  constructor(private readonly search: JobSearch) {
    this.stacks = new Stacks(search);
    this.lastMade = search.stages.some(({ repeats }) => repeats) ? new Map() : undefined;
    // A search that looks on for a better plan makes more than one itinerary.
    if (!search.itinerary) return;
    for (const [, sources] of search.sources) for (const source of sources) source.bag = undefined;
    for (const { takes } of search.stages) for (const take of takes) take.parcels = undefined;
  }

  /** A want, met as far as it can be without choosing new stacks. */
  want(source: Source, quantity: number, take: Take | undefined, onAgent: boolean, ahead: boolean): Want {
    const want: Want = {
      source,
      take,
      onAgent,
      ahead,
      quantity,
      missing: quantity,
      parcels: NOTHING,
      borrowed: undefined,
    };
    if (take?.parcels) {
      want.parcels = share(take.parcels);
      want.missing = 0;
    } else this.fill(want, true);
    if (want.missing > 0 && !source.pool) this.fill(want, false);
    return want;
  }

  /** Serves a want from its source's bag. Stock that lies about is left to compete with the stacks around it. */
  fill(want: Want, onlyInHand: boolean): void {
    const bag = this.bagOf(want.source);
    for (let at = 0; at < bag.length && want.missing > 0; at++)
      if ((bag[at].inHand || !onlyInHand) && this.serve(want, bag[at])) removeAt(bag, at--);
  }

  /** Gives a want as much of a parcel as it lacks. Returns whether that was all of it. */
  private serve(want: Want, parcel: Parcel): boolean {
    const taken = parcel.quantity > want.missing ? this.part(parcel, want.missing) : parcel;
    want.parcels = grow(want.parcels, taken);
    want.missing -= taken.quantity;
    if (want.take && want.missing === 0) want.take.parcels = share(want.parcels);
    return taken === parcel;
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
      const isWhole = this.serve(want, parcel);
      const lent = want.parcels[want.parcels.length - 1];
      const owner = isWhole ? undefined : later.find((take) => take.parcels?.includes(parcel));
      if (owner?.parcels) owner.parcels = grow(owner.parcels, lent);
      want.borrowed = plus(want.borrowed ?? NOTHING, lent);
    }
  }

  /** Gives back what a want drew and did not use up. */
  putBack({ source, parcels, borrowed, take }: Want): void {
    for (const parcel of parcels) if (!borrowed?.includes(parcel)) source.bag = grow(this.bagOf(source), parcel);
    if (take) take.parcels = undefined;
  }

  /** Takes up an offer, for the wants of its source. */
  accept({ source, pile, parcel: known, quantity }: Pickup, wants: readonly Want[]): void {
    const bag = this.bagOf(source);
    let parcel = known ?? this.parcelOf(source, pile as Stack, quantity);
    if (parcel.quantity > quantity) parcel = this.part(parcel, quantity);
    else if (known) removeAt(bag, bag.indexOf(known));
    for (const want of wants) if (want.source === source && want.missing > 0 && this.serve(want, parcel)) return;
  }

  /** Takes up the first offer of each group. */
  acceptFirst(pickups: readonly Pickup[], wants: readonly Want[]): void {
    pickups.forEach((pickup, at) => {
      if (at === 0 || pickup.group !== pickups[at - 1].group) this.accept(pickup, wants);
    });
  }

  /** What a stage makes, as the stacks that it will be. */
  make(source: Source, at: Point, time: number, stackSize: number): void {
    const { item, amount } = source;
    source.bag = [];
    for (let left = amount; left > 0; left -= stackSize) {
      const parcel = this.add(
        source,
        undefined,
        Math.min(left, stackSize),
        at,
        item.spoils ? snap(time + item.spoils.after) : Infinity,
      );
      const beside = this.lastMade?.get(item);
      if (beside && samePoint(beside.at, at) && item.stack === Infinity && !item.spoils) parcel.pile = beside.pile;
      this.lastMade?.set(item, parcel);
      source.bag.push(parcel);
    }
  }

  /** Takes part of a parcel as one of its own. */
  part(parcel: Parcel, quantity: number): Parcel {
    const taken = this.add(parcel.source, parcel.stack, quantity, parcel.at, parcel.spoilsAt);
    parcel.quantity -= quantity;
    taken.pile = parcel.pile;
    taken.inHand = parcel.inHand;
    taken.deliveredTo = parcel.deliveredTo;
    taken.booking = parcel.booking;
    return taken;
  }

  newPile(): Pile {
    return ++this.piles;
  }

  /** The stacks that a trip must visit for these wants. */
  visited(wants: readonly Want[]): readonly Pile[] {
    let piles: readonly Pile[] = NOTHING;
    for (const { parcels } of wants)
      for (const { pile, inHand, deliveredTo } of parcels) if (!inHand && !deliveredTo) piles = grow(piles, pile);
    return piles;
  }

  bagOf(source: Source): Parcel[] {
    source.bag ??= this.firstBag(source);
    return source.bag;
  }

  private firstBag(source: Source): Parcel[] {
    const { kind, stack, amount, pool } = source;
    if (stack) return [this.parcelOf(source, stack, amount)];
    if (kind === 'promised') return [this.add(source, undefined, amount, this.search.anchor, Infinity)];
    let bag: Parcel[] = [];
    for (const held of kind === 'stock' ? handsOf(this.search) : NOTHING) {
      const free = held.pool === pool ? this.stacks.left(source, held) : 0;
      if (free > 0) bag = grow(bag, this.parcelOf(source, held, free));
    }
    return bag;
  }

  private parcelOf(source: Source, stack: Stack, quantity: number): Parcel {
    const { search } = this;
    const { lead, world } = search;
    const held = stack.holder === lead && lead !== undefined;
    const parcel = this.add(
      source,
      stack,
      quantity,
      held ? (this.shedAt ?? search.start) : positionOf(world, stack),
      spoilsAt(stack),
    );
    parcel.inHand = held && !this.shedAt;
    parcel.deliveredTo = stack.deliveredTo;
    if (source.kind === 'stock') this.stacks.draw(stack, quantity);
    return parcel;
  }

  private add(source: Source, stack: Stack | undefined, quantity: number, at: Point, spoils: number): Parcel {
    const parcel: Parcel = {
      source,
      stack,
      spoilsAt: spoils,
      quantity,
      pile: stack ?? this.newPile(),
      at,
      inHand: false,
      deliveredTo: undefined,
      booking: undefined,
    };
    this.parcels.push(parcel);
    return parcel;
  }
}
