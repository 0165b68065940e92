import fc from 'fast-check';
import { createSimulation, defineBook } from 'taskwright';
import { describe, expect, it } from 'vitest';

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 600) };

const ITEMS = ['a', 'b', 'c', 'd', 'e'];
// More of one item than this is never needed for goals so small, so the exhaustive search stops counting there.
const PLENTY = 14;

const between = (min, max) => fc.integer({ min, max });
const item = fc.constantFrom(...ITEMS);
const counts = (fewest, most, largest) =>
  fc.dictionary(item, between(1, largest), { minKeys: fewest, maxKeys: most, noNullPrototype: true });
const recipe = fc.record({
  takes: counts(1, 2, 2),
  tool: fc.option(item, { nil: undefined, freq: 2 }),
  gives: counts(1, 2, 3),
});
const graph = fc.record({
  recipes: fc.array(recipe, { minLength: 2, maxLength: 6 }),
  stock: counts(1, 4, 4),
  goal: counts(1, 2, 3),
});

function possible({ recipes, stock, goal }) {
  const covers = (state, wanted) =>
    Object.entries(wanted).every(([name, count]) => state[ITEMS.indexOf(name)] >= count);
  const states = [ITEMS.map((name) => stock[name] ?? 0)];
  const seen = new Set([`${states[0]}`]);
  for (const state of states) {
    if (covers(state, goal)) return true;
    for (const { takes, tool, gives } of recipes) {
      if (!covers(state, tool ? { ...takes, [tool]: (takes[tool] ?? 0) + 1 } : takes)) continue;
      const next = ITEMS.map((name, index) => Math.min(PLENTY, state[index] - (takes[name] ?? 0) + (gives[name] ?? 0)));
      if (!seen.has(`${next}`)) states.push(next);
      seen.add(`${next}`);
    }
  }
  return false;
}

function setUp({ recipes, stock, goal }) {
  const needs = (wanted) => Object.entries(wanted).map(([has, quantity]) => ({ has, quantity }));
  const tasks = recipes.map(({ takes, tool, gives }, index) => [
    `recipe-${index}`,
    {
      auto: true,
      steps: [...needs(takes), ...(tool ? [{ hasTool: tool }] : []), { work: 1 }],
      outcomes: Object.entries(gives).map(([produce, quantity]) => ({ produce, quantity })),
    },
  ]);
  const book = defineBook({
    items: Object.fromEntries(ITEMS.map((name) => [name, {}])),
    tasks: { ...Object.fromEntries(tasks), goal: { steps: [...needs(goal), { work: 1 }] } },
  });
  const stacks = Object.entries(stock).map(([name, quantity], index) => ({ item: name, quantity, at: [index, 2] }));
  return createSimulation({ book, world: { agents: [{ at: [0, 0] }], stacks } });
}

describe('supply, on small random recipe graphs with tools, by-products and cycles', () => {
  it('gives the same verdict as exhaustive search', () => {
    const verdicts = { true: 0, false: 0 };
    fc.assert(
      fc.property(graph, (given) => {
        const result = setUp(given).plan({ task: 'goal' });
        expect(result.ok ? 'possible' : result.reason.code).toBe(possible(given) ? 'possible' : 'missing-item');
        verdicts[result.ok]++;
      }),
      RUNS,
    );
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(RUNS.numRuns / 5);
  });

  it('finishes every chain that it starts, in the time that it predicted', () => {
    fc.assert(
      fc.property(graph, (given) => {
        const sim = setUp(given);
        const result = sim.plan({ task: 'goal', target: [5, 5] });
        sim.post({ id: 'job', task: 'goal', target: [5, 5] });
        sim.run();
        const { jobs, reserved, time } = sim.report();
        expect(jobs.job.status).toBe(result.ok ? 'complete' : 'blocked');
        expect(time).toBeCloseTo(result.ok ? result.plan.duration : 0, 6);
        expect(reserved).toBe(0);
      }),
      RUNS,
    );
  });
});
