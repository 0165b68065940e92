import { expect, test } from 'vitest';
import { play } from './play';

// Going 0-4, Picking 4-6, Going 6-12, Delivering 12-14, Working 14-24.
const SHELF = `settings: { handling: 2 }
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [10, 50] }]
      stacks: [{ item: board, quantity: 4, at: [4, 0] }]
      sites: [{ id: x, at: [10, 0] }]
    jobs: [{ id: j, task: build-shelf, target: x }]`;

const MOMENTS = [
  { state: 'going', when: 2, boardsAt: 4, resumedEnd: 122 },
  { state: 'picking', when: 5, boardsAt: 4, resumedEnd: 120 },
  { state: 'going', when: 9, boardsAt: 7, resumedEnd: 117 },
  { state: 'delivering', when: 13, boardsAt: 10, resumedEnd: 110 },
  { state: 'working', when: 20, boardsAt: 10, resumedEnd: 104 },
];

test.each(MOMENTS)(
  'a cancel while $state at $when s leaves the materials where they lie',
  ({ state, when, boardsAt }) => {
    const { sim } = play(`
    ${SHELF}
    script: [{ when: ${when}, expect: { agents: { ada: { state: ${state} } } } }, { when: ${when}, cancel: j }]
    expect: { jobs: { j: { status: cancelled, endedAt: ${when} } }, agents: { ada: { state: idling } }, reserved: 0 }
  `);
    expect(sim.stacks()).toMatchObject([{ quantity: 4, at: [boardsAt, 0] }]);
  },
);

test.each(MOMENTS)(
  'a pause while $state at $when s releases everything and keeps the progress',
  ({ when, resumedEnd }) => {
    play(`
    ${SHELF}
    script:
      - { when: ${when}, pause: j }
      - { when: 50, expect: { jobs: { j: { status: blocked, reason: { code: paused } } }, reserved: 0 } }
      - { when: 100, resume: j }
    expect: { jobs: { j: { endedAt: ${resumedEnd} } }, totals: { worked: 10 }, items: { board: 0 } }
  `);
  },
);

test.each(MOMENTS)('assigning a job to another while $state at $when s hands it over', ({ when }) => {
  const { report } = play(`
    ${SHELF}
    script:
      - { when: ${when}, assign: { job: j, agent: bo } }
      - { when: 30, expect: { agents: { ada: { state: idling }, bo: { state: going } } } }
    expect: { jobs: { j: { status: complete } }, totals: { worked: 10 }, items: { board: 0 }, reserved: 0 }
  `);
  expect(report.jobs.j.agents.at(-1)).toBe('bo');
});

test.each(MOMENTS)('an order takes an agent who is $state at $when s, and her job is done afterwards', ({ when }) => {
  play(`
    ${SHELF}
    script:
      - { when: 0, remove: bo }
      - { when: ${when}, post: { id: order, task: sweep, priority: 9 } }
      - { when: ${when}, assign: { job: order, agent: ada } }
    expect: { jobs: { order: { endedAt: ${when + 10} }, j: { status: complete } }, totals: { worked: 20 }, reserved: 0 }
  `);
});

test('an order gets past allowed', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0], allowed: [construction] }] }
    jobs: [{ id: j, task: sweep }]
    script: [{ when: 5, assign: { job: j, agent: ada } }]
    expect: { jobs: { j: { endedAt: 15 } } }
  `);
});

test('an order that cannot be done yet leaves the agent at her work until it can', () => {
  play(`
    jobs: [{ id: dig, task: dig }, { id: j, task: patch }]
    script:
      - { when: 5, assign: { job: j, agent: ada } }
      - { when: 20, add: { stacks: [{ item: board, at: [0, 0] }] } }
    expect: { jobs: { j: { endedAt: 30 }, dig: { endedAt: 110 } } }
  `);
});

test('an order that another order interrupts is returned to', () => {
  play(`
    jobs: [{ id: chore, task: dig, priority: 1 }, { id: a, task: sweep }, { id: b, task: sweep }]
    script: [{ when: 5, assign: { job: a, agent: ada } }, { when: 8, assign: { job: b, agent: ada } }]
    expect: { jobs: { b: { endedAt: 18 }, a: { endedAt: 25 }, chore: { endedAt: 120 } } }
  `);
});

test('an order outranks an emergency, in either sequence', () => {
  play(`
    jobs: [{ id: fire, task: douse }, { id: a, task: sweep }]
    script:
      - { when: 0, emergency: [firefighting] }
      - { when: 4, assign: { job: a, agent: ada } }
      - { when: 6, post: { id: blaze, task: douse, priority: 0 } }
    expect: { jobs: { a: { endedAt: 14 }, blaze: { endedAt: 24 }, fire: { endedAt: 30 } } }
  `);
});

test('an urgent ordinary job waits for the end of the stage, not of the job', () => {
  play(`
    jobs: [{ id: long, task: { steps: [{ work: 10 }, { work: 10 }] } }]
    script: [{ when: 2, post: { id: rush, task: sweep, priority: 0 } }]
    expect: { jobs: { rush: { startedAt: 10 }, long: { endedAt: 30 } } }
  `);
});

test('an emergency takes no more agents than it needs, and none who may not do it', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0], allowed: [general] }, { id: bo, at: [3, 0] }, { id: cy, at: [9, 0] }]
    jobs: [{ id: a, task: dig, agent: ada }, { id: b, task: dig, agent: bo }, { id: c, task: dig, agent: cy }]
    script: [{ when: 5, emergency: [firefighting] }, { when: 10, post: { id: fire, task: douse, target: [0, 0] } }]
    expect: { jobs: { fire: { agents: [bo], endedAt: 23 }, a: { endedAt: 100 }, b: { endedAt: 113 }, c: { endedAt: 100 } } }
  `);
});

