import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { createSimulation, defineBook } from 'taskwright';
import { loadBook, parseScenario } from 'taskwright/files';
import {
  arbitraryDisturbance,
  arbitraryJobs,
  arbitraryScenario,
  arbitraryWorld,
  formatScenario,
  runScenario,
  shrinkScenario,
} from 'taskwright/testing';
import { expect, test } from 'vitest';

const bookNamed = (name) => loadBook(fileURLToPath(new URL(`../scenarios/books/${name}.yaml`, import.meta.url)));
const [yard, wall] = [bookNamed('yard'), bookNamed('wall')];
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
const commandsIn = (scenarios) =>
  new Set(scenarios.flatMap(({ script = [] }) => script.map((entry) => Object.keys(entry)[1])));

test('scenarios use every command, are never refused, and read back from a file as they were', () => {
  const scenarios = sample(arbitraryScenario(yard), 100);
  expect([...commandsIn(scenarios)].sort().join(' ')).toBe(
    'add assign cancel close emergency open order pause post remove resume tune update',
  );
  for (const scenario of scenarios.slice(0, 30))
    expect(runScenario(parseScenario(formatScenario(scenario))).report).toEqual(runScenario(scenario).report);
});

test('worlds are stocked so that some jobs get done and some do not', () => {
  const statuses = sample(arbitraryScenario(wall), 60).flatMap((scenario) =>
    runScenario(scenario)
      .simulation.jobs()
      .map(({ status }) => status),
  );
  const share = (status) => statuses.filter((each) => each === status).length / statuses.length;
  expect(share('complete')).toBeGreaterThan(0.15);
  expect(share('blocked')).toBeGreaterThan(0.15);
});

test('options limit what is made', () => {
  const options = { most: { agents: 1, orders: 0 }, commands: ['pause'], map: false, settings: { policy: 'nearest' } };
  const scenarios = sample(arbitraryScenario(yard, options), 20);
  expect(commandsIn(scenarios)).toEqual(new Set(['pause']));
  for (const { world, orders, settings } of scenarios)
    expect([world.agents.length, world.map, orders, settings.policy]).toEqual([1, undefined, undefined, 'nearest']);
});

test('worlds, jobs and disturbances can be drawn one by one', () => {
  for (const world of sample(arbitraryWorld(yard), 5)) {
    for (const jobs of sample(arbitraryJobs(yard, world), 3)) {
      expect(createSimulation({ book: yard, world, jobs }).jobs().length).toBeGreaterThanOrEqual(jobs.length);
      for (const disturbed of sample(arbitraryDisturbance({ book: yard, world, jobs }), 2))
        expect(runScenario(disturbed).report.time).toBe(disturbed.until);
    }
  }
});

test('an empty book, and one with names such as __proto__, give scenarios that run', () => {
  const odd = defineBook(
    JSON.parse(
      '{"items":{"__proto__":{}},"skills":{"__proto__":{}},"tasks":{"constructor":{"steps":[{"hasSkill":"__proto__"},{"has":"__proto__"},{"work":1}]}}}',
    ),
  );
  for (const book of [defineBook({}), odd])
    for (const scenario of sample(arbitraryScenario(book), 15))
      expect(runScenario(parseScenario(formatScenario(scenario))).report).toEqual(runScenario(scenario).report);
});

test('fast-check shrinks a scenario to little more than what fails', () => {
  const book = defineBook({ items: { log: {} }, tasks: { burn: { steps: [{ has: 'log' }, { work: 1 }] } } });
  const property = fc.property(
    arbitraryScenario(book),
    (scenario) => runScenario(scenario).report.totals.complete === 0,
  );
  const [{ world, jobs, script = [], orders = [] }] = fc.check(property, { seed: 1 }).counterexample;
  expect(world.agents).toHaveLength(1);
  expect(jobs).toHaveLength(1);
  expect([...script, ...orders, ...(world.stacks ?? []), ...(world.sites ?? [])].length).toBeLessThanOrEqual(1);
});

test('shrinking can cut the book down too', () => {
  const walks = (scenario) => runScenario(scenario).report.totals.pickups > 0;
  const found = sample(arbitraryScenario(wall, { most: { script: 0, orders: 0 } }), 20).find(walks);
  const { book, world } = shrinkScenario(found, walks, { book: true });
  expect([book.items.size, world.agents.length, world.stacks.length]).toEqual([1, 1, 1]);
});
