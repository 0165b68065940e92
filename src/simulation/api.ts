import type { Book } from '../model/book';
import type { BookChanges, Duration, Position, Table } from '../model/definitions';
import type { EventType, Listener } from '../model/events';
import type { Hooks, HostAction, Policy } from '../model/hooks';
import type { JobStatus, Result } from '../model/status';
import type {
  AgentView,
  Counts,
  ElementView,
  EntityView,
  JobView,
  NodeView,
  PlanResult,
  Report,
  ReservationView,
  StackView,
  TaskTree,
} from '../model/views';
import type {
  Additions,
  JobDefinition,
  OrderDefinition,
  SettingsDefinition,
  Update,
  WorldDefinition,
} from '../model/world-definitions';

export interface Setup<Data = unknown, Facts = unknown> extends Hooks {
  readonly book: Book;
  readonly world?: WorldDefinition<Data>;
  readonly jobs?: readonly JobDefinition[];
  readonly orders?: readonly OrderDefinition[];
  readonly settings?: SettingsDefinition;
  /** What a game's own kinds read and change. Plain JSON. */
  readonly facts?: Facts;
}

export interface PlanOptions {
  /** Adds an account of each method tried and why it was rejected. */
  readonly trace?: boolean;
}

/**
 * Commands take effect at once; agents react to them at the next `tick` or `run`, in the same game moment.
 * Malformed arguments throw an `InputError`. What the state of play refuses is returned. Neither changes anything.
 */
export interface Commands<Data = unknown, Facts = unknown> {
  /** Returns the ids of what it added, in the order agents, stacks, sites, elements, nodes. */
  add(additions: Additions<Data>): string[];
  /** An agent, a thing or a standing order. */
  remove(id: string): Result;
  update(update: Update<Data>): Result;
  /** Returns the job's id. */
  post(job: JobDefinition): string;
  /** Returns the order's id. */
  order(order: OrderDefinition): string;
  /** A job or a standing order. */
  cancel(id: string): Result;
  pause(job: string): Result;
  resume(job: string): Result;
  assign(order: { readonly job: string; readonly agent: string }): Result;
  /** Jobs of these types go first and interrupt others. An empty list ends it. */
  emergency(types: readonly string[]): void;
  open(cell: Position): void;
  close(cell: Position): void;
  /** Merges changes into this world's copy of the book. */
  tune(changes: BookChanges): void;
  setPolicy(policy: Policy | 'weighted'): void;
  /** Changes a draft of the facts, then wakes and checks the jobs that read them. */
  changeFacts(recipe: (draft: Facts) => void): void;
  /** Says that the host's navigator or veto would now answer differently. */
  retry(): void;
}

/** Replies to `Host.start`. A late or repeated one is refused with `stale-action` and does no harm. */
export interface Replies {
  /** The share done so far, 0 to 1, or where a going agent now is. */
  progress(ticket: number, progress: number | Position): Result;
  complete(ticket: number): Result;
  fail(ticket: number, why?: string): Result;
  /** The actions that still await a reply, oldest first: what a host takes up again after a restore. */
  actions(): HostAction[];
}

export interface Queries<Data = unknown, Facts = unknown> {
  readonly time: number;
  /** With any `tune` merged in. */
  readonly book: Book;
  readonly facts: Facts;
  /** Changes nothing. With no `agent`, it plans for the one who would finish soonest. */
  plan(job: JobDefinition, options?: PlanOptions): PlanResult;
  /** The plan for what remains of a posted job. */
  explain(job: string, options?: PlanOptions): PlanResult;
  report(): Report;
  get(id: string): EntityView<Data> | undefined;
  agents(): AgentView<Data>[];
  stacks(): StackView<Data>[];
  /** Sites too. */
  elements(): ElementView<Data>[];
  nodes(): NodeView<Data>[];
  /** The agents and things whose position rounds to that tile. */
  at(tile: Position, place?: string): EntityView<Data>[];
  /** Nearest first, in a straight line. Stacks that are held are left out. */
  within(centre: Position, radius: number, place?: string): EntityView<Data>[];
  /** The nearest stack, element or node of an item, category or kind, by path. */
  nearest(kind: string, from: Position, place?: string): EntityView<Data> | undefined;
  job(id: string): JobView | undefined;
  /** Open and archived jobs, in the order posted. */
  jobs(status?: JobStatus): JobView[];
  tree(job: string): TaskTree | undefined;
  /** All of them, or those that a job holds or that lie on a thing. */
  reservations(id?: string): ReservationView[];
  /** Harvests so far, by resource kind. */
  collected(): Counts;
  /** The rows of the map as it now stands. */
  map(): string[] | undefined;
}

