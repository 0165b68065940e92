import type { Activity } from '../../model/steps';
import { takeAsLoad } from '../../planner/internal-tasks';
import type { JobSearch } from '../../planner/stages/job-search';
import { ending, seal } from '../../planner/stages/seal';
import { sourcesOf } from '../../planner/stages/sources';

/** Brings all that the job has reserved to its home. */
export const fetch: Activity<undefined> = {
  name: 'fetch',
  plan(context): boolean {
    const search = context as JobSearch;
    const draft = ending(search, undefined);
    const items = new Set(search.job.reservations.flatMap(({ thing }) => (thing.type === 'stack' ? [thing.item] : [])));
    for (const item of items) {
      for (const source of sourcesOf(search, item))
        if (source.kind === 'own') takeAsLoad(search, draft, source, source.amount);
    }
    draft.kind = 'haul';
    draft.centre = search.job.home;
    return seal(search, draft);
  },
};
