import { expect, test } from 'vitest';
import { play, start } from '../scheduler/play';

test('a stack or a facility behind a wall is unreachable, until a cell opens', () => {
  play(`
    world: { map: ['..#..'], stacks: [{ item: board, at: [4, 0] }], elements: [{ kind: forge, at: [3, 0] }] }
    jobs: [{ id: a, task: patch }, { id: b, task: smith }]
    script:
      - { when: 5, expect: { jobs: { a: { reason: { code: unreachable } }, b: { reason: { code: unreachable } } } } }
      - { when: 10, open: [2, 0] }
    expect: { jobs: { a: { endedAt: 24 }, b: { endedAt: 35 } } }
  `);
});

test('a job goes to the agent on its side of a wall', () => {
  play(`
    world: { map: ['..#......'], agents: [{ id: ada, at: [1, 0] }, { id: bo, at: [8, 0] }] }
    jobs: [{ id: j, task: sweep, target: [3, 0] }]
    expect: { jobs: { j: { agents: [bo], endedAt: 15 } } }
  `);
});

test('a job does not start if the facility of a later stage cannot be reached', () => {
  play(`
    world: { map: ['..#..'], elements: [{ kind: forge, at: [4, 0] }] }
    jobs: [{ id: j, task: { steps: [{ do: sweep }, { do: smith }] } }]
    expect: { jobs: { j: { status: blocked, startedAt: null } } }
  `);
});

test('within and the nearest facility both go by path', () => {
  play(`
    world: { map: ['.#...', '.#...', '.#...', '.....'], elements: [{ kind: forge, at: [2, 0] }, { kind: forge, at: [0, 3] }] }
    jobs: [{ id: j, task: smith }, { id: near, target: [0, 0], task: { steps: [{ hasFacility: forge, within: 2 }, { work: 1 }] } }]
    expect: { jobs: { j: { startedAt: 3 }, near: { status: blocked } } }
  `);
});

test('a solid facility and a solid store are used from a side', () => {
  play(`
    elements: { kiln: { solid: true }, silo: { solid: true, stores: [coin] } }
    world: { map: ['.....', '.....'], elements: [{ kind: kiln, at: [4, 0] }, { id: silo, kind: silo, at: [0, 1] }] }
    jobs: [{ id: j, task: { steps: [{ hasFacility: kiln }, { work: 5 }], outcomes: [{ produce: coin }] } }]
    expect: { jobs: { j: { endedAt: 8 } }, elements: { silo: { holding: { coin: 1 } } } }
  `);
});

test('a stack on a site is not lost under the wall that is built there', () => {
  play(`
    world: { map: ['...', '...', '...'], stacks: [{ item: board, at: [1, 1] }] }
    jobs: [{ id: wall, task: build-wall, target: [1, 1] }, { id: j, task: patch, after: [wall] }]
    expect: { jobs: { j: { status: complete } } }
  `);
});

test('a wall does not cut off the materials of another open job', () => {
  play(`
    world: { map: ['.........'], agents: [{ id: ada, at: [4, 0] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: wall, task: build-wall, target: [2, 0] }, { id: j, task: patch, target: [8, 0] }]
    expect: { totals: { complete: 2 } }
  `);
});

test('a ring of walls is closed from outside, after the work within', () => {
  play(`
    world: { map: ['.......', '.......', '.......', '.......', '.......'], agents: [{ id: ada, at: [2, 2] }] }
    jobs:
      - { task: build-wall, target: [1, 2] }
      - { task: build-wall, target: [3, 2] }
      - { task: build-wall, target: [2, 1] }
      - { task: build-wall, target: [2, 3] }
      - { task: sweep, target: [2, 2], priority: 9 }
    script: [{ when: 200, post: { task: sweep, target: [6, 4] } }]
    expect: { totals: { complete: 6 } }
  `);
});

test('cancelling the job behind a wall lets the wall be built', () => {
  play(`
    world: { map: ['.........'], agents: [{ id: ada, at: [4, 0] }] }
    jobs: [{ id: wall, task: build-wall, target: [2, 0] }, { id: j, task: patch, target: [0, 0] }]
    script: [{ when: 20, cancel: j }]
    expect: { jobs: { wall: { endedAt: 26 } } }
  `);
});

test('a wall does not wait for a job that is itself after the wall', () => {
  play(`
    world: { map: ['.........'], agents: [{ id: ada, at: [4, 0] }] }
    jobs: [{ id: wall, task: build-wall, target: [2, 0] }, { id: paint, task: sweep, target: [2, 0], after: [wall] }]
    expect: { totals: { complete: 2 } }
  `);
});

test('the last side of an unbuilt wall is left open, so a block of nine is filled', () => {
  play(`
    world: { map: ['.....', '.....', '.....', '.....', '.....'], agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [2, 2] }] }
    jobs: [${[1, 2, 3].flatMap((x) => [1, 2, 3].map((y) => `{ task: build-wall, target: [${x}, ${y}] }`))}]
    expect: { totals: { complete: 9 } }
  `);
});

test('a closing cell pushes out the stacks in it, forbidden ones too', () => {
  const { sim } = play(`
    world: { map: ['...'], stacks: [{ id: a, item: board, at: [2, 0] }, { id: b, item: board, at: [2, 0], forbidden: true }] }
    script: [{ when: 1, close: [2, 0] }]
  `);
  expect(sim.at([1, 0]).map(({ id }) => id)).toEqual(['a', 'b']);
});

test('a wall waits for an agent whom the host has walked off its path and onto the site', () => {
  const tickets = [];
  const sim = start(
    `
    elements: { block: { solid: true } }
    world: { map: ['....', '....', '....'], agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [2, 2] }] }
    jobs:
      - { id: walk, task: sweep, agent: ada, target: [3, 0] }
      - { id: wall, task: { steps: [{ work: 2 }], outcomes: [{ build: block }] }, agent: bo, target: [1, 2] }
  `,
    { host: { handles: ['go'], start: ({ ticket }) => tickets.push(ticket) } },
  );
  sim.tick(1);
  sim.progress(tickets[0], [1, 2]);
  sim.tick(1);
  expect(sim.job('wall').reason).toMatchObject({ code: 'would-trap', name: 'ada' });
});
