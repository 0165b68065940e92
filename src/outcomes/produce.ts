import type { Production } from '../model/book';
import type { Effect } from '../model/steps';

/** Puts items at the work place or in the agent's hands. */
export const produce: Effect<Production> = {
  name: 'produce',
  apply: (context, production) => context.produce(production),
  describe: (production) =>
    `produce ${production.quantity} ${production.item.name}${production.chance < 1 ? ' by chance' : ''}`,
};
