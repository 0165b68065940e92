import type { Frame } from '../../model/agenda';
import type { Demand, Item, ModifierChange, ModifierCheck, Production, SkillCheck } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { type Point, samePoint } from '../../model/space';
import type { Outcome, Step } from '../../model/steps';
import type { Job, ModifierCondition, Reservation, Stage } from '../../world/job-records';
import type { Pool } from '../../world/place';
import type { Agent, Element, Entity, Stack } from '../../world/records';
import type { Parcel } from '../routes/parcel';

// Weights such as 0.01 do not add up exactly.
export const WEIGHT_MARGIN = 1e-9;

/** Interchangeable units that a plan may draw on. Whether a job is possible is settled on these counts. */
export interface Source {
  /**
   * `own`: reserved by this job. `made`: by an earlier stage. `stock`: free. `lent`: a tool in use, which a later
   * stage may count on. `promised`: by another job, and likewise. `taken`: reserved by a job that must give way.
   */
  readonly kind: 'own' | 'made' | 'stock' | 'lent' | 'promised' | 'taken';
  readonly item: Item;
  readonly level: number;
  readonly amount: number;
  /** The stage that makes it, or -1. */
  born: number;
  pool: Pool | undefined;
  /** Set where it is one particular stack. */
  stack: Stack | undefined;
  reservation: Reservation | undefined;
  intoHands: boolean;
  /** Whether only makers may use it, since it is a colleague's, or will not keep until the job's own stages. */
  forMakers: boolean;
  /** The first stage that it will not keep for. */
  spoilsIn: number;
  /** For what is yet to be made, when it will have spoiled by the search's clock. */
  keepsUntil: number;
  /** Lower is used first. */
  readonly rank: number;
  /** What is added to the rank of stock for its distance, once that is known. */
  away: number | undefined;
  /** The sum of `takes`. */
  used: number;
  takes: readonly Take[];
  holds: readonly Take[];
  /** Whether some step found too little here. It stays set through backtracking. */
  contended: boolean;
  /** For the itinerary: units that have been found, and that no take has been given yet. */
  bag: Parcel[] | undefined;
}

/** Part of a demand, met from one source: used up, or only held for the stage. */
export interface Take {
  readonly demand: Demand;
  readonly draft: Draft;
  readonly source: Source;
  quantity: number;
  /** The heaviest unit that can stand in for these. */
  readonly lift: number;
  parcels: readonly Parcel[] | undefined;
}

export interface Shortage {
  readonly demand: Demand;
  readonly missing: number;
}

/** A stage while it is being planned. */
export interface Draft extends Omit<Stage, 'name' | 'review' | 'sharesLoads' | 'rest' | 'stays' | 'next'> {
  /** Its position in the plan. */
  order: number;
  /** The search's clock as it begins. */
  opensAt: number;
  /** Where its last step is. */
  frame: Frame | undefined;
  /** The maker that it belongs to, and whether this search added that one. */
  readonly owner: Frame | undefined;
  readonly added: boolean;
  /** Its Has, Has_Skill and Has_Facility steps. */
  readonly steps: Step[];
  takes: Take[];
  shortages: Shortage[] | undefined;
  skills: readonly SkillCheck[];
  /** Modifier checks on an agent or facility that is not chosen yet. */
  unbound: readonly ModifierCheck[];
  conditions: readonly ModifierCondition[];
  /** For a haul, the stores that it goes to in turn, and what each gets. */
  stores: readonly { readonly store: Element; readonly sources: readonly Source[] }[];
  /** Every facility that it takes a slot at. */
  facilities: readonly Element[];
  outcomes: readonly Outcome[];
  changes: readonly { readonly subject: Entity; readonly change: ModifierChange }[];
  made: readonly Source[];
  worker: Agent | undefined;
  /** The seconds that remain of it, at its worker's rate. */
  span: number;
  /** Set if it stands for the stages since `from`, done so many more times. It has no worker, and is not routed. */
  repeats: { readonly from: number; readonly times: number } | undefined;
  /** Set when it must wait for a modifier's timer. */
  delay: { readonly until: number; readonly subject: Entity; readonly check: ModifierCheck } | undefined;
}

export function newDraft(order: number, owner: Frame | undefined, added: boolean, target: Entity | undefined): Draft {
  return {
    kind: 'work',
    seconds: undefined,
    maker: owner?.task?.name ?? '',
    target,
    facility: undefined,
    centre: undefined,
    trains: NOTHING,
    restores: undefined,
    deed: undefined,
    conditions: NOTHING,
    outcomes: NOTHING,
    harvests: false,
    keeps: undefined,
    after: undefined,
    order,
    opensAt: 0,
    frame: undefined,
    owner,
    added,
    steps: [],
    takes: [],
    shortages: undefined,
    skills: NOTHING,
    unbound: NOTHING,
    stores: NOTHING,
    facilities: NOTHING,
    changes: NOTHING,
    made: NOTHING,
    worker: undefined,
    span: 0,
    closes: false,
    repeats: undefined,
    delay: undefined,
  };
}

function newSource(kind: Source['kind'], item: Item, level: number, amount: number, rank: number): Source {
  return {
    kind,
    item,
    level,
    amount,
    born: -1,
    pool: undefined,
    stack: undefined,
    reservation: undefined,
    intoHands: false,
    forMakers: false,
    spoilsIn: Infinity,
    keepsUntil: Infinity,
    rank,
    away: undefined,
    used: 0,
    takes: NOTHING,
    holds: NOTHING,
    contended: false,
    bag: undefined,
  };
}

export function poolSource(kind: 'stock' | 'lent', pool: Pool, amount: number, rank: number): Source {
  const source = newSource(kind, pool.itemIndex.item, pool.level, amount, rank);
  source.pool = pool;
  return source;
}

export function stackSource(
  kind: 'own' | 'taken',
  stack: Stack,
  amount: number,
  rank: number,
  reservation?: Reservation,
): Source {
  const source = newSource(kind, stack.item, stack.level, amount, rank);
  source.stack = stack;
  source.reservation = reservation;
  return source;
}

/** Units that do not exist yet. */
export function futureSource(
  kind: 'made' | 'promised' | 'stock',
  { item, level, quantity }: Pick<Production, 'item' | 'level' | 'quantity'>,
  rank: number,
  born: number,
): Source {
  const source = newSource(kind, item, level, quantity, rank);
  source.born = born;
  return source;
}

export function isOpenToStage({ forMakers, spoilsIn, keepsUntil }: Source, { owner, order, opensAt }: Draft): boolean {
  return opensAt < keepsUntil && (!forMakers || (owner !== undefined && order < spoilsIn));
}

/** Whether units that were delivered to a point are where a stage wants them. `centre` is its work place. */
export function isDelivered(
  draft: Draft,
  deliveredTo: Point | undefined,
  onAgent: boolean,
  centre = draft.centre,
): boolean {
  const stows = draft.kind === 'haul' && draft.facility !== undefined;
  // Work that has no place of its own goes on where it was begun.
  return !onAgent && !stows && deliveredTo !== undefined && (!centre || samePoint(deliveredTo, centre));
}

/** Units that another job will leave for this one. */
export interface Promised {
  readonly by: Job;
  readonly item: Item;
  readonly level: number;
  quantity: number;
}
