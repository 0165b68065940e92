import type { Position } from './definitions';
import type { Navigator } from './space';

/** One pair of a job and an agent, for a policy to rank. */
export interface Pairing {
  readonly job: string;
  readonly agent: string;
  readonly type: string;
  /** With the agent's preference added. */
  readonly priority: number;
  /** Seconds since the job was posted. */
  readonly age: number;
  readonly distance: number;
  /** The agent's mean level in the skills that the job checks. */
  readonly skill: number;
  /** The share, 0 to 1, of the job's kinds of item that the agent holds or the job has reserved. */
  readonly stockAtHand: number;
}

/** A game's own order. */
export interface Scoring {
  /** Lower goes first. It is asked of every open job, unless `perDistance` is given. */
  score(pairing: Pairing): number;
  /**
   * Promises that the score grows by at least this much for each unit of distance, never grows with age, skill or
   * stock at hand, and does not depend on the job's id. Only jobs that are near enough to win are then scored.
   */
  readonly perDistance?: number;
}

/** The order in which pairs are matched; ties go to the older job. */
export type Policy = 'oldest' | 'nearest' | Scoring;

/** Something that the library asks the host to carry out. */
export type HostAction = {
  /** Quote this in replies. */
  readonly ticket: number;
  readonly agent: string;
  /** Null when an idle agent steps out of the way. */
  readonly job: string | null;
  readonly at: Position;
  /** How long the library would take. */
  readonly seconds: number;
} & (
  | { readonly type: 'go'; readonly path: readonly Position[] }
  | { readonly type: 'pick' | 'deliver'; readonly item: string; readonly quantity: number }
  | { readonly type: 'work'; readonly task: string; readonly target: string | null }
);

/** An engine that moves and animates agents itself. Its methods may call back into the simulation. */
export interface Host {
  /** The actions that it takes over. The library times the rest. */
  readonly handles: readonly HostAction['type'][];
  start(action: HostAction): void;
  /** Return false to refuse an action before it starts. */
  allow?(action: HostAction): boolean;
  /** An action that was started is no longer wanted. */
  cancel?(action: HostAction): void;
}

/** A game's own rule for when a node of one kind goes. It works beside `stock` and `lifetime`. */
export interface ExpiryRule {
  /** Return false to refuse a collector. */
  allows?(node: string, agent: string): boolean;
  /** Return true if the node is now spent. */
  collected?(node: string, agent: string): boolean | undefined;
  /** An agent left the node. Return true if it is now spent. */
  left?(node: string, agent: string): boolean | undefined;
}

export interface Respawn {
  readonly kind: string;
  readonly from: Position;
  readonly distance: number;
  /** Seeded, from 0 up to 1. */
  random(): number;
}

/** The game's code. It is not saved: give it again when restoring. */
export interface Hooks {
  readonly policy?: Policy;
  /** By place. */
  readonly navigators?: Readonly<Record<string, Navigator>>;
  readonly host?: Host;
  /** By resource kind. */
  readonly expiry?: Readonly<Record<string, ExpiryRule>>;
  placeRespawn?(respawn: Respawn): Position;
  /** Return true to hold back a solid element. It is asked again after `retry`, or when a cell or a job changes. */
  vetoBuild?(build: { readonly site: string; readonly kind: string; readonly at: Position }): boolean;
}
