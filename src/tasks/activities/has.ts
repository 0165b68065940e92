import type { Demand } from '../../model/book';
import type { Activity } from '../../model/steps';

/** Has: units at the work place or on the agent. A tool is a Has that stays on the agent and is not used up. */
export const has: Activity<Demand> = {
  name: 'has',
  plan: (context, demand) => context.stage.needItems(demand),
};
