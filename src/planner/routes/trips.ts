import { type Point, samePoint } from '../../model/space';
import { approach } from '../../world/travel';
import type { Draft, Source, Take } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import type { Holdings, Want } from './holdings';
import { Load, type Parcel } from './parcel';
import { nextGroup, type Offer, type Way } from './stacks';
import { handiestLoans } from './tools';
import type { Walker } from './walker';

/** Gets one stage's materials and tools to its work place, in as few and as short trips as will do. */
export class Trips {
  readonly wants: Want[] = [];
  /** A source of which too little could be found. */
  wanting: Source | undefined = undefined;
  private centre: Point | undefined;

  constructor(
    private readonly search: JobSearch,
    private readonly holdings: Holdings,
    private readonly walker: Walker,
    private readonly draft: Draft,
    /** Where the work is done. Undefined for wherever the agent is once it has everything. */
    public stand: Point | undefined,
  ) {
    this.centre = draft.centre;
    this.addWants(draft);
    // Work that has no place of its own goes on where it was begun.
    this.centre ??= this.wants.flatMap((want) => want.parcels).find((parcel) => parcel.deliveredTo)?.deliveredTo;
    this.stand ??= this.centre && approach(walker.place, walker.at, this.centre);
  }

  /** False if a stack that the counts relied on cannot be had, or there are too many trips to plan. */
  make(): boolean {
    const { walker, wants } = this;
    const fetches = wants.some((want) => this.toFetch(want) > 0);
    const load = fetches ? walker.load.copy() : undefined;
    const fits = (want: Want): boolean =>
      this.toFetch(want) === 0 || (load?.takes(want.source.item, this.toFetch(want)) ?? false);
    if (wants.every(fits)) {
      this.carryAhead(fits, fetches);
      return this.oneTrip(false);
    }
    const bare = new Load(walker.agent.carry);
    const carried = (want: Want): number =>
      this.toFetch(want) + want.parcels.reduce((sum, parcel) => sum + (parcel.inHand ? parcel.quantity : 0), 0);
    return wants.every((want) => bare.takes(want.source.item, carried(want)))
      ? this.oneTrip(true)
      : this.severalTrips();
  }

  /** Materials first, so that a tool can come from a stack that is visited anyway. */
  private addWants(draft: Draft, fits?: (want: Want) => boolean, lends = true): void {
    const { holdings, wants, walker, search } = this;
    const ahead = draft !== this.draft;
    const add = (want: Want, known: boolean): void => {
      if (!fits || ((want.take || this.toFetch(want) > 0) && fits(want))) wants.push(want);
      else if (!known) holdings.putBack(want);
    };
    for (const take of draft.takes) {
      const { source, demand, quantity, parcels } = take;
      if (!demand.consume || quantity === 0 || (ahead && !this.worthCarrying(take))) continue;
      const want = holdings.want(source, quantity, take, demand.onAgent, ahead);
      // Each reservation is taken along or left on its own, as it will be when this stage is planned for real.
      if (ahead && parcels && parcels.length > 1)
        for (const parcel of parcels) add({ ...want, parcels: [parcel] }, true);
      else add(want, parcels !== undefined);
    }
    if (!lends) return;
    const way = { from: walker.at, to: this.stand ?? walker.at };
    const { takes } = draft;
    for (let first = 0, end = 1; first < takes.length; first = end++) {
      const { demand } = takes[first];
      if (demand.consume) continue;
      for (let units = takes[first].quantity; units < demand.quantity && end < takes.length; end++) {
        if (takes[end].demand === demand) units += takes[end].quantity;
      }
      const lent =
        end - first === 1 ? [takes[first]] : takes.slice(first, end).filter((take) => take.demand === demand);
      for (const { source, quantity } of handiestLoans(search, { holdings, draft: this.draft, wants, way }, lent)) {
        let missing = quantity;
        for (const want of wants)
          if (want.source === source && !want.take && want.onAgent === demand.onAgent) missing -= want.quantity;
        if (missing <= 0 || (ahead && !(demand.onAgent && this.worthLending(source, draft, quantity)))) continue;
        const want = holdings.want(source, missing, undefined, demand.onAgent, ahead);
        if (want.missing > 0 && source.used > 0) holdings.borrow(want, draft, wants, way);
        add(want, false);
      }
    }
  }

