import { createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const BIN = 'elements: { bin: { stores: [log, stone], capacity: 5 } }';

test('idle agents haul loose stacks to a store and merge them', () => {
  const { sim } = play(`
    ${BIN}
    world:
      elements: [{ id: bin, kind: bin, at: [0, 0] }]
      stacks: [{ item: log, quantity: 2, at: [5, 0] }, { item: log, at: [-5, 0] }, { item: coin, at: [1, 0] }]
    expect: { elements: { bin: { holding: { log: 3, coin: 0 } } }, reserved: 0, totals: { complete: 0 } }
  `);
  expect(sim.stacks().filter(({ item }) => item === 'log')).toHaveLength(1);
});

test('one trip hauls stacks that lie together', () => {
  play(`
    ${BIN}
    world:
      elements: [{ id: bin, kind: bin, at: [0, 0] }]
      stacks: [{ item: log, at: [20, 0] }, { item: log, at: [21, 0] }, { item: stone, at: [22, 0] }]
    expect: { elements: { bin: { holding: { log: 2, stone: 1 } } }, totals: { walked: 44 } }
  `);
});

test('a store takes what it has room for, and the rest when room is made', () => {
  play(`
    ${BIN}
    world: { elements: [{ id: bin, kind: bin, at: [0, 0] }], stacks: [{ item: log, quantity: 8, at: [5, 0] }] }
    script:
      - { when: 50, expect: { elements: { bin: { holding: { log: 5 } } }, totals: { walked: 10 } } }
      - { when: 60, post: { task: { steps: [{ has: log, quantity: 2 }, { work: 1 }] }, target: [0, 0] } }
    expect: { elements: { bin: { holding: { log: 5 } } }, items: { log: 6 }, totals: { walked: 20 } }
  `);
});

test('two haulers never overfill a store, and the rest goes to the next', () => {
  play(`
    ${BIN}
    world:
      agents: [{ id: ada, at: [5, 0] }, { id: bo, at: [-5, 0] }]
      elements: [{ id: near, kind: bin, at: [0, 0] }, { id: far, kind: bin, at: [0, 30] }]
      stacks: [{ item: log, quantity: 4, at: [5, 0] }, { item: log, quantity: 4, at: [-5, 0] }]
    expect: { elements: { near: { holding: { log: 5 } }, far: { holding: { log: 3 } } } }
  `);
});

test('nothing is hauled from one store to another', () => {
  play(`
    ${BIN}
    world: { elements: [{ id: a, kind: bin, at: [0, 0] }, { id: b, kind: bin, at: [9, 0], holding: { log: 2 } }] }
    expect: { totals: { walked: 0 } }
  `);
});

test('hauling has priority 9 and the type hauling', () => {
  play(`
    ${BIN}
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0], allowed: [construction] }]
      elements: [{ id: bin, kind: bin, at: [0, 0] }]
      stacks: [{ item: log, at: [5, 0] }]
    jobs: [{ id: before, task: sweep, priority: 8 }, { id: after, task: sweep, priority: 10 }]
    expect: { jobs: { before: { startedAt: 0 }, after: { startedAt: 20 } }, agents: { bo: { walked: 0 } } }
  `);
});

test('a store takes a category, and one that is built later is filled', () => {
  const { sim } = play(`
    items: { coal: { provides: { fuel: 1 }, stack: 3 } }
    elements: { bunker: { stores: [fuel] } }
    world: { sites: [{ id: x, at: [0, 0] }], stacks: [{ item: coal, quantity: 2, at: [1, 0] }, { item: coal, quantity: 2, at: [2, 0] }] }
    jobs: [{ target: x, task: { steps: [{ work: 5 }], outcomes: [{ build: bunker }] } }]
    expect: { elements: { x: { holding: { coal: 4 } } } }
  `);
  expect(
    sim
      .stacks()
      .map(({ quantity }) => quantity)
      .sort(),
  ).toEqual([1, 3]);
});

test('what a job has delivered is not hauled away, and what is forbidden stays', () => {
  play(`
    ${BIN}
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      elements: [{ id: bin, kind: bin, at: [0, 0], holding: { log: 1 } }]
      stacks: [{ item: stone, at: [1, 0], forbidden: true }]
    jobs: [{ id: j, target: [5, 0], task: { steps: [{ has: log }, { work: 50 }] } }]
    expect: { jobs: { j: { endedAt: 55 } }, totals: { walked: 5 } }
  `);
});

test('a job takes a stack that is being hauled', () => {
  play(`
    ${BIN}
    world: { elements: [{ id: bin, kind: bin, at: [100, 0] }], stacks: [{ item: log, at: [0, 0] }] }
    script:
      - { when: 5, add: { agents: [{ id: bo, at: [5, 0] }] } }
      - { when: 5, post: { id: j, target: [5, 0], task: { steps: [{ has: log }, { work: 10 }] } } }
    expect: { jobs: { j: { endedAt: 15 } } }
  `);
});

test('a weak agent hauls a stack in several loads', () => {
  play(`
    ${BIN}
    world:
      agents: [{ id: ada, at: [0, 0], carry: 2 }]
      elements: [{ id: bin, kind: bin, at: [0, 0] }]
      stacks: [{ item: log, quantity: 5, at: [5, 0] }]
    expect: { elements: { bin: { holding: { log: 5 } } }, totals: { walked: 30 } }
  `);
});

test('a store that is removed on the way is replaced by another', () => {
  play(`
    ${BIN}
    world:
      elements: [{ id: a, kind: bin, at: [10, 0] }, { id: b, kind: bin, at: [-20, 0] }]
      stacks: [{ item: log, at: [0, 0] }]
    script: [{ when: 5, remove: a }]
    expect: { time: 30, elements: { b: { holding: { log: 1 } } } }
  `);
});

test.each([
  ['some is taken from its hands', '', '{ when: 5, update: { id: ada, holding: { egg: 4 } } }', { egg: 4 }],
  ['its load spoils', 'spoils: { after: 5, into: stone }', '', { stone: 5 }],
])('what is left of a haul is stored when %s', (_, spoils, script, holding) => {
  const { report } = play(`
    items: { egg: { ${spoils} } }
    elements: { bin: { stores: [egg, stone] } }
    world: { stacks: [{ item: egg, quantity: 5, at: [1, 0] }], elements: [{ id: bin, kind: bin, at: [20, 0] }] }
    script: [${script}]`);
  expect([report.elements.bin.holding, report.agents.ada.holding]).toEqual([holding, {}]);
});

test('a haul leaves other stacks for later if fetching them would let its own spoil', () => {
  const simulation = createSimulation({
    book: defineBook({
      items: { fish: { spoils: { after: 14 } }, log: {} },
      elements: { shelf: { stores: ['fish', 'log'] } },
    }),
    world: {
      agents: [{ at: [0, 0] }],
      stacks: [
        { item: 'fish', at: [5, 0] },
        { item: 'log', at: [5, 4] },
      ],
      elements: [{ kind: 'shelf', at: [0, 0] }],
    },
  });
  const deliveries = [];
  simulation.on('transfer', ({ cause, item, time }) => cause === 'delivered' && deliveries.push([item, time]));
  simulation.run();
  expect(deliveries[0]).toEqual(['fish', 12]);
});
