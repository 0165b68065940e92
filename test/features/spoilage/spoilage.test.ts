import { test } from 'vitest';
import { play } from '../../scheduler/play';

test('an item spoils into another, or into nothing, wherever it is', () => {
  play(`
    items: { milk: { spoils: { after: 10, into: cheese } }, cheese: { spoils: { after: 20 } } }
    world: { agents: [{ id: ada, at: [0, 0], holding: { milk: 1 } }], stacks: [{ item: milk, quantity: 3, at: [5, 0] }] }
    script: [{ when: 10, expect: { items: { milk: 0, cheese: 4 } } }]
    expect: { time: 30, items: { cheese: 0 } }
  `);
});

test('merged stacks take the mean age by quantity', () => {
  play(`
    items: { milk: { spoils: { after: 100 } } }
    elements: { churn: { stores: [milk] } }
    world: { elements: [{ kind: churn, at: [0, 0], holding: { milk: 1 } }] }
    script: [{ when: 40, add: { stacks: [{ item: milk, quantity: 3, at: [0, 0] }] } }, { when: 129, expect: { items: { milk: 4 } } }]
    expect: { time: 130, items: { milk: 0 } }
  `);
});

test('of two equally good stacks, the one that spoils first is used', () => {
  play(`
    items: { milk: { spoils: { after: 100 } } }
    world: { stacks: [{ id: old, item: milk, at: [5, 0] }] }
    script:
      - { when: 20, add: { stacks: [{ id: fresh, item: milk, at: [-5, 0] }] } }
      - { when: 30, post: { task: { steps: [{ has: milk }, { work: 5 }] } } }
    until: 110
    expect: { items: { milk: 1 } }
  `);
});

test('no plan counts on a stack that will have spoiled', () => {
  play(`
    items: { milk: { spoils: { after: 20 } } }
    world: { stacks: [{ item: milk, at: [30, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: milk }, { work: 5 }] } }]
    expect: { jobs: { j: { status: blocked } }, totals: { walked: 0 } }
  `);
});

test('a job wakes when something spoils into what it needs', () => {
  play(`
    items: { milk: { spoils: { after: 20, into: ration } } }
    world: { stacks: [{ item: milk, at: [0, 0] }] }
    jobs: [{ id: j, task: { steps: [{ has: ration }, { work: 5 }] } }]
    expect: { jobs: { j: { endedAt: 25 } } }
  `);
});
