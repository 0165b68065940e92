import { describe, expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const KITCHEN = `
    items: { meat: {}, meal: {} }
    skills: { cooking: {} }
    elements: { stove: {} }
    needs: { hunger: { lasts: 100, seek: 40, urgent: 30, task: eat, fatal: true } }
    tasks:
      eat: { steps: [{ has: meal, where: agent }, { work: 1 }], outcomes: [{ satisfy: hunger }] }
      serve: { type: serving, steps: [{ has: meal }, { work: 1 }] }
      cook:
        auto: true
        type: cooking
        steps: [{ hasFacility: stove }, { has: meat }, { work: 2 }, { hasSkill: cooking }, { work: 3 }]
        outcomes: [{ produce: meal }]`;

const kitchen = ({ ada = '', cook = '', stove = '', meat = '' }, rest) =>
  play(`${KITCHEN}
    world:
      agents: [{ id: ada, at: [0, 0], ${ada} }, { id: cook, at: [0, 0], skills: { cooking: 1 }, ${cook} }]
      stacks: [{ item: meat, quantity: 9, at: [0, 0], ${meat} }]
      elements: [{ kind: stove, at: [0, 0], ${stove} }]
    ${rest}`);

const HUNGRY = 'needs: { hunger: 50 }';
const survives = (alive) => `until: 55\n    expect: { agents: { ada: { alive: ${alive} } } }`;

test('a pinned job has a colleague make what its agent cannot, and its own stage stays with its agent', () => {
  const { heard } = kitchen(
    {},
    'jobs: [{ id: job, task: serve, agent: ada }]\n    expect: { jobs: { job: { endedAt: 6 } } }',
  );
  const working = heard('state').filter(({ to }) => to === 'working');
  expect(working.map(({ agent }) => agent).slice(-2)).toEqual(['cook', 'ada']);
});

test('an open job gets help from one who has the skill for its maker, and is not allowed the job itself', () => {
  const { heard } = kitchen(
    { cook: 'allowed: [cooking]' },
    'jobs: [{ id: job, task: serve }]\n    expect: { jobs: { job: { endedAt: 6 } } }',
  );
  expect(heard('state').find(({ to, time }) => to === 'working' && time === 2).agent).toBe('cook');
});

describe('a hungry agent who cannot cook', () => {
  test("is cooked for at the cook's own stove", () => {
    kitchen({ ada: HUNGRY, stove: 'owner: cook' }, survives(true));
  });

  test("is cooked for from the cook's own meat", () => {
    kitchen({ ada: HUNGRY, meat: 'owner: cook' }, survives(true));
  });

  test('has the cook called off a long job once the need is urgent', () => {
    const { report } = kitchen({ ada: HUNGRY }, `jobs: [{ id: dig, task: dig, agent: cook }]\n    ${survives(true)}`);
    expect(report.jobs.dig.status).toBe('in-progress');
  });

  test('is not cooked for by an enemy', () => {
    kitchen({ ada: `${HUNGRY}, faction: us`, cook: 'faction: raid' }, survives(false));
  });

  test('eats a meal that turns up, and does not wait for the cook', () => {
    const { heard } = kitchen(
      { ada: HUNGRY },
      `jobs: [{ task: dig, agent: cook }]
    script: [{ when: 12, add: { stacks: [{ item: meal, at: [0, 0] }] } }]
    until: 19`,
    );
    expect(heard('need').at(-1)).toMatchObject({ threshold: 'fine', time: 13 });
  });
});

test('a harvest has no type, so it falls to whoever is allowed general work', () => {
  const { heard } = play(`
    resources: { rock: { yields: { stone: 1 }, time: 5 } }
    world:
      agents: [{ id: mason, at: [0, 0], allowed: [paving] }, { id: hand, at: [0, 0], allowed: [general] }]
      nodes: [{ kind: rock, at: [0, 0] }]
    jobs: [{ id: job, task: { type: paving, steps: [{ has: stone }, { work: 1 }] } }]
    expect: { jobs: { job: { endedAt: 6 } } }`);
  expect(heard('collected')).toMatchObject([{ agent: 'hand' }]);
});

test('assigning a haul does not cancel it', () => {
  const { sim } = play(`
    elements: { crate: { stores: [coin] } }
    world: { stacks: [{ item: coin, at: [1, 0] }], elements: [{ kind: crate, at: [2, 0] }] }
    jobs: [{ task: dig }]
    until: 1`);
  const { id } = sim.jobs().find(({ origin }) => origin === 'hauling');
  sim.assign({ job: id, agent: 'ada' });
  sim.run();
  expect(sim.job(id)).toMatchObject({ status: 'complete', endedAt: 3 });
});

test('removing an agent whose jobs fail one after another leaves it wholly gone', () => {
  const { sim } = play(`
    jobs: [{ id: one, task: dig, agent: ada }, { id: two, task: dig, after: [one] }]
    script: [{ when: 1, assign: { job: two, agent: ada } }, { when: 2, remove: ada }]
    expect: { jobs: { one: { status: failed }, two: { status: failed } } }`);
  expect(sim.agents()).toEqual([]);
});
