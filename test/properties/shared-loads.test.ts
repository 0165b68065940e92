import fc from 'fast-check';
import { createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';
import { forAll } from './support';

const point = fc.tuple(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 0, max: 30 }));
const agent = fc.record({
  at: point,
  speed: fc.constantFrom(0.5, 1, 2, 6),
  carry: fc.integer({ min: 1, max: 6 }),
});
const haul = fc.record({
  agents: fc.array(agent, { minLength: 2, maxLength: 5 }),
  heaps: fc.array(point, { minLength: 2, maxLength: 4 }),
  target: point,
  quantity: fc.integer({ min: 2, max: 20 }),
  work: fc.constantFrom([], [{ work: 3 }]),
  removedAt: fc.option(fc.integer({ min: 1, max: 60 })),
});

test('a job uses up exactly what it asks for, whoever brings its loads and whoever drops out', () => {
  forAll(haul, 200, ({ agents, heaps, target, quantity, work, removedAt }) => {
    const simulation = createSimulation({
      book: defineBook({
        items: { stone: { weight: 1 } },
        tasks: { wall: { steps: [{ has: 'stone', quantity }, ...work] } },
      }),
      world: {
        agents: agents.map((each, index) => ({ ...each, id: `agent-${index}` })),
        stacks: heaps.map((at) => ({ item: 'stone', quantity: 15, at })),
      },
      jobs: [{ id: 'wall', task: 'wall', target }],
    });
    if (removedAt) {
      simulation.tick(removedAt);
      simulation.remove('agent-0');
    }
    simulation.run();
    expect(simulation.job('wall').status).toBe('complete');
    expect(simulation.report().items).toEqual({ stone: 15 * heaps.length - quantity });
  });
});
