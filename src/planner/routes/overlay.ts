import { levelFor } from '../../agents/skills';
import type { Item } from '../../model/book';
import { NOTHING, removeAt } from '../../model/lists';
import type { Point } from '../../model/space';
import { isOutcome } from '../../model/steps';
import { buildEffect } from '../../outcomes/build';
import { modifiersAt, withChange } from '../../world/active-modifiers';
import { itemGrade } from '../../world/asked';
import { snap } from '../../world/clock';
import type { Job, Reservation } from '../../world/job-records';
import { Place, type Pool } from '../../world/place';
import type { ActiveModifier, Agent, Entity, Stack, Stop, Thing } from '../../world/records';
import { type Measure, SpatialIndex } from '../../world/spatial-index';
import { byStack, type Share, unitsOf } from '../../world/stock';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { bookAll, stopFor } from '../reserve';
import type { Source } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import type { Itinerary } from './itinerary';
import { loadOf, type RoutedStage } from './parcel';

/** What a job's stages so far will have changed, laid over the world. A stack is copied when it is first touched. */
export class Overlay {
  readonly job: Job;
  /** What the lead holds, and where it is. */
  readonly hands: Stack[] = [];
  at: Point;
  time: number;

  private levels: readonly number[];
  private xp: readonly (number | undefined)[];
  private readonly modifiers = new Map<Entity, readonly ActiveModifier[]>();
  private built: JobSearch['built'] = undefined;
  /** The nodes harvested, once for each harvest. */
  private readonly harvests: Thing[] = [];
  private readonly world: World;
  private readonly stacks = new Set<Stack>();
  private readonly copies = new Map<Stack, Stack>();
  /** Has the pools of products that the world has yet to see. */
  private readonly newPools = new Place('', undefined);
  private serial: number;

  constructor(
    private readonly first: JobSearch,
    private readonly lead: Agent,
  ) {
    this.world = first.world;
    this.job = { ...first.job, reservations: [], favoured: [], progress: new Map(first.job.progress) };
    this.at = first.start;
    this.levels = lead.levels;
    this.xp = lead.xp;
    this.time = this.world.now;
    this.serial = this.world.serial;
    for (const stack of lead.stacks) this.copyOf(stack);
    for (const { thing } of first.job.reservations) if (thing.type === 'stack') this.copyOf(thing);
  }

  /** Has a new search begin from here. */
  resume(search: JobSearch): void {
    search.clock = this.time;
    search.levels = this.levels;
    search.xp = this.xp;
    search.built = this.built;
    search.modifiers = [...this.modifiers].map(([subject, modifiers]) => ({ subject, modifiers }));
    search.harvested = new Map();
    for (const { id } of this.harvests) search.harvested.set(id, { count: (search.harvested.get(id)?.count ?? 0) + 1 });
  }

  modifiersOn(subject: Entity): readonly ActiveModifier[] {
    return this.modifiers.get(subject) ?? subject.modifiers;
  }

  pools({ index }: Item): readonly Pool[] {
    const real = this.job.place.itemIndexes[index]?.pools ?? NOTHING;
    const added = this.newPools.itemIndexes[index]?.pools;
    return added ? [...real, ...added].sort((a, b) => a.level - b.level) : real;
  }

  free(stack: Stack): number {
    if (this.stacks.has(stack)) return stack.quantity - unitsOf(this.reservationsOn(stack));
    return this.copies.has(stack) ? 0 : this.world.ledger.free(stack);
  }

  freeIn(pool: Pool): number {
    let { free } = pool;
    for (const stack of this.copies.keys()) if (stack.pool === pool) free -= this.world.ledger.free(stack);
    for (const stack of this.stacks) if (stack.pool === pool) free += this.free(stack);
    return free;
  }

  /** What the pool's index of lying stacks will answer. */
  nearest(pool: Pool, to: Point, count: number, measure?: Measure<Stack>, from?: Point): Stack[] {
    const index = new SpatialIndex<Stack>();
    for (const stack of [...pool.lying.nearest(to, count + this.copies.size, measure, from), ...this.stacks])
      if (stack.pool === pool && stack.holder !== this.lead && this.free(stack) > 0) index.add(stack);
    return index.nearest(to, count, measure, from);
  }

  reserve(job: Job, kind: Reservation['kind'], thing: Thing, quantity: number, use: Reservation['use']): Reservation {
    const reservation: Reservation = {
      job,
      kind,
      thing: thing.type === 'stack' ? this.copyOf(thing) : thing,
      quantity,
      use,
    };
    job.reservations.push(reservation);
    return reservation;
  }

  /** Lets go of the materials that a plan has no use for. */
  trim({ sources }: JobSearch): void {
    for (const reservation of this.job.reservations) {
      if (reservation.thing.type !== 'stack') continue;
      reservation.quantity =
        sources.get(reservation.thing.item)?.find((source) => source.reservation === reservation)?.used ?? 0;
    }
    this.release(({ quantity }) => quantity === 0);
  }

