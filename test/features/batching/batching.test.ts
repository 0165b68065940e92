import { createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';

function firstPick(lifetime) {
  const simulation = createSimulation({
    book: defineBook({
      items: { fish: { spoils: { after: lifetime } } },
      tasks: { snack: { steps: [{ has: 'fish' }, { work: 1 }] }, feast: { steps: [{ work: 50 }, { has: 'fish' }] } },
    }),
    world: { agents: [{ at: [0, 0] }], stacks: [{ item: 'fish', quantity: 2, at: [0, 0] }] },
    jobs: [
      { task: 'snack', target: [5, 0] },
      { task: 'feast', target: [5, 0] },
    ],
  });
  const picks = [];
  simulation.on('transfer', ({ cause, quantity }) => cause === 'picked' && picks.push(quantity));
  simulation.run();
  return picks[0];
}

test('a trip carries for the next job, unless the load would spoil before that job used it', () => {
  expect(firstPick(1000)).toBe(2);
  expect(firstPick(20)).toBe(1);
});
