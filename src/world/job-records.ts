import type { Cursor } from '../model/agenda';
import type { ModifierCheck, Need, Skill, Task } from '../model/book';
import type { Reason } from '../model/reason';
import type { ShortMap } from '../model/short-map';
import type { Point } from '../model/space';
import type { JobStatus } from '../model/status';
import type { Deed, Outcome } from '../model/steps';
import type { JobOrigin, ReservationView } from '../model/views';
import type { Timer } from './clock';
import type { Crew } from './crews';
import type { Place } from './place';
import type { Agent, Element, Entity, Thing } from './records';

/** A reservation. Only the ledger makes or changes one, apart from its `use`. */
export interface Reservation {
  job: Job;
  kind: ReservationView['kind'];
  thing: Thing;
  quantity: number;
  /**
   * `now`: used or used up by the present stage. `both`: a tool now, and a material `later`.
   * `ahead`: a tool fetched for a later stage, and let go once it is in hand. `lapsed`: while a new plan is reserved.
   */
  use: 'now' | 'both' | 'later' | 'ahead' | 'lapsed';
}

/** A modifier that a plan counts on. */
export interface ModifierCondition {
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
  conditions: readonly ModifierCondition[];
  outcomes: readonly Outcome[];
  /** Whether it ends a harvest of its target. */
  harvests: boolean;
  /** Whether it builds something solid. */
  closes: boolean;
  /** The facility that the job keeps for its next stage. */
  keeps: Element | undefined;
  /** Whether what follows may have to wait, or what it makes needs reserving. */
  review: boolean;
  /** Some of its loads were left to child jobs, so its plan no longer accounts for all that it uses up. */
  sharesLoads: boolean;
  /** Roughly the seconds of the stages that its agent could go straight on with, and of those at the same facility. */
  rest: number;
  stays: number;
  /** Where the stage after it begins, unless that is at the job's target. */
  next: Point | undefined;
  /** Where the job goes on from. Undefined for the last stage. */
  after: Cursor | undefined;
}

/** A failure, remembered until something that it depended on changes. */
export interface WakeCondition {
  /** One job, or all the jobs of a queue. */
  readonly subject: Job | QueueHandle;
  /** Undefined where it holds for everyone. */
  readonly crew: Crew | undefined;
  readonly reason: Reason;
  /** Wake-up keys, each with the free stock that is needed where it is an item's. */
  readonly watches: ShortMap<string, number>;
  timer: Timer | undefined;
}

/** Open jobs that the same agents may take. The scheduler adds their queue. */
export interface QueueHandle {
  readonly key: string;
  wakeConditions: readonly WakeCondition[];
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
  /**
   * A `chore` only moves things about, and is cancelled if it is broken off. A `load` brings one load for its parent,
   * who waits for it. A `personal` job is its pinned agent's own concern: `allowed` does not limit it, and it goes
   * when that agent does.
   */
  readonly kind: 'task' | 'chore' | 'load' | 'personal';
  readonly task: Task;
  readonly type: string;
  /** The one that it is ranked by, which is more urgent than its own while such a job waits on it. */
  priority: number;
  ownPriority: number;
  place: Place;
  faction: string | undefined;
  readonly target: Entity | undefined;
  readonly pinned: Agent | undefined;
  /** The jobs that have yet to complete. */
  after: readonly string[];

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
  /** Where its next stage begins, if that is known and is not at its target. It must not change while in a queue. */
  next: Point | undefined;
  /** The facility kept through a wait. */
  facility: Element | undefined;
  reservations: Reservation[];
  agent: Agent | undefined;
  stage: Stage | undefined;
  /** What the later stages of the running plan count on. */
  foreseen: readonly ModifierCondition[];
  /** Ends a `wait`. */
  timer: Timer | undefined;

  /** Set by `pause`, or by the watchdog. */
  halted: Reason | undefined;
  /** The player's order, with its number: a later one outranks an earlier. */
  assigned: { readonly agent: Agent; readonly serial: number } | undefined;
  /** The agent who carries its materials ahead. */
  carrier: Agent | undefined;

  /** Times that it was broken off since it last got anywhere. */
  setbacks: number;

  /** How much of its route was left when its present stage was last broken off. */
  left: number | undefined;

  /** Times that newer jobs were nearer and went first. */
  passedOver: number;

  /** Where it waits for an agent: its queue, its slot there, and the point that it is indexed at. */
  queue: QueueHandle | undefined;
  slot: number;
  at: Point;
  wakeConditions: readonly WakeCondition[];
}