test('an empty list ends the emergency', () => {
  play(`
    jobs: [{ id: a, task: douse, priority: 9 }, { id: b, task: douse, priority: 9 }, { id: c, task: sweep }]
    script: [{ when: 0, emergency: [firefighting] }, { when: 5, emergency: [] }]
    expect: { jobs: { a: { endedAt: 10 }, c: { endedAt: 20 }, b: { endedAt: 30 } } }
  `);
});

test('a paused wait keeps the time that has passed', () => {
  play(`
    jobs: [{ id: j, task: { steps: [{ wait: 50 }, { work: 5 }] } }]
    script: [{ when: 20, pause: j }, { when: 100, resume: j }]
    expect: { jobs: { j: { endedAt: 135 } } }
  `);
});

test('a paused job lets another have its materials', () => {
  play(`
    world: { stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: a, task: patch }, { id: b, task: patch }]
    script: [{ when: 4, pause: a }, { when: 20, resume: a }, { when: 30, add: { stacks: [{ item: board, at: [0, 0] }] } }]
    expect: { jobs: { b: { endedAt: 14 }, a: { endedAt: 36 } } }
  `);
});

test('a cancel during a wait frees the held facility', () => {
  play(`
    tasks: { cast: { steps: [{ hasFacility: forge }, { work: 5 }, { wait: 50, hold: facility }, { do: smith }] } }
    world: { elements: [{ kind: forge, at: [0, 0] }] }
    jobs: [{ id: a, task: cast }, { id: b, task: smith }]
    script: [{ when: 20, cancel: a }]
    expect: { jobs: { b: { endedAt: 30 } }, time: 30, reserved: 0 }
  `);
});

test('jobs fail down a line of after when the first is cancelled', () => {
  play(`
    jobs: [{ id: a, task: dig }, { id: b, task: sweep, after: [a] }, { id: c, task: sweep, after: [b] }]
    script:
      - { when: 4, expect: { jobs: { b: { status: blocked, reason: { code: waiting-on-job, name: a } } } } }
      - { when: 5, cancel: a }
      - { when: 9, post: { id: d, task: sweep, after: [a] } }
    expect:
      jobs:
        b: { status: failed, endedAt: 5, reason: { code: waiting-on-job, name: a } }
        c: { status: failed, endedAt: 5, reason: { code: waiting-on-job, name: b } }
        d: { status: failed, endedAt: 9 }
  `);
});

test('a job may wait for one that is listed after it', () => {
  play(`
    jobs: [{ id: b, task: sweep, after: [a] }, { id: a, task: sweep }]
    expect: { jobs: { a: { endedAt: 10 }, b: { endedAt: 20 } } }
  `);
});

test('a finished or unknown job refuses commands, and nothing changes', () => {
  const { sim, report } = play('jobs: [{ id: j, task: sweep }]');
  const results = ['j', 'nobody'].flatMap((job) => [
    sim.cancel(job),
    sim.pause(job),
    sim.resume(job),
    sim.assign({ job, agent: 'ada' }),
  ]);
  expect(results.map(({ ok }) => ok)).toEqual(Array(8).fill(false));
  expect(sim.report()).toEqual(report);
});
