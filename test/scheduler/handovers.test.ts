import { test } from 'vitest';
import { play } from './play';

test('a modifier on the agent of one stage binds the next stage to her', () => {
  play(`
    tasks: { dress: { steps: [{ work: 5 }], outcomes: [{ addModifier: painted, on: agent }] } }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ do: dress }, { hasModifier: painted, on: agent }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 10, agents: [ada] } } }
  `);
});

test('a tool passes between the agents of two stages', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0], skills: { carpentry: 1 }, holding: { hammer: 1 } }, { id: bo, at: [0, 0], skills: { masonry: 1 } }]
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ hasSkill: carpentry }, { do: tap }, { hasSkill: masonry }, { do: tap }] } }]
    expect: { jobs: { j: { endedAt: 20, agents: [ada, bo] } } }
  `);
});

test('a job whose later tool is in use now starts all the same', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], holding: { hammer: 1 } }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: a, task: tap }, { id: b, task: { steps: [{ work: 20 }, { do: tap }] } }]
    expect: { jobs: { b: { startedAt: 0, endedAt: 30 } } }
  `);
});

test('a skill that the first stage trains is counted on for the second', () => {
  play(`
    jobs: [{ id: j, task: { steps: [{ work: 10, skill: carpentry }, { hasSkill: carpentry }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 15 } } }
  `);
});

test('a pinned job takes the method that its agent has the skill for', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0], skills: { masonry: 1 } }] }
    jobs: [{ id: j, agent: ada, task: { steps: [{ oneOf: [{ steps: [{ hasSkill: masonry }, { work: 1 }] }, { do: patch }] }] } }]
    script: [{ when: 5, add: { stacks: [{ item: board, at: [0, 0] }] } }]
    expect: { jobs: { j: { endedAt: 15, agents: [ada] } } }
  `);
});

test('a pinned job fails on a missing skill even while materials are missing too', () => {
  play(`
    jobs: [{ id: j, agent: ada, task: { steps: [{ hasSkill: masonry }, { do: patch }] } }]
    expect: { jobs: { j: { status: failed, endedAt: 0, reason: { code: missing-skill } } } }
  `);
});

test('a pinned job fails at once on a skill that comes after a missing item', () => {
  play(`
    jobs: [{ id: j, agent: ada, task: { steps: [{ has: board }, { hasSkill: masonry }, { work: 5 }] } }]
    expect: { jobs: { j: { status: failed, endedAt: 0, reason: { code: missing-skill } } } }
  `);
});

test('a pinned job fails at once on a missing skill while its agent is busy', () => {
  play(`
    jobs: [{ task: dig }]
    script: [{ when: 5, post: { id: j, agent: ada, task: { steps: [{ hasSkill: masonry }, { work: 5 }] } } }]
    expect: { jobs: { j: { status: failed, endedAt: 5 } } }
  `);
});

test('a job whose later materials are destroyed stops, and goes on when they are replaced', () => {
  play(`
    world: { stacks: [{ id: s, item: board, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ work: 10 }, { do: patch }] } }]
    script: [{ when: 4, remove: s }, { when: 50, add: { stacks: [{ item: board, at: [0, 0] }] } }]
    expect: { jobs: { j: { status: complete, endedAt: { min: 60, max: 66 } } }, totals: { worked: 20 } }
  `);
});

test('a held facility that is removed in a wait does not leave its job stuck', () => {
  play(`
    tasks: { cast: { steps: [{ hasFacility: forge }, { work: 5 }, { wait: 50, hold: facility }, { do: smith }] } }
    world: { elements: [{ id: f, kind: forge, at: [0, 0] }, { kind: forge, at: [5, 0] }] }
    jobs: [{ id: j, task: cast }]
    script: [{ when: 20, remove: f }]
    expect: { jobs: { j: { status: complete } }, reserved: 0 }
  `);
});

test('two jobs that each hold the facility that the other wants next do not wait for ever', () => {
  play(`
    elements: { kiln: {} }
    tasks:
      a: { steps: [{ hasFacility: forge }, { work: 1 }, { wait: 9, hold: facility }, { do: smith }, { hasFacility: kiln }, { work: 1 }] }
      b: { steps: [{ hasFacility: kiln }, { work: 1 }, { wait: 9, hold: facility }, { hasFacility: kiln }, { work: 1 }, { do: smith }] }
    world: { elements: [{ kind: forge, at: [0, 0] }, { kind: kiln, at: [0, 0] }] }
    jobs: [{ task: a }, { task: b }]
    expect: { totals: { complete: 2 }, reserved: 0 }
  `);
});

test('after a wait with hold, a stage that names no facility is still worked there', () => {
  play(`
    tasks: { cast: { steps: [{ hasFacility: forge }, { work: 5 }, { wait: 50, hold: facility }, { work: 5 }], outcomes: [{ produce: coin }] } }
    world: { elements: [{ kind: forge, at: [0, 0] }] }
    jobs: [{ id: j, task: cast }, { task: sweep, target: [20, 0] }]
    expect: { jobs: { j: { endedAt: 80 } } }
  `);
});

test('materials that come before a wait with no work are brought first', () => {
  play(`
    tasks: { soak: { steps: [{ hasFacility: forge }, { has: log }, { wait: 50, hold: facility }], outcomes: [{ produce: coin }] } }
    world: { elements: [{ kind: forge, at: [10, 0] }], stacks: [{ item: log, at: [5, 0] }] }
    jobs: [{ id: j, task: soak }]
    script: [{ when: 30, expect: { agents: { ada: { state: idling } } } }]
    expect: { jobs: { j: { endedAt: 60 } }, items: { log: 0, coin: 1 } }
  `);
});

test('work counts only towards the method that it was done for', () => {
  play(`
    tasks: { cut: { steps: [{ oneOf: [{ steps: [{ hasTool: saw }, { work: 10 }], outcomes: [{ produce: coin }] }, { work: 100 }] }] } }
    world: { stacks: [{ id: s, item: saw, at: [0, 0] }] }
    jobs: [{ id: j, task: cut }]
    script: [{ when: 5, remove: s }]
    expect: { jobs: { j: { endedAt: { min: 55, max: 105 } } }, items: { coin: 0 } }
  `);
});

test('two jobs to build on one site do not both use up their materials', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      sites: [{ id: x, at: [0, 0] }]
      stacks: [{ item: board, quantity: 8, at: [0, 0] }]
    tasks: { once: { steps: [{ targetKind: site }, { do: build-shelf }] } }
    jobs: [{ task: once, target: x }, { task: once, target: x }]
    expect: { items: { board: 4 }, totals: { complete: 1 } }
  `);
});

