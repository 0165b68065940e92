import { test } from 'vitest';
import { play } from '../../scheduler/play';

const SPLIT =
  'split: { auto: true, type: sawing, steps: [{ has: log }, { work: 5 }], outcomes: [{ produce: board, quantity: 2 }] }';

test('a task that is not auto is never used unasked', () => {
  play(`
    tasks: { whittle: { steps: [{ work: 5 }], outcomes: [{ produce: board }] } }
    jobs: [{ id: j, task: patch }]
    expect: { jobs: { j: { status: blocked } }, totals: { worked: 0 } }
  `);
});

test('a by-product meets another step', () => {
  play(`
    tasks:
      quarry: { auto: true, steps: [{ work: 10 }], outcomes: [{ produce: stone, quantity: 2 }, { produce: coin }] }
      mint: { auto: true, steps: [{ work: 9 }], outcomes: [{ produce: coin }] }
    jobs: [{ id: j, task: { steps: [{ has: coin, quantity: 2 }, { has: stone, quantity: 4 }, { work: 1 }] } }]
    expect: { jobs: { j: { endedAt: 21 } }, items: { coin: 0, stone: 0 } }
  `);
});

test('a cycle that gains is run as often as it takes', () => {
  play(`
    tasks: { invest: { auto: true, steps: [{ has: coin }, { work: 5 }], outcomes: [{ produce: coin, quantity: 3 }] } }
    world: { stacks: [{ item: coin, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: coin, quantity: 8 }, { work: 1 }] } }]
    expect: { jobs: { j: { endedAt: 21 } }, items: { coin: 1 } }
  `);
});

test('a cycle of two recipes that gains is run, and needs its seed', () => {
  play(`
    items: { seed: {}, wheat: {} }
    tasks:
      grow: { auto: true, steps: [{ has: seed }, { work: 5 }], outcomes: [{ produce: wheat }] }
      thresh: { auto: true, steps: [{ has: wheat }, { work: 5 }], outcomes: [{ produce: seed, quantity: 2 }] }
    jobs: [{ id: j, task: { steps: [{ has: wheat, quantity: 3 }, { work: 1 }] } }]
    script:
      - { when: 9, expect: { jobs: { j: { reason: { code: missing-item, name: wheat } } } } }
      - { when: 10, add: { stacks: [{ item: seed, at: [0, 0] }] } }
    expect: { jobs: { j: { endedAt: 46 } }, items: { seed: 0, wheat: 0 } }
  `);
});

test('a tool is made once for all the batches that need it', () => {
  play(`
    tasks:
      make-saw: { auto: true, steps: [{ work: 7 }], outcomes: [{ produce: saw }] }
      split: { auto: true, steps: [{ hasTool: saw }, { work: 5 }], outcomes: [{ produce: board }] }
    jobs: [{ id: j, task: build-shelf, target: [0, 0] }]
    expect: { jobs: { j: { endedAt: 37 } }, items: { saw: 1 } }
  `);
});

test('only a recipe of a high enough level is used, with a lesser tool made on the way', () => {
  play(`
    tasks:
      crude: { auto: true, steps: [{ work: 5 }], outcomes: [{ produce: hammer }] }
      fine: { auto: true, steps: [{ hasTool: hammer }, { work: 20 }], outcomes: [{ produce: hammer, level: 2 }] }
    jobs: [{ id: j, task: { steps: [{ hasTool: hammer, level: 2 }, { work: 1 }] } }]
    expect: { jobs: { j: { endedAt: 26 } }, items: { hammer: 2 } }
  `);
});

test('a tool that is in use is waited for or made, and either way the job is done', () => {
  play(`
    tasks: { crude: { auto: true, steps: [{ work: 50 }], outcomes: [{ produce: hammer }] } }
    world: { agents: [{ id: ada, at: [0, 0], holding: { hammer: 1 } }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: a, task: tap }, { id: b, task: tap }]
    expect: { jobs: { b: { endedAt: { max: 60 } } }, reserved: 0 }
  `);
});

test('two recipes together make up what neither can alone', () => {
  play(`
    tasks:
      ${SPLIT}
      buy: { auto: true, steps: [{ has: coin }, { work: 5 }], outcomes: [{ produce: board }] }
    world: { stacks: [{ item: log, at: [0, 0] }, { item: coin, quantity: 2, at: [0, 0] }] }
    jobs: [{ id: j, task: build-shelf, target: [0, 0] }]
    expect: { jobs: { j: { endedAt: 25 } } }
  `);
});

test('a maker does not use up what the job itself needs', () => {
  play(`
    tasks: { ${SPLIT} }
    world: { stacks: [{ item: log, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: board }, { work: 1 }, { has: log }, { work: 1 }] } }]
    expect: { jobs: { j: { status: blocked } }, items: { log: 1 } }
  `);
});

test('a method that can be done from stock goes before a later one, and first may make what it lacks', () => {
  play(`
    tasks: { ${SPLIT} }
    world: { stacks: [{ item: log, at: [0, 0] }, { item: stone, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ oneOf: [{ has: board }, { has: stone }] }, { work: 1 }] } }]
    expect: { jobs: { j: { endedAt: 1 } }, items: { log: 1 } }
  `);
});

