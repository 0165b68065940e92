import { createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const MINT = 'tasks: { mint: { auto: true, steps: [{ work: 10 }], outcomes: [{ produce: coin, quantity: 2 }] } }';

test('repeat posts its task one at a time, as often as it is told', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }] }
    orders: [{ id: o, repeat: sweep, times: 3 }]
    expect: { time: 30, totals: { worked: 30, complete: 0 } }
  `);
});

test('the priority of an order is that of its jobs', () => {
  play(`
    jobs: [{ id: j, task: sweep }]
    orders: [{ id: o, repeat: sweep, times: 2, priority: 1 }]
    expect: { jobs: { j: { startedAt: 20 } } }
  `);
});

test('cancelling an order stops its job', () => {
  play(`
    orders: [{ id: o, repeat: sweep }]
    script: [{ when: 25, cancel: o }]
    expect: { time: 25, totals: { worked: 25 } }
  `);
});

test('repeat ends when its target is removed', () => {
  play(`
    world: { sites: [{ id: x, at: [0, 0] }] }
    orders: [{ id: o, repeat: sweep, target: x }]
    script: [{ when: 25, remove: x }]
    expect: { time: 25, totals: { worked: 25 } }
  `);
});

test('each posts for what matches now, what is added, and what comes to match', () => {
  play(`
    tasks: { mend: { steps: [{ work: 10 }], outcomes: [{ removeModifier: broken }] } }
    world:
      elements:
        - { id: a, kind: shelf, at: [0, 0], modifiers: [broken] }
        - { id: other, kind: forge, at: [0, 0], modifiers: [broken] }
        - { id: drying, kind: shelf, at: [0, 0], modifiers: [broken, wet] }
    orders: [{ id: o, each: { kind: shelf, modifiers: { broken: true, wet: false } }, task: mend }]
    script: [{ when: 20, add: { elements: [{ id: b, kind: shelf, at: [0, 0], modifiers: [broken] }] } }]
    expect: { time: 70, totals: { worked: 30 }, elements: { other: { modifiers: [broken] }, drying: { modifiers: [] } } }
  `);
});

test('each posts again whenever a modifier wears off', () => {
  play(`
    tasks: { water: { steps: [{ work: 10 }], outcomes: [{ addModifier: wet }] } }
    world: { elements: [{ kind: shelf, at: [0, 0] }] }
    orders: [{ id: o, each: { kind: shelf, modifiers: { wet: false } }, task: water }]
    until: 200
    expect: { totals: { worked: 30 } }
  `);
});

test('each posts once for a thing that goes on matching, and for one that is built', () => {
  play(`
    world: { elements: [{ kind: shelf, at: [0, 0] }], stacks: [{ item: board, quantity: 4, at: [0, 0] }] }
    jobs: [{ task: build-shelf, target: [0, 0] }]
    orders: [{ id: o, each: { kind: shelf }, task: sweep }]
    until: 200
    expect: { totals: { worked: 30 } }
  `);
});

test('each takes back a job for a thing that no longer matches', () => {
  play(`
    world: { elements: [{ id: a, kind: shelf, at: [20, 0], modifiers: [broken] }] }
    orders: [{ id: o, each: { modifiers: { broken: true } }, task: sweep }]
    script: [{ when: 5, update: { id: a, modifiers: [] } }]
    expect: { totals: { worked: 0, walked: 5 } }
  `);
});

test('each matches nodes and stacks', () => {
  play(`
    resources: { weed: { yields: { log: 1 }, auto: false } }
    tasks: { clear: { steps: [{ work: 5 }], outcomes: [{ destroy: target }] } }
    world: { nodes: [{ kind: weed, at: [0, 0] }], stacks: [{ item: stone, quantity: 3, at: [0, 0] }] }
    orders: [{ id: a, each: { kind: weed }, task: clear }, { id: b, each: { kind: stone }, task: clear }]
    expect: { time: 10, nodes: { weed: 0 }, items: { stone: 0 } }
  `);
});

test('keep makes no more than it must, however many are idle', () => {
  play(`
    ${MINT}
    world:
      agents: [{ id: a, at: [0, 0] }, { id: b, at: [0, 0] }, { id: c, at: [0, 0] }, { id: d, at: [0, 0] }]
      stacks: [{ item: coin, at: [0, 0] }]
    orders: [{ id: o, keep: coin, quantity: 5 }]
    expect: { time: 10, items: { coin: 5 } }
  `);
});

test('keep does not count what jobs will use up', () => {
  play(`
    ${MINT}
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }], stacks: [{ item: coin, quantity: 2, at: [0, 0] }] }
    jobs: [{ task: { steps: [{ has: coin, quantity: 2 }, { work: 100 }] } }]
    orders: [{ id: o, keep: coin, quantity: 2 }]
    script: [{ when: 10, expect: { items: { coin: 4 } } }]
    expect: { items: { coin: 2 } }
  `);
});

test('keep counts a tool in use', () => {
  play(`
    tasks: { forge-hammer: { auto: true, steps: [{ work: 10 }], outcomes: [{ produce: hammer }] } }
    world: { agents: [{ id: ada, at: [0, 0], holding: { hammer: 1 } }, { id: bo, at: [0, 0] }] }
    jobs: [{ task: tap }]
    orders: [{ id: o, keep: hammer, quantity: 1 }]
    expect: { items: { hammer: 1 } }
  `);
});

test('keep replaces what the host removes, and stops when the host supplies it', () => {
  play(`
    ${MINT}
    world: { stacks: [{ id: s, item: coin, quantity: 6, at: [0, 0] }] }
    orders: [{ id: o, keep: coin, quantity: 6 }]
    script: [{ when: 10, remove: s }, { when: 25, add: { stacks: [{ item: coin, quantity: 9, at: [0, 0] }] } }]
    expect: { items: { coin: { min: 11, max: 13 } } }
  `);
});

test('keep makes what it can when it cannot make all, and goes on when it can', () => {
  play(`
    tasks: { split: { auto: true, steps: [{ has: log }, { work: 5 }], outcomes: [{ produce: board }] } }
    world: { stacks: [{ item: log, quantity: 2, at: [0, 0] }] }
    orders: [{ id: o, keep: board, quantity: 3 }]
    script: [{ when: 49, expect: { items: { board: 2 } } }, { when: 50, add: { stacks: [{ item: log, quantity: 5, at: [0, 0] }] } }]
    expect: { items: { board: 3, log: 4 } }
  `);
});

test('keep grows a stock by a cycle that gains', () => {
  play(`
    tasks: { invest: { auto: true, steps: [{ has: coin }, { work: 5 }], outcomes: [{ produce: coin, quantity: 2 }] } }
    world: { stacks: [{ item: coin, at: [0, 0] }] }
    orders: [{ id: o, keep: coin, quantity: 4 }]
    expect: { items: { coin: 4 }, time: 15 }
  `);
});

test("two keep orders do not turn each other's stock to and fro for ever", () => {
  play(`
    tasks:
      split: { auto: true, steps: [{ has: log }, { work: 5 }], outcomes: [{ produce: board }] }
      glue: { auto: true, steps: [{ has: board }, { work: 5 }], outcomes: [{ produce: log }] }
    world: { stacks: [{ item: log, at: [0, 0] }] }
    orders: [{ id: a, keep: board, quantity: 2 }]
    until: 500
    expect: { items: { board: 1 }, totals: { worked: 5 } }
  `);
});

test('an order belongs to its place and its faction', () => {
  play(`
    ${MINT}
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0], place: cellar }, { id: cy, at: [0, 0], faction: red }]
      stacks: [{ item: coin, quantity: 2, at: [0, 0] }]
    orders: [{ id: a, keep: coin, quantity: 2, place: cellar }, { id: b, repeat: sweep, times: 1, faction: red }]
    until: 5
    expect: { agents: { ada: { state: idling }, bo: { state: working }, cy: { state: working } } }
  `);
});

test.each([
  ["another faction's, with none of its agents here", 'faction: raid', ''],
  ['owned by an agent who is gone', 'owner: bo', '{ when: 0, remove: bo }'],
  ['walled off later', '', '{ when: 50, close: [3, 0] }'],
])('a keep order does not count stock that is %s', (_, fields, script) => {
  play(`
    resources: { tree: { yields: { log: 1 }, time: 5 } }
    world:
      map: [......]
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      nodes: [{ kind: tree, at: [1, 0] }]
      stacks: [{ item: log, quantity: 10, at: [5, 0], ${fields} }]
    orders: [{ keep: log, quantity: 3 }]
    script: [${script}]
    expect: { items: { log: 13 } }`);
});

test("each of a keep order's jobs goes before a lesser job that was posted in the same moment", () => {
  play(`
    tasks: { mint: { auto: true, steps: [{ work: 5 }], outcomes: [{ produce: coin }] } }
    world: { agents: [{ at: [0, 0] }, { at: [0, 0] }, { at: [0, 0] }] }
    jobs: [{ id: a, task: dig, priority: 9 }, { id: b, task: dig, priority: 9 }]
    orders: [{ keep: coin, quantity: 2, priority: 1 }]
    until: 5
    expect: { items: { coin: 2 }, jobs: { a: { startedAt: 0 }, b: { startedAt: 5 } } }`);
});

test('a keep order is filled by a later maker when nobody is allowed the first', () => {
  play(`
    resources: { seam: { yields: { coin: 1 }, time: 5 } }
    tasks: { mint: { auto: true, type: minting, steps: [{ work: 1 }], outcomes: [{ produce: coin }] } }
    world: { agents: [{ id: ada, at: [0, 0], allowed: [] }], nodes: [{ kind: seam, at: [0, 0] }] }
    orders: [{ keep: coin, quantity: 2 }]
    script: [{ when: 1, update: { id: ada, allowed: [general] } }]
    expect: { items: { coin: 2 }, time: 11 }`);
});

test('a keep order for what nobody can lift makes only what it lacks', () => {
  const simulation = createSimulation({
    book: defineBook({
      items: { boulder: { weight: 50 } },
      resources: { cliff: { yields: { boulder: 1 }, time: 2 } },
    }),
    world: {
      agents: [{ at: [0, 0], carry: 10 }],
      stacks: [{ item: 'boulder', quantity: 9, at: [1, 0] }],
      nodes: [{ kind: 'cliff', at: [4, 0] }],
    },
    orders: [{ keep: 'boulder', quantity: 10 }],
  });
  simulation.run();
  expect(simulation.report().items).toEqual({ boulder: 10 });
});
