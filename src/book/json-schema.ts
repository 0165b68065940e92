import { MILLISECONDS } from '../model/input/duration';
import { MAX_COORDINATE } from '../model/input/leaves';
import type { Shape } from '../model/input/schema';
import type { Kind } from '../model/steps';
import { DESCRIPTIONS } from './descriptions';
import { bookSections } from './schema/book';
import { jobSchema } from './schema/jobs';
import { commandSchemas, SCENARIO_SHAPE, VARIANT_SHAPES } from './shape';

export interface JsonSchema {
  readonly [keyword: string]: unknown;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
}

function anyCase(word: string): string {
  return [...word].map((letter) => `[${letter}${letter.toUpperCase()}]`).join('');
}

function durationSchema(): JsonSchema {
  const number = String.raw`(\d+(\.\d*)?|\.\d+)`;
  const unit = [...MILLISECONDS.keys()].map(anyCase).join('|');
  const parts = String.raw`(${number}\s*(${unit})(\.(?!\d))?[\s,]*(${anyCase('and')}\s+)?)+`;
  const pattern = String.raw`^\s*(${number}([eE][+-]?\d+)?\s*|\d+:[0-5]\d:[0-5]\d(\.\d+)?\s*|${parts})$`;
  return {
    anyOf: [
      { type: 'number', minimum: 0 },
      { type: 'string', pattern, examples: ['10 s', '1 hour', '1h30m'] },
    ],
  };
}

/** YAML reads an entry with nothing after its colon as null, which files take for `{}`. */
function orEmpty(schema: JsonSchema): JsonSchema {
  return schema.type === 'object' && !schema.required?.length ? { ...schema, type: ['object', 'null'] } : schema;
}

/** `parent` is the field that holds it, which the descriptions of its own fields may depend on. */
function convert(shape: Shape, parent: string): JsonSchema {
  if (shape.nullable) return { anyOf: [convert({ ...shape, nullable: false }, parent), { type: 'null' }] };
  if (shape === commandSchemas.tune.shape) return changesSchema();
  switch (shape.type) {
    case 'any':
      return {};
    case 'text':
      return { type: 'string', minLength: 1 };
    case 'name':
      return { type: 'string', minLength: 1, ...(shape.declares && { pattern: '^[^#]' }) };
    case 'boolean':
      return { type: 'boolean' };
    case 'number':
      return numberSchema(shape);
    case 'choice':
      return { type: 'string', enum: shape.options };
    case 'list':
      return { type: 'array', items: convert(shape.entry, parent) };
    case 'table':
      return { type: ['object', 'null'], additionalProperties: orEmpty(convert(shape.value, parent)) };
    case 'fields':
      return objectSchema(shape, parent);
    case 'either':
      return { anyOf: shape.options.map((option) => convert(option, parent)) };
    default:
      return { $ref: `#/definitions/${shape.type}` };
  }
}

function numberSchema({ min = -Infinity, max = Infinity, whole }: Shape & { type: 'number' }): JsonSchema {
  return {
    type: whole ? 'integer' : 'number',
    ...(min === Number.MIN_VALUE ? { exclusiveMinimum: 0 } : min >= 0 && { minimum: min }),
    ...(max < Number.MAX_SAFE_INTEGER && { maximum: max }),
  };
}

function objectSchema(shape: Shape & { type: 'fields' }, parent: string): JsonSchema {
  const properties = [...shape.fields].map(([field, part]) => [field, described(part, field, parent)]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: shape.required,
    additionalProperties: false,
    ...(shape === jobSchema.shape && { oneOf: [{ required: ['task'] }, { required: ['harvest'] }] }),
  };
}

function described(shape: Shape, field: string, parent: string): JsonSchema {
  const property = convert(shape, field);
  const description = shape.description ?? DESCRIPTIONS.get(`${parent}.${field}`) ?? DESCRIPTIONS.get(field);
  // Draft 7 ignores whatever stands beside a $ref.
  return property.$ref ? { allOf: [property], description } : { ...property, description };
}

/** `tune` gives only the fields that change, so none is required. */
function changesSchema(): JsonSchema {
  const entries: JsonSchema = { type: 'object', additionalProperties: { type: 'object' } };
  const sections = Object.keys(bookSections).map((name) => [
    name,
    { ...entries, description: `The ${name} to add or change, by name.` },
  ]);
  return { type: 'object', properties: Object.fromEntries(sections), additionalProperties: false };
}

/** The JSON Schema (draft 7) of book and scenario files. Pass a game's own kinds to have them accepted too. */
export function scenarioJsonSchema(kinds: readonly Kind[] = []): JsonSchema {
  const variants = (role: keyof typeof VARIANT_SHAPES): JsonSchema => {
    const own = kinds
      .filter((kind) => kind.role === role)
      .map(
        ({ kind }): JsonSchema => ({
          type: 'object',
          properties: { [kind]: { description: `The arguments of the game's own ${role}.` } },
          required: [kind],
          additionalProperties: false,
        }),
      );
    return { anyOf: [...[...VARIANT_SHAPES[role].values()].map((shape) => convert(shape, role)), ...own] };
  };
  const scenario = convert(SCENARIO_SHAPE, 'scenario');
  const coordinate: JsonSchema = { type: 'number', minimum: -MAX_COORDINATE, maximum: MAX_COORDINATE };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Taskwright book or scenario',
    ...scenario,
    properties: { $schema: { type: 'string', description: DESCRIPTIONS.get('$schema') }, ...scenario.properties },
    definitions: {
      duration: durationSchema(),
      position: { type: 'array', items: coordinate, minItems: 2, maxItems: 3 },
      step: variants('step'),
      outcome: variants('outcome'),
      order: variants('order'),
    },
  };
}