test('a maker with a type of its own goes to an agent who is allowed it', () => {
  play(`
    tasks: { ${SPLIT} }
    world:
      agents: [{ id: ada, at: [0, 0], allowed: [construction] }, { id: bo, at: [0, 0], allowed: [sawing] }]
      stacks: [{ item: log, quantity: 2, at: [0, 0] }]
    jobs: [{ id: j, task: build-shelf, target: [0, 0] }]
    expect: { jobs: { j: { endedAt: 20, agents: [bo, ada] } } }
  `);
});

test('stock that turns up ends the rest of a chain', () => {
  play(`
    tasks: { ${SPLIT} }
    world: { stacks: [{ item: log, quantity: 2, at: [0, 0] }] }
    jobs: [{ id: j, task: build-shelf, target: [0, 0] }]
    script: [{ when: 2, add: { stacks: [{ item: board, quantity: 2, at: [0, 0] }] } }]
    expect: { jobs: { j: { endedAt: 15 } }, items: { log: 1 } }
  `);
});

test('what a chain has made so far is not taken by a job that is no more urgent', () => {
  play(`
    tasks: { ${SPLIT} }
    world: { stacks: [{ item: log, quantity: 2, at: [0, 0] }] }
    jobs: [{ id: j, task: build-shelf, target: [0, 0] }]
    script: [{ when: 2, post: { id: thief, task: patch } }]
    expect: { jobs: { j: { endedAt: 20 }, thief: { status: blocked } } }
  `);
});

test('a maker may wait unattended', () => {
  play(`
    tasks:
      bake:
        auto: true
        steps: [{ hasFacility: forge }, { work: 5 }, { wait: 30, hold: facility }, { hasFacility: forge }, { work: 5 }]
        outcomes: [{ produce: board }]
    world: { elements: [{ kind: forge, at: [0, 0] }] }
    jobs: [{ id: j, task: patch }, { id: meanwhile, task: sweep }]
    expect: { jobs: { j: { endedAt: 50 }, meanwhile: { endedAt: 15 } } }
  `);
});

test('a chain may be hundreds of recipes deep', () => {
  const depths = Array.from({ length: 300 }, (_, depth) => depth);
  play(`
    items: { ${depths.map((depth) => `part${depth}: {}`)}, part300: {} }
    tasks: { ${depths.map((depth) => `make${depth}: { auto: true, steps: [{ has: part${depth + 1} }, { work: 1 }], outcomes: [{ produce: part${depth} }] }`)} }
    world: { stacks: [{ item: part300, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: part0 }] } }]
    expect: { jobs: { j: { endedAt: 300 } } }
  `);
});

test('hundreds of batches are planned without reaching the search limit', () => {
  play(`
    resources: { rock: { yields: { stone: 1 }, time: 1 } }
    world: { nodes: [{ kind: rock, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: stone, quantity: 300 }] } }]
    expect: { jobs: { j: { endedAt: 300 } } }
  `);
});

test('a second job waits for leftovers rather than making more', () => {
  play(`
    resources: { tree: { yields: { board: 4 }, time: 20, stock: 1 } }
    world: { nodes: [{ kind: tree, at: [0, 0] }, { kind: tree, at: [0, 0] }] }
    jobs: [{ task: patch }, { task: patch }, { task: patch }]
    expect: { time: 50, nodes: { tree: 1 } }
  `);
});

test('a chain replaces a tool that breaks, and goes on', () => {
  play(`
    resources: { tree: { yields: { board: 1 }, time: 10, requires: [{ hasTool: saw }] } }
    tasks: { make-saw: { auto: true, steps: [{ work: 7 }], outcomes: [{ produce: saw }] } }
    world: { nodes: [{ kind: tree, at: [0, 0] }], stacks: [{ id: s, item: saw, at: [0, 0] }] }
    jobs: [{ id: j, task: build-shelf, target: [0, 0] }]
    script: [{ when: 15, remove: s }]
    expect: { jobs: { j: { endedAt: 57 } } }
  `);
});

test('a chain does not make what would spoil before it is used', () => {
  play(`
    items: { ice: { spoils: { after: 15 } } }
    tasks: { freeze: { auto: true, steps: [{ work: 10 }], outcomes: [{ produce: ice }] } }
    jobs: [{ id: j, task: { steps: [{ has: ice, quantity: 3 }, { work: 1 }] } }]
    until: 2000
    expect: { jobs: { j: { status: blocked } }, totals: { worked: 0 } }
  `);
});

test('what spoils is made just before the stage that needs it', () => {
  play(`
    items: { ice: { spoils: { after: 15 } } }
    tasks: { freeze: { auto: true, steps: [{ work: 10 }], outcomes: [{ produce: ice }] } }
    jobs: [{ id: j, task: { steps: [{ work: 100 }, { has: ice }, { work: 1 }] } }]
    expect: { jobs: { j: { endedAt: 111 } } }
  `);
});

test("a maker's outcomes on a target do not land on the target of the job", () => {
  play(`
    tasks: { mint: { auto: true, steps: [{ work: 5 }], outcomes: [{ produce: board }, { visualUpdate: sparks }] } }
    world: { sites: [{ id: x, at: [0, 0] }] }
    jobs: [{ task: patch, target: x }]
    expect: { elements: { x: { visuals: [] } }, totals: { complete: 1 } }
  `);
});
