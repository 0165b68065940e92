import fc from 'fast-check';
import * as library from 'taskwright';
import { arbitraryScenario } from 'taskwright/testing';
import { describe, expect, test } from 'vitest';
import { cases, play, throughJson } from '../features/saves/saves-kit';
import { HAMLET_SCRIPT, HAMLET_START, hamletBook } from '../fixtures/hamlet';

const VARIANTS = [
  { settings: {} },
  { settings: { policy: 'nearest', planningBudget: 12 } },
  { settings: { policy: 'weighted', archive: 1 }, hosted: true },
];

const outcomeOf = ({ events, host, report }) => ({ events, host, report });

function reopen(sim, restore) {
  const save = sim.save();
  const text = JSON.stringify(save);
  const restored = restore(JSON.parse(text));
  expect(restored.losses).toEqual([]);
  const again = restored.save();
  if (JSON.stringify(again) !== text) expect(throughJson(again)).toEqual(JSON.parse(text));
  return restored;
}

function unevenTicks(seed) {
  let state = seed;
  return (sim, time) => {
    for (let left = 4; left > 0; left--) {
      state = (state * 48271) % 2147483647;
      sim.tick(Math.min(time - sim.time, state % 2 ? 1 / 60 : ((time - sim.time) * (state % 97)) / 97) / 2);
    }
  };
}

function expectOneRun(scenario, { settings, hosted = false }, moments) {
  const varied = { ...scenario, settings: { ...scenario.settings, ...settings } };
  const plain = outcomeOf(play(varied, { hosted, moments }));
  expect(outcomeOf(play(varied, { hosted, moments, between: reopen }))).toEqual(plain);
  expect(outcomeOf(play(varied, { hosted, moments, travel: unevenTicks(moments) }))).toEqual(plain);
}

describe('uneven ticks, and a save and restore at every moment, change no event', () => {
  test.each(cases)(
    '%s',
    (_, load) => {
      const scenario = load();
      for (const variant of VARIANTS) expectOneRun(scenario, variant, 40);
    },
    60_000,
  );
});

describe.each(VARIANTS)('with %j', (variant) => {
  const book = hamletBook(library);

  test('neither do they in a busy hamlet', () => {
    expectOneRun({ book, ...HAMLET_START, script: HAMLET_SCRIPT }, variant, 150);
  }, 60_000);

  test('nor in random worlds under random commands', () => {
    fc.assert(
      fc.property(arbitraryScenario(book), (scenario) =>
        expectOneRun({ ...scenario, facts: { noise: 0 } }, variant, 30),
      ),
      { seed: 11, numRuns: 15, endOnFailure: true },
    );
  }, 60_000);
});
