import { createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';

const book = defineBook({
  items: { board: {} },
  modifiers: { wet: { lasts: 5 } },
  tasks: {
    sweep: { steps: [{ work: 1 }] },
    paint: {
      steps: [
        { steps: [{ has: 'board' }, { work: 1 }], outcomes: [{ addModifier: 'wet' }] },
        { hasModifier: 'wet', is: false },
        { work: 1 },
      ],
    },
  },
});

const agents = (count) => Array.from({ length: count }, (_, x) => ({ id: `a${x}`, at: [x, 0] }));

test.each([
  ['oldest', 1],
  ['nearest', 1],
  ['nearest', 100],
  ['weighted', 100],
])('under %s, a budget of %i that ranking alone would use up still gets every job done', (policy, planningBudget) => {
  const sim = createSimulation({
    book,
    world: { agents: agents(60), stacks: [{ item: 'board', quantity: 60, at: [0, 0] }] },
    jobs: agents(60).flatMap(({ id, at }) => [
      { task: 'paint', target: at },
      { task: 'sweep', target: at, agent: id },
    ]),
    settings: { policy, planningBudget },
  });
  sim.run(2000);
  expect(sim.report().totals.complete).toBe(120);
});

test('a job that wakes does not wait behind a backlog of new jobs', () => {
  const sim = createSimulation({
    book,
    world: { agents: agents(1), stacks: [{ item: 'board', at: [0, 0] }] },
    jobs: [{ id: 'door', task: 'paint', target: [0, 0], priority: 0 }],
    settings: { planningBudget: 4 },
  });
  sim.run(4);
  expect(sim.job('door').status).toBe('blocked');
  for (let count = 0; count < 2000; count++) sim.post({ task: 'sweep', target: [0, 0] });
  sim.run(12);
  expect(sim.job('door').status).toBe('complete');
});
