import { expect, test } from 'vitest';
import { play } from '../scheduler/play';

test('first takes the first method that works, and cheapest the quickest', () => {
  play(`
    jobs:
      - { id: first, task: { steps: [{ oneOf: [{ work: 30 }, { work: 5 }] }] } }
      - { id: cheapest, task: { steps: [{ oneOf: [{ work: 30 }, { work: 5 }, { work: 9 }], choose: cheapest }] } }
    expect: { jobs: { first: { endedAt: 30 }, cheapest: { endedAt: 35 } } }
  `);
});

test('cheapest counts the walk for a tool', () => {
  play(`
    tasks:
      cut: { steps: [{ oneOf: [{ steps: [{ hasTool: saw }, { work: 5 }] }, { work: 30 }], choose: cheapest }] }
    world: { stacks: [{ item: saw, at: [20, 0] }] }
    jobs: [{ id: cut, task: cut, target: [0, 0] }]
    expect: { jobs: { cut: { endedAt: 30 } }, totals: { walked: 0 } }
  `);
});

test('cheapest counts unattended time, and a modifier that must wear off', () => {
  play(`
    tasks:
      dry: { steps: [{ oneOf: [{ wait: 50 }, { work: 20 }], choose: cheapest }] }
      paint:
        steps: [{ oneOf: [{ steps: [{ hasModifier: wet, is: false }, { work: 1 }] }, { work: 15 }], choose: cheapest }]
    world: { sites: [{ id: x, at: [0, 0], modifiers: [wet] }] }
    jobs: [{ id: paint, task: paint, target: x }, { id: dry, task: dry, after: [paint] }]
    expect: { jobs: { paint: { endedAt: 15 }, dry: { endedAt: 35 } } }
  `);
});

test('first passes over a method whose tool is in use', () => {
  play(`
    tasks:
      cut: { steps: [{ oneOf: [{ steps: [{ hasTool: hammer }, { work: 5 }] }, { work: 30 }] }] }
    world:
      agents: [{ id: ada, at: [0, 0], holding: { hammer: 1 } }, { id: bo, at: [0, 0] }]
    jobs: [{ id: tap, task: tap }, { id: cut, task: cut }]
    expect: { jobs: { cut: { startedAt: 0, endedAt: 30, agents: [bo] } } }
  `);
});

test('a method is taken back for the sake of a later stage', () => {
  play(`
    tasks:
      two: { steps: [{ oneOf: [{ has: board }, { has: stone }] }, { work: 5 }, { has: board }, { work: 5 }] }
    world: { stacks: [{ item: board, at: [0, 0] }, { item: stone, at: [0, 0] }] }
    jobs: [{ id: two, task: two }]
    expect: { jobs: { two: { endedAt: 10 } }, items: { board: 0, stone: 0 } }
  `);
});

test('one request is met by a mix of items, at the levels that they provide', () => {
  play(`
    items:
      twig: { provides: { fuel: 1 } }
      coal: { provides: { fuel: 3 } }
      peat: { provides: { fuel: 2 } }
    world:
      stacks: [{ item: twig, quantity: 9, at: [0, 0] }, { item: coal, quantity: 2, at: [1, 0] }, { item: peat, at: [2, 0] }]
    jobs: [{ id: burn, task: { steps: [{ has: fuel, quantity: 3, level: 2 }, { work: 5 }] }, target: [3, 0] }]
    expect: { jobs: { burn: { endedAt: 8 } }, items: { twig: 9, coal: 0, peat: 0 } }
  `);
});

test('units go to the steps that only they can meet, across stages', () => {
  play(`
    items:
      coal: { provides: { fuel: 3 } }
      twig: { provides: { fuel: 1 } }
    world: { stacks: [{ item: coal, at: [0, 0] }, { item: twig, at: [5, 0] }] }
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ has: fuel }, { work: 5 }, { has: coal }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 20 } }, items: { coal: 0, twig: 0 } }
  `);
});

test('a category may share the name of an item', () => {
  play(`
    items: { mallet: { provides: { hammer: 2 } } }
    world: { stacks: [{ item: hammer, at: [1, 0] }, { item: mallet, at: [4, 0] }] }
    jobs: [{ id: j, task: { steps: [{ hasTool: hammer, level: 2 }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 9 } }, agents: { ada: { holding: { mallet: 1, hammer: 0 } } } }
  `);
});

test('what is not consumed stays at the site, or in hand', () => {
  const { sim } = play(`
    world: { stacks: [{ item: board, at: [0, 0] }, { item: stone, at: [0, 0] }] }
    jobs:
      - id: j
        target: [5, 0]
        task: { steps: [{ has: board, consume: false }, { has: stone, where: agent, consume: false }, { work: 5 }] }
    expect: { items: { board: 1, stone: 1 }, agents: { ada: { holding: { board: 0, stone: 1 } } }, reserved: 0 }
  `);
  expect(sim.stacks().find(({ item }) => item === 'board')?.at).toEqual([5, 0]);
});

test('a tool of one stage may be the material of the next, but not the other way round', () => {
  play(`
    world: { stacks: [{ item: stone, at: [0, 0] }] }
    jobs:
      - { id: wrong, task: { steps: [{ has: stone }, { work: 5 }, { hasTool: stone }, { work: 5 }] } }
      - { id: right, task: { steps: [{ hasTool: stone }, { work: 5 }, { has: stone }, { work: 5 }] } }
    expect: { jobs: { wrong: { status: blocked, startedAt: null }, right: { endedAt: 10 } } }
  `);
});

