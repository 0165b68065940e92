import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const ORE = 'items: { ore: {}, coal: {}, bar: {} }';

test('one load goes to a row of small stores', () => {
  const { sim } = play(`
    ${ORE}
    elements: { box: { stores: [ore], capacity: 2 } }
    world:
      elements: [${[0, 1, 2, 3, 4].map((y) => `{ kind: box, at: [40, ${y}] }`)}]
      stacks: [{ item: ore, quantity: 10, at: [0, 0] }]
    expect: { totals: { walked: 44 }, reserved: 0 }
  `);
  expect(sim.elements().map(({ holding }) => holding.ore)).toEqual([2, 2, 2, 2, 2]);
});

test('one load of two items goes to the store of each', () => {
  play(`
    ${ORE}
    elements: { bin: { stores: [ore] }, bunker: { stores: [coal] } }
    world:
      elements: [{ id: bin, kind: bin, at: [40, 0] }, { id: bunker, kind: bunker, at: [43, 0] }]
      stacks: [{ item: ore, at: [0, 0] }, { item: coal, at: [1, 0] }]
    expect: { totals: { walked: 43 }, elements: { bin: { holding: { ore: 1 } }, bunker: { holding: { coal: 1 } } } }
  `);
});

test.each([
  ['stays at home if the first can take it all', 20, 1],
  ['goes if the first cannot', 3, 2],
])('a second hauler %s', (_, carry, haulers) => {
  const { report } = play(`
    ${ORE}
    elements: { bin: { stores: [ore] } }
    world:
      agents: [{ at: [0, 0], carry: ${carry} }, { at: [0, 0], carry: ${carry} }]
      elements: [{ id: bin, kind: bin, at: [0, 0] }]
      stacks: [{ item: ore, quantity: 3, at: [60, 0] }]
    script: [{ when: 10, add: { stacks: [{ item: ore, quantity: 3, at: [61, 0] }] } }]
    expect: { elements: { bin: { holding: { ore: 6 } } }, time: { max: 135 } }
  `);
  expect(Object.values(report.agents).filter(({ walked }) => walked > 0)).toHaveLength(haulers);
});

test('what a miner has just dug goes with her, if her next job is by its store', () => {
  play(`
    ${ORE}
    elements: { bin: { stores: [ore] } }
    tasks: { mine: { steps: [{ work: 5 }], outcomes: [{ produce: ore, quantity: 3 }] } }
    world: { agents: [{ at: [80, 0] }], elements: [{ id: bin, kind: bin, at: [2, 0] }] }
    jobs: [{ task: mine, target: [80, 0] }, { task: sweep, target: [0, 0] }]
    expect: { totals: { walked: 80 }, elements: { bin: { holding: { ore: 3 } } }, reserved: 0 }
  `);
});

test('goods that were taken along are put down if the job is cancelled, and are hauled all the same', () => {
  play(`
    ${ORE}
    elements: { bin: { stores: [ore] } }
    world: { agents: [{ at: [80, 0] }], elements: [{ id: bin, kind: bin, at: [2, 0] }], stacks: [{ item: ore, at: [79, 0] }] }
    jobs: [{ id: sweep, task: sweep, target: [0, 0] }]
    script: [{ when: 20, cancel: sweep }]
    expect: { totals: { walked: 78 }, elements: { bin: { holding: { ore: 1 } } }, reserved: 0 }
  `);
});

test('an idle agent keeps its tool, though a store would take it', () => {
  play(`
    items: { ore: {}, pick: {} }
    elements: { shed: { stores: [ore, pick] } }
    tasks: { mine: { steps: [{ hasTool: pick }, { work: 5 }] } }
    world: { agents: [{ id: ada, at: [9, 0], holding: { ore: 2, pick: 1 } }], elements: [{ id: shed, kind: shed, at: [0, 0] }] }
    expect: { agents: { ada: { holding: { pick: 1 } } }, elements: { shed: { holding: { ore: 2 } } } }
  `);
});

