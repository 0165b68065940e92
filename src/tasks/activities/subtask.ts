import type { Task } from '../../model/book';
import type { OutcomeDefinition, StepDefinition, TaskDefinition } from '../../model/definitions';
import { about, defined, form, outcomeList, stepList } from '../../model/input/forms';
import { name } from '../../model/input/leaves';
import { defineActivity } from '../activity';

/** A meta-task: an entry of a book's `tasks`, a job's `task`, or a step in place. */
export function task<
  const Own extends readonly StepDefinition[],
  const Outcomes extends readonly OutcomeDefinition[] = readonly [],
>(
  steps: Own,
  outcomes?: Outcomes,
  options?: Pick<TaskDefinition, 'type' | 'auto'>,
): { readonly steps: Own; readonly outcomes?: NoInfer<Outcomes> } {
  return defined({ steps, outcomes, ...options });
}

/** Another task, by name. */
export function doTask<const Name extends string>(name: Name): { readonly do: Name } {
  return { do: name };
}

export const taskBody = {
  steps: about(stepList, 'What is done, in order.'),
  outcomes: about(outcomeList, 'What changes when the task completes, in order.'),
};

/** Another task, by name or written in place. */
export const subtaskActivity = defineActivity({
  name: 'do',
  plan: (context, inner: Task) => context.enter(inner),
  expand: (inner) => inner,
  forms: {
    ...form({ do: about(name('task'), 'Does another task, by name.') }, {}, ({ book, check }, given) =>
      check.find('task', book.tasks, given.do, 'do'),
    ),
    ...form({ steps: taskBody.steps }, { outcomes: taskBody.outcomes }, (scope, given, source) =>
      scope.readTask(given, source),
    ),
  },
  label: ({ name }) => name || 'steps',
  save: ({ name, source }) => (name ? doTask(name) : { steps: [], ...source }),
});
