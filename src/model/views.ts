import type { Position } from './definitions';
import type { Reason } from './reason';
import type { AgentState, JobStatus } from './status';

// What the host reads. All of it is plain data, copied out, apart from the game's own `data`.

export type Counts = Record<string, number>;

export interface Report {
  time: number;
  jobs: Record<
    string,
    { status: JobStatus; reason: Reason | null; startedAt: number | null; endedAt: number | null; agents: string[] }
  >;
  agents: Record<
    string,
    {
      alive: boolean;
      state: AgentState;
      at: Position;
      walked: number;
      holding: Counts;
      needs: Counts;
      skills: Record<string, { level: number; xp: number }>;
    }
  >;
  elements: Record<string, { kind: string | null; modifiers: string[]; visuals: string[]; holding: Counts }>;
  items: Counts;
  nodes: Counts;
  reserved: number;
  totals: { complete: number; walked: number; worked: number; pickups: number };
}

interface EntityBasics<Data> {
  id: string;
  at: Position;
  place: string;
  faction: string | null;
  modifiers: string[];
  data: Data | undefined;
}

interface ThingBasics<Data> extends EntityBasics<Data> {
  owner: string | null;
  forbidden: boolean;
}

export interface AgentView<Data = unknown> extends EntityBasics<Data> {
  type: 'agent';
  alive: boolean;
  state: AgentState;
  job: string | null;
  /** The innermost named task of the stage that it is on. */
  task: string | null;
  /** When the present state began, and when it is due to end (null if idling or left to the host). */
  since: number;
  until: number | null;
  /** The corners of the way being walked, from where it began. Empty unless going. */
  path: Position[];
  speed: number;
  /** Null for no limit. */
  carry: number | null;
  walked: number;
  holding: Counts;
  needs: Counts;
  /** The needs at or below `seek`. */
  lowNeeds: string[];
  skills: Record<string, { level: number; xp: number }>;
}

export interface StackView<Data = unknown> extends ThingBasics<Data> {
  type: 'stack';
  item: string;
  quantity: number;
  level: number;
  /** The agent or store that holds it. */
  holder: string | null;
  spoilsAt: number | null;
}

export interface ElementView<Data = unknown> extends ThingBasics<Data> {
  type: 'element';
  /** Null for a site. */
  kind: string | null;
  level: number;
  visuals: string[];
  holding: Counts;
}

export interface NodeView<Data = unknown> extends ThingBasics<Data> {
  type: 'node';
  kind: string;
  visual: string | null;
  /** Harvests left, or null for no limit. */
  stock: number | null;
  expiresAt: number | null;
  /** `waiting`: an agent is at it or on the way, and its inputs are not there yet. */
  activity: 'idle' | 'waiting' | 'worked';
}

export type EntityView<Data = unknown> = AgentView<Data> | StackView<Data> | ElementView<Data> | NodeView<Data>;

/** Who asked for a job: the host, a standing order, a need, a store, or another job. */
export type JobOrigin = 'posted' | 'order' | 'need' | 'hauling' | 'child';

export interface JobView {
  id: string;
  /** '' for a task written in place. */
  task: string;
  type: string;
  origin: JobOrigin;
  status: JobStatus;
  reason: Reason | null;
  priority: number;
  target: string | null;
  /** Who is on it now. */
  agent: string | null;
  parent: string | null;
  children: string[];
  postedAt: number;
  startedAt: number | null;
  endedAt: number | null;
  agents: string[];
}

/** A job or one of its sub-tasks, for a debug panel. */
export interface TaskTree {
  name: string;
  /** Set where the node is a job. */
  job?: string;
  status: JobStatus;
  reason?: Reason;
  /** Seconds of work at the plain rate, by the first method wherever one is still to be chosen. */
  workRemaining: number;
  children: TaskTree[];
}

export interface ReservationView {
  job: string;
  /**
   * `material`, `tool` and `cargo` (for a store on the way) are on a stack, `harvest` on a node and `room` on a store.
   * A facility or node has a `turn` while the agent is on its way, and a `slot` from when it begins work.
   */
  kind: 'material' | 'tool' | 'cargo' | 'slot' | 'turn' | 'harvest' | 'room';
  thing: string;
  quantity: number;
}

export type PlannedAction = { start: number; end: number; at: Position } & (
  | { type: 'go' | 'work' | 'wait' }
  | { type: 'pick' | 'deliver' | 'drop'; item: string; quantity: number }
);

export interface PlannedUse {
  item: string;
  quantity: number;
  /** Null for what an earlier stage makes. */
  stack: string | null;
}

export interface PlannedStage {
  /** The named tasks that lead to it, outermost first. A task that makes a missing item starts a path of its own. */
  path: string[];
  /** Whether the planner added it to make or gather something missing. */
  supply: boolean;
  /** How many like runs it stands for. `end` is then that of the last, and all else describes the first. */
  times: number;
  /** Null for unattended time. Beyond the first stage it is an estimate. */
  agent: string | null;
  /** Seconds from now. */
  start: number;
  end: number;
  target: string | null;
  facility: string | null;
  materials: PlannedUse[];
  tools: PlannedUse[];
  actions: PlannedAction[];
  /** Such as `build wall` or `produce 3 board`. */
  outcomes: string[];
}

export interface Plan {
  task: string;
  agent: string | null;
  /** Seconds from now until the last stage ends. */
  duration: number;
  /** Seconds spent Working. */
  work: number;
  stages: PlannedStage[];
}

/** One line of a search's account of itself. */
export interface TraceEntry {
  depth: number;
  /** `try` names a task or method; `reject` gives the reason that ended that line of search. */
  type: 'try' | 'reject';
  text: string;
}

export type PlanResult = ({ ok: true; plan: Plan } | { ok: false; reason: Reason }) & { trace?: TraceEntry[] };
