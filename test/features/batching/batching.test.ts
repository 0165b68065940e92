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

/** The builder is so slow that a lent load ends while it is still on its way with its own. */
function sharedHaul(steps, helperSpeed = 5, owner = undefined, host = undefined) {
  const simulation = createSimulation({
    book: defineBook({
      items: { stone: { carry: 2 } },
      skills: { masonry: {} },
      tasks: { wall: { steps: [{ hasSkill: 'masonry' }, { has: 'stone', quantity: 4 }, ...steps] } },
    }),
    world: {
      agents: [
        { id: 'builder', at: [0, 0], skills: { masonry: 1 } },
        { id: 'helper', at: [0, 1], speed: helperSpeed },
      ],
      stacks: [{ item: 'stone', quantity: 10, at: [0, 0], owner }],
    },
    jobs: [{ id: 'wall', task: 'wall', target: [30, 0] }],
    host,
  });
  const pickers = new Set();
  simulation.on('transfer', ({ cause, to }) => cause === 'picked' && pickers.add(to));
  return { simulation, pickers };
}

test.each([
  ['first', [{ work: 5 }], 5],
  ['last', [{ work: 5 }], 0.8],
  ['first, to a job with no work', [], 5],
  ['last, to a job with no work', [], 0.8],
])('a job uses up the load that a helper brings %s', (_, steps, speed) => {
  const { simulation, pickers } = sharedHaul(steps, speed);
  simulation.run();
  expect([...pickers].sort()).toEqual(['builder', 'helper']);
  expect(simulation.job('wall').status).toBe('complete');
  expect(simulation.report().items).toEqual({ stone: 6 });
});

test('a load whose helper is removed is fetched by the lead', () => {
  const { simulation, pickers } = sharedHaul([{ work: 5 }]);
  simulation.tick(3);
  expect(pickers).toContain('helper');
  simulation.remove('helper');
  simulation.run();
  expect(simulation.job('wall').status).toBe('complete');
  expect(simulation.report().items).toEqual({ stone: 6 });
});

test('a load that only the lead may touch is not lent', () => {
  const { simulation, pickers } = sharedHaul([{ work: 5 }], 5, 'builder');
  simulation.run();
  expect([...pickers]).toEqual(['builder']);
  expect(simulation.report().items).toEqual({ stone: 6 });
});

test('a lead whose helper the host always refuses brings every load itself', () => {
  const { simulation, pickers } = sharedHaul([{ work: 5 }], 5, undefined, {
    handles: [],
    start() {},
    allow: ({ agent }) => agent !== 'helper',
  });
  simulation.run();
  expect([...pickers]).toEqual(['builder']);
  expect(simulation.report().items).toEqual({ stone: 6 });
});
