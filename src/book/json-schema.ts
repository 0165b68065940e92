import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type { Kind } from '../model/steps';
import { DESCRIPTIONS } from './descriptions';
import { MILLISECONDS } from './duration';
import { bookSections } from './schema/book';
import { jobSchema, orderSchemas } from './schema/jobs';
import { type Hint, MAX_COORDINATE, type Schema } from './schema/parts';
import { outcomeSchemas, stepSchemas } from './schema/steps';
import { commandSchemas, hintOf, scenarioSchema } from './shape';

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

function fromHint(hint: Hint): JsonSchema {
  switch (hint.type) {
    case 'text':
      return { type: 'string', minLength: 1 };
    case 'name':
      return { type: 'string', minLength: 1, ...(hint.declares && { pattern: '^[^#]' }) };
    case 'boolean':
      return { type: 'boolean' };
    case 'number':
      return {
        type: hint.whole ? 'integer' : 'number',
        ...(hint.min === Number.MIN_VALUE ? { exclusiveMinimum: 0 } : hint.min >= 0 && { minimum: hint.min }),
        ...(hint.max < Number.MAX_SAFE_INTEGER && { maximum: hint.max }),
      };
    case 'list':
      return { type: 'array', items: convert(hint.entry) };
    case 'table':
      return { type: ['object', 'null'], additionalProperties: orEmpty(convert(hint.value)) };
    case 'either':
      return { anyOf: hint.options.map(convert) };
    default:
      return { $ref: `#/definitions/${hint.type}` };
  }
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

function convert(schema: Schema): JsonSchema {
  const { $schema, ...converted } = toJsonSchema(schema, {
    typeMode: 'input',
    overrideSchema({ valibotSchema, jsonSchema }) {
      const hint = hintOf(valibotSchema);
      if (hint) return fromHint(hint);
      if (valibotSchema === commandSchemas.tune) return changesSchema();
      if (valibotSchema === jobSchema)
        return { ...jsonSchema, oneOf: [{ required: ['task'] }, { required: ['harvest'] }] };
      return undefined;
    },
  });
  return converted;
}

function describe(schema: JsonSchema | boolean | undefined, parent: string): void {
  if (typeof schema !== 'object') return;
  for (const [field, property] of Object.entries(schema.properties ?? {})) {
    if (typeof property !== 'object') continue;
    describe(property, field);
    const description = property.description ?? DESCRIPTIONS.get(`${parent}.${field}`) ?? DESCRIPTIONS.get(field);
    // Draft 7 ignores whatever stands beside a $ref.
    const described = property.$ref ? { allOf: [property], description } : { ...property, description };
    Object.assign(schema.properties ?? {}, { [field]: described });
  }
  for (const inner of [schema.items ?? [], schema.additionalProperties, schema.anyOf ?? []].flat())
    describe(inner, parent);
}

/** The JSON Schema (draft 7) of book and scenario files. Pass a game's own kinds to have them accepted too. */
export function scenarioJsonSchema(kinds: readonly Kind[] = []): JsonSchema {
  const variants = (role: string, schemas: Readonly<Record<string, Schema>>): JsonSchema => {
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
    const schema = { anyOf: [...Object.values(schemas).map(convert), ...own] };
    describe(schema, role);
    return schema;
  };
  const scenario = convert(scenarioSchema);
  scenario.properties = { $schema: { type: 'string' }, ...scenario.properties };
  describe(scenario, 'scenario');
  const coordinate: JsonSchema = { type: 'number', minimum: -MAX_COORDINATE, maximum: MAX_COORDINATE };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Taskwright book or scenario',
    ...scenario,
    definitions: {
      duration: durationSchema(),
      position: { type: 'array', items: coordinate, minItems: 2, maxItems: 3 },
      step: variants('step', stepSchemas),
      outcome: variants('outcome', outcomeSchemas),
      order: variants('order', orderSchemas),
    },
  };
}
