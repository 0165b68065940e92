import type { Satisfaction } from '../model/book';
import type { Effect } from '../model/steps';

/** Refills one of the agent's needs. */
export const satisfy: Effect<Satisfaction> = {
  name: 'satisfy',
  apply: (context, satisfaction) => context.satisfy(satisfaction),
  describe: (satisfaction) => `satisfy ${satisfaction.need.name}`,
};
