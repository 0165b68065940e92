import { grow, NOTHING } from '../../model/lists';
import { type Point, samePoint } from '../../model/space';
import { approach } from '../../world/travel';
import type { Draft, Source, Take } from '../stages/draft';
import { isDelivered } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import type { Holdings, Want } from './holdings';
import type { Load, Parcel } from './parcel';
import type { Way } from './stacks';
import { handiestLoans, hasOneLender } from './tools';
import type { Walker } from './walker';

const MOST_STAGES_AHEAD = 15;

/** What one stage's trips have to bring: its own materials and tools, and those of later stages that fit. */
export class Manifest {
  readonly wants: Want[] = [];
  /** The middle of the work place, and where to stand there. Undefined for wherever the agent is once it has everything. */
  centre: Point | undefined;
  stand: Point | undefined;
  /** The agent's load once it has fetched the wants that fit so far. Undefined if there is nothing to fetch. */
  private load: Load | undefined = undefined;

  constructor(
    readonly search: JobSearch,
    readonly holdings: Holdings,
    readonly walker: Walker,
    readonly draft: Draft,
    stand: Point | undefined,
  ) {
    this.centre = draft.centre;
    this.stand = stand;
    this.addMaterials(draft);
    this.addTools(draft);
    // Work that has no place of its own goes on where it was begun.
    this.centre ??= this.wants.flatMap(({ parcels }) => parcels).find(({ deliveredTo }) => deliveredTo)?.deliveredTo;
    this.stand ??= this.centre && approach(walker.place, walker.at, this.centre);
  }

  get way(): Way {
    return { from: this.walker.at, to: this.stand ?? this.walker.at };
  }

  /** Known once `fitsInOneLoad` has been asked. */
  get fetches(): boolean {
    return this.load !== undefined;
  }

  /** Whether all of the stage's own wants fit beside what the agent holds. */
  fitsInOneLoad(): boolean {
    for (const want of this.wants) {
      if (this.toFetch(want) > 0) this.load ??= this.walker.load.copy();
      if (!this.fits(want)) return false;
    }
    return true;
  }

  /** Adds what later stages will want at the same place or in hand, as far as there is room. */
  carryAhead(): void {
    const { centre, draft, fetches } = this;
    const { stages } = this.search;
    for (let order = draft.order + 1; order < stages.length && order <= draft.order + MOST_STAGES_AHEAD; order++) {
      const later = stages[order];
      if (later.kind !== 'work') continue;
      const isHere = centre !== undefined && later.centre !== undefined && samePoint(later.centre, centre);
      this.addMaterials(later, isHere);
      if (fetches && isHere) this.addTools(later);
    }
  }

  toFetch(want: Want): number {
    let units = want.missing;
    for (const parcel of want.parcels) if (this.isAway(parcel, want)) units += parcel.quantity;
    return units;
  }

  /** The parcels that are neither in hand nor at the work place. */
  away(): readonly Parcel[] {
    let found: readonly Parcel[] = NOTHING;
    for (const want of this.wants)
      for (const parcel of want.parcels) if (this.isAway(parcel, want)) found = grow(found, parcel);
    return found;
  }

  /** The parcels in hand that belong at the work place. */
  aboard(): readonly Parcel[] {
    let found: readonly Parcel[] = NOTHING;
    for (const { onAgent, parcels } of this.wants) {
      if (!onAgent) for (const parcel of parcels) if (parcel.inHand) found = grow(found, parcel);
    }
    return found;
  }

  isAway({ inHand, deliveredTo }: Parcel, { onAgent }: Want): boolean {
    return !inHand && !isDelivered(this.draft, deliveredTo, onAgent, this.centre);
  }

  /** They come before tools, so that a tool can come from a stack that is visited anyway. */
  private addMaterials(draft: Draft, isHere = true): void {
    const ahead = draft !== this.draft;
    for (const take of draft.takes) {
      const { source, demand, quantity, parcels } = take;
      if (!demand.consume || quantity === 0 || (ahead && !this.worthCarrying(take, isHere))) continue;
      const want = this.holdings.want(source, quantity, take, demand.onAgent, ahead);
      // Each reservation is taken along or left on its own, as it will be when this stage is planned for real.
      if (ahead && parcels && parcels.length > 1)
        for (const parcel of parcels) this.add({ ...want, parcels: [parcel] });
      else if (!this.add(want) && !parcels) this.holdings.putBack(want);
    }
  }

  private addTools(draft: Draft): void {
    const { takes } = draft;
    for (let first = 0, end = 1; first < takes.length; first = end++) {
      const take = takes[first];
      const { demand } = take;
      if (demand.consume) continue;
      for (let units = take.quantity; units < demand.quantity && end < takes.length; end++) {
        if (takes[end].demand === demand) units += takes[end].quantity;
      }
      if (end - first === 1 && hasOneLender(this.search, take)) this.addTool(take, take.source, take.quantity);
      else {
        const lent = takes.slice(first, end).filter((each) => each.demand === demand);
        for (const { source, quantity } of handiestLoans(this, lent)) this.addTool(take, source, quantity);
      }
    }
  }

  private addTool({ draft, demand: { onAgent } }: Take, source: Source, quantity: number): void {
    const { holdings, wants } = this;
    const ahead = draft !== this.draft;
    let missing = quantity;
    for (const want of wants)
      if (want.source === source && !want.take && want.onAgent === onAgent) missing -= want.quantity;
    if (missing <= 0 || (ahead && !(onAgent && this.worthLending(source, draft, quantity)))) return;
    const want = holdings.want(source, missing, undefined, onAgent, ahead);
    if (want.missing > 0 && source.used > 0) holdings.borrow(want, draft, wants, this.way);
    if (!this.add(want)) holdings.putBack(want);
  }

  /** One for a later stage is added only if there is room, and a tool only if it is not in hand already. */
  private add(want: Want): boolean {
    const added = !want.ahead || ((want.take !== undefined || this.toFetch(want) > 0) && this.fits(want));
    if (added) this.wants.push(want);
    return added;
  }

  private fits(want: Want): boolean {
    const units = this.toFetch(want);
    return units === 0 || (this.load?.takes(want.source.item, units) ?? false);
  }

  private worthCarrying({ source: { born, kind, item }, demand, draft }: Take, isHere: boolean): boolean {
    if (born >= this.draft.order || kind === 'taken' || kind === 'promised') return false;
    // What must be in hand is carried only by the one who will use it, and only if it is fetching some of that anyway.
    const isFetched = (want: Want): boolean => want.source.item === item && !want.ahead && this.toFetch(want) > 0;
    if (demand.onAgent ? draft.worker !== this.walker.agent || !this.wants.some(isFetched) : !isHere) return false;
    for (const { take, source } of this.wants) if (!take && source.item === item) return false;
    return true;
  }

  private worthLending({ kind, amount, used, takes }: Source, later: Draft, quantity: number): boolean {
    if (kind !== 'stock' || later.worker !== this.walker.agent || amount - used < quantity) return false;
    for (const take of takes) if (take.parcels && take.draft.order > later.order) return false;
    // A tool is reserved until it is in hand, so the last one is left for whoever needs it sooner.
    return amount - used > quantity || this.search.world.openJobs <= 1;
  }
}
