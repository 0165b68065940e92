import { type Point, samePoint } from '../../model/space';
import { approach } from '../../world/travel';
import { heldIn } from '../stages/allocate';
import type { Draft, Source } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import type { Holdings, Want } from './holdings';
import { Load, type Parcel } from './parcel';
import type { Offer, Way } from './stacks';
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
    const load = walker.load.copy();
    const fetches = wants.some((want) => this.toFetch(want) > 0);
    const fits = (want: Want): boolean =>
      this.toFetch(want) === 0 || (fetches && load.takes(want.source.item, this.toFetch(want)));
    if (wants.every(fits)) {
      this.carryAhead(fits);
      return this.oneTrip(false);
    }
    const bare = new Load(walker.agent.carry);
    const carried = (want: Want): number =>
      this.toFetch(want) + want.parcels.reduce((sum, parcel) => sum + (parcel.inHand ? parcel.quantity : 0), 0);
    return wants.every((want) => bare.takes(want.source.item, carried(want)))
      ? this.oneTrip(true)
      : this.severalTrips();
  }

  private addWants(draft: Draft, fits?: (want: Want) => boolean): void {
    const { holdings, wants } = this;
    const ahead = draft !== this.draft;
    for (const take of draft.takes) {
      const { source, demand } = take;
      const { onAgent, consume } = demand;
      if (take.quantity === 0 || (ahead && !this.worthCarrying(source, draft, onAgent, consume))) continue;
      if (!consume && wants.some((want) => want.source === source && !want.take && want.onAgent === onAgent)) continue;
      const known = take.parcels !== undefined;
      const quantity = consume ? take.quantity : heldIn(source, draft, onAgent);
      const want = holdings.want(source, quantity, consume ? take : undefined, onAgent, ahead);
      if (!consume && want.missing > 0) holdings.borrow(want, draft);
      if (!fits || ((consume || this.toFetch(want) > 0) && fits(want))) wants.push(want);
      else if (!known) holdings.putBack(want);
    }
  }

  /** Adds what later stages at the same place will want, as far as there is room. */
  private carryAhead(fits: (want: Want) => boolean): void {
    const { centre, draft, walker, search } = this;
    for (let order = draft.order + 1; centre && order < Math.min(search.stages.length, draft.order + 16); order++) {
      const later = search.stages[order];
      if (later.kind === 'work' && later.centre && samePoint(later.centre, centre) && walker.agent === draft.worker)
        this.addWants(later, fits);
    }
  }

  private worthCarrying(source: Source, later: Draft, onAgent: boolean, consume: boolean): boolean {
    if (source.born >= this.draft.order || source.kind === 'lent' || source.kind === 'taken') return false;
    if (consume) return !onAgent && source.holds.length === 0;
    // A tool is reserved until it is in hand, so the last one is left for whoever needs it sooner.
    const plenty = source.amount > heldIn(source, later) || this.search.world.openJobs <= 1;
    return onAgent && source.used === 0 && later.worker === this.walker.agent && source.kind === 'stock' && plenty;
  }

  private isThere(parcel: Parcel, want: Want): boolean {
    return (
      !want.onAgent &&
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
      if (source.pool && this.holdings.stacks.cover(source, missing, way, walker.time + draft.span, offers) === 0)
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
    const chosen = offers.length;
    for (const parcel of parcels) {
      const pile = offers.find((offer, at) => at >= chosen && offer.parcels?.[0].pile === parcel.pile);
      if (pile) pile.parcels?.push(parcel);
      else {
        const stand = approach(walker.place, walker.at, parcel.at) ?? parcel.at;
        const group = (offers.at(-1)?.group ?? -1) + 1;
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
    for (const offer of tour) {
      const { pile } = offer.parcels?.[0] ?? { pile: offer.lot };
      if (offer.quantity > 0) holdings.accept(offer, wants);
      const picked =
        offer.quantity > 0
          ? this.parcels((parcel, want) => parcel.pile === pile && !parcel.inHand && !this.isThere(parcel, want))
          : (offer.parcels as Parcel[]).filter((parcel) => !parcel.inHand);
      if (picked.length > 0) walker.pick(picked, offer.stand);
    }
  }

  private unload(cargo: readonly Parcel[]): void {
    this.stand ??= this.walker.at;
    this.centre ??= this.stand;
    if (cargo.length > 0) this.walker.deliver(cargo, this.stand, this.centre);
  }
}
