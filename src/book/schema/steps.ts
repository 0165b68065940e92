import type { TaskDefinition } from '../../model/definitions';
import { fields } from '../../model/input/containers';
import type { Forms } from '../../model/input/forms';
import { flag, isText, name } from '../../model/input/leaves';
import { type Schemas, schema } from '../../model/input/schema';
import { isPlain } from '../../model/input/values';
import EFFECTS from '../../outcomes';
import ACTIVITIES from '../../tasks/activities';
import { taskBody } from '../../tasks/activities/subtask';

// The name checks take their types from these, since the lists' own would bring the world into the public declarations.
export const stepForms = ACTIVITIES.map(({ forms }) => forms);
export const outcomeForms = EFFECTS.map(({ forms }) => forms);

function schemasOf(forms: readonly Forms[]): Schemas {
  return Object.fromEntries(forms.flatMap((each) => Object.entries(each)).map(([key, { schema }]) => [key, schema]));
}

// By the key that tells which kind is meant.
export const stepSchemas = schemasOf(stepForms);
export const outcomeSchemas = schemasOf(outcomeForms);

export const taskSchema = fields({}, { ...taskBody, type: name('type'), auto: flag });

export const taskReference = schema<string | TaskDefinition>(
  { type: 'either', options: [name('task').shape, taskSchema.shape] },
  'the name of a task, or { steps, outcomes }',
  (value) => isText(value) || isPlain(value),
);
