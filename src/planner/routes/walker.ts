import { grow, NOTHING } from '../../model/lists';
import type { Point } from '../../model/space';
import { snap } from '../../world/clock';
import type { Place } from '../../world/place';
import type { Agent, Element, Stack } from '../../world/records';
import { unitsOf } from '../../world/stock';
import { costBetween } from '../../world/travel';
import type { Holdings } from './holdings';
import { Load, loadOf, type Parcel, type PlannedStop, type RoutedStage } from './parcel';

/** An agent going through a plan on paper. It takes exactly the time that the real one will. */
export class Walker {
  load: Load;
  time: number;

  constructor(
    readonly agent: Agent,
    public at: Point,
    stacks: readonly Stack[],
    private routed: RoutedStage,
    private readonly holdings: Holdings,
    private readonly handling: number,
  ) {
    this.load = loadOf(agent.carry, stacks);
    this.time = routed.start;
  }

  begin(routed: RoutedStage): void {
    this.routed = routed;
    this.time = routed.start;
  }

  get place(): Place {
    return this.agent.place;
  }

  /** One stack. */
  pick(parcels: readonly Parcel[], at: Point): void {
    const pile = this.holdings.newPile();
    for (const parcel of parcels) {
      parcel.pile = pile;
      parcel.inHand = true;
      parcel.deliveredTo = undefined;
      this.load.add(parcel.source.item, parcel.quantity);
    }
    this.stop('pick', at, parcels, this.handling);
  }

  /** One kind of item at a time. */
  deliver(cargo: readonly Parcel[], at: Point, centre: Point, store?: Element): void {
    for (const parcel of cargo) parcel.deliveredTo = undefined;
    for (const { source, deliveredTo } of cargo) {
      if (deliveredTo) continue;
      let parcels: readonly Parcel[] = NOTHING;
      for (const parcel of cargo) if (parcel.source.item === source.item) parcels = grow(parcels, parcel);
      for (const parcel of parcels) parcel.deliveredTo = centre;
      this.stop('deliver', at, parcels, this.handling, store);
    }
    this.letGo(cargo);
  }

  drop(parcels: readonly Parcel[]): void {
    this.stop('drop', this.at, parcels, 0);
    this.letGo(parcels);
  }

  /** Puts down everything but `kept`, there. */
  shed(kept: readonly Parcel[], at: Point): void {
    this.stop('shed', at, NOTHING, 0);
    this.emptyHands(kept, at);
  }

  /** The same with no stop, for when another agent goes on with the plan and takes what it needs. */
  emptyHands(kept: readonly Parcel[], at: Point): void {
    this.letGo(this.holdings.parcels.filter((parcel) => parcel.inHand && !kept.includes(parcel)));
    this.holdings.shedAt ??= at;
    this.load = new Load(this.agent.carry);
    for (const parcel of kept) if (parcel.inHand) this.load.add(parcel.source.item, parcel.quantity);
  }

  stop(type: PlannedStop['type'], at: Point, parcels: readonly Parcel[], seconds: number, store?: Element): void {
    const start =
      at === this.at ? this.time : snap(this.time + costBetween(this.place, this.at, at) / this.agent.speed);
    this.at = at;
    this.time = snap(start + seconds);
    this.routed.stops.push({ type, at, parcels, store, quantity: unitsOf(parcels), start, end: this.time });
  }

  /** Parcels that were one stack in hand are one stack on the ground. */
  letGo(parcels: readonly Parcel[]): void {
    for (const { pile: held, inHand } of parcels) {
      if (!inHand) continue;
      const pile = this.holdings.newPile();
      for (const parcel of parcels) {
        if (parcel.pile !== held) continue;
        parcel.pile = pile;
        parcel.inHand = false;
        parcel.at = this.at;
        this.load.add(parcel.source.item, -parcel.quantity);
      }
    }
  }
}
