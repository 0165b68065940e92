import { test } from 'vitest';
import { play } from './play';

const arrivals = (times: number[]) =>
  times.map((when) => `{ when: ${when}, add: { stacks: [{ item: board, at: [0, 0] }] } }`).join(', ');

test('materials are not taken from a job of the same priority', () => {
  play(`
    world: { agents: [{ id: ada, at: [20, 0] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: a, task: patch }]
    script: [{ when: 5, add: { agents: [{ id: bo, at: [0, 0] }] } }, { when: 5, post: { id: b, task: patch } }]
    expect: { jobs: { a: { endedAt: 30 }, b: { status: blocked } } }
  `);
});

test('a more urgent job takes the materials for a later stage of one that has begun', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [0, 0] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: a, task: { steps: [{ work: 10 }, { wait: 10 }, { do: patch }] } }]
    script: [{ when: 15, post: { id: b, task: patch, priority: 0 } }]
    expect: { jobs: { a: { status: blocked }, b: { status: complete } } }
  `);
});

test('an urgent job takes materials out of the hands of a lesser one', () => {
  play(`
    world: { agents: [{ id: ada, at: [0, 0] }, { id: bo, at: [10, 5] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: a, task: patch, target: [50, 0] }]
    script: [{ when: 10, post: { id: b, task: patch, priority: 1, target: [10, 0], agent: bo } }]
    expect: { jobs: { b: { endedAt: 25 }, a: { status: blocked } } }
  `);
});

test('an urgent job takes nothing if that would not be enough', () => {
  play(`
    world: { agents: [{ id: ada, at: [20, 0] }, { id: bo, at: [99, 0] }], stacks: [{ item: board, at: [0, 0] }] }
    jobs: [{ id: a, task: patch }]
    script: [{ when: 5, post: { id: b, task: build-shelf, priority: 0 } }]
    expect: { jobs: { a: { endedAt: 30 } } }
  `);
});

test('a big job gathers what arrives once enough has passed it by, and lets go when nothing more comes', () => {
  play(`
    jobs: [{ id: big, task: build-shelf }]
    orders: [{ id: small, repeat: patch }]
    script:
      [${arrivals([10, 20, 30, 40, 50, 60])},
      { when: 75, expect: { items: { board: 2 }, totals: { worked: 40 } } },
      { when: 89, expect: { items: { board: 2 } } }]
    until: 130
    expect: { items: { board: 0 }, jobs: { big: { status: blocked } }, reserved: 0 }
  `);
});

test('a big job that also lacks a tool gathers nothing', () => {
  play(`
    jobs: [{ id: big, task: { steps: [{ has: board, quantity: 2 }, { hasTool: saw }, { work: 5 }] } }]
    orders: [{ id: small, repeat: patch }]
    script: [${arrivals([10, 20, 30, 40, 50, 60])}]
    until: 70
    expect: { items: { board: 0 }, totals: { worked: 60 } }
  `);
});

test('a big job does not gather at the cost of more urgent ones', () => {
  play(`
    jobs: [{ id: big, task: build-shelf }]
    orders: [{ id: small, repeat: patch, priority: 1 }]
    script: [${arrivals([10, 20, 30, 40, 50, 60, 70, 80])}]
    until: 90
    expect: { items: { board: 0 }, totals: { worked: 80 } }
  `);
});

test('a big job that is cancelled gives up what it has gathered', () => {
  play(`
    jobs: [{ id: big, task: build-shelf }]
    orders: [{ id: small, repeat: patch }]
    script: [${arrivals([10, 20, 30, 40, 50, 60])}, { when: 65, cancel: big }]
    until: 85
    expect: { items: { board: 0 } }
  `);
});

test('a big job is not starved of two kinds of item by two streams', () => {
  const pairs = Array.from({ length: 20 }, (_, index) => index * 10 + 10).flatMap((when) => [
    `{ when: ${when}, add: { stacks: [{ item: board, at: [0, 0] }] } }`,
    `{ when: ${when + 5}, add: { stacks: [{ item: stone, at: [0, 0] }] } }`,
  ]);
  play(`
    jobs: [{ id: big, task: { steps: [{ has: board, quantity: 3 }, { has: stone, quantity: 3 }, { work: 1 }] } }]
    orders:
      - { id: a, repeat: { steps: [{ has: board }, { work: 1 }] } }
      - { id: b, repeat: { steps: [{ has: stone }, { work: 1 }] } }
    script: [${pairs}]
    until: 210
    expect: { jobs: { big: { status: complete, endedAt: { max: 80 } } } }
  `);
});
