import { expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const HUNGER = `needs: { hunger: { lasts: 100, seek: 50, urgent: 20, task: eat, fatal: true } }
    tasks:
      eat: { steps: [{ has: ration, where: agent }, { work: 5 }], outcomes: [{ satisfy: hunger, amount: 100 }] }`;

test('an emergency does not break off an urgent meal', () => {
  play(`
    ${HUNGER}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 15 } }], stacks: [{ item: ration, at: [5, 0] }] }
    script: [{ when: 2, emergency: [firefighting] }, { when: 2, post: { id: fire, task: douse } }]
    until: 30
    expect: { jobs: { fire: { startedAt: 10 } } }
  `);
});

test('an order goes before mild hunger, from stage to stage', () => {
  play(`
    ${HUNGER}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 52 }, holding: { ration: 1 } }] }
    jobs: [{ id: j, task: { steps: [{ work: 10 }, { work: 10 }] }, priority: 9 }]
    script: [{ when: 0, assign: { job: j, agent: ada } }]
    until: 30
    expect: { jobs: { j: { endedAt: 20 } }, items: { ration: 0 } }
  `);
});

test('an agent with full hands can still eat, and her delivery is made afterwards', () => {
  play(`
    ${HUNGER}
    world:
      agents: [{ id: ada, at: [0, 0], carry: 2, needs: { hunger: 60 } }]
      stacks: [{ item: board, at: [0, 0] }, { item: ration, at: [40, 0] }]
    jobs: [{ id: j, task: patch, target: [60, 0] }]
    until: 80
    expect: { jobs: { j: { endedAt: 75 } }, items: { ration: 0 } }
  `);
});

test('another agent finishes the stage that a hungry one has left', () => {
  play(`
    ${HUNGER}
    world:
      agents: [{ id: ada, at: [0, 0], needs: { hunger: 60 }, holding: { hammer: 1 } }, { id: bo, at: [0, 3] }]
      stacks: [{ item: ration, at: [15, 0] }]
    jobs: [{ id: j, task: { steps: [{ hasTool: hammer }, { work: 50 }] }, target: [0, 0] }]
    until: 100
    expect: { jobs: { j: { status: complete, endedAt: { max: 85 } } }, totals: { worked: 55 } }
  `);
});

test('a meal that ends as the need reaches 0 is in time', () => {
  play(`
    ${HUNGER}
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 11 } }], stacks: [{ item: ration, at: [10, 0] }] }
    until: 20
    expect: { agents: { ada: { alive: true, needs: { hunger: 95 } } } }
  `);
});

test('a need whose task has sub-tasks and two stages stands still in both', () => {
  play(`
    needs: { hunger: { lasts: 100, seek: 50, urgent: 20, task: dine } }
    tasks: { dine: { steps: [{ do: sweep }, { do: douse }], outcomes: [{ satisfy: hunger, amount: 30 }] } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 40 } }] }
    until: 20
    expect: { agents: { ada: { needs: { hunger: 70 } } } }
  `);
});

test('each sleeper takes a bed of her own, or waits for one', () => {
  play(`
    needs: { energy: { lasts: 1000, seek: 30, urgent: 10, task: sleep } }
    elements: { bed: {} }
    tasks: { sleep: { steps: [{ hasFacility: bed }, { work: 20, restores: { energy: 60 } }] } }
    world:
      agents: [{ id: ada, at: [0, 0], needs: { energy: 30 } }, { id: bo, at: [0, 0], needs: { energy: 20 } }]
      elements: [{ kind: bed, at: [0, 0] }]
    until: 40
    expect: { agents: { ada: { needs: { energy: 88 } }, bo: { needs: { energy: 78 } } } }
  `);
});

test('a small meal is followed by another until one more would be wasted', () => {
  play(`
    needs: { hunger: { lasts: 1000, seek: 50, urgent: 20, task: snack } }
    tasks: { snack: { steps: [{ has: ration, where: agent }, { work: 1 }], outcomes: [{ satisfy: hunger, amount: 2 }] } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 11 }, holding: { ration: 50 } }] }
    until: 60
    expect: { items: { ration: 6 } } # 11 and 44 twos are 99.
  `);
});

const sleeper = (script) =>
  play(`
    needs: { rest: { lasts: 1000, seek: 30, urgent: 10, task: sleep } }
    tasks: { sleep: { steps: [{ work: 100, restores: { rest: 100 } }] } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { rest: 5 } }] }
    jobs: [{ id: job, task: douse }]
    script: [${script}]
    until: 60`).report.jobs.job.startedAt;

test('a new order wakes a sleeper as soon as the need is no longer urgent', () => {
  expect(sleeper('{ when: 10, assign: { job: job, agent: ada } }')).toBe(10);
  expect(sleeper('{ when: 10, emergency: [firefighting] }')).toBe(10);
});

test('an order that had to wait for an urgent need is obeyed once the need is fine', () => {
  expect(sleeper('{ when: 1, assign: { job: job, agent: ada } }')).toBeCloseTo(25, 4);
});

test('a need that is topped up no longer takes what more urgent jobs have reserved', () => {
  play(`
    needs: { hunger: { lasts: 10000, seek: 50, urgent: 10, task: eat } }
    tasks: { eat: { steps: [{ has: ration, quantity: 2 }], outcomes: [{ satisfy: hunger }] } }
    world: { agents: [{ id: ada, at: [0, 0], needs: { hunger: 5 } }, { id: bo, at: [0, 0] }] }
    script:
      - { when: 1, update: { id: ada, needs: { hunger: 49 } } }
      - { when: 2, add: { stacks: [{ item: ration, at: [9, 0] }] } }
      - { when: 2, post: { id: job, task: { steps: [{ has: ration }] }, agent: bo, priority: 2 } }
      - { when: 3, add: { stacks: [{ item: ration, at: [9, 0] }] } }
    until: 20
    expect: { jobs: { job: { endedAt: 11 } } }`);
});
