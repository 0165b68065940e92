import type { Item, Resource } from '../../model/book';
import type { Promised } from '../../planner/stages/draft';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';

/** What open jobs will yield, and what they want. All but `awaited` follows from the jobs. */
export interface Account {
  /** For each job, the surplus of others that it waits for. */
  readonly awaited: Map<Job, Promised[]>;
  /** The jobs that have been planned to make or harvest something, with at least all that they have yet to. */
  readonly underWay: Map<Job, Set<Item | Resource>>;
  /** The units that open jobs ask for by name, by their faction. */
  readonly named: Map<Item, Map<Place, Map<string | undefined, number>>>;
  /** The jobs whose chains may have a run that could start. */
  readonly toShare: Set<Job>;
  /** The jobs whose surplus may have changed. */
  readonly changed: Set<Job>;
}

export const accountIn = defineState(
  (): Account => ({
    awaited: new Map(),
    underWay: new Map(),
    named: new Map(),
    toShare: new Set(),
    changed: new Set(),
  }),
);
