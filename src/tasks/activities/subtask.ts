import type { Task } from '../../model/book';
import type { Activity } from '../../model/steps';

/** Another task, by name or written in place. */
export const subtask: Activity<Task> = {
  name: 'do',
  plan: (context, task) => context.enter(task),
};
