import { expect, test } from 'vitest';
import { play } from '../scheduler/play';

test('for overrides how long a modifier lasts', () => {
  play(`
    world: { sites: [{ id: x, at: [0, 0] }] }
    jobs:
      - { task: { steps: [{ work: 5 }], outcomes: [{ addModifier: wet, for: 10 }, { addModifier: lit, for: 20 }] }, target: x }
    script:
      - { when: 14, expect: { elements: { x: { modifiers: [lit, wet] } } } }
      - { when: 15, expect: { elements: { x: { modifiers: [lit] } } } }
    expect: { time: 25, elements: { x: { modifiers: [] } } }
  `);
});

test('setting a modifier again starts its time afresh', () => {
  play(`
    world: { sites: [{ id: x, at: [0, 0], modifiers: [wet] }] }
    jobs: [{ task: { steps: [{ work: 30 }], outcomes: [{ addModifier: wet }] }, target: x }]
    script: [{ when: 89, expect: { elements: { x: { modifiers: [wet] } } } }]
    expect: { time: 90, elements: { x: { modifiers: [] } } }
  `);
});

test('a modifier that is removed is not followed by its then', () => {
  play(`
    modifiers: { sown: { lasts: 20, then: ripe }, ripe: {} }
    world: { sites: [{ id: x, at: [0, 0], modifiers: [sown] }] }
    jobs: [{ task: { steps: [{ work: 5 }], outcomes: [{ removeModifier: sown }] }, target: x }]
    until: 50
    expect: { elements: { x: { modifiers: [] } } }
  `);
});

test('modifiers go on the agent, the facility or a stack', () => {
  const { sim } = play(`
    world: { elements: [{ id: f, kind: forge, at: [0, 0], modifiers: [lit] }], stacks: [{ id: s, item: log, at: [0, 0] }] }
    jobs:
      - target: s
        task:
          steps: [{ hasFacility: forge }, { work: 5 }]
          outcomes: [{ addModifier: painted, on: agent }, { removeModifier: lit, on: facility }, { addModifier: broken }]
  `);
  expect(['ada', 'f', 's'].map((id) => sim.get(id)?.modifiers)).toEqual([['painted'], [], ['broken']]);
});

test('products lie at the work place at their level, or go into the hands', () => {
  const { sim } = play(`
    world: { elements: [{ kind: forge, at: [4, 0] }] }
    jobs:
      - task:
          steps: [{ hasFacility: forge }, { work: 5 }]
          outcomes: [{ produce: hammer, level: 3 }, { produce: coin, quantity: 2, into: agent }]
  `);
  expect(sim.stacks()).toMatchObject([
    { item: 'hammer', level: 3, at: [4, 0], holder: null },
    { item: 'coin', quantity: 2, holder: 'ada' },
  ]);
});

test('what the hands cannot hold is not lost', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], carry: 4 }] }
    jobs: [{ task: { steps: [{ work: 5 }], outcomes: [{ produce: board, quantity: 5, into: agent }] } }]
    expect: { items: { board: 5 }, agents: { ada: { holding: { board: { max: 2 } } } } }
  `);
});

test('more than a stack is split', () => {
  const { sim } = play(`
    items: { brick: { stack: 4 } }
    world: { stacks: [{ item: brick, quantity: 9, at: [5, 5] }] }
    jobs: [{ task: { steps: [{ work: 5 }], outcomes: [{ produce: brick, quantity: 6 }] } }]
  `);
  expect(
    sim
      .stacks()
      .map(({ quantity }) => quantity)
      .sort(),
  ).toEqual([1, 2, 4, 4, 4]);
});

test('chance follows the seed and comes out near its odds', () => {
  const coins = (seed: number) =>
    play(`
      settings: { seed: ${seed} }
      tasks: { pan: { steps: [{ work: 1 }], outcomes: [{ produce: coin, chance: 0.25 }] } }
      orders: [{ id: o, repeat: pan, times: 400 }]
      expect: { items: { coin: { min: 70, max: 130 } } }
    `)
      .heard('transfer')
      .map(({ time }) => time);
  expect(coins(1)).toEqual(coins(1));
  expect(coins(1)).not.toEqual(coins(2));
});

test('the planner never counts on a chance', () => {
  play(`
    tasks: { pan: { auto: true, steps: [{ work: 1 }], outcomes: [{ produce: coin, chance: 0.99 }] } }
    jobs: [{ id: a, task: { steps: [{ has: coin }] } }, { id: b, task: { steps: [{ do: pan }, { has: coin }] } }]
    expect: { jobs: { a: { status: blocked }, b: { status: blocked } }, totals: { worked: 0 } }
  `);
});

test('destroy spills the contents and fails the other jobs on the target', () => {
  const { sim } = play(`
    elements: { chest: { stores: [coin] } }
    world: { elements: [{ id: x, kind: chest, at: [0, 0], holding: { coin: 7 } }] }
    jobs:
      - { id: smash, target: x, task: { steps: [{ work: 5 }], outcomes: [{ destroy: target }] } }
      - { id: dust, target: x, task: sweep }
    expect:
      jobs: { smash: { status: complete }, dust: { status: failed, endedAt: 5, reason: { code: target-gone } } }
      items: { coin: 7 }
  `);
  expect(sim.get('x')).toBeUndefined();
  expect(sim.stacks()).toMatchObject([{ holder: null, at: [0, 0] }]);
});

test('destroy opens the cell of a solid element', () => {
  play(`
    world: { map: ['.....'], elements: [{ id: x, kind: wall, at: [2, 0] }] }
    jobs:
      - { id: beyond, target: [4, 0], task: sweep }
      - { id: smash, target: x, task: { steps: [{ work: 5 }], outcomes: [{ destroy: target }] } }
    expect: { jobs: { smash: { endedAt: 6 }, beyond: { endedAt: 19 } } }
  `);
});

test('a sub-task may destroy the target that its parent then leaves something on', () => {
  play(`
    tasks:
      smash: { steps: [{ work: 5 }], outcomes: [{ destroy: target }] }
    world: { elements: [{ id: x, kind: shelf, at: [3, 0] }] }
    jobs: [{ id: j, target: x, task: { steps: [{ do: smash }], outcomes: [{ produce: board, quantity: 2 }] } }]
    expect: { jobs: { j: { status: complete, endedAt: 8 } }, items: { board: 2 } }
  `);
});

test('outcomes of a finished sub-task are not applied again after a pause', () => {
  play(`
    tasks:
      mint: { steps: [{ work: 5 }], outcomes: [{ produce: coin }, { visualUpdate: minted }] }
    world: { sites: [{ id: x, at: [0, 0] }] }
    jobs: [{ id: j, target: x, task: { steps: [{ do: mint }, { work: 10 }] } }]
    script: [{ when: 5, pause: j }, { when: 6, resume: j }, { when: 8, pause: j }, { when: 9, resume: j }]
    expect: { jobs: { j: { endedAt: 17 } }, items: { coin: 1 }, elements: { x: { visuals: [minted] } } }
  `);
});

test('a job with no work passes through in-progress at once', () => {
  const { heard } = play(`
    jobs: [{ id: j, task: { outcomes: [{ produce: coin }] } }]
    expect: { jobs: { j: { status: complete, startedAt: 0, endedAt: 0, agents: [] } }, items: { coin: 1 } }
  `);
  expect(
    heard('job')
      .map(({ to }) => to)
      .slice(-3),
  ).toEqual(['claimed', 'in-progress', 'complete']);
});