test('a hauler brings the materials of the next stage during a wait', () => {
  play(`
    tasks: { floor: { type: building, steps: [{ work: 5 }, { wait: 100 }, { has: board, quantity: 4 }, { work: 5 }] } }
    world:
      agents: [{ at: [0, 0], allowed: [building] }, { at: [40, 0], allowed: [hauling] }]
      stacks: [{ item: board, quantity: 4, at: [40, 0] }]
    jobs: [{ id: floor, task: floor, target: [0, 0] }]
    expect: { jobs: { floor: { endedAt: 110 } } }
  `);
});

test('a hauler who stands at the materials brings them, and the builder stays at the site', () => {
  play(`
    tasks: { floor: { type: building, steps: [{ has: board, quantity: 4 }, { work: 5 }] } }
    world:
      agents: [{ id: builder, at: [0, 0], allowed: [building] }, { at: [60, 0], allowed: [hauling], speed: 2 }]
      stacks: [{ item: board, quantity: 4, at: [60, 0] }]
    jobs: [{ id: floor, task: floor, target: [0, 0] }]
    expect: { jobs: { floor: { endedAt: 35 } }, agents: { builder: { walked: 0 } }, items: { board: 0 } }
  `);
});

const SMELTING = `${ORE}
    elements: { furnace: {} }
    tasks:
      smelt: { auto: true, steps: [{ hasFacility: furnace }, { has: ore }, { work: 5 }], outcomes: [{ produce: bar }] }
      rail: { steps: [{ has: bar }, { work: 5 }] }
      gate: { steps: [{ has: bar, quantity: 6 }, { work: 5 }] }`;

test('the ore for all the runs of one job comes in one trip', () => {
  play(`
    ${SMELTING}
    world: { elements: [{ kind: furnace, at: [0, 0] }], stacks: [{ item: ore, quantity: 20, at: [40, 0] }] }
    jobs: [{ task: gate, target: [0, 0] }]
    expect: { totals: { complete: 1, walked: 80 } }
  `);
});

test('what neighbouring jobs lack is made in one load, with nothing left over', () => {
  play(`
    ${SMELTING}
    world: { elements: [{ kind: furnace, at: [40, 0] }], stacks: [{ item: ore, quantity: 20, at: [40, 0] }] }
    jobs: [${[0, 1, 2, 3].map((y) => `{ task: rail, target: [0, ${y}] }`)}]
    expect: { totals: { complete: 4, walked: { max: 90 } }, items: { ore: 16, bar: 0 }, reserved: 0 }
  `);
});

test('if the job that a load was for is cancelled, its neighbours are still done', () => {
  play(`
    ${SMELTING}
    world: { elements: [{ kind: furnace, at: [40, 0] }], stacks: [{ item: ore, quantity: 20, at: [40, 0] }] }
    jobs: [${[0, 1, 2, 3].map((y) => `{ id: r${y}, task: rail, target: [0, ${y}] }`)}]
    script: [{ when: 47, cancel: r0 }]
    expect: { totals: { complete: 3 }, items: { ore: 17, bar: 0 }, reserved: 0 }
  `);
});

test('neighbours whose ore lies far from the furnace beside them share its trip', () => {
  play(`
    ${SMELTING}
    world: { elements: [{ kind: furnace, at: [2, 0] }], stacks: [{ item: ore, quantity: 20, at: [60, 0] }] }
    jobs: [${[0, 1, 2, 3].map((y) => `{ task: rail, target: [0, ${y}] }`)}]
    expect: { totals: { complete: 4, walked: { max: 140 } } }
  `);
});

test('a repeating order fetches for its next rounds too', () => {
  play(`
    ${SMELTING}
    world: { elements: [{ kind: furnace, at: [0, 0] }], stacks: [{ item: ore, quantity: 20, at: [40, 0] }] }
    orders: [{ repeat: smelt, times: 6 }]
    expect: { items: { bar: 6 }, totals: { walked: { max: 170 } } }
  `);
});

test('so do several jobs at one facility', () => {
  play(`
    ${SMELTING}
    world: { elements: [{ kind: furnace, at: [0, 0] }], stacks: [{ item: ore, quantity: 20, at: [40, 0] }] }
    jobs: [{ task: smelt }, { task: smelt }, { task: smelt }, { task: smelt }]
    expect: { items: { bar: 4 }, totals: { walked: 80 } }
  `);
});
