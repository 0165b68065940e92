import type { Item, Resource } from '../../model/book';
import type { Promised } from '../../planner/stages/draft';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';

/** What open jobs will yield. All but `awaited` and `loads` follows from the jobs. */
export interface Account {
  /** For each job, the surplus of others that it waits for. */
  readonly awaited: Map<Job, Promised[]>;
  /** For each job that makes a load for several others, what is in that. */
  readonly loads: Map<Job, Map<Item, number>>;
  /** The jobs that have been planned to make something, each with what it is filed under in `byKind`. */
  readonly underWay: Map<Job, readonly (Item | Resource)[]>;
  /** Read it through `jobsWith`, which first files the jobs of `toIndex` again. */
  readonly byKind: Map<Item | Resource, Set<Job>>;
  readonly toIndex: Set<Job>;

  /** The jobs whose chains may have a run that could start. */
  readonly toShare: Set<Job>;
  /** The most urgent priority that any of those has had. */
  bestPriority: number;
  /** The jobs that may no longer have what others wait for. */
  readonly changed: Set<Job>;
}

export const accountIn = defineState(
  (): Account => ({
    awaited: new Map(),
    loads: new Map(),
    underWay: new Map(),
    byKind: new Map(),
    toIndex: new Set(),

    toShare: new Set(),
    bestPriority: Infinity,
    changed: new Set(),
  }),
);
