import { expect, test } from 'vitest';
import { play, start } from '../scheduler/play';

test('the reason is the first shortage, summed over the job, with the others listed', () => {
  play(`
    world: { stacks: [{ item: nails, quantity: 30, at: [0, 0] }, { item: board, at: [0, 0] }] }
    jobs:
      - id: j
        task: { steps: [{ has: nails, quantity: 40 }, { hasTool: saw }, { work: 1 }, { has: nails, quantity: 20 }, { has: board, quantity: 2 }] }
    expect:
      jobs:
        j:
          reason:
            code: missing-item
            name: nails
            needed: 60
            available: 30
            others: [{ name: saw, needed: 1, available: 0 }, { name: board, needed: 2, available: 1 }]
  `);
});

test('a reason names the jobs that hold the rest', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      stacks: [{ item: board, quantity: 6, at: [0, 0] }]
    jobs: [{ id: a, task: build-shelf }, { id: b, task: build-shelf }]
    until: 5
    expect: { jobs: { b: { reason: { code: missing-item, name: board, needed: 4, available: 2, heldBy: [a] } } } }
  `);
});

test('a tool in use is a missing item', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], holding: { hammer: 1 } }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: a, task: tap }, { id: b, task: tap }]
    until: 5
    expect: { jobs: { b: { status: blocked, reason: { code: missing-item, name: hammer, heldBy: [a] } } } }
  `);
});

test('the figures of a sleeping job follow the stock', () => {
  play(`
    jobs: [{ id: j, task: build-shelf }]
    script: [{ when: 5, add: { stacks: [{ item: board, quantity: 3, at: [0, 0] }] } }]
    expect: { jobs: { j: { reason: { needed: 4, available: 3 } } } }
  `);
});

test('the reason moves on when the first shortage is met', () => {
  play(`
    jobs: [{ id: j, task: { steps: [{ has: board }, { hasTool: saw }, { work: 1 }] } }]
    script: [{ when: 5, add: { stacks: [{ item: board, at: [0, 0] }] } }]
    expect: { jobs: { j: { reason: { name: saw } } } }
  `);
});

test('the reason is the first failure in step order, whatever its kind', () => {
  play(`
    jobs:
      - { id: a, task: { steps: [{ has: board }, { hasSkill: masonry }, { hasFacility: forge }, { work: 1 }] } }
      - { id: b, task: { steps: [{ hasSkill: masonry, level: 2 }, { has: board }, { work: 1 }] } }
      - { id: c, task: { steps: [{ hasFacility: forge }, { has: board }, { work: 1 }] } }
      - { id: d, target: [0, 0], task: { steps: [{ hasModifier: painted }, { has: board }, { work: 1 }] } }
    expect:
      jobs:
        a: { reason: { code: missing-item, name: board } }
        b: { reason: { code: missing-skill, name: masonry, needed: 2 } }
        c: { reason: { code: missing-facility, name: forge } }
        d: { reason: { code: modifier, name: painted } }
  `);
});

test('shortages are listed when the first failure is of another kind', () => {
  play(`
    jobs: [{ id: j, task: { steps: [{ hasFacility: forge }, { has: board }, { work: 1 }] } }]
    expect: { jobs: { j: { reason: { code: missing-facility, others: [{ code: missing-item, name: board }] } } } }
  `);
});

test('causes go down to the root', () => {
  const { report } = play(`
    resources: { tree: { yields: { log: 1 }, stock: 1 } }
    tasks: { saw-boards: { auto: true, steps: [{ has: log }, { work: 5 }], outcomes: [{ produce: board, quantity: 3 }] } }
    world: { nodes: [{ kind: tree, at: [0, 0] }] }
    jobs: [{ id: j, task: build-shelf }]
    expect:
      jobs:
        j: { reason: { name: board, needed: 4, causes: [{ name: log, needed: 2, causes: [{ name: tree, needed: 2, available: 1 }] }] } }
  `);
  expect(report.jobs.j.reason?.message).toMatch(/4 board.*2 log.*only 1/);
});

test('a cause may be a facility or a skill', () => {
  play(`
    tasks:
      mint: { auto: true, steps: [{ hasFacility: forge }, { work: 5 }], outcomes: [{ produce: coin }] }
      hew: { auto: true, steps: [{ hasSkill: masonry }, { work: 5 }], outcomes: [{ produce: stone }] }
    jobs: [{ id: a, task: { steps: [{ has: coin }] } }, { id: b, task: { steps: [{ has: stone }] } }]
    expect:
      jobs:
        a: { reason: { name: coin, causes: [{ code: missing-facility, name: forge }] } }
        b: { reason: { name: stone, causes: [{ code: missing-skill, name: masonry }] } }
  `);
});

test('a job that nobody may take has no agent', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], allowed: [construction] }] }
    jobs: [{ id: j, task: sweep }]
    script:
      - { when: 5, expect: { jobs: { j: { status: blocked, reason: { code: no-agent } } } } }
      - { when: 8, update: { id: ada, allowed: [cleaning] } }
    expect: { jobs: { j: { endedAt: 18 } } }
  `);
});

test('what must be held all at once may be too heavy, until a stronger agent comes', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], carry: 3 }], stacks: [{ item: board, quantity: 2, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: board, quantity: 2, where: agent }, { work: 5 }] } }]
    script:
      - { when: 5, expect: { jobs: { j: { reason: { code: too-heavy, name: board } } } } }
      - { when: 8, update: { id: ada, carry: 4 } }
    expect: { jobs: { j: { endedAt: 13 } } }
  `);
});

test('a search that runs out of steps says so', () => {
  play(`
    settings: { searchLimit: 3 }
    jobs: [{ id: j, task: { steps: [{ work: 1 }, { work: 1 }, { work: 1 }, { work: 1 }, { work: 1 }] } }]
    expect: { jobs: { j: { status: blocked, reason: { code: search-limit } } } }
  `);
});

test('many alternatives before one missing item do not use up the search', () => {
  const choice = { oneOf: [{ has: 'board' }, { has: 'stone' }] };
  const sim = start(
    'world: { stacks: [{ item: board, quantity: 40, at: [0, 0] }, { item: stone, quantity: 40, at: [0, 0] }] }',
  );
  const steps = [...Array(30).fill(choice), { hasTool: 'saw' }, { work: 1 }];
  expect(sim.plan({ task: { steps } })).toMatchObject({ reason: { code: 'missing-item', name: 'saw' } });
});
