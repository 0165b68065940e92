import type { Position } from '../../model/definitions';
import { entries, fields, list } from '../../model/input/containers';
import { modifierTests } from '../../model/input/forms';
import {
  anyNumber,
  choice,
  count,
  duration,
  isPosition,
  isText,
  name,
  number,
  position,
  quantity,
  whole,
} from '../../model/input/leaves';
import { schema } from '../../model/input/schema';
import { taskReference } from './steps';
import { newId, whereabouts, worldSchema } from './world';

const target = schema<string | Position>(
  { type: 'either', options: [name('entity').shape, position.shape] },
  `an id, or ${position.expected}`,
  (value) => isText(value) || isPosition(value),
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

const settingsSchema = fields(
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
  jobs: entries(jobSchema.shape),
  orders: entries({ type: 'order' }),
  settings: settingsSchema,
};

export const setupSchema = fields({}, setupSections);
