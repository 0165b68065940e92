export type ReasonCode =
  | 'missing-item'
  | 'missing-facility'
  | 'missing-skill'
  | 'modifier'
  | 'waiting'
  | 'wrong-target'
  | 'too-heavy'
  | 'unreachable'
  | 'would-trap'
  | 'waiting-on-job'
  | 'paused'
  | 'no-agent'
  | 'target-gone'
  | 'search-limit'
  /** One of a game's own conditions does not hold. */
  | 'condition'
  /** A game's callback threw. */
  | 'error'
  /** The host refused an action or reported that it failed. */
  | 'refused'
  /** The watchdog parked a loop. */
  | 'no-progress';

/** Why a job cannot go on. Plain data. */
export interface Reason {
  readonly code: ReasonCode;
  /** The item, skill, modifier, facility, job or target at fault. */
  readonly name: string;
  /** A sentence for a player. */
  readonly message: string;
  /** Summed over the job. */
  readonly needed?: number;
  readonly available?: number;
  /** The jobs that hold the rest. */
  readonly heldBy?: readonly string[];
  /** Why the shortfall cannot be made or gathered, down to the root. */
  readonly causes?: readonly Reason[];
  /** The job's other shortages. */
  readonly others?: readonly Reason[];
}
