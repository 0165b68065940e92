import type { Item } from '../../model/book';
import type { Timer } from '../../world/clock';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';

/** The stock that went to lesser jobs while a big one waited. Once that would have been enough, the big one is guarded. */
export interface StarvationGuard {
  readonly job: Job;
  readonly passed: Map<Item, number>;
  readonly since: number;
  passes: number;
  /** Set while it is guarded: how much of each item to gather, and how long to wait for the next to arrive. */
  wanted: Map<Item, number> | undefined;
  patience: number;
  timer: Timer | undefined;
}

export interface Guards {
  readonly guards: Map<Job, StarvationGuard>;
}

export const guardsIn = defineState((): Guards => ({ guards: new Map() }));
