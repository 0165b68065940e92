import type { Item, Resource } from '../../model/book';
import type { Promised } from '../../planner/stages/draft';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';

/** What open jobs will yield. All but `awaited` follows from the jobs. */
export interface Account {
  /** For each job, the surplus of others that it waits for. */
  readonly awaited: Map<Job, Promised[]>;
  /** The jobs that have been planned to make or harvest something, with at least all that they have yet to. */
  readonly underWay: Map<Job, Set<Item | Resource>>;
  /** The same, the other way round. */
  readonly yielding: Map<Item | Resource, Set<Job>>;

  /** The jobs whose chains may have a run that could start. */
  readonly toShare: Set<Job>;
  /** The jobs whose surplus may have changed. */
  readonly changed: Set<Job>;
}

export const accountIn = defineState(
  (): Account => ({
    awaited: new Map(),
    underWay: new Map(),
    yielding: new Map(),

    toShare: new Set(),
    changed: new Set(),
  }),
);
