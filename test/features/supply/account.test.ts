import { describe, expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const crew = (count) => `agents: [${Array(count).fill('{ at: [0, 0] }')}]`;

describe('surplus under way', () => {
  const WOODS = `
    resources: { tree: { yields: { log: 1 }, time: 10, slots: 9 } }
    tasks: { split: { auto: true, steps: [{ has: log }, { work: 20 }], outcomes: [{ produce: board, quantity: 4 }] } }`;
  const woods = (agents, rest) =>
    play(`${WOODS}\n    world: { ${crew(agents)}, nodes: [{ kind: tree, at: [0, 0] }] }\n    ${rest}`);

  test('is waited for by as many jobs as it will serve, at any depth', () => {
    woods(
      10,
      `jobs: [${Array(10).fill('{ task: patch }')}]
    expect: { time: 40, totals: { complete: 10 }, items: { board: 2, log: 0 }, reserved: 0 }`,
    );
  });

  test('is made after all if the job that was to leave it is cancelled', () => {
    woods(
      2,
      `jobs: [{ id: a, task: patch }, { id: b, task: patch }]
    script: [{ when: 4, expect: { jobs: { b: { reason: { code: waiting-on-job, name: a } } } } }, { when: 5, cancel: a }]
    expect: { jobs: { b: { endedAt: 45 } } }`,
    );
  });

  test('is not waited for if that would take far longer than making it', () => {
    woods(
      2,
      `jobs: [{ task: { steps: [{ has: board, quantity: 41 }] }}, { id: b, task: patch }]
    expect: { jobs: { b: { endedAt: 40 } } }`,
    );
  });

  test('is hurried for a waiting job that has become more urgent', () => {
    woods(
      2,
      `jobs: [{ id: a, task: patch }, { id: b, task: patch }]
    script: [{ when: 5, update: { id: b, priority: 1 } }, { when: 6, post: { id: c, task: dig, priority: 3 } }, { when: 6, post: { id: d, task: dig, priority: 3 } }]
    expect: { jobs: { b: { endedAt: { max: 50 } } }, items: { board: 2 } }`,
    );
  });

  test('counts towards an order', () => {
    woods(
      2,
      `jobs: [{ task: patch, priority: 1 }]
    orders: [{ keep: board, quantity: 3 }]
    expect: { items: { board: 3 } }`,
    );
  });
});

test('an agent who becomes idle takes a run from a job that is busy with another', () => {
  play(`
    tasks: { hew: { auto: true, steps: [{ work: 100 }], outcomes: [{ produce: stone }] } }
    world: { ${crew(2)} }
    jobs: [{ task: { steps: [{ work: 5 }] } }, { id: job, task: { steps: [{ has: stone, quantity: 2 }] } }]
    expect: { jobs: { job: { endedAt: 105 } } }`);
});

describe('the only oak is left to the job that needs oak', () => {
  test.each([
    ['a category', '{ has: wood }'],
    ['a choice', '{ oneOf: [{ has: oak }, { has: pine }] }'],
    ["a maker's category", '{ has: peg }'],
    ["a maker's choice", '{ has: wedge }'],
  ])('by %s', (_, step) => {
    play(`
    items: { oak: { provides: { wood: 1 } }, pine: { provides: { wood: 1 } }, peg: {}, wedge: {} }
    tasks:
      turn: { auto: true, steps: [{ has: wood }, { work: 1 }], outcomes: [{ produce: peg }] }
      cut: { auto: true, steps: [{ oneOf: [{ has: oak }, { has: pine }] }, { work: 1 }], outcomes: [{ produce: wedge }] }
    world: { stacks: [{ item: oak, at: [0, 0] }, { item: pine, at: [9, 0] }] }
    jobs: [{ task: { steps: [${step}, { work: 1 }] } }, { task: { steps: [{ has: oak }, { work: 1 }] } }]
    expect: { totals: { complete: 2 } }`);
  });
});

describe('the last of what is only made with itself', () => {
  const farm = (rest, agent = '') =>
    play(`
    items: { seed: {}, wheat: {}, bread: {} }
    tasks:
      grow: { auto: true, steps: [{ has: seed }, { work: 30 }], outcomes: [{ produce: wheat, quantity: 3 }] }
      thresh: { auto: true, steps: [{ has: wheat }, { work: 5 }], outcomes: [{ produce: seed }] }
      bake: { auto: true, steps: [{ has: wheat }, { work: 10 }], outcomes: [{ produce: bread }] }
      eat: { steps: [{ has: bread, where: agent }, { work: 1 }], outcomes: [{ satisfy: food }] }
    needs: { food: { lasts: 200, seek: 50, urgent: 20, task: eat, fatal: true } }
    world: { agents: [{ id: ada, at: [0, 0], ${agent} }], stacks: [{ item: wheat, at: [0, 0] }] }
    ${rest}`);
  const LOAF = '{ task: { steps: [{ has: bread }] } }';

  test('is used if nothing wants more', () => {
    farm(`jobs: [${LOAF}]\n    expect: { totals: { complete: 1, worked: 10 } }`);
  });

  test('is multiplied for the jobs that are still to come', () => {
    farm(`jobs: [${Array(7).fill(LOAF)}]\n    expect: { totals: { complete: 7 } }`);
  });

  test('is multiplied for a need that will come again', () => {
    farm(`until: 2000\n    expect: { agents: { ada: { alive: true } } }`, 'needs: { food: 100 }');
  });

  test('goes to an urgent fatal need', () => {
    const { report } = farm('until: 40', 'needs: { food: 10 }');
    expect(report).toMatchObject({ agents: { ada: { alive: true } }, totals: { worked: 11 } });
  });
});

describe('orders that could be filled from one another', () => {
  const mint = (nuggets, rest) =>
    play(`
    items: { nugget: {}, ingot: {}, block: {} }
    tasks:
      melt: { auto: true, steps: [{ has: nugget, quantity: 3 }, { work: 1 }], outcomes: [{ produce: ingot }] }
      press: { auto: true, steps: [{ has: ingot, quantity: 3 }, { work: 1 }], outcomes: [{ produce: block }] }
      crush: { auto: true, steps: [{ has: block }, { work: 1 }], outcomes: [{ produce: nugget, quantity: 9 }] }
    world: { stacks: [{ item: nugget, quantity: ${nuggets}, at: [0, 0] }] }
    orders: [{ id: small, keep: nugget, quantity: 5 }, { keep: ingot, quantity: 2 }, { keep: block, quantity: 2 }]
    until: 500
    ${rest}`);

  test('each take what is over, and come to rest', () => {
    mint(25, 'expect: { items: { nugget: 10, ingot: 2, block: 1 }, totals: { worked: 6 } }');
  });

  test('take the rest once one is cancelled', () => {
    mint(25, 'script: [{ when: 100, cancel: small }]\n    expect: { items: { nugget: 1, ingot: 2, block: 2 } }');
  });
});
