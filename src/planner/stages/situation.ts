import type { Party, Situation } from '../../model/steps';
import { partyOf } from '../../world/deeds';
import { FACTS_KEY } from '../../world/signals';
import type { JobSearch } from './job-search';

/** What a game's own callbacks see of a search. If the job then has to wait, it wakes when what they read changes. */
export function situationOf(search: JobSearch): Situation {
  const { world, lead, causes } = search;
  return {
    get facts(): unknown {
      causes.watch(FACTS_KEY);
      return world.facts;
    },
    get agent(): Party | undefined {
      causes.watchIndividuals();
      if (lead) causes.watch(lead.id);
      return partyOf(lead);
    },
    get target(): Party | undefined {
      const target = search.targetNow();
      if (target) causes.watchEntity(target);
      return partyOf(target);
    },
    set: search.set,
  };
}
