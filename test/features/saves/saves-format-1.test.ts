import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import * as library from 'taskwright';
import { loadScenario } from 'taskwright/files';
import { formatViolation, matchReport, watchInvariants } from 'taskwright/testing';
import { expect, test } from 'vitest';
import { play } from '../../../src/testing/play';
import { hamletBook } from '../../fixtures/hamlet';

// Never write this file again: it stands for the saves that players already have.
const SAVE = JSON.parse(readFileSync(new URL('../../fixtures/format-1.json', import.meta.url), 'utf8'));
const open = () => library.restoreSimulation(hamletBook(library), SAVE);

test('a save of format 1 opens as it was left', () => {
  const sim = open();
  expect([sim.losses, sim.facts, sim.book.resources.get('rock').time]).toEqual([[], { noise: 3 }, 4.5]);
  expect(sim.report()).toMatchObject({
    time: 52,
    items: { axe: 1, board: 7, berry: 33, mush: 2, coin: 4 },
    totals: { complete: 0, walked: 100.626911935, worked: 102.203652732, pickups: 6 },
    reserved: 4,
    jobs: { shelf: { reason: { code: 'paused' } }, gild: { reason: { code: 'missing-item', needed: 50 } } },
  });
  expect(sim.agents().map(({ state, job, at, until }) => [state, job, at, until])).toEqual([
    ['going', '#haul-8', [11.736901166, 5.263098834], 53.570873557],
    ['working', 'festival', [10, 5], 53.174282499],
    ['working', '#rounds-14', [13, 0], 53.142135624],
    ['going', 'north', [3, 6], 57.454545455],
  ]);
});

test('it finishes what was under way on time, and then every job that can be done', () => {
  const sim = open();
  sim.resume('shelf');
  sim.run(58);
  expect(sim.job('#rounds-14').endedAt).toBe(53.142135624);
  expect(sim.job('#haul-8').endedAt).toBe(54.570873557);
  sim.run(900);
  const { totals, elements } = sim.report();
  const built = Object.values(elements).map(({ kind }) => kind);
  expect([totals.complete, sim.facts, sim.job('gild').status]).toEqual([6, { noise: 6 }, 'blocked']);
  expect(built.sort()).toEqual(['bench', 'larder', 'oven', 'shelf', 'wall', 'wall', 'wall']);
});

test('opening it leaves it as it was, and damage to it is still caught', () => {
  const before = JSON.stringify(SAVE);
  open();
  expect(JSON.stringify(SAVE)).toBe(before);
  const damaged = JSON.parse(before);
  damaged.entities[0].serial++;
  expect(() => library.restoreSimulation(hamletBook(library), damaged)).toThrow('save.entities: is damaged');
});

// Version 0.1.0 wrote these a third and two thirds of the way through each case. Never write them again either.
const MID_RUN = JSON.parse(gunzipSync(readFileSync(new URL('../../fixtures/format-1-cases.json.gz', import.meta.url))));

test.each(Object.entries(MID_RUN))('its saves from the middle of %s run on to the end', (file, saves) => {
  const scenario = loadScenario(fileURLToPath(new URL(`../../scenarios/cases/${file}`, import.meta.url)));
  for (const save of saves) {
    const sim = library.restoreSimulation(scenario.book, save);
    expect([sim.losses, sim.time]).toEqual([[], save.indexes.time]);
    const script = scenario.script?.filter(({ when }) => library.parseDuration(when) > sim.time);
    const watch = watchInvariants(sim);
    Array.from(play(sim, { ...scenario, script }));
    // The faults had already done their harm in the version that wrote the save.
    if (file.startsWith('faults/')) continue;
    expect(watch.finish().map(formatViolation)).toEqual([]);
    expect(matchReport(sim.report(), scenario.expect)).toEqual([]);
  }
});