test('a stack that is a target is not hauled or used from under its job', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }], stacks: [{ id: s, item: log, at: [0, 0] }], elements: [{ kind: bin, at: [9, 0] }] }
    elements: { bin: { stores: [log] } }
    jobs: [{ id: j, target: s, task: sweep }]
    expect: { jobs: { j: { endedAt: 10 } }, time: 19 }
  `);
});

test('what is made to keep is not hauled away from a job that is making more of it', () => {
  play(`
    elements: { bin: { stores: [stone] } }
    resources: { rock: { yields: { stone: 1 }, time: 5 } }
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0], allowed: [hauling] }]
      elements: [{ kind: bin, at: [50, 0] }]
      nodes: [{ kind: rock, at: [0, 0] }]
    jobs: [{ id: j, target: [0, 0], task: { steps: [{ has: stone, quantity: 3 }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 20 } }, totals: { walked: 0 } }
  `);
});

test('a node that comes back is counted on only once it is there', () => {
  play(`
    resources: { bush: { yields: { board: 1 }, time: 1, stock: 1, respawn: { after: 10 } } }
    world: { nodes: [{ kind: bush, at: [0, 0] }] }
    orders: [{ id: o, keep: board, quantity: 4 }]
    jobs: [{ id: j, task: build-shelf }]
    until: 50
    expect: { jobs: { j: { endedAt: 44 } } }
  `);
});

test('a way that closes behind the materials sends the agent to other stock', () => {
  play(`
    world: { map: ['.........'], agents: [{ id: ada, at: [3, 0] }], stacks: [{ item: board, at: [0, 0] }, { item: board, at: [8, 0] }] }
    jobs: [{ id: j, task: patch }]
    script: [{ when: 1, close: [1, 0] }]
    expect: { jobs: { j: { startedAt: 7 } } }
  `);
});

test('stock that is out of reach is made instead', () => {
  play(`
    resources: { tree: { yields: { board: 1 }, time: 5 } }
    world: { map: ['...#.'], stacks: [{ item: board, at: [4, 0] }], nodes: [{ kind: tree, at: [2, 0] }] }
    jobs: [{ id: j, task: patch }]
    expect: { jobs: { j: { endedAt: 17 } } }
  `);
});

test('stock that is too heavy gives way to a lighter kind, or to a stronger agent', () => {
  play(`
    items: { anvil: { weight: 50, provides: { ballast: 1 } }, sand: { provides: { ballast: 1 } } }
    world:
      agents: [{ id: ada, at: [0, 0], carry: 5 }, { id: bo, at: [90, 0] }]
      stacks: [{ item: anvil, at: [1, 0] }, { item: sand, at: [8, 0] }]
    jobs:
      - { id: a, target: [0, 0], task: { steps: [{ has: ballast }, { work: 5 }] } }
      - { id: b, target: [0, 0], task: { steps: [{ has: ballast }, { work: 5 }] } }
    expect: { jobs: { a: { agents: [ada], endedAt: 21 }, b: { agents: [bo], endedAt: 95 } } }
  `);
});
