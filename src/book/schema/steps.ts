import type { TaskDefinition } from '../../model/definitions';
import { fields } from '../../model/input/containers';
import type { Forms } from '../../model/input/forms';
import { flag, isText, name } from '../../model/input/leaves';
import { type Schemas, schema } from '../../model/input/schema';
import { isPlain } from '../../model/input/values';
import EFFECTS from '../../outcomes';
import ACTIVITIES from '../../tasks/activities';
import { taskBody } from '../../tasks/activities/subtask';

function schemasOf(kinds: readonly { readonly forms: Forms }[]): Schemas {
  const forms = kinds.flatMap((kind) => Object.entries(kind.forms));
  return Object.fromEntries(forms.map(([key, { schema }]) => [key, schema]));
}

// By the key that tells which kind is meant.
export const stepSchemas = schemasOf(ACTIVITIES);
export const outcomeSchemas = schemasOf(EFFECTS);

export const taskSchema = fields({}, { ...taskBody, type: name('type'), auto: flag });

export const taskReference = schema<string | TaskDefinition>(
  { type: 'either', options: [name('task').shape, taskSchema.shape] },
  'the name of a task, or { steps, outcomes }',
  (value) => isText(value) || isPlain(value),
);
