import { createDomain, later } from 'taskwright';
import { expect, test } from 'vitest';
import { play, start } from '../scheduler/play';

const { action, compound, condition, outcome } = createDomain<{ mana: number; day?: boolean }, { hp: number }>();
const kinds = [
  condition('isDay', ({ facts }) => facts.day === true),
  action<number>('cast', {
    while: ({ facts }, cost) => facts.mana >= cost,
    effect: ({ facts, set }, cost) => set(facts, 'mana', facts.mana - cost),
    duration: (_, cost) => cost,
  }),
  action('bask', { while: ({ facts }) => facts.day === true, duration: () => 10 }),
  action('duel', { while: ({ agent, target }) => agent.data.hp > 0 && target.data.hp > 0, duration: () => 10 }),
  compound<number>('lay', (_, courses) => [Array(courses).fill({ do: 'patch' })]),
  compound('drain', ({ facts }) => [facts.mana > 0 ? [{ cast: 1 }, { drain: {} }] : []]),
  compound('afterwards', () => [[later()]]),
  outcome<number>('recharge', {
    apply: ({ facts }, mana) => {
      facts.mana += mana;
    },
    expect: ({ facts, set }, mana) => set(facts, 'mana', facts.mana + mana),
  }),
  outcome<number>('heal', {
    apply: ({ target }, hp) => {
      if (target) target.data.hp += hp;
    },
  }),
  outcome('explode', {
    apply: ({ facts }) => {
      facts.mana = -1;
      throw new Error('boom');
    },
  }),
  condition('cursed', () => {
    throw new Error('cursed');
  }),
];

test('a job checks a condition of the game, and wakes when the facts change', () => {
  const sim = start(
    `
    facts: { mana: 0 }
    jobs: [{ id: j, task: { steps: [{ isDay: {} }, { work: 10 }] } }]
  `,
    { kinds },
  );
  sim.run(20);
  expect(sim.job('j')).toMatchObject({ status: 'blocked', reason: { code: 'condition', name: 'isDay' } });
  sim.changeFacts((facts) => void Object.assign(facts as object, { day: true }));
  sim.run();
  expect(sim.job('j')?.endedAt).toBe(30);
});

test('actions take time, and later steps see their effects', () => {
  const { sim } = play(
    `
    facts: { mana: 10 }
    jobs:
      - { id: greedy, task: { steps: [{ cast: 6 }, { cast: 6 }] } }
      - { id: modest, task: { steps: [{ cast: 3 }, { cast: 4 }] } }
    expect: { jobs: { greedy: { status: blocked, startedAt: null }, modest: { endedAt: 7 } } }
  `,
    { kinds },
  );
  expect(sim.facts).toEqual({ mana: 3 });
});

test('an action stops when its while no longer holds, and goes on when it does', () => {
  const sim = start(
    `
    facts: { mana: 0, day: true }
    jobs: [{ id: j, task: { steps: [{ bask: {} }] } }]
  `,
    { kinds },
  );
  for (const [time, day] of [
    [4, false],
    [20, true],
  ] as const) {
    sim.run(time);
    sim.changeFacts((facts) => void Object.assign(facts as object, { day }));
  }
  sim.run();
  expect(sim.job('j')?.endedAt).toBe(26);
});

test('computed methods mix with built-in steps and recur', () => {
  const { sim } = play(
    `
    facts: { mana: 3 }
    world: { stacks: [{ item: board, quantity: 2, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ lay: 2 }, { drain: {} }] } }]
    expect: { jobs: { j: { endedAt: 23 } }, items: { board: 0 } }
  `,
    { kinds },
  );
  expect(sim.facts).toEqual({ mana: 0 });
});

test('outcomes change the facts and the data of the target, and plans count on what they expect', () => {
  const { sim } = play(
    `
    facts: { mana: 0 }
    tasks: { pray: { steps: [{ work: 5 }], outcomes: [{ recharge: 4 }, { heal: 2 }] } }
    world: { sites: [{ id: x, at: [0, 0], data: { hp: 1 } }] }
    jobs: [{ id: j, target: x, task: { steps: [{ do: pray }, { cast: 3 }] } }]
    expect: { jobs: { j: { endedAt: 8 } } }
  `,
    { kinds },
  );
  expect([sim.facts, sim.get('x')?.data]).toEqual([{ mana: 1 }, { hp: 3 }]);
});

test('what follows later is not planned until it is reached', () => {
  play(
    `
    facts: { mana: 0 }
    jobs: [{ id: j, task: { steps: [{ work: 10 }, { afterwards: {} }, { do: patch }] } }]
    script: [{ when: 30, add: { stacks: [{ item: board, at: [0, 0] }] } }]
    expect: { jobs: { j: { startedAt: 0, endedAt: 40 } } }
  `,
    { kinds },
  );
});

test('an outcome that throws fails its job, applies none of its queue, and lets the rest run', () => {
  const { sim } = play(
    `
    facts: { mana: 5 }
    world: { stacks: [{ item: board, at: [0, 0] }] }
    jobs:
      - { id: bad, task: { steps: [{ do: patch }], outcomes: [{ produce: coin }, { recharge: 1 }, { explode: {} }] } }
      - { id: good, task: patch }
    expect:
      jobs: { bad: { status: failed, reason: { code: error, message: boom } }, good: { endedAt: 20 } }
      items: { coin: 0 }
      reserved: 0
  `,
    { kinds },
  );
  expect(sim.facts).toEqual({ mana: 5 });
});

test('a condition that throws fails its job, and what was projected before it is taken back', () => {
  const { sim } = play(
    `
    facts: { mana: 5 }
    jobs: [{ id: bad, task: { steps: [{ cast: 2 }, { cursed: {} }] } }, { id: good, task: sweep }]
    expect: { jobs: { bad: { status: failed, reason: { code: error, message: cursed } }, good: { endedAt: 10 } } }
  `,
    { kinds },
  );
  expect(sim.facts).toEqual({ mana: 5 });
});

test('two jobs do not both spend a fact that they need while they run', () => {
  const { sim } = play(
    `
    facts: { mana: 5 }
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }] }
    jobs: [{ id: a, task: { steps: [{ cast: 4 }] } }, { id: b, task: { steps: [{ cast: 4 }] } }]
    expect: { totals: { complete: 1 } }
  `,
    { kinds },
  );
  expect(sim.facts).toEqual({ mana: 1 });
});

test.each(['ada', 'dummy'])('an action stops at the moment that the data of %s no longer allows it', (id) => {
  const sim = start(
    `
    world:
      agents: [{ id: ada, at: [0, 0], data: { hp: 1 } }]
      sites: [{ id: dummy, at: [0, 0], data: { hp: 1 } }]
    jobs: [{ id: j, task: { steps: [{ duel: {} }] }, target: dummy }]
  `,
    { kinds },
  );
  sim.run(4);
  sim.update({ id, data: { hp: 0 } });
  sim.run(20);
  expect([sim.job('j').status, sim.report().totals.worked]).toEqual(['blocked', 4]);
});
