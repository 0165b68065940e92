import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadScenario } from 'taskwright/files';
import { checkInvariants, formatViolation, runScenario } from 'taskwright/testing';
import { expect, test } from 'vitest';
import { firstDifference } from '../properties/plain-scheduler';

// Corners that random worlds reach too seldom for the property tests to be relied on.
const EDGES = fileURLToPath(new URL('edges', import.meta.url));
const load = (file) => loadScenario(join(EDGES, file));

test.each(readdirSync(EDGES))('every invariant holds in %s', (file) => {
  expect(checkInvariants(load(file)).map(formatViolation)).toEqual([]);
});

test.each([
  'brick-dropped-inside-walls.yaml',
  'brick-dropped-on-a-site.yaml',
  'walls-that-come-to-wait-on-each-other.yaml',
])('every wall goes up in %s', (file) => {
  const scenario = load(file);
  expect(runScenario(scenario).report.totals.complete).toBe(scenario.jobs.length);
});

test.each([
  ['two-hauls-from-one-stack.yaml', { log: 8 }],
  ['haul-of-a-reserved-stack.yaml', { nail: 1 }],
  ['haul-too-heavy-for-the-first.yaml', { log: 1 }],
  ['haul-beside-what-spoils.yaml', { axe: 1 }],
])('the store is filled in %s', (file, holding) => {
  expect(Object.values(runScenario(load(file)).report.elements)).toMatchObject([{ holding }]);
});

test.each([
  'stock-spoils-while-a-helper-works.yaml',
  'pinned-agent-loses-a-skill-while-blocked.yaml',
  'stock-turns-up-outside-a-wall.yaml',
  'target-carried-off-while-helpers-wait.yaml',
  'target-moved-in-a-makers-wait.yaml',
  'takeover-of-perishables-in-transit.yaml',
  'kept-chain-stands-in-the-way.yaml',
  'old-stock-makes-the-new-spoil.yaml',
  'load-put-down-before-hands-are-lent.yaml',
  'method-that-waits-loses-its-stock.yaml',
  'idler-who-cannot-take-a-batched-job.yaml',
  'woken-jobs-count-against-helpers.yaml',
  'tool-in-use-is-forbidden.yaml',
  'closed-cell-shortens-a-race.yaml',
  'door-opens-before-the-meal-spoils.yaml',
  'review-that-counts-on-a-takeover.yaml',
  'batched-job-whose-target-is-carried.yaml',
  'old-stock-is-left-out-before-the-new.yaml',
  'category-spread-over-carry-limits.yaml',
  'tool-in-use-is-carried-nearer.yaml',
  'other-tool-turns-up-for-a-held-step.yaml',
  'promise-of-a-lower-level.yaml',
  'keep-order-for-what-nobody-can-lift.yaml',
])('no wake-up is late in %s', (file) => {
  expect(firstDifference(load(file))).toBeUndefined();
});

test('a tool that will spoil is used first to make one that keeps', () => {
  expect(runScenario(load('tool-spoils-after-it-has-made-another.yaml')).failures).toEqual([]);
});
