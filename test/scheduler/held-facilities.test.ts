import { test } from 'vitest';
import { play } from './play';

const hold = (kind) => `{ hasFacility: ${kind} }, { work: 5 }, { wait: 20, hold: facility }`;
const bakery = (elements, rest) =>
  play(`
    items: { bread: {} }
    elements: { oven: {} }
    tasks:
      bake: { auto: true, steps: [${hold('oven')}], outcomes: [{ produce: bread }] }
      unbuild: { outcomes: [{ build: shelf }] }
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      elements: [{ id: oven, kind: oven, at: [0, 0] }, ${elements}]
    ${rest}`);

test.each([
  ['removed', '{ when: 10, remove: oven }'],
  ['forbidden', '{ when: 10, update: { id: oven, forbidden: true } }'],
  ['given to another faction', '{ when: 10, update: { id: oven, faction: raid } }'],
  ['rebuilt as something else', '{ when: 10, post: { task: unbuild, target: oven } }'],
  ['removed in a pause', '{ when: 10, pause: loaf }, { when: 11, remove: oven }, { when: 12, resume: loaf }'],
])('a job whose held oven is %s waits for another, and bakes afresh there', (_, script) => {
  bakery(
    '',
    `jobs: [{ id: loaf, task: bake }]
    script:
      [
        ${script},
        { when: 99, expect: { items: { bread: 0 }, reserved: 0, jobs: { loaf: { reason: { code: missing-facility } } } } },
        { when: 100, add: { elements: [{ kind: oven, at: [3, 0] }] } },
      ]
    expect: { items: { bread: 1 }, jobs: { loaf: { endedAt: 123 } } }`,
  );
});

test('raising the level of a held oven disturbs nothing', () => {
  bakery(
    '',
    `jobs: [{ id: loaf, task: bake }]
    script: [{ when: 10, update: { id: oven, level: 2 } }]
    expect: { jobs: { loaf: { endedAt: 25 } } }`,
  );
});

test('a maker that ends with a held wait lets the oven go, so that a helper can bake next', () => {
  bakery(
    '',
    `jobs: [{ id: feast, task: { steps: [{ has: bread, quantity: 2 }] } }]
    expect: { jobs: { feast: { endedAt: 50 } } }`,
  );
});

test('two jobs that each hold what the other needs next both finish', () => {
  bakery(
    '{ kind: forge, at: [0, 0] }',
    `jobs:
      - { id: one, task: { steps: [${hold('oven')}, { hasFacility: forge }, { work: 1 }] } }
      - { id: two, task: { steps: [${hold('forge')}, { hasFacility: oven }, { work: 1 }] } }
    expect: { jobs: { one: { status: complete }, two: { status: complete } }, reserved: 0 }`,
  );
});
