import type { Book } from '../model/book';
import type { BookChanges, Duration, Position } from '../model/definitions';
import type { EventType, Listener } from '../model/events';
import type { Hooks, Policy } from '../model/hooks';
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

export interface Simulation<Data = unknown, Facts = unknown>
  extends Commands<Data, Facts>,
    Replies,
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
