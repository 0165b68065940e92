import fc from 'fast-check';
import { createSimulation, defineBook } from 'taskwright';
import { describe, expect, it } from 'vitest';

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 600) };

const ITEMS = ['a', 'b', 'c', 'd', 'e'];
const CATEGORY = { ab: ['a', 'b'], bcd: ['b', 'c', 'd'] };
// More of one item than this is never needed for goals so small, so the exhaustive search stops counting there.
const PLENTY = 14;

const between = (min, max) => fc.integer({ min, max });
const item = fc.constantFrom(...ITEMS);
const counts = (fewest, most, largest) =>
  fc.dictionary(item, between(1, largest), { minKeys: fewest, maxKeys: most, noNullPrototype: true });
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const recipe = fc.record({
  takes: counts(0, 2, 2),
  // One of these, as a `oneOf`, and some units of a category.
  either: sometimes(counts(2, 3, 2)),
  mixed: fc.option(fc.tuple(fc.constantFrom('ab', 'bcd'), between(1, 2)), { nil: undefined, freq: 2 }),
  tools: sometimes(fc.uniqueArray(item, { minLength: 1, maxLength: 2 })),
  gives: counts(1, 2, 3),
  work: between(1, 4),
});
const graph = fc.record({
  recipes: fc.array(recipe, { minLength: 2, maxLength: 6 }),
  stock: counts(1, 4, 4),
  goal: counts(1, 2, 3),
});

const plus = (total, name, count) => ({ ...total, [name]: (total[name] ?? 0) + count });

/** Every way to run a recipe, as what it needs and what it uses up. */
function waysOf({ takes, either, mixed, tools }) {
  let uses = either ? Object.entries(either).map(([name, count]) => plus(takes, name, count)) : [takes];
  for (let unit = 0; unit < (mixed?.[1] ?? 0); unit++)
    uses = uses.flatMap((each) => CATEGORY[mixed[0]].map((name) => plus(each, name, 1)));
  return uses.flatMap((used) => (tools ?? [undefined]).map((tool) => [tool ? plus(used, tool, 1) : used, used]));
}

/** The least work that meets the goal, or Infinity. */
function leastWork({ recipes, stock, goal }) {
  const covers = (state, wanted) =>
    Object.entries(wanted).every(([name, count]) => state[ITEMS.indexOf(name)] >= count);
  const ways = recipes.map(waysOf);
  const byWork = [[ITEMS.map((name) => stock[name] ?? 0)]];
  const seen = new Set();
  for (const [spent, states = []] of byWork.entries()) {
    for (const state of states) {
      if (covers(state, goal)) return spent;
      if (seen.has(`${state}`)) continue;
      seen.add(`${state}`);
      for (const [index, { gives, work }] of recipes.entries()) {
        for (const [, used] of ways[index].filter(([needs]) => covers(state, needs))) {
          byWork[spent + work] ??= [];
          byWork[spent + work].push(
            ITEMS.map((name, at) => Math.min(PLENTY, state[at] - (used[name] ?? 0) + (gives[name] ?? 0))),
          );
        }
      }
    }
  }
  return Infinity;
}

function setUp({ recipes, stock, goal }, { agents = 1, scale = 1 } = {}) {
  const needs = (wanted, factor = 1) =>
    Object.entries(wanted).map(([has, count]) => ({ has, quantity: count * factor }));
  const tasks = recipes.map(({ takes, either, mixed, tools, gives, work }, index) => [
    `recipe-${index}`,
    {
      auto: true,
      steps: [
        ...needs(takes),
        ...(either ? [{ oneOf: needs(either) }] : []),
        ...(mixed ? [{ has: mixed[0], quantity: mixed[1] }] : []),
        ...(tools ? [{ oneOf: tools.map((hasTool) => ({ hasTool })) }] : []),
        { work },
      ],
      outcomes: Object.entries(gives).map(([produce, quantity]) => ({ produce, quantity })),
    },
  ]);
  const provides = (name) =>
    Object.keys(CATEGORY).flatMap((each) => (CATEGORY[each].includes(name) ? [[each, 0]] : []));
  const book = defineBook({
    items: Object.fromEntries(ITEMS.map((name) => [name, { provides: Object.fromEntries(provides(name)) }])),
    tasks: { ...Object.fromEntries(tasks), goal: { steps: [...needs(goal, scale), { work: 1 }] } },
  });
  const stacks = Object.entries(stock).map(([name, count], index) => ({
    item: name,
    quantity: count * scale,
    at: [index, 2],
  }));
  return createSimulation({ book, world: { agents: Array.from({ length: agents }, () => ({ at: [0, 0] })), stacks } });
}

function finish(sim) {
  sim.post({ id: 'job', task: 'goal', target: [5, 5] });
  sim.run();
  return sim.report();
}

describe('supply, on small random recipe graphs with alternatives, tools, by-products and cycles', () => {
  it('gives the same verdict as exhaustive search, and nearly always its least work', () => {
    const seen = { true: 0, false: 0, least: 0 };
    fc.assert(
      fc.property(graph, (given) => {
        const result = setUp(given).plan({ task: 'goal' });
        const least = leastWork(given);
        expect(result.ok ? 'possible' : result.reason.code).toBe(least < Infinity ? 'possible' : 'missing-item');
        seen[result.ok]++;
        if (result.plan?.work === least + 1) seen.least++;
      }),
      RUNS,
    );
    expect(Math.min(seen.true, seen.false)).toBeGreaterThan(RUNS.numRuns / 5);
    expect(seen.least).toBeGreaterThan(0.97 * seen.true);
  });

  it('finishes every chain that it starts, in the time that it predicted', () => {
    fc.assert(
      fc.property(graph, (given) => {
        const sim = setUp(given);
        const result = sim.plan({ task: 'goal', target: [5, 5] });
        const { jobs, reserved, time } = finish(sim);
        expect(jobs.job.status).toBe(result.ok ? 'complete' : 'blocked');
        expect(reserved).toBe(0);
        // Only a chain of up to 16 runs is timed run by run.
        if (!result.ok || result.plan.stages.reduce((sum, { times }) => sum + times, 0) <= 17)
          expect(time).toBeCloseTo(result.ok ? result.plan.duration : 0, 6);
      }),
      RUNS,
    );
  });

  it('finishes long chains too, alone or shared, with no more work than it planned', () => {
    fc.assert(
      fc.property(graph, between(1, 4), fc.constantFrom(1, 7, 20), (given, agents, scale) => {
        const sim = setUp(given, { agents, scale });
        const result = sim.plan({ task: 'goal', target: [5, 5] });
        const { jobs, reserved, totals } = finish(sim);
        expect(jobs.job.status).toBe(result.ok ? 'complete' : 'blocked');
        expect(totals.worked).toBeLessThanOrEqual(result.plan?.work ?? 0);
        expect(reserved).toBe(0);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 3 },
    );
  });

  it('never calls a multiple of a goal impossible from that multiple of the stock, and seldom gives up', () => {
    const seen = { planned: 0, 'search-limit': 0 };
    fc.assert(
      fc.property(graph, fc.constantFrom(30, 10_000), (given, scale) => {
        if (!setUp(given).plan({ task: 'goal' }).ok) return;
        const verdict = setUp(given, { scale }).plan({ task: 'goal' }).reason?.code ?? 'planned';
        expect(Object.keys(seen)).toContain(verdict);
        seen[verdict]++;
      }),
      RUNS,
    );
    expect(seen['search-limit']).toBeLessThan(seen.planned / 50);
  });
});
