import { fileURLToPath } from 'node:url';
import { createSimulation, defineBook } from 'taskwright';
import { loadScenario } from 'taskwright/files';
import { expect, test } from 'vitest';

test('makers that take no time cannot stop the clock', () => {
  const simulation = createSimulation(loadScenario(fileURLToPath(new URL('endless-chain.yaml', import.meta.url))));
  simulation.run(3);
  expect(simulation.time).toBe(3);
  expect(simulation.collected().tree).toBeLessThan(200);
});

test('a job may need many chains in one moment, so long as it does stages of its own', () => {
  const simulation = createSimulation({
    book: defineBook({
      items: { log: {} },
      tasks: {
        conjure: { auto: true, steps: [{ work: 0 }], outcomes: [{ produce: 'log' }] },
        burn: { steps: [{ has: 'log' }, { work: 0 }] },
        blaze: { steps: Array(60).fill({ do: 'burn' }) },
      },
    }),
    world: { agents: [{ at: [0, 0] }] },
    jobs: [{ id: 'blaze', task: 'blaze' }],
    settings: { handling: 0 },
  });
  simulation.run();
  expect(simulation.job('blaze').status).toBe('complete');
});
