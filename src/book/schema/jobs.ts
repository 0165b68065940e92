import * as v from 'valibot';
import type { Position, TaskDefinition } from '../../model/definitions';
import { isPlain } from '../values';
import {
  anyNumber,
  choice,
  count,
  duration,
  entries,
  fields,
  hinted,
  isPosition,
  isText,
  leaf,
  list,
  name,
  number,
  position,
  quantity,
  whole,
} from './parts';
import { modifierTests, taskSchema } from './steps';
import { newId, whereabouts, worldSchema } from './world';

export const taskReference = leaf<string | TaskDefinition>(
  'the name of a task, or { steps, outcomes }',
  (value) => isText(value) || isPlain(value),
  { type: 'either', options: [name('task'), taskSchema] },
);

const target = leaf<string | Position>(
  'an id, or [x, y] or [x, y, z], each within ±1e9',
  (value) => isText(value) || isPosition(value),
  { type: 'either', options: [name('entity'), position] },
);

const basics = { id: newId('job'), priority: anyNumber, ...whereabouts };

export const jobSchema = fields(
  {},
  { task: taskReference, harvest: name('entity'), target, agent: name('entity'), after: list(name('job')), ...basics },
);

/** By the key that tells which kind an order is. */
export const orderSchemas = {
  keep: fields({ keep: name('supply'), quantity: count }, basics),
  repeat: fields({ repeat: taskReference }, { target, times: quantity, ...basics }),
  each: fields({ each: fields({}, { kind: name('kind'), modifiers: modifierTests }), task: taskReference }, basics),
};

export const settingsSchema = fields(
  {},
  {
    policy: choice('oldest', 'nearest', 'weighted'),
    handling: duration,
    seed: whole(Number.MIN_SAFE_INTEGER, 'a whole number'),
    searchLimit: quantity,
    planningBudget: number('a number, 1 or more', 1, Infinity),
    archive: count,
  },
);

export const setupSections = {
  world: worldSchema,
  jobs: entries(jobSchema),
  orders: entries(hinted(v.unknown(), { type: 'order' })),
  settings: settingsSchema,
};

export const setupSchema = fields({}, setupSections);
