import type { Need } from '../../model/book';
import { NOTHING } from '../../model/lists';
import type { Timer } from '../../world/clock';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import type { World } from '../../world/world';

export interface NeedState {
  readonly need: Need;
  /** As of `since`. */
  value: number;
  rate: number;
  /** Change a second. */
  slope: number;
  threshold: 'fine' | 'seek' | 'urgent' | 'empty';
  job: Job | undefined;
  /** The value when its last job ended, and how many jobs in a row have not raised it. */
  lastValue: number;
  futile: number;
  /** Set from when it turns urgent until it is fine or its job ends: the orders that it put off wait that long. */
  wasUrgent: boolean;
  /** Why it has a job, whatever its value: there is only just time to reach a remedy, or one more round would not be wasted. */
  cause: 'critical' | 'again' | undefined;
  /** Set while it lets its agent finish a stage. */
  isPutOff: boolean;
  /** The seconds to its remedy, when that was last worked out. */
  away: number;
  /** Whether that was on the spot with time to spare for the other needs, and its agent has not set out for anything else since. */
  isAtHand: boolean;
  /** The method that its job last set out on, and what that job has given so far. */
  method: number;
  gain: number;
}

export interface AgentNeeds {
  readonly agent: Agent;
  states: NeedState[];
  /** When the values were last brought up to date. */
  since: number;
  /** When the next threshold is crossed. */
  timer: Timer | undefined;
  /** When to look again at how far off the remedies are. */
  check: Timer | undefined;
}

export interface Needs {
  /** Only agents who have needs are listed. */
  readonly byAgent: Map<Agent, AgentNeeds>;
  /** Those whose need jobs must be looked at again. */
  readonly toTend: Set<Agent>;
  /** Those who have just ended a round, and would do one more. */
  readonly goingOn: Set<Agent>;
}

export const needsIn = defineState((): Needs => ({ byAgent: new Map(), toTend: new Set(), goingOn: new Set() }));

export function statesOf(world: World, agent: Agent | undefined): readonly NeedState[] {
  return (agent && needsIn(world).byAgent.get(agent)?.states) ?? NOTHING;
}

/** The need that a job was posted for. */
export function needOf(world: World, job: Job): NeedState | undefined {
  return job.origin === 'need' ? statesOf(world, job.pinned).find((state) => state.job === job) : undefined;
}
