import { grow, NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { snap } from '../../world/clock';
import type { Agent } from '../../world/records';
import { approach, positionOf } from '../../world/travel';
import { type Corrections, copyCorrections } from '../request';
import type { Draft, Source } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { turnAt } from '../stages/line';
import { nodeOf } from '../stages/seal';
import { handsOf } from '../stages/sources';
import { Holdings, type Want } from './holdings';
import { Manifest } from './manifest';
import type { Booking, Parcel, RoutedStage } from './parcel';
import type { Pickup } from './stacks';
import { Timeline } from './timeline';
import { makeTrips } from './trips';
import { Walker } from './walker';

// A stage that fetches more loads than this of what is yet to be made is timed by one of them.
const MOST_LOADS = 100;

/** Binds a plan's counts to stacks and routes: the first stage for real, and the others to tell how long they take. */
export class Itinerary {
  routedStages: readonly RoutedStage[] = NOTHING;
  readonly bookings: Booking[] = [];
  private readonly holdings: Holdings;
  private readonly timeline: Timeline;
  private walker: Walker | undefined = undefined;
  private time: number;

  constructor(private readonly search: JobSearch) {
    this.holdings = new Holdings(search);
    this.timeline = new Timeline(search);
    this.time = (search.overlay ?? search.request.from)?.time ?? search.world.now;
  }

  /** From now to the end of the last stage that was routed. */
  get duration(): number {
    const { routedStages, time, search } = this;
    return (routedStages.length > 0 ? routedStages[routedStages.length - 1].end : time) - search.world.now;
  }

  walk(thorough: boolean): boolean {
    const { stages } = this.search;
    if (this.search.request.batch) return this.reserveFrom(0);
    if (!this.route(stages[0])) return this.blame(stages[0]);
    const all =
      thorough || this.holdings.parcels.some((parcel) => parcel.spoilsAt < Infinity) || stages.some(makesPerishables);
    for (let order = 1; all && order < stages.length; order++)
      if (!this.route(stages[order])) return this.blame(stages[order]);
    return true;
  }

  private blame(draft: Draft): false {
    this.search.unroutable = draft;
    this.search.causes.blameMaker(draft.owner?.task, draft.order);
    return false;
  }

  private route(draft: Draft): boolean {
    const start = this.timeline.start(draft, this.time);
    if (start === undefined) return false;
    const routed: RoutedStage = {
      draft,
      start,
      end: start + (draft.repeats ? this.timeOfRepeats(draft.repeats) : draft.span),
      stops: [],
      materials: NOTHING,
      tools: NOTHING,
    };
    const walker = draft.worker && this.walkerFor(draft.worker, routed);
    let wants: readonly Want[] = NOTHING;
    const loads = walker ? loadsFromRepeats(this.search, draft, walker.agent) : 0;
    if (walker && loads > MOST_LOADS) {
      const stand = this.standFor(draft, walker) ?? walker.at;
      const trip = 2 * (distance(walker.at, stand) / walker.agent.speed + this.search.world.settings.handling);
      walker.stop('work', stand, NOTHING, draft.span);
      walker.time += (loads - 1) * trip;
      routed.end = walker.time;
    } else if (walker) {
      const manifest = new Manifest(this.search, this.holdings, walker, draft, this.standFor(draft, walker));
      const ending = makeTrips(manifest);
      if (ending !== 'done') return ending !== 'too-long' && this.recount(ending);
      walker.stop('work', manifest.stand as Point, NOTHING, draft.span);
      if (draft.order === 0 && !this.search.overlay) this.waitInLine(draft, walker, routed);
      routed.end = walker.time;
      wants = manifest.wants;
    }
    this.routedStages = grow(this.routedStages, routed);
    this.time = routed.end;
    for (const want of wants) {
      if (draft.order === 0) this.book(want);
      if (!this.finishWith(want, routed, wants)) return false;
    }
    if (draft.order === 0 && !this.reserveFrom(1)) return false;
    if (draft.repeats)
      for (const { parcels } of draft.takes) this.walker?.letGo(parcels?.filter(({ inHand }) => inHand) ?? NOTHING);
    for (const source of draft.made) {
      const at = (draft.repeats ? this.walker : walker)?.at ?? draft.centre ?? this.search.anchor;
      this.holdings.make(source, at, routed.end, draft.repeats ? Infinity : source.item.stack);
      if (source.intoHands) this.putInHands(source, walker);
    }
    return this.timeline.end(draft, nodeOf(this.search, draft), routed);
  }

  private waitInLine(draft: Draft, walker: Walker, { stops }: RoutedStage): void {
    const node = nodeOf(this.search, draft);
    if (!node && draft.facilities.length === 0) return;
    const work = stops[stops.length - 1];
    let { start } = work;
    for (const thing of node ? [node, ...draft.facilities] : draft.facilities)
      start = turnAt(this.search, thing, start);
    if (start === work.start || start === Infinity) return;
    walker.time = snap(start + draft.span);
    stops[stops.length - 1] = { ...work, start: snap(start), end: walker.time };
  }

  private timeOfRepeats({ from, times }: NonNullable<Draft['repeats']>): number {
    return times * (this.time - this.routedStages[from].start);
  }

  private finishWith(want: Want, routed: RoutedStage, all: readonly Want[]): boolean {
    if (!want.take) this.holdings.putBack(want);
    if (want.ahead) return true;
    for (const parcel of want.parcels) {
      if (parcel.spoilsAt <= routed.end) return this.spoiled(spoiltStock(all, routed.end) ?? parcel, routed.draft);
      if (want.take && parcel.inHand) this.walker?.letGo([parcel]);
      if (this.search.request.depth !== 'full') continue;
      const use = { item: parcel.source.item.name, quantity: parcel.quantity, stack: parcel.stack?.id || null };
      const last = routed.materials.at(-1);
      if (want.take && last?.item === use.item && !last.stack && !use.stack) last.quantity += use.quantity;
      else if (want.take) routed.materials = grow(routed.materials, use);
      else routed.tools = grow(routed.tools, use);
    }
    return true;
  }

  /** Chooses the stacks for all later stages, since a job's materials are reserved together or not at all. */
  private reserveFrom(first: number): boolean {
    const { holdings, search } = this;
    for (let order = first; order < search.stages.length; order++) {
      const draft = search.stages[order];
      for (const take of draft.takes) {
        const { source, demand, quantity } = take;
        if (!demand.consume || quantity === 0 || source.kind === 'made') continue;
        if (take.parcels?.every(({ booking }) => booking?.kind === 'material')) continue;
        const want = holdings.want(source, quantity, take, demand.onAgent, true);
        if (want.missing > 0) holdings.fill(want, false);
        if (want.missing > 0) {
          const near =
            search.request.batch?.at ??
            (draft.centre && approach(search.job.place, search.start, draft.centre)) ??
            search.start;
          const pickups: Pickup[] = [];
          const missing = holdings.stacks.cover(
            source,
            want.missing,
            { from: near, to: near },
            this.time,
            pickups,
            search.request.batch?.stacks ?? NOTHING,
          );
          holdings.acceptFirst(pickups, [want]);
          if (missing > 0) return this.recount(source);
        }
        this.book(want);
      }
    }
    return true;
  }

  private book({ take, ahead, parcels }: Want): void {
    const { stages } = this.search;
    const turn = take ? take.draft.order + take.draft.takes.indexOf(take) / take.draft.takes.length : stages.length;
    const kind = take ? 'material' : 'tool';
    const use = !ahead ? 'now' : take ? 'later' : 'ahead';
    for (const parcel of parcels) {
      const { source, stack, quantity, booking } = parcel;
      if (booking?.kind === 'tool') {
        booking.kept += quantity;
        booking.turn = Math.min(booking.turn, turn);
      }
      if (booking || !stack) continue;
      parcel.booking = { source, stack, quantity, kind, use, kept: 0, turn, reservations: NOTHING };
      this.bookings.push(parcel.booking);
    }
  }

  private putInHands(source: Source, walker: Walker | undefined): void {
    for (const parcel of source.bag ?? []) parcel.inHand = walker?.load.takes(source.item, parcel.quantity) ?? false;
  }

  private walkerFor(agent: Agent, routed: RoutedStage): Walker {
    const { search, holdings } = this;
    if (this.walker?.agent !== agent) {
      this.walker?.emptyHands(NOTHING, this.walker.at);
      if (agent !== search.lead) holdings.shedAt ??= search.start;
      const at = agent === search.lead ? search.start : positionOf(search.world, agent);
      const stacks = agent === search.lead ? handsOf(search) : agent.stacks;
      this.walker = new Walker(agent, at, stacks, routed, holdings, search.world.settings.handling);
    } else this.walker.begin(routed);
    return this.walker;
  }

  private standFor({ centre }: Draft, { place, at }: Walker): Point | undefined {
    const { search } = this;
    if (!centre || !place.grid) return centre;
    return search.attempt.planner.on.standFor(search, centre, at) ?? approach(place, at, centre) ?? centre;
  }

  private spoiled({ stack, source }: Parcel, { order, kind }: Draft): false {
    const { name } = source.item;
    if (source.kind === 'made') this.search.causes.blameMaker(this.search.stages[source.born].owner?.task, Infinity);
    this.search.causes.watchTravelTimes();
    this.watchCarriers();
    // Once the stack has gone, the counts may turn to something that keeps.
    this.search.causes.watchDrain(source.item);
    const { corrections } = this.search;
    // If the job's own would not last the stage even if it were new, making more is no use. It waits until that has gone.
    const wouldRemake =
      source.kind === 'own' && kind !== 'haul' && this.search.world.book.makers[source.item.index].length > 0;
    const isFutile = wouldRemake && order === 0 && this.duration >= (source.item.spoils?.after ?? Infinity) - 1e-9;
    this.search.causes.busy ||= isFutile;
    if (!stack || isFutile || (corrections?.excluded.has(stack) && order >= (corrections.forMakers.get(stack) ?? 0)))
      return this.search.fail({ code: 'missing-item', name, message: `The ${name} would spoil before it is used.` });
    return this.startAgain(({ excluded, forMakers }) => {
      excluded.add(stack);
      if (this.search.attempt.planner.hasMakers && source.kind !== 'taken') forMakers.set(stack, order);
    });
  }

  /** Stock that is being carried, or a tool that is in use, may be near enough by the time that it stops. */
  private watchCarriers(): void {
    const { causes, world } = this.search;
    for (const { stack, source } of this.holdings.parcels) {
      if (stack?.holder?.type === 'agent') causes.wakeBy(stack.holder.timer?.time ?? Infinity);
      for (const lent of source.pool?.lent ? source.pool.reserved.members : NOTHING)
        for (const { job } of world.ledger.on(lent)) causes.wakeBy(job.agent?.timer?.time ?? Infinity);
    }
  }

  /** Some of a pool that was counted cannot be reached or will not keep. */
  private recount({ pool, item }: Source): false {
    const { search } = this;
    const { stacks } = this.holdings;
    if (item.spoils) search.causes.watchTravelTimes();
    search.causes.watchAgents();
    search.causes.particular = true;
    search.causes.watch(search.job.place.wayKey);
    search.causes.watch(search.job.place.itemIndex(item).key);
    if (item.spoils) search.causes.watchDrain(item);
    const usable = pool && stacks.drawnFrom(pool);
    if (
      !pool ||
      usable === undefined ||
      usable >= (search.corrections?.usable.get(pool) ?? search.overlay?.freeIn(pool) ?? pool.free)
    ) {
      return search.fail({ code: 'unreachable', name: item.name, message: `There is no way to enough ${item.name}.` });
    }
    return this.startAgain((corrections) => {
      corrections.usable.set(pool, usable);
      if (stacks.cutOff) corrections.cutOff.add(pool);
    });
  }

  private startAgain(correct: (corrections: Corrections) => void): false {
    const { attempt } = this.search;
    attempt.corrections = copyCorrections(attempt.corrections);
    correct(attempt.corrections);
    this.search.choices.length = 0;
    return false;
  }
}

/** The oldest stock that will not keep is left out first, since fetching it may be why something newly made spoils too. */
function spoiltStock(wants: readonly Want[], time: number): Parcel | undefined {
  return wants
    .flatMap(({ ahead, parcels }) => (ahead ? [] : parcels))
    .filter(({ stack, spoilsAt }) => stack && spoilsAt <= time)
    .sort((a, b) => a.spoilsAt - b.spoilsAt)[0];
}

/** How many loads a stage must fetch of what far-off runs will have made. */
function loadsFromRepeats({ stages }: JobSearch, { takes }: Draft, { carry }: Agent): number {
  let loads = 0;
  for (const {
    source: { kind, born, item },
    quantity,
  } of takes)
    if (kind === 'made' && stages[born].repeats) loads += quantity / Math.min(item.carry, carry / item.weight);
  return Math.ceil(loads);
}

function makesPerishables({ made }: Draft): boolean {
  return made.some(({ item }) => item.spoils);
}
