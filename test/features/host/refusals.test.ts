import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

/** A host that lets nobody go west of the origin. */
const host = { handles: [], start() {}, allow: ({ at }) => at[0] >= 0 };

test('when the way to one stack is refused, another is fetched at once', () => {
  play(
    `
    world: { stacks: [{ item: board, at: [-1, 0] }, { item: board, at: [-2, 0] }, { item: board, at: [9, 0] }] }
    jobs: [{ id: job, task: patch, target: [0, 0] }]
    expect: { jobs: { job: { endedAt: 28 } } }`,
    { host },
  );
});

test('what was fetched before the refusal stays in hand', () => {
  play(
    `
    world: { stacks: [{ item: hammer, at: [0, 0] }, { item: log, at: [0, 0] }, { item: board, at: [-1, 0] }, { item: board, at: [9, 0] }] }
    jobs: [{ id: job, task: { steps: [{ hasTool: hammer }, { has: log }, { do: patch }] }, target: [0, 5] }]
    expect: { jobs: { job: { status: complete } }, totals: { pickups: 3 } }`,
    { host },
  );
});

test('a stack beyond a hundred refused ones is found over the retries', () => {
  const near = Array.from({ length: 100 }, (_, index) => `{ item: board, at: [-1, ${index / 100}] }`);
  play(
    `
    world: { stacks: [${near}, { item: board, at: [9, 0] }] }
    jobs: [{ id: job, task: patch, target: [0, 0] }]
    expect: { jobs: { job: { endedAt: 35 } } }`,
    { host },
  );
});

test('so is another facility, another node and another store', () => {
  play(
    `
    elements: { crate: { stores: [coin] } }
    resources: { rock: { yields: { stone: 1 }, time: 1 } }
    world:
      stacks: [{ item: coin, at: [0, 0] }]
      elements:
        - { kind: forge, at: [-1, 0] }
        - { kind: forge, at: [5, 0] }
        - { kind: crate, at: [-1, 0] }
        - { id: far, kind: crate, at: [9, 0] }
      nodes: [{ kind: rock, at: [-1, 0] }, { kind: rock, at: [20, 0] }]
    jobs: [{ id: smith, task: smith }, { id: pave, task: { steps: [{ has: stone }] }, target: [0, 0] }]
    expect:
      jobs: { smith: { endedAt: 15 }, pave: { status: complete } }
      elements: { far: { holding: { coin: 1 } } }`,
    { host },
  );
});

test('a haul that is refused to everyone is parked, and holds nothing', () => {
  const { report } = play(
    `
    elements: { crate: { stores: [coin] } }
    world:
      agents: [{ at: [0, 0] }, { at: [1, 0] }]
      stacks: [{ item: coin, at: [-1, 0] }]
      elements: [{ kind: crate, at: [9, 0] }]
    expect: { reserved: 0 }`,
    { host },
  );
  expect(Object.values(report.jobs).map(({ reason }) => reason.code)).toEqual(['no-progress']);
});
