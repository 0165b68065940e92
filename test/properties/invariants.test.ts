import { fileURLToPath } from 'node:url';
import { loadBook } from 'taskwright/files';
import { arbitraryScenario } from 'taskwright/testing';
import { test } from 'vitest';
import { anyScenario } from './books';
import { brokenInvariant, forAllScenarios } from './support';

test('every invariant holds on random books, worlds and disturbances', () => {
  forAllScenarios(anyScenario(), 70, brokenInvariant);
});

test('every invariant holds when many agents contend for the same things', () => {
  const most = { agents: 6, jobs: 12, stacks: 14, script: 16 };
  forAllScenarios(anyScenario({ most, divided: false }), 20, brokenInvariant);
});

test('every invariant holds under a tight planning budget', () => {
  forAllScenarios(anyScenario({ settings: { planningBudget: 8 } }), 20, brokenInvariant);
});

test.each(['wall', 'yard', 'woodland'])('every invariant holds in random worlds for the %s book', (name) => {
  const book = loadBook(fileURLToPath(new URL(`../scenarios/books/${name}.yaml`, import.meta.url)));
  forAllScenarios(arbitraryScenario(book), 40, brokenInvariant);
});
