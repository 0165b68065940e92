import { expect, test } from 'vitest';
import { play } from '../scheduler/play';

test('the carry of an item limits a load, whatever it weighs', () => {
  play(`
    items: { egg: { weight: 0, carry: 2 } }
    world: { stacks: [{ item: egg, quantity: 5, at: [0, 0] }] }
    jobs: [{ id: j, target: [10, 0], task: { steps: [{ has: egg, quantity: 5 }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 55 } }, totals: { pickups: 3 } }
  `);
});

test('a Picking is one stack and a Delivering is one kind of item', () => {
  play(`
    settings: { handling: 2 }
    world:
      stacks: [{ item: board, at: [1, 0] }, { item: board, at: [2, 0] }, { item: stone, quantity: 9, at: [3, 0] }]
    jobs: [{ id: j, target: [4, 0], task: { steps: [{ has: board, quantity: 2 }, { has: stone, quantity: 9 }, { work: 5 }] } }]
    expect: { jobs: { j: { startedAt: 14 } }, totals: { pickups: 3 } }
  `);
});

test('several agents pick from one stack at once', () => {
  play(`
    settings: { handling: 5 }
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      stacks: [{ item: board, quantity: 2, at: [0, 0] }]
    jobs: [{ id: a, task: patch, target: [1, 0] }, { id: b, task: patch, target: [-1, 0] }]
    expect: { jobs: { a: { startedAt: 11 }, b: { startedAt: 11 } } }
  `);
});

test('travel is in a straight line, in three dimensions too', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0, 0], speed: 2 }] }
    jobs: [{ id: j, task: sweep, target: [2, 3, 6] }]
    expect: { jobs: { j: { startedAt: 3.5 } }, agents: { ada: { walked: 7, at: [2, 3, 6] } } }
  `);
});

test('a change of speed counts from that moment', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }] }
    jobs: [{ id: j, task: sweep, target: [20, 0] }]
    script: [{ when: 10, update: { id: ada, speed: 5 } }]
    expect: { jobs: { j: { startedAt: 12 } } }
  `);
});

test('a removed agent drops its load where it stands, for another to bring', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }]
      stacks: [{ id: s, item: board, quantity: 4, at: [0, 0] }]
    jobs: [{ id: j, task: build-shelf, target: [10, 0] }]
    script: [{ when: 4, remove: ada }, { when: 4, add: { agents: [{ id: bo, at: [4, 3] }] } }]
    expect: { jobs: { j: { endedAt: 23, agents: [bo] } } }
  `);
});

test('a stack keeps its id while it is moved whole', () => {
  const { sim } = play(`
    world: { stacks: [{ id: s, item: board, quantity: 4, at: [2, 0] }] }
    jobs: [{ task: build-shelf, target: [10, 0] }]
    until: 12
  `);
  expect(sim.get('s')).toMatchObject({ at: [10, 0], quantity: 4 });
});

test('materials exist until their stage completes', () => {
  play(`
    world: { stacks: [{ item: board, quantity: 2, at: [0, 0] }] }
    jobs: [{ task: { steps: [{ do: patch }, { do: patch }] } }]
    script: [{ when: 9, expect: { items: { board: 2 } } }, { when: 10, expect: { items: { board: 1 } } }]
    expect: { items: { board: 0 } }
  `);
});
