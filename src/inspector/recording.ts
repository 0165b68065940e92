import type { Position } from '../model/definitions';
import type { Reason } from '../model/reason';
import type { AgentState, JobStatus } from '../model/status';
import type { Track } from './track';

// All that the page knows of a run, as JSON. Names are only ever values, so none can clash with a key.

export interface Doing {
  readonly state: AgentState | 'dead';
  readonly place: string;
  readonly job: string | null;
  /** Where it stands, or the corners of its way. */
  readonly path: readonly Position[];
  readonly since: number;
  readonly until: number | null;
  /** Such as `4 board, 50 nails`. */
  readonly holding: string;
}

export interface Look {
  readonly shape: 'site' | 'element' | 'node' | 'stack';
  readonly place: string;
  readonly at: Position;
  /** Such as `wall` or `4 board`. */
  readonly label: string;
  /** Its modifiers, visuals and contents. */
  readonly notes: string;
}

/** An agent or a thing. Null while it is off the map: removed, or a stack that something holds. */
export interface History<Value> extends Track<Value | null> {
  readonly id: string;
}

export interface SubTask {
  readonly name: string;
  readonly status: JobStatus;
  readonly workRemaining: number;
  readonly children: readonly SubTask[];
}

export interface Standing {
  readonly status: JobStatus;
  readonly agent: string | null;
  /** An index into `reasons`. */
  readonly reason: number;
  /** An index into `trees`. */
  readonly tree: number;
}

export interface JobHistory extends Track<Standing> {
  readonly id: string;
  readonly task: string;
  readonly parent: string | null;
  readonly target: string | null;
}

export interface StockHistory extends Track<number> {
  readonly item: string;
}

export interface CellChange {
  readonly at: Position;
  readonly open: boolean;
}

export interface Recording {
  readonly title: string;
  readonly end: number;
  /** Whether the run went on beyond `end`, with more events than a page can hold. */
  readonly cutShort: boolean;
  /** The rows of the main place's map at the start. */
  readonly map: readonly string[];
  /** Unlike other tracks, it may hold several values for one moment. */
  readonly cells: Track<CellChange>;
  readonly agents: readonly History<Doing>[];
  readonly things: readonly History<Look>[];
  readonly jobs: readonly JobHistory[];
  readonly reasons: readonly (Reason | null)[];
  readonly trees: readonly (readonly SubTask[])[];
  readonly stock: readonly StockHistory[];
}
