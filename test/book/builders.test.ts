import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import * as b from '../../src/book/public';

test('builders return the plain definitions', () => {
  const built = b.task(
    [
      b.has('board', 4, { where: 'agent' }),
      b.hasTool('saw'),
      b.hasTool('axe', 2, { quantity: 3 }),
      b.hasSkill('carpentry', 1),
      b.hasModifier('wet', false, { on: 'agent' }),
      b.targetKind('site'),
      b.hasFacility('forge', { within: 2 }),
      b.oneOf(b.work('1 hour'), b.task([b.wait(5, { hold: 'facility' })])),
      b.cheapestOf(b.doTask('rest')),
    ],
    [
      b.build('wall'),
      b.addModifier('wet', { for: 5 }),
      b.removeModifier('wet'),
      b.visualUpdate('up'),
      b.produce('chip', 2, { chance: 0.5 }),
      b.satisfy('pride', 5),
      b.destroy(),
    ],
    { auto: true },
  );
  expect(built).toStrictEqual({
    steps: [
      { has: 'board', quantity: 4, where: 'agent' },
      { hasTool: 'saw' },
      { hasTool: 'axe', level: 2, quantity: 3 },
      { hasSkill: 'carpentry', level: 1 },
      { hasModifier: 'wet', is: false, on: 'agent' },
      { targetKind: 'site' },
      { hasFacility: 'forge', within: 2 },
      { oneOf: [{ work: '1 hour' }, { steps: [{ wait: 5, hold: 'facility' }] }] },
      { oneOf: [{ do: 'rest' }], choose: 'cheapest' },
    ],
    outcomes: [
      { build: 'wall' },
      { addModifier: 'wet', for: 5 },
      { removeModifier: 'wet' },
      { visualUpdate: 'up' },
      { produce: 'chip', quantity: 2, chance: 0.5 },
      { satisfy: 'pride', amount: 5 },
      { destroy: 'target' },
    ],
    auto: true,
  });
});

test('misspelt names are compile errors, and right or loosely typed books are not', () => {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const fixture = fileURLToPath(new URL('fixtures/names.ts', import.meta.url));
  const flags =
    '--noEmit --strict --skipLibCheck --target es2022 --module esnext --moduleResolution bundler --types node';
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...flags.split(' '), fixture], { encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
