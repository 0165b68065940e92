import { createSimulation, defineBook, type Pairing, weightedPolicy } from 'taskwright';
import { expect, test } from 'vitest';
import { colony, wallBook } from '../../bench/workloads/colony';
import { play, start } from './play';

const FAR_THEN_NEAR = `jobs:
      - { id: far, task: sweep, target: [30, 0] }
      - { id: mid, task: sweep, target: [20, 0] }
      - { id: near, task: sweep, target: [10, 0] }`;

test('nearest still puts priority first', () => {
  play(`
    settings: { policy: nearest }
    jobs: [{ id: near, task: sweep, target: [1, 0] }, { id: far, task: sweep, target: [50, 0], priority: 4 }]
    expect: { jobs: { far: { startedAt: 50 } } }
  `);
});

test('nearest goes by path', () => {
  play(`
    settings: { policy: nearest }
    world: { map: ['.#...', '.#...', '.#...', '.....'] }
    jobs: [{ id: behind, task: sweep, target: [2, 0] }, { id: down, task: sweep, target: [0, 3] }]
    expect: { jobs: { down: { startedAt: 3 } } }
  `);
});

test('nearest lets no job wait for ever', () => {
  play(`
    settings: { policy: nearest }
    jobs: [{ id: far, task: sweep, target: [50, 0] }]
    orders: [{ id: o, repeat: sweep, target: [0, 0] }]
    until: 1000
    expect: { jobs: { far: { status: complete } } }
  `);
});

test('a policy is swapped in play', () => {
  const sim = start(FAR_THEN_NEAR, { policy: 'oldest' });
  sim.run(5);
  sim.post({ id: 'next-door', task: 'sweep', target: [31, 0] });
  sim.setPolicy('nearest');
  sim.run(45);
  sim.post({ id: 'also', task: 'sweep', target: [32, 0] });
  sim.setPolicy('oldest');
  sim.run();
  expect(sim.jobs().map(({ startedAt }) => startedAt)).toEqual([30, 62, 82, 41, 114]);
});

test('a policy of the game sees each pair, and the lowest score goes first', () => {
  const seen: Pairing[] = [];
  const score = (pairing: Pairing) => {
    seen.push(pairing);
    return Math.abs(pairing.distance - 20);
  };
  play(
    `
    ${FAR_THEN_NEAR}
    expect: { jobs: { mid: { startedAt: 20 }, far: { startedAt: 40 }, near: { startedAt: 70 } } }
  `,
    { policy: { score } },
  );
  expect(seen).toContainEqual(
    expect.objectContaining({ job: 'near', agent: 'ada', type: 'cleaning', priority: 5, age: 30, distance: 10 }),
  );
});

test('the weighted policy counts stock at hand', () => {
  play(`
    settings: { policy: weighted }
    world: { agents: [{ id: ada, at: [0, 0], holding: { hammer: 1 } }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: patch, task: patch }, { id: tap, task: tap }]
    expect: { jobs: { tap: { startedAt: 0 } } }
  `);
});

test('the weighted policy counts skill, by the weight that it is given', () => {
  play(
    `
    world: { agents: [{ id: ada, at: [0, 0], skills: { masonry: 3 } }] }
    jobs: [{ id: a, task: sweep, priority: 3 }, { id: b, task: { steps: [{ hasSkill: masonry }, { work: 5 }] } }]
    expect: { jobs: { b: { startedAt: 0 } } }
  `,
    { policy: weightedPolicy({ skill: 1 }) },
  );
});

test('the agent who prefers a job gets it, though another is nearer', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [20, 0], preferences: { cleaning: -1 } }] }
    jobs: [{ id: j, task: sweep, target: [0, 0] }]
    expect: { jobs: { j: { agents: [bo] } } }
  `);
});

test('the soonest agent is judged by the whole trip', () => {
  play(`
    world:
      agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [45, 0] }]
      stacks: [{ item: board, at: [40, 0] }]
    jobs: [{ id: j, task: patch, target: [0, 0] }]
    expect: { jobs: { j: { agents: [bo], startedAt: 45 } } }
  `);
});

test('a change of priority reorders the line', () => {
  play(`
    jobs: [{ id: a, task: sweep }, { id: b, task: sweep }, { id: c, task: sweep }]
    script: [{ when: 5, update: { id: c, priority: 1 } }]
    expect: { jobs: { c: { startedAt: 10 } } }
  `);
});

test('stock that arrives goes to the best-ranked sleeper', () => {
  play(`
    jobs: [{ id: a, task: patch }, { id: b, task: patch, priority: 2 }, { id: c, task: patch, priority: 2 }]
    script: [{ when: 5, add: { stacks: [{ item: board, at: [0, 0] }] } }]
    expect: { jobs: { a: { status: blocked }, b: { endedAt: 15 }, c: { status: blocked } } }
  `);
});

test('scoring only the jobs that are near enough to win gives the same run as scoring them all', () => {
  const { world, jobs } = colony(20, 5);
  const run = (policy) => {
    const sim = createSimulation({
      book: defineBook(wallBook),
      world,
      jobs: jobs.slice(0, 150).map((job, index) => ({ ...job, priority: (index % 4) / 4 })),
      policy,
    });
    sim.run(100);
    for (const job of jobs.slice(150)) sim.post({ ...job, priority: 0 });
    sim.run();
    return sim.report();
  };
  const weighted = weightedPolicy({ distance: 0.05 });
  const scored = { near: 0, all: 0 };
  const counting = (name) => (pairing) => {
    scored[name]++;
    return weighted.score(pairing);
  };
  expect(run({ score: counting('near'), perDistance: weighted.perDistance })).toEqual(run({ score: counting('all') }));
  expect(scored.near).toBeLessThan(scored.all / 2);
});

test.each([
  ['holds what is needed', { holding: { board: 1 } }, []],
  ['stands by another stack', {}, [{ item: 'board', at: [-7, 0] }]],
])('in a crowd, a job goes to a further agent who %s', (_, fields, stacks) => {
  const crowd = Array.from({ length: 20 }, (_, index) => ({ at: [index < 5 ? 1 + index : 20 + index, 0] }));
  const sim = createSimulation({
    book: defineBook({ items: { board: {} } }),
    world: {
      agents: [...crowd, { id: 'ada', at: [-7, 0], ...fields }],
      stacks: [{ item: 'board', at: [6.5, 1] }, ...stacks],
    },
    jobs: [{ id: 'j', task: { steps: [{ has: 'board' }, { work: 1 }] }, target: [0, 0] }],
  });
  sim.run();
  expect(sim.job('j').agents).toEqual(['ada']);
});
