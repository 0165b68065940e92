import fc from 'fast-check';
import { createSimulation, defineBook } from 'taskwright';
import { describe, expect, it } from 'vitest';

const RUNS = { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? 600) };

const ITEMS = ['a', 'b', 'c', 'd'];
const NAMES = [...ITEMS, 'soft', 'hard'];
const MODIFIERS = ['wet', 'painted'];

const between = (min, max) => fc.integer({ min, max });
const spot = fc.tuple(between(-9, 9), between(-9, 9));
const request = fc.record({
  name: fc.constantFrom(...NAMES),
  quantity: between(1, 2),
  level: fc.constantFrom(1, 1, 1, 2),
});

const requirement = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .tuple(request, fc.constantFrom('site', 'site', 'agent'))
      .map(([{ name, ...rest }, where]) => ({ has: name, ...rest, where })),
  },
  { weight: 4, arbitrary: request.map(({ name, ...rest }) => ({ hasTool: name, ...rest })) },
  { weight: 1, arbitrary: between(1, 2).map((level) => ({ hasSkill: 'craft', level })) },
  { weight: 1, arbitrary: fc.record({ hasModifier: fc.constantFrom(...MODIFIERS), is: fc.boolean() }) },
);
const outcome = fc.oneof(
  fc.record({ produce: fc.constantFrom(...ITEMS), quantity: between(1, 3), level: between(1, 2) }),
  fc.record({ addModifier: fc.constant('painted') }),
  fc.record({ removeModifier: fc.constantFrom(...MODIFIERS) }),
);
const alternatives = (step) =>
  fc.oneof(
    { weight: 3, arbitrary: step },
    { weight: 1, arbitrary: fc.record({ oneOf: fc.array(step, { minLength: 2, maxLength: 3 }) }) },
  );
const stage = fc
  .tuple(fc.array(alternatives(requirement), { maxLength: 3 }), between(1, 9), fc.array(outcome, { maxLength: 2 }))
  .map(([steps, work, outcomes]) => ({ steps: [...steps, { work }], outcomes }));

const problem = fc.record({
  provides: fc.array(fc.record({ soft: between(1, 2), hard: between(1, 2) }, { requiredKeys: [] }), {
    minLength: 4,
    maxLength: 4,
  }),
  steps: fc.array(alternatives(stage), { minLength: 1, maxLength: 3 }),
  stacks: fc.array(
    fc.record({ item: fc.constantFrom(...ITEMS), quantity: between(1, 3), level: between(1, 2), at: spot }),
    { minLength: 2, maxLength: 7 },
  ),
  holding: fc.dictionary(fc.constantFrom(...ITEMS), between(1, 2), { maxKeys: 2, noNullPrototype: true }),
  modifiers: fc.subarray(MODIFIERS),
  site: spot,
});

function setUp({ provides, steps, stacks, holding, modifiers, site }, agent = {}, weights = [1, 1, 1, 1]) {
  const items = Object.fromEntries(
    ITEMS.map((name, index) => [name, { weight: weights[index], provides: provides[index] }]),
  );
  const categories = { never: { provides: { soft: 1, hard: 1 } } };
  const book = defineBook({
    items: { ...items, ...categories },
    skills: { craft: {} },
    modifiers: { wet: {}, painted: {} },
    tasks: { make: { steps } },
  });
  const agents = [{ id: 'ada', at: [0, 0], skills: { craft: 1 }, holding, ...agent }];
  return createSimulation({ book, world: { agents, stacks, sites: [{ id: 'x', at: site, modifiers }] } });
}

