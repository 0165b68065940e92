import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Agent, Thing } from '../../world/records';

/** What the host has refused a job in its present stage. */
export interface Refusals {
  readonly job: Job;
  /** How many times it has had to rest since it last got anywhere. */
  rests: number;
  /** The ids of the agents that it has just been refused to. */
  agents: readonly string[];
  /** The things that it has been refused the way to. */
  avoided: readonly Thing[];
}

export interface HostState {
  lastTicket: number;
  /** The actions that await a reply, oldest first. */
  readonly tickets: Map<number, Agent>;
  readonly refusals: Map<Job, Refusals>;
}

export const hostIn = defineState((): HostState => ({ lastTicket: 0, tickets: new Map(), refusals: new Map() }));