test('a stage with no target is worked wherever the agent has everything', () => {
  play(`
    world: { stacks: [{ item: board, at: [3, 0] }, { item: stone, at: [3, 4] }] }
    jobs: [{ id: j, task: { steps: [{ has: stone }, { has: board }, { work: 5 }] } }]
    expect: { jobs: { j: { startedAt: 7 } }, agents: { ada: { at: [3, 4] } } }
  `);
});

test('a facility is the work place, unless within is given', () => {
  play(`
    settings: { policy: oldest }
    world: { elements: [{ kind: forge, at: [10, 0] }] }
    jobs:
      - { id: near, target: [7, 0], task: { steps: [{ hasFacility: forge, within: 3 }, { work: 10 }] } }
      - { id: far, target: [6, 0], task: { steps: [{ hasFacility: forge, within: 3 }, { work: 10 }] } }
      - { id: there, target: [0, 0], task: smith }
    expect:
      jobs: { near: { startedAt: 7 }, far: { reason: { code: missing-facility, name: forge } }, there: { startedAt: 20 } }
  `);
});

test('a facility takes as many workers as it has slots', () => {
  play(`
    elements: { bench: { slots: 2 } }
    tasks: { plane: { steps: [{ hasFacility: bench }, { work: 10 }] } }
    world:
      agents: [{ id: a, at: [0, 0] }, { id: b, at: [0, 0] }, { id: c, at: [0, 0] }]
      elements: [{ kind: bench, at: [0, 0] }]
    jobs: [{ id: x, task: plane }, { id: y, task: plane }, { id: z, task: plane }]
    script: [{ when: 5, expect: { jobs: { z: { status: blocked, reason: { code: missing-facility, name: bench } } } } }]
    expect: { jobs: { x: { endedAt: 10 }, y: { endedAt: 10 }, z: { endedAt: 20 } } }
  `);
});

test('a modifier on the agent picks the agent', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [9, 0], modifiers: [painted] }] }
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ hasModifier: painted, on: agent }, { work: 5 }] } }]
    expect: { jobs: { j: { agents: [bo], endedAt: 14 } } }
  `);
});

test('a job waits for a modifier to wear off its agent', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], modifiers: [wet] }] }
    jobs: [{ id: j, task: { steps: [{ hasModifier: wet, is: false, on: agent }, { work: 5 }] } }]
    script: [{ when: 30, expect: { jobs: { j: { status: blocked, reason: { code: modifier, name: wet } } } } }]
    expect: { jobs: { j: { endedAt: 65 } } }
  `);
});

test('a modifier on the facility picks the facility', () => {
  play(`
    world: { elements: [{ kind: forge, at: [1, 0] }, { kind: forge, at: [8, 0], modifiers: [lit] }] }
    jobs: [{ id: j, task: { steps: [{ hasFacility: forge }, { hasModifier: lit, on: facility }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 13 } } }
  `);
});

test('a job lights a forge and then counts on its being lit', () => {
  play(`
    tasks:
      light: { steps: [{ hasFacility: forge }, { work: 2 }], outcomes: [{ addModifier: lit, on: facility }] }
      cast: { steps: [{ do: light }, { hasFacility: forge, modifiers: { lit: true } }, { work: 5 }] }
    world: { elements: [{ id: forge, kind: forge, at: [0, 0] }] }
    jobs: [{ id: j, task: cast }]
    expect: { jobs: { j: { endedAt: 7 } }, elements: { forge: { modifiers: [lit] } } }
  `);
});

test('targetKind tells elements, stacks and nodes apart', () => {
  play(`
    resources: { rock: { yields: { stone: 1 } } }
    world:
      elements: [{ id: e, kind: shelf, at: [0, 0] }]
      stacks: [{ id: s, item: log, at: [0, 0] }]
      nodes: [{ id: n, kind: rock, at: [0, 0] }]
    jobs:
      - { id: wrong, target: e, task: { steps: [{ targetKind: forge }, { work: 1 }] } }
      - { id: a, target: e, task: { steps: [{ targetKind: shelf }, { work: 1 }] } }
      - { id: b, target: s, task: { steps: [{ targetKind: log }, { work: 1 }] } }
      - { id: c, target: n, task: { steps: [{ targetKind: rock }, { work: 1 }] } }
    expect: { jobs: { wrong: { reason: { code: wrong-target } }, c: { endedAt: 3 } }, totals: { complete: 3 } }
  `);
});

test('a job wakes when its target becomes the right kind', () => {
  play(`
    world: { sites: [{ id: x, at: [0, 0] }], stacks: [{ item: board, quantity: 4, at: [0, 0] }] }
    jobs:
      - { id: dust, target: x, task: { steps: [{ targetKind: shelf }, { work: 1 }] } }
      - { id: build, target: x, task: build-shelf }
    expect: { jobs: { dust: { endedAt: 11 } } }
  `);
});

test('a task may call itself while a method ends it', () => {
  play(`
    tasks:
      burn-all: { steps: [{ oneOf: [{ steps: [{ has: log }, { work: 5 }, { do: burn-all }] }, { steps: [] }] }] }
    world: { stacks: [{ item: log, quantity: 3, at: [0, 0] }] }
    jobs: [{ id: j, task: burn-all }]
    expect: { jobs: { j: { endedAt: 15 } }, items: { log: 0 } }
  `);
});
