import { fields, list } from '../model/input/containers';
import { anything, duration, name, position, text } from '../model/input/leaves';
import { type NameOf, type Shape, schema, shapesOf } from '../model/input/schema';
import { bookSections } from './schema/book';
import { jobSchema, orderSchemas, setupSections } from './schema/jobs';
import { outcomeSchemas, stepSchemas } from './schema/steps';
import { additionsSchema, typesSchema, updateSchema } from './schema/world';

export type { NameOf, Shape };

/** A script's commands. What `tune` and `expect` hold is checked when they run. */
export const commandSchemas = {
  add: additionsSchema,
  remove: name('id'),
  update: updateSchema,
  post: jobSchema,
  order: schema({ type: 'order' }, 'an order', anything.accepts),
  cancel: name('job'),
  pause: name('job'),
  resume: name('job'),
  assign: fields({ job: name('job'), agent: name('entity') }),
  emergency: typesSchema,
  open: position,
  close: position,
  tune: fields({}, bookSections),
  expect: anything,
};

/** A whole book or scenario file. */
export const SCENARIO_SHAPE: Shape = fields(
  {},
  {
    include: list(text),
    ...bookSections,
    ...setupSections,
    script: list(fields({ when: duration }, commandSchemas)),
    facts: anything,
    until: duration,
    expect: anything,
  },
).shape;

/** Steps, outcomes and orders, each by the key that tells which kind it is. */
export const VARIANT_SHAPES = {
  step: shapesOf(stepSchemas),
  outcome: shapesOf(outcomeSchemas),
  order: shapesOf(orderSchemas),
};
