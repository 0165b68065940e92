import type { ElementKind, Item, Modifier, Resource } from '../model/book';
import type { HostAction } from '../model/hooks';
import type { Point } from '../model/space';
import type { AgentState } from '../model/status';
import type { Timer } from './clock';
import type { Crew } from './crews';
import type { Job, Reservation } from './job-records';
import type { Place, Pool } from './place';

/** A modifier that is set. */
export interface ActiveModifier {
  readonly modifier: Modifier;
  readonly until: number;
}

interface EntityBasics {
  readonly id: string;
  /** Its creation number, which breaks ties. */
  readonly serial: number;
  /** For an agent who is going, where the walk began; for a held stack, where it last lay. See `positionOf`. */
  at: Point;
  place: Place;
  faction: string | undefined;
  /** Replaced, never changed in place. */
  modifiers: readonly ActiveModifier[];
  modifierTimer: Timer | undefined;
  data: unknown;
  gone: boolean;
  /** The open jobs that have it as their target. */
  jobs: Set<Job> | undefined;
}

interface ThingBasics extends EntityBasics {
  owner: string | undefined;
  forbidden: boolean;
  /** Where the ledger looks it up. */
  page: number;
}

/** A stack of one item. */
export interface Stack extends ThingBasics {
  readonly type: 'stack';
  item: Item;
  level: number;
  quantity: number;
  holder: Agent | Element | undefined;
  /** The centre of the work place that it was delivered to, until it is moved again. */
  deliveredTo: Point | undefined;
  /** When it spoils. */
  expiry: Timer | undefined;
  /** Undefined while it is forbidden. */
  pool: Pool | undefined;
  /** Its positions in its pool's rosters, while it is on them. */
  heldSlot: number;
  reservedSlot: number;
}

/** A site, or what was built there. */
export interface Element extends ThingBasics {
  readonly type: 'element';
  kind: ElementKind | undefined;
  level: number;
  visuals: readonly string[];
  stacks: Stack[];
  /** Made for a job that gave a position, and cleared away if nothing comes of it. */
  temporary: boolean;
}

export interface ResourceNode extends ThingBasics {
  readonly type: 'node';
  readonly resource: Resource;
  stock: number;
  expiry: Timer | undefined;
  /** How many times it has come back. */
  readonly generation: number;
}

/** One thing to do at one point. Going there first is implied. `shed` drops all that the stage has no use for. */
export interface Stop {
  readonly type: 'pick' | 'deliver' | 'drop' | 'shed' | 'work' | 'stand';
  readonly at: Point;
  reservations: readonly Reservation[];
  /** What it delivers into, if that is not the work place. */
  readonly store: Element | undefined;
}

export interface Walk {
  readonly path: readonly Point[];
  readonly length: number;
}

export interface Agent extends EntityBasics {
  readonly type: 'agent';
  alive: boolean;
  speed: number;
  radius: number;
  carry: number;
  /** By skill index. A skill that the agent has never had is undefined in `xp`. */
  readonly levels: number[];
  readonly xp: (number | undefined)[];

  /** When the present work earns a level. */
  levelTimer: Timer | undefined;
  /** What it holds, in the order picked up. */
  stacks: Stack[];
  allowed: readonly string[] | undefined;
  preferences: ReadonlyMap<string, number>;
  crew: Crew | undefined;
  job: Job | undefined;
  /** The stops still to make, the present one first. */
  route: Stop[];
  state: AgentState;
  since: number;
  /** How long the present action takes. */
  span: number;
  timer: Timer | undefined;
  walk: Walk | undefined;
  /** Set while the host carries out the present action, with the share that it has reported done. */
  hosted: { readonly action: HostAction; share: number; at: Point | undefined } | undefined;
  /** Up to the start of the present walk. */
  walked: number;
}

export type Thing = Stack | Element | ResourceNode;
export type Entity = Agent | Thing;
