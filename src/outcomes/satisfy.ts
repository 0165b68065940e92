import type { Satisfaction } from '../model/book';
import { about, defined, form } from '../model/input/forms';
import { amount, name } from '../model/input/leaves';
import { defineEffect } from './effect';

export function satisfy<const Name extends string>(need: Name, amount?: number): { readonly satisfy: Name } {
  return defined({ satisfy: need, amount });
}

export const satisfyEffect = defineEffect({
  name: 'satisfy',
  describe: ({ need }: Satisfaction) => `satisfy ${need.name}`,
  forms: form(
    { satisfy: about(name('need'), "Refills this one of the agent's needs.") },
    { amount: about(amount, 'By how much, to 100 at most. Default 100.') },
    ({ book, check }, { satisfy, amount = 100 }) => ({
      need: check.find('need', book.needs, satisfy, 'satisfy'),
      amount,
    }),
  ),
  apply: ({ scene }, satisfaction) => scene.satisfy(satisfaction),
  save: ({ need, amount }) => satisfy(need.name, amount),
});
