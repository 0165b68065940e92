import { createSimulation, type PlanResult, type Simulation } from 'taskwright';
import { parseBook } from 'taskwright/files';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

function setUp(book: string, world: string): Simulation {
  return createSimulation({ book: parseBook(book), world: parse(world) });
}

/** Both the plan for the task `job` and the job itself take this long. */
function expectSeconds(sim: Simulation, target: [number, number] | undefined, seconds: number): void {
  const result: PlanResult = sim.plan({ task: 'job', target });
  expect(result.ok && result.plan.duration).toBeCloseTo(seconds, 6);
  const id = sim.post({ task: 'job', target });
  sim.run();
  expect(sim.job(id)).toMatchObject({ status: 'complete', endedAt: expect.closeTo(seconds, 6) });
}

test('an item is both a tool and a material', () => {
  const sim = setUp(
    `
    items: { rod: {} }
    tasks: { job: { steps: [{ work: 1 }, { hasTool: rod, quantity: 2 }, { work: 1 }, { has: rod }, { work: 1 }] } }`,
    '{ agents: [{ at: [0, 0], holding: { rod: 2 } }], stacks: [{ item: rod, at: [0, 0] }] }',
  );
  // One rod is put down for the last stage, so the second fetches another.
  expectSeconds(sim, [5, 0], 20);
});

test('a step wants several units of a tool, and the job has made one', () => {
  const sim = setUp(
    `
    items: { rod: {} }
    tasks:
      job: { steps: [{ steps: [{ work: 1 }], outcomes: [{ produce: rod }] }, { hasTool: rod, quantity: 2 }, { work: 1 }] }`,
    '{ agents: [{ at: [0, 0], holding: { rod: 1 } }], stacks: [{ item: rod, at: [9, 0] }] }',
  );
  expectSeconds(sim, undefined, 3);
});

test('`carry` is too small for some choices of tools', () => {
  const sim = setUp(
    `
    items: { rod: { provides: { hard: 1 } }, bar: { weight: 2, provides: { hard: 1 } }, rag: {} }
    tasks: { job: { steps: [{ hasTool: rag }, { work: 1 }, { hasTool: hard, quantity: 2 }, { work: 1 }] } }`,
    `
    agents: [{ at: [0, 0], carry: 3, holding: { bar: 2 } }]
    stacks: [{ item: rod, quantity: 2, at: [9, 0] }, { item: rag, at: [5, 0] }]`,
  );
  expectSeconds(sim, undefined, 13);
});

test('a method is taken if its materials can make way for its tools', () => {
  const sim = setUp(
    `
    items: { bar: { provides: { hard: 1 } }, rod: { provides: { hard: 1 } }, pin: { provides: { hard: 1 } } }
    tasks:
      job:
        steps:
          - { work: 1 }
          - oneOf:
              - { steps: [{ has: hard, quantity: 2 }, { hasTool: rod, quantity: 2 }, { work: 1 }] }
              - { steps: [{ has: pin }, { work: 50 }] }`,
    `
    agents: [{ at: [0, 0], holding: { bar: 1, rod: 1 } }]
    stacks: [{ item: pin, at: [2, 0] }, { item: rod, at: [3, 0] }]`,
  );
  expectSeconds(sim, [0, 0], 12);
});

test('steps share the tools that they both accept, wherever those came from', () => {
  const sim = setUp(
    `
    items: { bar: { weight: 2, provides: { hard: 1 } } }
    tasks:
      job:
        steps:
          - { steps: [{ work: 1 }], outcomes: [{ produce: bar, quantity: 2 }] }
          - { steps: [{ hasTool: bar, quantity: 2 }, { hasTool: hard, quantity: 2 }, { work: 1 }] }`,
    'agents: [{ at: [0, 0], carry: 4, holding: { bar: 1 } }]',
  );
  expectSeconds(sim, undefined, 3);
});

test('the heavy unit goes to the step that need not keep it in hand', () => {
  const sim = setUp(
    `
    items: { hide: { weight: 2, provides: { soft: 1 } }, felt: { provides: { soft: 2 } }, rag: { provides: { soft: 1 } } }
    tasks:
      job:
        steps:
          - { work: 1 }
          - { has: soft }
          - { has: soft, quantity: 2, where: agent }
          - { hasTool: soft, quantity: 2, level: 2 }
          - { work: 1 }`,
    `
    agents: [{ at: [0, 0], carry: 4 }]
    stacks: [{ item: felt, quantity: 3, at: [6, -2] }, { item: rag, at: [4, -2] }, { item: hide, at: [5, -4] }]`,
  );
  expectSeconds(sim, [-8, -8], 75.164603594);
});

test('a later step does not leave an earlier one more than can be carried', () => {
  const sim = setUp(
    `
    items: { rag: { provides: { soft: 1 } }, hide: { weight: 2, provides: { soft: 1 } } }
    tasks:
      job: { steps: [{ has: soft, quantity: 2, where: agent }, { work: 1 }, { has: rag, quantity: 2 }, { work: 1 }] }`,
    '{ agents: [{ at: [0, 0], carry: 3, holding: { rag: 2 } }], stacks: [{ item: hide, quantity: 2, at: [1, 0] }] }',
  );
  expect(sim.plan({ task: 'job' }).ok).toBe(false);
});

test('what a wait makes lies at the target, wherever the agent is', () => {
  const sim = setUp(
    `
    items: { rod: {} }
    tasks:
      cast: { auto: true, steps: [{ work: 1 }, { wait: 5 }], outcomes: [{ produce: rod, quantity: 2 }] }
      job: { steps: [{ has: rod, quantity: 2 }, { work: 1 }] }`,
    'agents: [{ at: [0, 0], carry: 1 }]',
  );
  expectSeconds(sim, [5, 0], 16);
});
