import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scenarioJsonSchema } from '../../src/book/json-schema';
import { createDomain } from '../../src/tasks/domain';
import { fullBook, fullSetup } from './samples';

const compile = (schema) => new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(schema)));
const validate = compile(scenarioJsonSchema());
const withStep = (step) => ({ tasks: { a: { steps: [step] } } });

test('every book and case is valid', () => {
  const folder = new URL('../scenarios/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.yaml'));
  expect(files.length).toBeGreaterThan(60);
  expect(files.filter((file) => !validate(parse(readFileSync(new URL(file, folder), 'utf8'))))).toEqual([]);
  expect(validate({ $schema: 'schema.json', ...fullBook, ...fullSetup })).toBe(true);
  expect(validate({ items: { hammer: null } })).toBe(true);
});

test.each(['90', '1 Hour, 30 minutes', '1h30m', '.5 s', '1:30:00', '1 hr. and 5 min'])('%j is a duration', (work) => {
  expect(validate(withStep({ work }))).toBe(true);
});

test.each([
  { itms: {} },
  { items: { a: { wieght: 1 } } },
  { resources: { tree: {} } },
  withStep({ has: 'a', quantity: 1.5 }),
  withStep({ has: 'a', quantity: 0 }),
  withStep({ has: 'a', work: 1 }),
  withStep({ hass: 'a' }),
  withStep({ oneOf: [{ work: '1 huor' }] }),
  withStep({ work: '1,5 hours' }),
  withStep({ produce: 'a' }),
  { world: { agents: [{ at: [1] }] } },
  { world: { agents: [{ at: [1, 1], speed: 0 }] } },
  { world: { sites: [{ id: '#1', at: [1, 1] }] } },
  { jobs: [{ id: 'a' }] },
  { orders: [{ keep: 'a' }] },
  { settings: { policy: 'newest' } },
  { script: [{ cancel: 'a' }] },
  { script: [{ when: 1, cancle: 'a' }] },
])('%j is not valid', (scenario) => {
  expect(validate(scenario)).toBe(false);
});

test("a game's own kinds can be added", () => {
  expect(compile(scenarioJsonSchema([createDomain().action('shout', {})]))(withStep({ shout: 1 }))).toBe(true);
});

test('every field has a description', () => {
  const bare = [];
  JSON.stringify(scenarioJsonSchema(), (key, value) => {
    if (key === 'properties') bare.push(...Object.keys(value).filter((field) => !value[field].description));
    return value;
  });
  expect(bare).toEqual([]);
});
