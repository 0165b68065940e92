import { expect, test } from 'vitest';
import { play, start } from '../scheduler/play';

test('one trip carries for later stages', () => {
  play(`
    world: { stacks: [{ item: board, at: [0, 0] }, { item: hammer, at: [0, 0] }, { item: stone, at: [0, 0] }] }
    jobs: [{ id: j, target: [20, 0], task: { steps: [{ do: patch }, { do: tap }, { has: stone }, { work: 10 }] } }]
    expect: { jobs: { j: { endedAt: 50 } }, totals: { walked: 20 } }
  `);
});

test('nothing is carried for a neighbour that an idle agent would do sooner', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }]
      stacks: [{ item: board, quantity: 2, at: [0, 0] }]
    jobs: [{ id: a, task: patch, target: [20, 0] }, { id: b, task: patch, target: [21, 0] }]
    expect: { jobs: { a: { endedAt: 30 }, b: { endedAt: 31 } } }
  `);
});

test('what is carried for a neighbour stays within the load', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], carry: 4 }], stacks: [{ item: board, quantity: 3, at: [0, 0] }] }
    jobs: [{ task: patch, target: [20, 0] }, { task: patch, target: [21, 0] }, { task: patch, target: [22, 0] }]
    expect: { totals: { complete: 3, walked: 64 } }
  `);
});

test('a neighbour that is cancelled leaves its materials free', () => {
  play(`
    world: { stacks: [{ item: board, quantity: 2, at: [0, 0] }] }
    jobs: [{ id: a, task: patch, target: [20, 0] }, { id: b, task: patch, target: [21, 0] }]
    script: [{ when: 10, cancel: b }]
    expect: { jobs: { a: { endedAt: 30 } }, items: { board: 1 }, reserved: 0 }
  `);
});

test('an agent who falls idle joins in the hauling for a big job', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0], carry: 2 }, { id: bo, at: [0, 0], carry: 2 }]
      stacks: [{ item: board, quantity: 4, at: [0, 0] }]
    jobs: [{ id: big, task: build-shelf, target: [20, 0] }, { task: sweep, agent: bo, priority: 1 }]
    # Ada delivers at 20 s and 60 s, and Bo at 30 s and 70 s.
    expect: { jobs: { big: { endedAt: 80 } }, reserved: 0 }
  `);
});

test('an agent without the skill may haul for one who has it', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0], carry: 2, skills: { masonry: 1 } }, { id: bo, at: [0, 0], carry: 2 }]
      stacks: [{ item: board, quantity: 2, at: [0, 0] }]
    jobs: [{ id: j, target: [20, 0], task: { steps: [{ hasSkill: masonry }, { has: board, quantity: 2 }, { work: 10 }] } }]
    expect: { jobs: { j: { endedAt: 30, agents: [ada] } } }
  `);
});

test('a solid element is built from a side, and closes its cell', () => {
  const { sim } = play(`
    world: { map: ['...', '...', '...'] }
    jobs: [{ id: j, task: build-wall, target: [1, 1] }]
    expect: { jobs: { j: { startedAt: 1 } } }
  `);
  expect(sim.map()).toEqual(['...', '.#.', '...']);
});

test('an idle agent who would be shut in walks clear first, whatever she is allowed', () => {
  play(`
    world:
      map: ['........']
      agents: [{ id: ada, at: [7, 0] }, { id: bo, at: [0, 0], allowed: [] }]
    jobs: [{ id: j, task: build-wall, target: [2, 0] }]
    expect: { jobs: { j: { status: complete } }, agents: { bo: { at: [{ min: 3 }, 0] } } }
  `);
});

test('a build waits for an agent who works behind it', () => {
  play(`
    world:
      map: ['........']
      agents: [{ id: ada, at: [7, 0] }, { id: bo, at: [0, 0] }]
    jobs: [{ id: dig, task: dig, agent: bo }, { id: j, task: build-wall, target: [2, 0], agent: ada }]
    script: [{ when: 50, expect: { jobs: { j: { status: blocked, reason: { code: would-trap } } } } }]
    expect: { jobs: { j: { status: complete, endedAt: { min: 100 } } }, agents: { bo: { at: [{ min: 3 }, 0] } } }
  `);
});

test('the host can veto a build, and lift the veto', () => {
  let vetoed = true;
  const sim = start(
    `
    world: { map: ['....'] }
    jobs: [{ id: j, task: build-wall, target: [3, 0] }]
  `,
    { vetoBuild: () => vetoed },
  );
  sim.run(20);
  expect(sim.job('j')).toMatchObject({ status: 'blocked', reason: { code: 'would-trap' } });
  vetoed = false;
  sim.retry();
  sim.run();
  expect(sim.job('j')?.endedAt).toBe(27);
});
