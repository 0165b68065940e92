import type { Cursor } from '../model/agenda';
import type { ElementKind, Item, Modifier, ModifierCheck, Need, Resource, Skill, Task } from '../model/book';
import type { HostAction } from '../model/hooks';
import type { Reason } from '../model/reason';
import type { ShortMap } from '../model/short-map';
import type { Point } from '../model/space';
import type { AgentState, JobStatus } from '../model/status';
import type { Deed, Outcome } from '../model/steps';
import type { JobOrigin, ReservationView } from '../model/views';
import type { Timer } from './clock';
import type { Crew } from './crews';
import type { Place, Pool } from './place';

/** A modifier that is set. */
export interface Mark {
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
  marks: readonly Mark[];
  markTimer: Timer | undefined;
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
export interface Lot extends ThingBasics {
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
  lots: Lot[];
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
  /** The agents who are within its reach or about to be, for a node collected in passing. */
  visits: Visit[];
}

/** A node waiting to come back. */
export interface Sprout {
  readonly resource: Resource;
  readonly place: Place;
  readonly from: Point;
  readonly faction: string | undefined;
  readonly generation: number;
}

export interface Visit {
  readonly agent: Agent;
  readonly node: ResourceNode;
  state: 'approaching' | 'inside' | 'collecting' | 'served';
  /** When the present walk leaves the node's reach, or Infinity. */
  leavesAt: number;
  /** When a collection under way is done. */
  readyAt: number;
  timer: Timer | undefined;
}

export interface NeedState {
  readonly need: Need;
  /** At the agent's `needsSince`. */
  value: number;
  rate: number;
  /** Change a second. */
  slope: number;
  threshold: 'fine' | 'seek' | 'urgent' | 'empty';
  job: Job | undefined;
  /** The value when its last job ended, and how many jobs in a row have not raised it. */
  lastValue: number;
  futile: number;
}

/** One thing to do at one point. Going there first is implied. `shed` drops all that the stage has no use for. */
export interface Stop {
  readonly type: 'pick' | 'deliver' | 'drop' | 'shed' | 'work' | 'stand';
  readonly at: Point;
  claims: readonly Claim[];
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
  needs: NeedState[];
  needsSince: number;
  needTimer: Timer | undefined;
  /** When the present work earns a level. */
  levelTimer: Timer | undefined;
  /** What it holds, in the order picked up. */
  lots: Lot[];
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
  visits: Visit[];
  /** The jobs whose materials it carries ahead. */
  riders: readonly Job[];
}

export type Thing = Lot | Element | ResourceNode;
export type Entity = Agent | Thing;

/** A reservation. Only the ledger makes or changes one, apart from its `use`. */
export interface Claim {
  job: Job;
  readonly kind: ReservationView['kind'];
  thing: Thing;
  quantity: number;
  /**
   * `now`: used or used up by the present stage. `both`: a tool now, and a material `later`.
   * `ahead`: a tool fetched for a later stage, and let go once it is in hand. `lapsed`: while a new plan is reserved.
   */
  use: 'now' | 'both' | 'later' | 'ahead' | 'lapsed';
}

/** A modifier that a plan counts on. */
export interface Condition {
  readonly subject: Entity;
  readonly check: ModifierCheck;
}

/** What carrying out one stage needs to know. */
export interface Stage {
  kind: 'work' | 'wait' | 'haul';
  /** At the plain rate. Undefined where there is no `work` step. */
  seconds: number | undefined;
  /** The innermost named task. */
  name: string;
  /** The name of the task that it belongs to, if the planner added that to make something; else ''. */
  maker: string;
  target: Entity | undefined;
  facility: Element | undefined;
  /** The middle of the work place, if it has a fixed one. */
  centre: Point | undefined;
  trains: readonly Skill[];
  restores: ReadonlyMap<Need, number> | undefined;
  deed: Deed | undefined;
  conditions: readonly Condition[];
  outcomes: readonly Outcome[];
  /** Whether it ends a harvest of its target. */
  harvests: boolean;
  /** Whether it builds something solid. */
  closes: boolean;
  /** The facility that the job keeps for its next stage. */
  keeps: Element | undefined;
  /** Whether what follows may have to wait, or what it makes needs reserving. */
  review: boolean;
  /** Where the job goes on from. Undefined for the last stage. */
  after: Cursor | undefined;
}

/** A failure, remembered until something that it depended on changes. */
export interface Bar {
  /** One job, or all the jobs of a cohort. */
  readonly subject: Job | Cohort;
  /** Undefined where it holds for everyone. */
  readonly crew: Crew | undefined;
  readonly reason: Reason;
  /** Wake-up keys, each with the free stock that is needed where it is an item's. */
  readonly watches: ShortMap<string, number>;
  timer: Timer | undefined;
}

/** Open jobs that the same agents may take. The scheduler adds their queue. */
export interface Cohort {
  readonly key: string;
  bars: readonly Bar[];
}

export interface Job {
  readonly id: string;
  readonly serial: number;
  status: JobStatus;
  readonly parent: string | undefined;
  readonly children: string[];
  /** Its age in the queue: its own creation number, or that of the job that it helps. */
  readonly seniority: number;
  readonly origin: JobOrigin;
  readonly task: Task;
  readonly type: string;
  priority: number;
  place: Place;
  faction: string | undefined;
  readonly target: Entity | undefined;
  readonly pinned: Agent | undefined;
  /** The jobs that have yet to complete. */
  after: readonly string[];
  /** The standing order that posted it. */
  readonly order: string | undefined;
  readonly need: NeedState | undefined;
  reason: Reason | undefined;
  readonly postedAt: number;
  startedAt: number | undefined;
  endedAt: number | undefined;
  workers: readonly string[];

  cursor: Cursor;
  /** Seconds done on a stage that was broken off, by its `maker`. */
  progress: Map<string, number> | undefined;
  /** The methods chosen for the present stage, which a replan tries first. */
  favoured: readonly number[];
  /** The methods of the stages that are done, for its tree. */
  chosen: readonly number[];
  /** Where a job with no target is rooted. */
  home: Point | undefined;
  /** The facility kept through a wait. */
  facility: Element | undefined;
  claims: Claim[];
  agent: Agent | undefined;
  stage: Stage | undefined;
  /** What the later stages of the running plan count on. */
  foreseen: readonly Condition[];
  /** Ends a `wait`. */
  timer: Timer | undefined;

  /** Set by `pause`, or by the watchdog. */
  halted: Reason | undefined;
  /** The player's order, with its number: a later one outranks an earlier. */
  assigned: { readonly agent: Agent; readonly serial: number } | undefined;
  /** The agent who carries its materials ahead. */
  carrier: Agent | undefined;
  /** Whether its need turned urgent, which keeps orders from breaking it off. */
  urgent: boolean;
  /** Times that it was broken off since it last got anywhere. */
  setbacks: number;
  /** The ids of the agents that the host has just refused it to. */
  shunned: readonly string[];
  /** Times that newer jobs were nearer and went first. */
  passedOver: number;

  /** Where it waits for an agent: its cohort, its slot in that queue, and the point that it is indexed at. */
  cohort: Cohort | undefined;
  slot: number;
  at: Point;
  bars: readonly Bar[];
}
