import type { Item } from '../../model/book';
import type { Point } from '../../model/space';
import type { PlannedUse } from '../../model/views';
import type { Reservation } from '../../world/job-records';
import type { Agent, Element, Stack, Stop } from '../../world/records';
import type { World } from '../../world/world';
import type { Draft, Source } from '../stages/draft';
import { WEIGHT_MARGIN } from '../stages/draft';

/** A stack that exists, or the number of one that the plan makes. */
export type Pile = Stack | number;

/** Particular units, and where the plan has got them to so far. */
export interface Parcel {
  readonly source: Source;
  /** Undefined for what an earlier stage makes. */
  readonly stack: Stack | undefined;
  readonly spoilsAt: number;
  quantity: number;
  /** Parcels with the same pile are in one stack, and are picked up together. */
  pile: Pile;
  at: Point;
  inHand: boolean;
  deliveredTo: Point | undefined;
  booking: Booking | undefined;
}

/** A reservation to make. */
export interface Booking {
  readonly source: Source;
  readonly stack: Stack;
  readonly quantity: number;
  readonly kind: 'material' | 'tool';
  readonly use: Reservation['use'];
  /** How many units of a tool a later stage will use up. */
  kept: number;
  /** When its units are used up, as a position among all the plan's demands. */
  turn: number;
  /** The reservations made for it. */
  reservations: readonly Reservation[];
}

/** A planned stop, with its times in game seconds. */
export interface PlannedStop {
  readonly type: Stop['type'];
  readonly at: Point;
  readonly parcels: readonly Parcel[];
  readonly store: Element | undefined;
  readonly quantity: number;
  readonly start: number;
  readonly end: number;
}

/** A stage, routed. */
export interface RoutedStage {
  readonly draft: Draft;
  readonly start: number;
  end: number;
  readonly stops: PlannedStop[];
  /** What it uses up and what it only holds. Kept only for a plan that will be shown. */
  materials: readonly PlannedUse[];
  tools: readonly PlannedUse[];
}

/** What an agent holds, against its limits. */
export class Load {
  weight = 0;
  /** Only for items that have a limit of their own. */
  private counts: Map<Item, number> | undefined = undefined;

  constructor(readonly carry: number) {}

  add(item: Item, quantity: number): this {
    this.weight += item.weight * quantity;
    if (item.carry < Infinity)
      this.counts = (this.counts ?? new Map<Item, number>()).set(item, this.count(item) + quantity);
    return this;
  }

  /** How many more units fit. */
  room(item: Item): number {
    const byWeight = item.weight > 0 ? Math.floor((this.carry + WEIGHT_MARGIN - this.weight) / item.weight) : Infinity;
    return Math.min(byWeight, item.carry - this.count(item));
  }

  /** Adds them only if they fit. */
  takes(item: Item, quantity: number): boolean {
    const fits = this.room(item) >= quantity;
    if (fits) this.add(item, quantity);
    return fits;
  }

  copy(): Load {
    const copy = new Load(this.carry);
    copy.weight = this.weight;
    copy.counts = this.counts && new Map(this.counts);
    return copy;
  }

  private count(item: Item): number {
    return this.counts?.get(item) ?? 0;
  }
}

export function loadOf(carry: number, stacks: readonly Stack[]): Load {
  const load = new Load(carry);
  for (const stack of stacks) load.add(stack.item, stack.quantity);
  return load;
}

/** What an agent holds, and what it is on its way to pick up. */
export function plannedLoad({ stacks, route }: Agent, carry: number): Load {
  const load = loadOf(carry, stacks);
  for (const { type, reservations } of route) {
    if (type === 'pick')
      for (const { thing, quantity } of reservations) if (thing.type === 'stack') load.add(thing.item, quantity);
  }
  return load;
}

/** Whether an agent can lift all that its route has it pick up. */
export function fitsRoute({ ledger }: World, agent: Agent): boolean {
  let load = loadOf(agent.carry, agent.stacks);
  for (const { type, reservations } of agent.route) {
    if (type === 'shed') {
      load = new Load(agent.carry);
      for (const stack of agent.stacks)
        for (const { job, use, quantity } of ledger.on(stack))
          if (job === agent.job && use !== 'later') load.add(stack.item, quantity);
    }
    for (const { thing, quantity } of reservations) {
      if (thing.type !== 'stack') continue;
      if (type !== 'pick') load.add(thing.item, -quantity);
      else if (!load.takes(thing.item, quantity)) return false;
    }
  }
  return true;
}
