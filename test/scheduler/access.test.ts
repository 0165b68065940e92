import { test } from 'vitest';
import { play } from './play';

test('what has another owner is not used until that changes', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0], allowed: [] }]
      stacks: [{ id: s, item: board, at: [0, 0], owner: bo }]
    jobs: [{ id: j, task: patch }]
    script: [{ when: 20, update: { id: s, owner: null } }]
    expect: { jobs: { j: { startedAt: 20, agents: [ada] } } }
  `);
});

test('an open job goes to the owner of what it needs', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [30, 0] }]
      elements: [{ kind: forge, at: [0, 0], owner: bo }]
    jobs: [{ id: j, task: smith }]
    expect: { jobs: { j: { endedAt: 40, agents: [bo] } } }
  `);
});

test('forbidding a stack turns round the agent who is going for it', () => {
  play(`
    world: { stacks: [{ id: s, item: board, at: [10, 0] }, { item: board, at: [-12, 0] }] }
    jobs: [{ id: j, task: patch }]
    script: [{ when: 3, update: { id: s, forbidden: true } }]
    expect: { jobs: { j: { startedAt: 18 } } }
  `);
});

test('forbidding a facility or a target stops the work there', () => {
  play(`
    world: { elements: [{ id: f, kind: forge, at: [0, 0] }], sites: [{ id: x, at: [0, 0] }] }
    jobs: [{ id: a, task: smith }, { id: b, task: sweep, target: x }]
    script:
      - { when: 3, update: { id: f, forbidden: true } }
      - { when: 5, update: { id: x, forbidden: true } }
      - { when: 20, update: { id: x, forbidden: false } }
      - { when: 40, update: { id: f, forbidden: false } }
    expect: { jobs: { b: { endedAt: 28 }, a: { endedAt: 47 } } }
  `);
});

test('a job of a faction is for its agents alone, who may use what has no faction', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [1, 0], faction: blue }, { id: cy, at: [9, 0], faction: red }]
      stacks: [{ item: board, at: [0, 0] }]
    jobs: [{ id: j, task: patch, faction: red }]
    expect: { jobs: { j: { agents: [cy], endedAt: 19 } } }
  `);
});

test('a target of a faction is for its agents alone', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: cy, at: [9, 0], faction: red }]
      sites: [{ id: x, at: [0, 0], faction: red }]
    jobs: [{ id: j, task: sweep, target: x }]
    expect: { jobs: { j: { agents: [cy] } } }
  `);
});

test('an agent who changes faction gives up one job and wakes another', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], faction: red }] }
    jobs: [{ id: red, task: sweep, faction: red }, { id: blue, task: sweep, faction: blue }]
    script: [{ when: 4, update: { id: ada, faction: blue } }]
    expect: { jobs: { red: { status: blocked, reason: { code: no-agent } }, blue: { endedAt: 14 } } }
  `);
});

test('an agent who is moved to another place takes her tools, and leaves her job', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], holding: { hammer: 1 } }] }
    jobs: [{ id: up, task: dig }, { id: down, task: tap, place: cellar }]
    script:
      - { when: 30, update: { id: ada, place: cellar, at: [0, 0] } }
      - { when: 50, update: { id: ada, place: main } }
    expect: { jobs: { down: { endedAt: 40 }, up: { endedAt: 120 } } }
  `);
});

test('stacks, facilities and nodes in another place are not seen until they are moved', () => {
  play(`
    resources: { tree: { yields: { board: 1 } } }
    world:
      stacks: [{ id: s, item: board, at: [0, 0], place: cellar }]
      elements: [{ kind: forge, at: [0, 0], place: cellar }]
      nodes: [{ kind: tree, at: [0, 0], place: cellar }]
    jobs: [{ id: a, task: patch }, { id: b, task: smith }]
    script: [{ when: 20, update: { id: s, place: main } }]
    expect: { jobs: { a: { startedAt: 20 }, b: { status: blocked } } }
  `);
});

test('a job pinned to an agent who is removed fails', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: j, task: dig, agent: ada }]
    script: [{ when: 5, remove: ada }]
    expect: { jobs: { j: { status: failed, reason: { code: no-agent } } } }
  `);
});

test('a target that is moved is followed', () => {
  play(`
    world: { sites: [{ id: x, at: [10, 0] }] }
    jobs: [{ id: j, task: sweep, target: x }]
    script: [{ when: 4, update: { id: x, at: [4, 3] } }]
    expect: { jobs: { j: { startedAt: 7 } } }
  `);
});
