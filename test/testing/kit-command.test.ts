import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { taskwright } from '../cli/run-command';

const folder = mkdtempSync(join(tmpdir(), 'taskwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

function bookWith(name, outcomes) {
  const path = join(folder, name);
  const needs = 'needs: { food: { lasts: 60, seek: 50, urgent: 10, task: eat } }';
  writeFileSync(path, `${needs}\ntasks: { eat: { steps: [{ work: 2 }], outcomes: ${outcomes} } }\n`);
  return path;
}

const sound = bookWith('sound.yaml', '[{ satisfy: food }]');
const futile = bookWith('futile.yaml', '[]');

test('fuzz says how many runs a sound book survived', async () => {
  expect(await taskwright('fuzz', sound, '--runs', '10', '--seed', '3')).toEqual({
    status: 0,
    out: 'No invariant was broken in 10 runs with seed 3.\n',
    err: '',
  });
});

test('fuzz writes a small scenario that run, test and fuzz all reproduce', async () => {
  const out = join(folder, 'found.yaml');
  expect(await taskwright('fuzz', futile, '--out', out)).toMatchObject({
    status: 1,
    out: expect.stringContaining('eat does not satisfy food'),
  });
  expect(readFileSync(out, 'utf8').split('\n').length).toBeLessThan(20);
  expect((await taskwright('run', out)).out).toContain('does not satisfy food');
  expect(await taskwright('test', out)).toMatchObject({ status: 1, out: expect.stringContaining('no-progress') });
  expect((await taskwright('fuzz', out, '--out', join(folder, 'again.yaml'))).out).toMatch(/^Run 1 .*\n {2}watchdog/);
});

test.each([
  [['--runs', '0'], '--runs: expected a whole number'],
  [['--seed', 'x'], '--seed: expected a whole number'],
  [['--out', 'found.json'], 'should end in .yaml'],
  [['--out', sound], 'one of the files being fuzzed'],
])('fuzz refuses %j', async (options, message) => {
  expect(await taskwright('fuzz', sound, ...options)).toMatchObject({
    status: 2,
    err: expect.stringContaining(message),
  });
});
