import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { FileError, parseScenario } from 'taskwright/files';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

const CASES = 'test/scenarios/cases';
const cases = readdirSync(CASES, { recursive: true })
  .filter((name) => name.endsWith('.yaml'))
  .sort()
  .map((name) => ({ file: join(CASES, name), data: parse(readFileSync(join(CASES, name), 'utf8')) }));

const load = (file, data) => parseScenario(JSON.stringify(data), { file, format: 'json' });
const isContainer = (value) => typeof value === 'object' && value !== null;

function slotsIn(owner) {
  return Object.entries(owner).flatMap(([key, value]) => [[owner, key], ...(isContainer(value) ? slotsIn(value) : [])]);
}

function shout(value) {
  if (Array.isArray(value)) return value.map(shout);
  if (!isContainer(value)) return value === null ? null : String(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key.toUpperCase(), shout(inner)]));
}

test('every case still loads with its keys in capitals and its values quoted', () => {
  for (const { file, data } of cases)
    expect(load(file, shout(data)).book.tasks.size).toBe(load(file, data).book.tasks.size);
});

test('any value in any place gives a scenario or a located mistake, never a crash', () => {
  const junk = fc.constantFrom(
    null,
    true,
    -1,
    1.5,
    '',
    'x',
    '__proto__',
    [],
    [null],
    [[]],
    {},
    { id: 5 },
    { toString: 1 },
  );
  const property = fc.property(fc.constantFrom(...cases), fc.nat(), junk, ({ file, data }, place, value) => {
    const damaged = structuredClone(data);
    const slots = slotsIn(damaged);
    const [owner, key] = slots[place % slots.length];
    owner[key] = value;
    try {
      expect(load(file, damaged).book).toBeDefined();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      expect(error.mistakes[0].column).toBeGreaterThan(0);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
