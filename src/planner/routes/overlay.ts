import { levelFor } from '../../agents/skills';
import type { Item } from '../../model/book';
import { removeAt } from '../../model/lists';
import type { Point } from '../../model/space';
import { isOutcome } from '../../model/steps';
import { build } from '../../outcomes';
import type { Claim, Job } from '../../world/job-records';
import { changed, marksAt } from '../../world/marks';
import { Place, type Pool } from '../../world/place';
import type { Agent, Entity, Lot, Mark, Stop, Thing } from '../../world/records';
import { type Measure, SpatialIndex } from '../../world/spatial-index';
import { byLot, type Share, unitsOf } from '../../world/stock';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
import { bookAll, stopFor } from '../reserve';
import type { Source } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import type { Itinerary } from './itinerary';
import { type Leg, loadOf } from './parcel';

/** What a job's stages so far will have changed, laid over the world. A stack is copied when it is first touched. */
export class Overlay {
  readonly job: Job;
  /** What the lead holds, and where it is. */
  readonly hands: Lot[] = [];
  at: Point;
  time: number;

  private levels: readonly number[];
  private xp: readonly (number | undefined)[];
  private readonly marks = new Map<Entity, readonly Mark[]>();
  private built: JobSearch['built'] = undefined;
  /** The nodes harvested, once for each harvest. */
  private readonly harvests: Thing[] = [];
  private readonly world: World;
  private readonly lots = new Set<Lot>();
  private readonly copies = new Map<Lot, Lot>();
  /** Has the pools of products that the world has yet to see. */
  private readonly newPools = new Place('', undefined, undefined);
  private serial: number;

  constructor(
    private readonly first: JobSearch,
    private readonly lead: Agent,
  ) {
    this.world = first.world;
    this.job = { ...first.job, claims: [], favoured: [], progress: new Map(first.job.progress) };
    this.at = first.start;
    this.levels = lead.levels;
    this.xp = lead.xp;
    this.time = this.world.now;
    this.serial = this.world.serial;
    for (const lot of lead.lots) this.copyOf(lot);
    for (const { thing } of first.job.claims) if (thing.type === 'stack') this.copyOf(thing);
  }

  /** Has a new search begin from here. */
  resume(search: JobSearch): void {
    search.clock = this.time;
    search.levels = this.levels;
    search.xp = this.xp;
    search.built = this.built;
    search.marks = [...this.marks].map(([subject, marks]) => ({ subject, marks }));
    search.harvested = new Map();
    for (const { id } of this.harvests) search.harvested.set(id, { count: (search.harvested.get(id)?.count ?? 0) + 1 });
  }

  marksOf(subject: Entity): readonly Mark[] {
    return this.marks.get(subject) ?? subject.marks;
  }

  pools(item: Item): Pool[] {
    const pools = [this.job.place, this.newPools].flatMap(({ shelves }) => shelves[item.index]?.pools ?? []);
    return pools.sort((a, b) => a.level - b.level);
  }

  free(lot: Lot): number {
    if (this.lots.has(lot)) return lot.quantity - unitsOf(this.claimsOn(lot));
    return this.copies.has(lot) ? 0 : this.world.ledger.free(lot);
  }

  freeIn(pool: Pool): number {
    let { free } = pool;
    for (const lot of this.copies.keys()) if (lot.pool === pool) free -= this.world.ledger.free(lot);
    for (const lot of this.lots) if (lot.pool === pool) free += this.free(lot);
    return free;
  }

  /** What the pool's index of lying stacks will answer. */
  nearest(pool: Pool, to: Point, count: number, measure?: Measure<Lot>, from?: Point): Lot[] {
    const index = new SpatialIndex<Lot>();
    for (const lot of [...pool.lying.nearest(to, count + this.copies.size, measure, from), ...this.lots])
      if (lot.pool === pool && lot.holder !== this.lead && this.free(lot) > 0) index.add(lot);
    return index.nearest(to, count, measure, from);
  }

  reserve(job: Job, kind: Claim['kind'], thing: Thing, quantity: number, use: Claim['use']): Claim {
    const claim: Claim = { job, kind, thing: thing.type === 'stack' ? this.copyOf(thing) : thing, quantity, use };
    job.claims.push(claim);
    return claim;
  }

  /** Lets go of the materials that a plan has no use for. */
  trim({ sources }: JobSearch): void {
    for (const claim of this.job.claims) {
      if (claim.thing.type !== 'stack') continue;
      claim.quantity = sources.get(claim.thing.item)?.find((source) => source.claim === claim)?.used ?? 0;
    }
    this.release(({ quantity }) => quantity === 0);
  }