/** A whole simulation as plain JSON, without its book and hooks. */
export interface Save {
  readonly format: number;
  readonly [section: string]: unknown;
}

/** Something in a save that the book it was opened with has no place for. */
export interface Loss {
  /** The part of the book that it was in. */
  readonly kind:
    | 'item'
    | 'skill'
    | 'modifier'
    | 'element'
    | 'resource'
    | 'need'
    | 'task'
    | 'kind'
    | 'progress'
    | 'tune'
    | 'policy';
  readonly name: string;
  /** The agents, things, jobs and orders that went with it or were changed. */
  readonly ids: readonly string[];
  readonly message: string;
}

export type ThingView<Data = unknown> = StackView<Data> | ElementView<Data> | NodeView<Data>;

/** A view with its creation number. */
export type SnapshotRecord<View> = Readonly<View> & { readonly serial: number };

/** Read it with `getRecord` and `listRecords`. */
export type SnapshotTable<View> = Slots<Slots<Slots<Table<SnapshotRecord<View>>>>>;
type Slots<Part> = readonly (Part | null)[];

/**
 * Deeply frozen plain JSON that shares with the snapshot before it all that did not change. Values that move with no
 * event (position, needs, XP, a reason's figures) are as of the record's last change; see `positionAt`.
 */
export interface Snapshot<Data = unknown, Facts = unknown> {
  readonly time: number;
  readonly agents: SnapshotTable<AgentView<Data>>;
  readonly things: SnapshotTable<ThingView<Data>>;
  /** Open and archived. */
  readonly jobs: SnapshotTable<JobView>;
  readonly facts: Facts;
}

/** In immer's format. */
export interface Patch {
  readonly op: 'add' | 'replace' | 'remove';
  readonly path: (string | number)[];
  readonly value?: unknown;
}

/** For `applyPatches`: `patches` lead from one snapshot to a later one, and `inverses` lead back. */
export interface Changes {
  readonly patches: Patch[];
  readonly inverses: Patch[];
}

export interface Copies<Data = unknown, Facts = unknown> {
  /** Exact at any moment. Open it with `restoreSimulation`. */
  save(): Save;
  /** What could not be kept when this simulation was restored, or last tuned. */
  readonly losses: readonly Loss[];
  /** An independent copy, with no listeners. It has the same hooks but for the host, unless `hooks` gives others. */
  fork(hooks?: Hooks): Simulation<Data, Facts>;
  snapshot(): Snapshot<Data, Facts>;
  /** What has changed since the last call, or else since the first snapshot. */
  patches(): Changes;
}

export interface Simulation<Data = unknown, Facts = unknown>
  extends Commands<Data, Facts>,
    Replies,
    Copies<Data, Facts>,
    Queries<Data, Facts> {
  /** Moves time on by that many seconds. */
  tick(seconds: number): void;
  /** Runs to that game time, its events included, or until nothing more can happen. */
  run(until?: Duration): void;
  /** Like `run(time)`, but stops before agents react to that moment, so that commands can join it. */
  runUpTo(time: Duration): void;
  /** When something is next due, or undefined if nothing is. The present, if agents have yet to react. */
  readonly nextDue: number | undefined;
  /** Returns a function that stops listening. */
  on<Type extends EventType>(type: Type, listener: Listener<Type>): () => void;
  onAny(listener: Listener): () => void;
}