  /** Reserves for a plan and carries out its first stage. */
  play(search: JobSearch, { bookings, routedStages: [routed] }: Itinerary): void {
    const { job } = this;
    const { draft } = routed;
    job.reservations = [];
    // A search takes its harvests in the order of these reservations, and counts those that are done among them.
    for (const node of this.harvests) this.reserve(job, 'harvest', node, 1, 'later');
    bookAll(this, job, search.stages, bookings, true);
    let { centre } = draft;
    for (const stop of routed.stops.map(stopFor)) {
      if (stop.type === 'deliver') centre ??= stop.at;
      this.visit(stop, centre);
    }
    for (const { thing, kind, quantity, use } of job.reservations) {
      if (thing.type !== 'stack' || kind !== 'material' || use !== 'now') continue;
      thing.quantity -= quantity;
      if (thing.quantity === 0 && thing.holder) removeAt(this.hands, this.hands.indexOf(thing));
    }
    this.release(({ kind, use }) => kind === 'tool' || (kind === 'material' && use === 'now'));
    if (!job.target) job.home ??= search.anchor;
    this.time = routed.end;
    const at = draft.worker ? this.at : (draft.centre ?? search.anchor);
    const older = job.reservations.splice(0);
    for (const source of draft.made) if (!source.item.spoils) this.make(source, draft.worker, at);
    job.reservations.push(...older);
    for (const source of draft.made) if (source.item.spoils) this.make(source, draft.worker, at);
    for (const reservation of job.reservations) reservation.use = 'later';
    this.finish(routed);
  }

  private visit({ type, at, reservations }: Stop, centre: Point | undefined): void {
    this.at = at;
    if (type === 'shed') {
      for (const stack of [...this.hands]) {
        const idle = this.reservationsOn(stack).filter(({ use }) => use === 'later');
        const quantity = this.free(stack) + unitsOf(idle);
        if (quantity > 0) this.move({ stack, quantity, reservations: idle }, undefined);
      }
    }
    for (const share of byStack(reservations)) {
      if (type === 'deliver') this.move(share, undefined).deliveredTo = centre;
      else if (type === 'pick' ? !share.stack.holder : share.stack.holder)
        this.move(share, type === 'pick' ? this.lead : undefined);
    }
    if (type === 'pick')
      this.release((reservation) => reservation.use === 'ahead' && reservations.includes(reservation));
  }

  private finish({ draft, end }: RoutedStage): void {
    const { job } = this;
    job.cursor = draft.after ?? job.cursor;
    job.facility = draft.keeps;
    job.progress?.delete(draft.maker);
    if (draft.harvests && draft.target?.type === 'node') this.harvests.push(draft.target);
    for (const outcome of draft.outcomes)
      if (isOutcome(outcome, buildEffect) && draft.target?.type === 'element')
        this.built = { site: draft.target, kind: outcome.params };
    for (const { subject, change } of draft.changes)
      this.modifiers.set(subject, withChange(modifiersAt(this.modifiersOn(subject), end), change, end));
    for (const skill of draft.trains) {
      const { index } = skill;
      const xp = (this.xp[index] ?? 0) + draft.span * skill.xpPerSecond;
      this.xp = Object.assign([...this.xp], { [index]: xp });
      this.levels = Object.assign([...this.levels], { [index]: levelFor(skill, xp, this.levels[index]) });
    }
  }

  private make({ item, level, amount, intoHands }: Source, worker: Agent | undefined, at: Point): void {
    const { job, lead } = this;
    const holder = intoHands && worker && loadOf(lead.carry, this.hands).takes(item, amount) ? lead : undefined;
    const faction = job.faction ?? holder?.faction;
    const grade = itemGrade(this.world.asked, item, level);
    const pool =
      this.pools(item).find((each) => each.level === grade && each.faction === faction && each.owner === undefined) ??
      this.newPools.pool(item, grade, faction, undefined);
    const expiry = item.spoils && { time: snap(this.time + item.spoils.after) };
    for (let left = amount; left > 0; left -= item.stack) {
      const quantity = Math.min(left, item.stack);
      // Only the fields that planning reads. It has no id until it exists.
      const stack = { type: 'stack', id: '', serial: this.serial++, place: job.place, item, level, pool, expiry };
      this.reserve(job, 'material', this.put({ ...stack, quantity } as Stack, holder, at), quantity, 'later');
    }
  }

  private move({ stack, quantity, reservations }: Share, holder: Agent | undefined): Stack {
    const moved = quantity === stack.quantity ? stack : { ...stack, quantity, serial: this.serial++ };
    if (moved !== stack) stack.quantity -= quantity;
    else if (stack.holder) removeAt(this.hands, this.hands.indexOf(stack));
    for (const reservation of reservations) reservation.thing = moved;
    moved.deliveredTo = undefined;
    return this.put(moved, holder, this.at);
  }

  private put(stack: Stack, holder: Agent | undefined, at: Point): Stack {
    stack.holder = holder;
    stack.at = at;
    if (holder) this.hands.push(stack);
    this.stacks.add(stack);
    return stack;
  }

  /** The copy leaves out what other jobs have reserved. */
  private copyOf(stack: Stack): Stack {
    const known = this.stacks.has(stack) ? stack : this.copies.get(stack);
    if (known) return known;
    const { world, lead, first } = this;
    const quantity = stack.quantity - unitsOf(world.ledger.on(stack).filter(({ job }) => job !== first.job));
    const copy = this.put({ ...stack, quantity }, stack.holder === lead ? lead : undefined, positionOf(world, stack));
    this.copies.set(stack, copy);
    return copy;
  }

  private reservationsOn(stack: Stack): Reservation[] {
    return this.job.reservations.filter(({ thing }) => thing === stack);
  }

  private release(drops: (reservation: Reservation) => boolean): void {
    this.job.reservations = this.job.reservations.filter((reservation) => !drops(reservation));
  }
}
