import { test } from 'vitest';
import { play } from '../../scheduler/play';

test('a helper makes the tool for its branch once', () => {
  play(`
    resources: { tree: { yields: { log: 2 }, time: 1, slots: 2 }, rock: { yields: { stone: 1 }, time: 7 } }
    tasks:
      haft: { auto: true, steps: [{ has: log }, { hasTool: stone }, { work: 8 }], outcomes: [{ produce: hammer, quantity: 3 }] }
      split: { auto: true, steps: [{ hasFacility: forge }, { has: log, quantity: 2 }, { work: 1 }], outcomes: [{ produce: board }] }
    world:
      agents: [{ id: ada, at: [9, 2] }, { id: bo, at: [14, 8] }]
      nodes: [{ kind: tree, at: [18, 7] }, { kind: rock, at: [18, 4] }]
      elements: [{ kind: forge, at: [11, 5] }]
    jobs: [{ id: j, target: [4, 11], task: { steps: [{ do: patch }, { has: log }, { do: tap }] } }]
    until: 500
    expect: { jobs: { j: { status: complete } }, items: { stone: 1 }, reserved: 0 }
  `);
});

test('independent branches go to different idle agents', () => {
  play(`
    tasks:
      hew: { auto: true, steps: [{ work: 50 }], outcomes: [{ produce: stone }] }
      mint: { auto: true, steps: [{ work: 50 }], outcomes: [{ produce: coin }] }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ has: stone }, { has: coin }, { work: 10 }] } }]
    expect: { jobs: { j: { endedAt: 60 } }, totals: { complete: 1, worked: 110 }, reserved: 0 }
  `);
});

test('cancelling a job stops its branches', () => {
  play(`
    tasks: { hew: { auto: true, steps: [{ work: 50 }], outcomes: [{ produce: stone }] } }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ has: stone, quantity: 2 }, { work: 10 }] } }]
    script: [{ when: 20, cancel: j }]
    expect: { time: 20, totals: { worked: 40 }, reserved: 0 }
  `);
});

test('a pause keeps the progress of branches', () => {
  play(`
    tasks: { hew: { auto: true, steps: [{ work: 50 }], outcomes: [{ produce: stone }] } }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ has: stone, quantity: 2 }, { work: 10 }] } }]
    script: [{ when: 20, pause: j }, { when: 30, resume: j }]
    expect: { jobs: { j: { endedAt: 70 } }, totals: { worked: 110 } }
  `);
});

test('a maker that needs a skill goes to the agent who has it', () => {
  play(`
    tasks: { hew: { auto: true, steps: [{ hasSkill: masonry }, { work: 5 }], outcomes: [{ produce: board }] } }
    world: { agents: [{ id: ada, at: [0, 0], skills: { carpentry: 1 } }, { id: bo, at: [0, 0], skills: { masonry: 1 } }] }
    jobs: [{ id: j, task: { steps: [{ hasSkill: carpentry }, { do: patch }] }, target: [0, 0] }]
    expect: { jobs: { j: { endedAt: 15, agents: [bo, ada] } } }
  `);
});

test('a crew with many jobs in line uses up leftovers before it fells more', () => {
  play(`
    resources: { tree: { yields: { log: 1 }, time: 5 } }
    tasks: { saw-boards: { auto: true, steps: [{ has: log }, { work: 5 }], outcomes: [{ produce: board, quantity: 3 }] } }
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      nodes: [{ kind: tree, at: [5, 0] }, { kind: tree, at: [-5, 0] }]
    jobs: [${Array(12).fill('{ task: build-shelf, target: [0, 0] }')}]
    # No more is left over than two jobs under way at once can leave.
    expect: { totals: { complete: 12 }, items: { board: { max: 4 } } }
  `);
});

test('two jobs do not count on the same last tree', () => {
  play(`
    resources: { tree: { yields: { board: 2 }, time: 5, stock: 1 } }
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      nodes: [{ kind: tree, at: [1, 0] }, { kind: tree, at: [2, 0] }, { kind: tree, at: [3, 0] }]
    jobs: [{ id: a, task: build-shelf }, { id: b, task: build-shelf }]
    expect: { jobs: { a: { status: complete }, b: { status: blocked, startedAt: null } }, nodes: { tree: 1 } }
  `);
});