  /** Adds what later stages at the same place will want, as far as there is room. */
  private carryAhead(fits: (want: Want) => boolean, lends: boolean): void {
    const { centre, draft, walker, search } = this;
    for (let order = draft.order + 1; centre && order < Math.min(search.stages.length, draft.order + 16); order++) {
      const later = search.stages[order];
      if (
        later.takes.length > 0 &&
        later.kind === 'work' &&
        later.centre &&
        samePoint(later.centre, centre) &&
        walker.agent === draft.worker
      )
        this.addWants(later, fits, lends);
    }
  }

  private worthCarrying({ source, demand }: Take): boolean {
    const isTool = this.wants.some((want) => !want.take && want.source.item === source.item);
    return (
      source.born < this.draft.order &&
      source.kind !== 'taken' &&
      source.kind !== 'promised' &&
      !demand.onAgent &&
      !isTool
    );
  }

  private worthLending({ kind, amount, used, takes }: Source, later: Draft, quantity: number): boolean {
    if (kind !== 'stock' || later.worker !== this.walker.agent || amount - used < quantity) return false;
    if (takes.some((take) => take.parcels && take.draft.order > later.order)) return false;
    // A tool is reserved until it is in hand, so the last one is left for whoever needs it sooner.
    return amount - used > quantity || this.search.world.openJobs <= 1;
  }

  private isThere(parcel: Parcel, want: Want): boolean {
    return (
      !want.onAgent &&
      !(this.draft.kind === 'haul' && this.draft.facility) &&
      parcel.deliveredTo !== undefined &&
      this.centre !== undefined &&
      samePoint(parcel.deliveredTo, this.centre)
    );
  }

  private toFetch(want: Want): number {
    let units = want.missing;
    for (const parcel of want.parcels) if (!parcel.inHand && !this.isThere(parcel, want)) units += parcel.quantity;
    return units;
  }

  private parcels(passes: (parcel: Parcel, want: Want) => boolean): Parcel[] {
    const found: Parcel[] = [];
    for (const want of this.wants) for (const parcel of want.parcels) if (passes(parcel, want)) found.push(parcel);
    return found;
  }

  /** Offers for all that is still missing, or undefined if there are too few. */
  private offers(way: Way): Offer[] | undefined {
    const offers: Offer[] = [];
    const { wants, walker, draft } = this;
    for (const want of wants) {
      const { source } = want;
      if (want.missing === 0 || offers.some((offer) => offer.source === source)) continue;
      let missing = 0;
      for (const each of wants) if (each.source === source) missing += each.missing;
      if (
        source.pool &&
        this.holdings.stacks.cover(
          source,
          missing,
          way,
          walker.time + draft.span,
          offers,
          this.holdings.visited(wants),
        ) === 0
      )
        continue;
      this.holdings.acceptFirst(offers, wants);
      this.wanting = source;
      return undefined;
    }
    return offers;
  }

  private oneTrip(shed: boolean): boolean {
    const { walker, stand } = this;
    const offers = this.offers({ from: walker.at, to: stand ?? walker.at });
    if (!offers) return false;
    this.collect(
      this.parcels((parcel, want) => !parcel.inHand && !this.isThere(parcel, want)),
      offers,
      shed,
    );
    this.unload(this.parcels((parcel, want) => parcel.inHand && !want.onAgent));
    return true;
  }

