import type { Methods } from '../../model/book';
import type { StepDefinition } from '../../model/definitions';
import { about, form, stepList } from '../../model/input/forms';
import { choice } from '../../model/input/leaves';
import { defineActivity } from '../activity';

/** The first of these steps that lets the whole job succeed. */
export function oneOf<const Methods extends readonly StepDefinition[]>(
  ...methods: Methods
): { readonly oneOf: Methods } {
  return { oneOf: methods };
}

/** The quickest of these steps. */
export function cheapestOf<const Methods extends readonly StepDefinition[]>(
  ...methods: Methods
): { readonly oneOf: Methods; readonly choose: 'cheapest' } {
  return { oneOf: methods, choose: 'cheapest' };
}

/** HTN methods, of which one is done. */
export const oneOfActivity = defineActivity({
  name: 'oneOf',
  plan: (context, methods: Methods) => context.choose(methods),
  expand: (methods) => methods,
  forms: form(
    { oneOf: about(stepList, 'Methods, of which one is done.') },
    {
      choose: about(choice('first', 'cheapest'), 'The first that lets the job succeed (the default), or the quickest.'),
    },
    (scope, { oneOf: methods, choose }) => {
      if (methods?.length === 0) scope.check.fault('needs at least one method', 'oneOf');
      return { methods: scope.readSteps('oneOf', methods), cheapest: choose === 'cheapest' };
    },
  ),
  label: ({ cheapest }) => (cheapest ? 'cheapest of' : 'first of'),
  save: ({ methods, cheapest }) => ({ oneOf: methods, choose: cheapest ? 'cheapest' : 'first' }),
});
