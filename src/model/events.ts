import type { Position } from './definitions';
import type { Reason } from './reason';
import type { EntityType } from './seeds';
import type { AgentState, JobStatus } from './status';

/** Why units moved, appeared or vanished. */
export type TransferCause =
  'added' | 'removed' | 'picked' | 'delivered' | 'dropped' | 'produced' | 'consumed' | 'spoiled';

interface EventFields {
  /** A job was posted (`from` is null) or changed status. */
  job: {
    job: string;
    task: string;
    from: JobStatus | null;
    to: JobStatus;
    agent: string | null;
    reason: Reason | null;
  };
  /** An agent began something, which may be in the same state as before. `until` is null if idling or left to the host. */
  state: {
    agent: string;
    from: AgentState;
    to: AgentState;
    job: string | null;
    at: Position;
    until: number | null;
    /** The corners of the way, when going. */
    path: Position[];
  };
  /** `from` and `to` are an agent's or store's id, `ground`, or null where units appear or vanish. */
  transfer: {
    cause: TransferCause;
    item: string;
    quantity: number;
    stack: string;
    from: string | null;
    to: string | null;
    at: Position;
  };
  /** `outcome` is its kind, such as `build`; `text` reads `build wall`. */
  outcome: { job: string; outcome: string; text: string; target: string | null };
  visual: { target: string | null; visual: string; job: string };
  modifier: { id: string; modifier: string; is: boolean };
  /** Stacks come and go by `transfer`. `kind` is null for an agent or a site. */
  added: { id: string; entity: EntityType; kind: string | null; at: Position; place: string };
  removed: { id: string; entity: EntityType };
  /** The host changed an agent or a thing, or a blocked job's reason changed. Read it again for the details. */
  updated: { id: string; entity: EntityType | 'job' };
  built: { id: string; kind: string };
  cell: { at: Position; open: boolean };
  need: { agent: string; need: string; threshold: 'fine' | 'seek' | 'urgent' | 'empty' };
  died: { agent: string; need: string };
  level: { agent: string; skill: string; level: number };
  collected: { agent: string | null; node: string; kind: string };
  /** The watchdog parked a job that made no progress or took no game time. */
  watchdog: { job: string; reason: Reason };
  /** A listener or another of the game's callbacks threw. */
  error: { message: string; job: string | null };
}

export type EventType = keyof EventFields;

export type SimulationEvent<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each; time: number } & EventFields[Each];
}[Type];

export type Listener<Type extends EventType = EventType> = (event: SimulationEvent<Type>) => void;
