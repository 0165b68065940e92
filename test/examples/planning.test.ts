import { fileURLToPath } from 'node:url';
import { loadScenario } from 'taskwright/files';
import { formatFailure, runScenario } from 'taskwright/testing';
import { expect, onTestFinished, test, vi } from 'vitest';

const example = (name: string) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

async function linesOf(name: string): Promise<string[]> {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(example(name));
  return log.mock.calls.map(([line]) => line);
}

test.each(['bare-hands.yaml', 'farm.yaml'])('%s gives what it expects', (name) => {
  expect(runScenario(loadScenario(example(name))).failures.map(formatFailure)).toEqual([]);
});

test('the blocks reach their goal with one move each', async () => {
  const lines = await linesOf('blocks-world.ts');
  expect(lines[1]).toBe('The plan has 5 moves.');
  expect(lines.at(-1)).toMatch(/ CBA ED$/);
});

test('the guard patrols, attacks, flees to heal, wins, and patrols again', async () => {
  const actions = (await linesOf('enemy.ts')).map((line) => line.slice(38).split(',')[0]);
  const sequence = actions.filter((action, index) => action !== 'done' && action !== actions[index - 1]);
  expect(sequence.slice(0, 9).join(', ')).toBe(
    'walk to 8, charge, strike, walk to 0, bandage, walk to 8, charge, strike, walk to 2',
  );
});
