import * as v from 'valibot';
import { bookSections } from './schema/book';
import { jobSchema, orderSchemas, setupSections } from './schema/jobs';
import { duration, fields, type Hint, hinted, list, type NameOf, name, position, type Schema } from './schema/parts';
import { outcomeSchemas, stepSchemas } from './schema/steps';
import { additionsSchema, typesSchema, updateSchema } from './schema/world';

export type { NameOf };

/** The schemas as a plain table, for tools that walk a file beside them. */
export type Shape =
  | { readonly type: 'any' | 'text' | 'boolean' | 'number' | 'duration' | 'position' }
  /** See `VARIANT_SHAPES`. */
  | { readonly type: 'step' | 'outcome' | 'order' }
  /** `declares` is set where the name is given and not referred to. */
  | { readonly type: 'name'; readonly of: NameOf; readonly declares?: boolean }
  | { readonly type: 'choice'; readonly options: readonly string[] }
  | { readonly type: 'list'; readonly entry: Shape }
  | { readonly type: 'table'; readonly keys: NameOf; readonly declares: boolean; readonly value: Shape }
  | { readonly type: 'fields'; readonly fields: ReadonlyMap<string, Shape>; readonly required: readonly string[] }
  | { readonly type: 'either'; readonly options: readonly Shape[] };

export function hintOf(schema: object): Hint | undefined {
  return 'hint' in schema ? (schema.hint as Hint) : undefined;
}

function shapeOfHint(hint: Hint): Shape {
  if (hint.type === 'list') return { ...hint, entry: shapeOf(hint.entry) };
  if (hint.type === 'table') return { ...hint, value: shapeOf(hint.value) };
  if (hint.type === 'either') return { ...hint, options: hint.options.map(shapeOf) };
  return hint;
}

function shapeOf(schema: Schema): Shape {
  const hint = hintOf(schema);
  if (hint) return shapeOfHint(hint);
  if ('wrapped' in schema) return shapeOf(schema.wrapped as Schema);
  if ('item' in schema) return { type: 'list', entry: shapeOf(schema.item as Schema) };
  if ('options' in schema) return { type: 'choice', options: schema.options as string[] };
  if (!('entries' in schema)) return { type: 'any' };
  const entries = schema.entries as Record<string, Schema>;
  const required = Object.keys(entries).filter((key) => entries[key].type !== 'optional');
  return { type: 'fields', fields: shapesOf(entries), required };
}

function shapesOf(schemas: Readonly<Record<string, Schema>>): Map<string, Shape> {
  return new Map(Object.entries(schemas).map(([key, schema]) => [key, shapeOf(schema)]));
}

/** A script's commands. What `tune` and `expect` hold is checked when they run. */
export const commandSchemas = {
  add: additionsSchema,
  remove: name('id'),
  update: updateSchema,
  post: jobSchema,
  order: hinted(v.unknown(), { type: 'order' }),
  cancel: name('job'),
  pause: name('job'),
  resume: name('job'),
  assign: fields({ job: name('job'), agent: name('entity') }),
  emergency: typesSchema,
  open: position,
  close: position,
  tune: fields({}, bookSections),
  expect: v.unknown(),
};

export const scenarioSchema = fields(
  {},
  {
    include: list(hinted(v.string(), { type: 'text' })),
    ...bookSections,
    ...setupSections,
    script: list(fields({ when: duration }, commandSchemas)),
    facts: v.unknown(),
    until: duration,
    expect: v.unknown(),
  },
);

/** A whole book or scenario file. */
export const SCENARIO_SHAPE: Shape = shapeOf(scenarioSchema);

/** Steps, outcomes and orders, each by the key that tells which kind it is. */
export const VARIANT_SHAPES = {
  step: shapesOf(stepSchemas),
  outcome: shapesOf(outcomeSchemas),
  order: shapesOf(orderSchemas),
};