  private severalTrips(): boolean {
    const { walker, holdings, search } = this;
    const offers = this.offers({ from: this.stand ?? walker.at, to: this.stand ?? walker.at });
    if (!offers) return false;
    holdings.acceptFirst(offers, this.wants);
    const cargo = this.parcels((parcel, want) => !want.onAgent && !parcel.inHand && !this.isThere(parcel, want));
    this.centre ??= cargo[0]?.at ?? walker.at;
    this.stand ??= approach(walker.place, walker.at, this.centre);
    const kit = this.parcels((_, want) => want.onAgent);
    let aboard = this.parcels((parcel, want) => parcel.inHand && !want.onAgent);
    walker.shed([...kit, ...aboard], walker.at);
    const withKit = new Load(walker.agent.carry);
    for (const parcel of kit) if (parcel.inHand) withKit.add(parcel.source.item, parcel.quantity);
    if (cargo.some((parcel) => withKit.room(parcel.source.item) < 1))
      walker.drop(kit.filter((parcel) => parcel.inHand));
    let rest = kit.filter((parcel) => !parcel.inHand);
    while (cargo.length + aboard.length + rest.length > 0) {
      if (--search.fuel < 0) return false;
      const load = walker.load.copy();
      const batch = this.pack(cargo, load);
      // Nothing is left to wait for once the hands are empty, even if the kit is at the very limit.
      const last =
        cargo.length === 0 &&
        (rest.every((parcel) => load.takes(parcel.source.item, parcel.quantity)) || batch.length + aboard.length === 0);
      this.collect(last ? [...batch, ...rest] : batch, [], false);
      this.unload([...aboard, ...batch]);
      aboard = [];
      if (last) rest = [];
    }
    return true;
  }

  /** Takes from the front of `cargo` what fits in one load. */
  private pack(cargo: Parcel[], load: Load): Parcel[] {
    const batch: Parcel[] = [];
    for (let at = 0; at < Math.min(cargo.length, 64); at++) {
      const parcel = cargo[at];
      const room = load.room(parcel.source.item);
      if (room < 1) continue;
      const taken = room < parcel.quantity ? this.holdings.part(parcel, room) : cargo.splice(at--, 1)[0];
      if (taken !== parcel) {
        const want = this.wants.find((each) => each.source === parcel.source && each.parcels.includes(parcel));
        want?.parcels.push(taken);
        want?.take?.parcels?.push(taken);
      }
      load.add(taken.source.item, taken.quantity);
      batch.push(taken);
    }
    return batch;
  }

  /** Picks up these parcels, and one offer of each group, by the shortest way to the work place. */
  private collect(parcels: readonly Parcel[], offers: Offer[], shed: boolean): void {
    const { walker, holdings, wants, search } = this;
    if (parcels.length + offers.length === 0) return;
    const chosen = offers.length;
    for (const parcel of parcels) {
      const pile = offers.find((offer, at) => at >= chosen && offer.parcels?.[0].pile === parcel.pile);
      if (pile) pile.parcels?.push(parcel);
      else {
        const stand = approach(walker.place, walker.at, parcel.at) ?? parcel.at;
        const group = nextGroup(offers);
        offers.push({
          stand,
          group,
          penalty: 0,
          source: parcel.source,
          lot: undefined,
          parcels: [parcel],
          quantity: 0,
          cost: 0,
        });
      }
    }
    const tour = search.attempt.shop.tours.order(walker.place, walker.at, this.stand, offers);
    if (shed)
      walker.shed(
        this.parcels(() => true),
        tour[0].stand,
      );
    const piles = tour.map((offer) => offer.parcels?.[0].pile ?? offer.lot);
    for (const offer of tour) if (offer.quantity > 0) holdings.accept(offer, wants);
    const lying = chosen > 0 ? this.parcels((parcel, want) => !parcel.inHand && !this.isThere(parcel, want)) : parcels;
    tour.forEach((offer, at) => {
      const picked = lying.filter(({ pile }) => pile === piles[at]);
      if (picked.length > 0) walker.pick(picked, offer.stand);
    });
  }

  private unload(cargo: readonly Parcel[]): void {
    this.stand ??= this.walker.at;
    this.centre ??= this.stand;
    if (cargo.length > 0) this.walker.deliver(cargo, this.stand, this.centre);
  }
}