/** Tries every method and every way of giving single units to steps. */
function possible({ provides, steps, stacks, holding, modifiers }) {
  const unitsOf = ({ item, quantity, level }) => Array.from({ length: quantity }, () => ({ item, level }));
  const serves = (unit, name, level) =>
    (unit.item === name && unit.level >= level) || provides[ITEMS.indexOf(unit.item)][name] >= level;
  function* subsets(units, count) {
    if (count === 0) yield [];
    const tried = new Set();
    for (const [index, unit] of count > 0 ? units.entries() : []) {
      const key = JSON.stringify(unit);
      if (!tried.has(key)) for (const rest of subsets(units.slice(index + 1), count - 1)) yield [unit, ...rest];
      tried.add(key);
    }
  }
  const solve = ([step, ...rest], units, marks) => {
    if (!step) return true;
    if (step.oneOf) return step.oneOf.some((method) => solve([method, ...rest], units, marks));
    if (step.steps) return solve([...step.steps, ...step.outcomes, ...rest], units, marks);
    if (step.work)
      return solve(
        rest,
        units.map(({ item, level }) => ({ item, level })),
        marks,
      );
    if (step.hasSkill) return step.level <= 1 && solve(rest, units, marks);
    if (step.hasModifier) return marks.includes(step.hasModifier) === step.is && solve(rest, units, marks);
    if (step.addModifier) return solve(rest, units, [...marks, step.addModifier]);
    if (step.removeModifier)
      return solve(
        rest,
        units,
        marks.filter((mark) => mark !== step.removeModifier),
      );
    if (step.produce) return solve(rest, [...units, ...unitsOf({ ...step, item: step.produce })], marks);
    const fitting = units.filter(
      (unit) => serves(unit, step.has ?? step.hasTool, step.level) && !(step.has && unit.tool),
    );
    return [...subsets(fitting, step.quantity)].some((chosen) =>
      solve(
        rest,
        units.flatMap((unit) => (!chosen.includes(unit) ? [unit] : step.has ? [] : [{ ...unit, tool: true }])),
        marks,
      ),
    );
  };
  const held = Object.entries(holding).map(([item, quantity]) => ({ item, quantity, level: 1 }));
  return solve(steps, [...stacks, ...held].flatMap(unitsOf), modifiers);
}

describe('the planner, on small random problems', () => {
  it('gives the same verdict as exhaustive search', () => {
    const verdicts = { true: 0, false: 0 };
    fc.assert(
      fc.property(problem, (given) => {
        const { ok } = setUp(given).plan({ task: 'make', target: 'x' });
        expect(ok).toBe(possible(given));
        verdicts[ok]++;
      }),
      RUNS,
    );
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(RUNS.numRuns / 5);
  });

  it('changes nothing by planning', () => {
    fc.assert(
      fc.property(problem, (given) => {
        const sim = setUp(given);
        const before = [sim.report(), sim.stacks(), sim.plan({ task: 'make', target: [3, 3] })];
        sim.plan({ task: 'make', target: 'x' });
        expect([sim.report(), sim.stacks(), sim.plan({ task: 'make', target: [3, 3] })]).toEqual(before);
      }),
      { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 6) },
    );
  });

  const agent = fc.record({ speed: fc.constantFrom(1, 3), carry: fc.constantFrom(undefined, 3, 4, 6) });
  const weights = fc.array(fc.constantFrom(0.5, 1, 2), { minLength: 4, maxLength: 4 });
  const target = fc.constantFrom('x', 'x', undefined);

  it('makes plans that run to their end, in exactly the time predicted', () => {
    let ran = 0;
    fc.assert(
      fc.property(problem, agent, weights, target, (given, abilities, each, target) => {
        const sim = setUp(given, abilities, each);
        const result = sim.plan({ task: 'make', target });
        if (!result.ok) return;
        sim.post({ id: 'job', task: 'make', target });
        sim.run();
        const { jobs, reserved, totals } = sim.report();
        expect(jobs.job.status).toBe('complete');
        expect(jobs.job.endedAt).toBeCloseTo(result.plan.duration, 6);
        expect(totals.worked).toBeCloseTo(result.plan.work, 6);
        expect(reserved).toBe(0);
        ran++;
      }),
      RUNS,
    );
    expect(ran).toBeGreaterThan(RUNS.numRuns / 5);
  });
});
