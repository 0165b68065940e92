import type { Production } from '../model/book';
import { about, defined, form, units } from '../model/input/forms';
import { choice, count, name, number } from '../model/input/leaves';
import { checkSplit } from '../model/input/lookups';
import { defineEffect } from './effect';

export function produce<const Name extends string>(
  item: Name,
  quantity?: number,
  options?: { readonly level?: number; readonly chance?: number; readonly into?: 'ground' | 'agent' },
): { readonly produce: Name } {
  return defined({ produce: item, quantity, ...options });
}

/** Puts items at the work place or in the agent's hands. */
export const produceEffect = defineEffect({
  name: 'produce',
  describe: ({ item, quantity, chance }: Production) =>
    `produce ${quantity} ${item.name}${chance < 1 ? ' by chance' : ''}`,
  yields: (production) => (production.chance === 1 ? production : undefined),
  forms: form(
    { produce: about(name('item'), 'Puts units of this item at the work place.') },
    {
      quantity: units,
      level: about(count, 'Its level. Default 1.'),
      chance: about(
        number('a number from 0 to 1', 0, 1),
        'How likely it is, from 0 to 1. The planner never counts on a chance. Default 1.',
      ),
      into: about(choice('ground', 'agent'), "On the ground (the default), or in the agent's hands."),
    },
    ({ book, check }, { produce, quantity = 1, level = 1, chance = 1, into }) => {
      const item = check.find('item', book.items, produce, 'produce');
      checkSplit(check, item, quantity, 'quantity');
      return { item, quantity, level, chance, intoHands: into === 'agent' };
    },
  ),
  apply(context, production) {
    if (production.chance === 1 || context.scene.world.random() < production.chance) context.addItems(production);
  },
  project(context, production) {
    if (production.chance === 1) context.addItems(production);
  },
  save: ({ item, quantity, level, chance, intoHands }) =>
    produce(item.name, quantity, { level, chance, into: intoHands ? 'agent' : 'ground' }),
});
