import type { Table } from '../model/definitions';
import type { JobStatus, Result } from '../model/status';

export interface BoardJobDefinition<Data = unknown> {
  readonly id?: string;
  readonly kind: string;
  /** The lower number wins. The default is 5. */
  readonly priority?: number;
  /** The id of an open job. */
  readonly parent?: string;
  /** Seconds of work. The default is 0. */
  readonly work?: number;
  readonly data?: Data;
}

/** A copy of a job as it stood, apart from the game's own `data`. */
export interface BoardJob<Data = unknown> {
  readonly id: string;
  /** The creation number. */
  readonly serial: number;
  readonly kind: string;
  readonly priority: number;
  readonly parent: string | undefined;
  readonly children: string[];
  readonly data: Data;
  status: JobStatus;
  /** Who has it, or had it when it finished. */
  agent: string | undefined;
  /** Why it is blocked or failed, or what a hook threw. */
  reason: string | undefined;
  workRemaining: number;
}

export interface BoardTree<Data = unknown> extends Omit<BoardJob<Data>, 'children'> {
  readonly children: BoardTree<Data>[];
}

/** Why a job cannot start. */
export interface Hindrance {
  readonly reason?: string;
  /** With any keys, the job sleeps, for every agent, until `wake` is called with one of them. */
  readonly wakeOn?: readonly string[];
}

/** Hooks may call the board. What one throws becomes the job's reason, and fails the job unless it has finished. */
export interface BoardKind<Data = unknown> {
  canStart?(job: BoardJob<Data>, agent: string): boolean | Hindrance;
  /** Returns whether the job is done. With no answer, it is done when no work remains. */
  work?(job: BoardJob<Data>, seconds: number): unknown;
  onComplete?(job: BoardJob<Data>): void;
  onCancel?(job: BoardJob<Data>): void;
}

/** `oldest` is priority, then age. A `score` (lower first, ties by `oldest`) is asked of every job on offer. */
export type BoardPolicy<Data = unknown> = 'oldest' | { score(job: BoardJob<Data>, agent: string): number };

export interface BoardOptions<Data = unknown> {
  readonly kinds: Table<BoardKind<Data>>;
  readonly policy?: BoardPolicy<Data>;
  /** How many finished jobs stay readable. The default is 1,000. */
  readonly archive?: number;
}

export type BoardResult<Data = unknown> = Result<{ readonly job: BoardJob<Data> }>;

/** Jobs by id, with no world. Malformed arguments throw an `InputError`; what the state of play refuses is returned. */
export interface Board<Data = unknown> {
  add(job: BoardJobDefinition<Data>): BoardResult<Data>;
  /** The best job that the agent can start, still unclaimed. Better ones that it cannot start become `blocked`. */
  nextFor(agent: string): BoardJob<Data> | undefined;
  /** Refused with `not-allowed`, changing nothing, if the job's kind says that this agent cannot start it. */
  claim(id: string, agent: string): BoardResult<Data>;
  start(id: string): BoardResult<Data>;
  /** Works on a started job, and completes it once it is done. */
  work(id: string, seconds: number): BoardResult<Data>;
  /** Makes it `pending` again. Work done stays with the job. */
  release(id: string): BoardResult<Data>;
  complete(id: string): BoardResult<Data>;
  fail(id: string, reason?: string): BoardResult<Data>;
  /** Its open descendants are cancelled too. */
  cancel(id: string): BoardResult<Data>;
  /** Makes the jobs that sleep on this key `pending`. */
  wake(key: string): void;
  setPolicy(policy: BoardPolicy<Data>): void;
  get(id: string): BoardJob<Data> | undefined;
  /** In order of creation. */
  byStatus(status: JobStatus): BoardJob<Data>[];
  tree(id: string): BoardTree<Data> | undefined;
}