  /** Reserves for a plan and carries out its first stage. */
  play(search: JobSearch, { bookings, legs: [leg] }: Itinerary): void {
    const { job } = this;
    const { draft } = leg;
    job.claims = [];
    // A search takes its harvests in the order of these reservations, and counts those that are done among them.
    for (const node of this.harvests) this.reserve(job, 'harvest', node, 1, 'later');
    bookAll(this, job, search.stages, bookings, true);
    let { centre } = draft;
    for (const stop of leg.calls.map(stopFor)) {
      if (stop.type === 'deliver') centre ??= stop.at;
      this.visit(stop, centre);
    }
    for (const { thing, kind, quantity, use } of job.claims) {
      if (thing.type !== 'stack' || kind !== 'material' || use !== 'now') continue;
      thing.quantity -= quantity;
      if (thing.quantity === 0 && thing.holder) removeAt(this.hands, this.hands.indexOf(thing));
    }
    this.release(({ kind, use }) => kind === 'tool' || (kind === 'material' && use === 'now'));
    if (!job.target) job.home ??= search.anchor;
    this.time = leg.end;
    const older = job.claims.splice(0);
    for (const source of draft.made)
      this.make(source, draft.worker, draft.worker ? this.at : (draft.centre ?? search.anchor));
    job.claims.push(...older);
    for (const claim of job.claims) claim.use = 'later';
    this.finish(leg);
  }

  private visit({ type, at, claims }: Stop, centre: Point | undefined): void {
    this.at = at;
    if (type === 'shed') {
      for (const lot of [...this.hands]) {
        const idle = this.claimsOn(lot).filter(({ use }) => use === 'later');
        const quantity = this.free(lot) + unitsOf(idle);
        if (quantity > 0) this.move({ lot, quantity, claims: idle }, undefined);
      }
    }
    for (const share of byLot(claims)) {
      if (type === 'deliver') this.move(share, undefined).deliveredTo = centre;
      else if (type === 'pick' ? !share.lot.holder : share.lot.holder)
        this.move(share, type === 'pick' ? this.lead : undefined);
    }
    if (type === 'pick') this.release((claim) => claim.use === 'ahead' && claims.includes(claim));
  }

  private finish({ draft, end }: Leg): void {
    const { job } = this;
    job.cursor = draft.after ?? job.cursor;
    job.facility = draft.keeps;
    job.progress?.delete(draft.maker);
    if (draft.harvests && draft.target?.type === 'node') this.harvests.push(draft.target);
    for (const outcome of draft.outcomes)
      if (isOutcome(outcome, build) && draft.target?.type === 'element')
        this.built = { site: draft.target, kind: outcome.params };
    for (const { subject, change } of draft.changes)
      this.marks.set(subject, changed(marksAt(this.marksOf(subject), end), change, end));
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
    const pool =
      this.pools(item).find((each) => each.level === level && each.faction === faction && each.owner === undefined) ??
      this.newPools.pool(item, level, faction, undefined);
    const expiry = item.spoils && { time: this.time + item.spoils.after };
    for (let left = amount; left > 0; left -= item.stack) {
      const quantity = Math.min(left, item.stack);
      // Only the fields that planning reads. It has no id until it exists.
      const lot = { type: 'stack', id: '', serial: this.serial++, place: job.place, item, level, pool, expiry };
      this.reserve(job, 'material', this.put({ ...lot, quantity } as Lot, holder, at), quantity, 'later');
    }
  }

  private move({ lot, quantity, claims }: Share, holder: Agent | undefined): Lot {
    const moved = quantity === lot.quantity ? lot : { ...lot, quantity, serial: this.serial++ };
    if (moved !== lot) lot.quantity -= quantity;
    else if (lot.holder) removeAt(this.hands, this.hands.indexOf(lot));
    for (const claim of claims) claim.thing = moved;
    moved.deliveredTo = undefined;
    return this.put(moved, holder, this.at);
  }

  private put(lot: Lot, holder: Agent | undefined, at: Point): Lot {
    lot.holder = holder;
    lot.at = at;
    if (holder) this.hands.push(lot);
    this.lots.add(lot);
    return lot;
  }

  /** The copy leaves out what other jobs have reserved. */
  private copyOf(lot: Lot): Lot {
    const known = this.lots.has(lot) ? lot : this.copies.get(lot);
    if (known) return known;
    const { world, lead, first } = this;
    const quantity = lot.quantity - unitsOf(world.ledger.on(lot).filter(({ job }) => job !== first.job));
    const copy = this.put({ ...lot, quantity }, lot.holder === lead ? lead : undefined, positionOf(world, lot));
    this.copies.set(lot, copy);
    return copy;
  }

  private claimsOn(lot: Lot): Claim[] {
    return this.job.claims.filter(({ thing }) => thing === lot);
  }

  private release(drops: (claim: Claim) => boolean): void {
    this.job.claims = this.job.claims.filter((claim) => !drops(claim));
  }
}
