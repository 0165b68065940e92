import { formatPlan } from 'taskwright/testing';
import { describe, expect, test } from 'vitest';
import { play } from '../../scheduler/play';

const SMELTER = `
    items: { ore: {}, bar: {} }
    resources: { vein: { yields: { ore: 1 }, time: 1 } }
    tasks: { smelt: { auto: true, steps: [{ has: ore }, { work: 3 }], outcomes: [{ produce: bar }] } }`;

const wanting = (has, quantity) => ({ task: { steps: [{ has, quantity }] } });
const runsOf = ({ plan }) => plan.stages.map(({ path, times }) => `${times} ${path}`.trim());

describe('a long chain', () => {
  const smelter = (agent = '') =>
    play(`${SMELTER}\n    world: { agents: [{ at: [0, 0], ${agent} }], nodes: [{ kind: vein, at: [3, 0] }] }`).sim;

  test.each([3, 17, 1e4, 1e9])('of %d runs is one stage for each maker', (bars) => {
    const result = smelter().plan(wanting('bar', bars));
    expect(runsOf(result)).toEqual([`${bars} vein`, `${bars} smelt`, '1']);
    expect(result.plan.work).toBe(4 * bars);
  });

  test('is printed with one line for each maker', () => {
    const lines = formatPlan(smelter().plan(wanting('bar', 5000)).plan).split('\n');
    expect(lines[2]).toMatch(/^├─ 5000 × smelt \(supply\)/);
    expect(lines.length).toBeLessThan(12);
  });

  test('is planned even if it would take more trips than a search has steps', () => {
    expect(smelter('carry: 2').plan({ ...wanting('ore', 1e9), target: [9, 9] }).plan.duration).toBeGreaterThan(1e10);
  });

  test('has only so many runs under way, even if they need nobody', () => {
    const { sim } = play(`
    tasks: { grow: { auto: true, steps: [{ wait: 10 }], outcomes: [{ produce: log }] } }
    jobs: [{ task: { steps: [{ has: log, quantity: 1000000 }] } }]
    until: 25`);
    expect(sim.jobs('blocked').length).toBe(102);
    expect(sim.report().items.log).toBe(204);
  });

  test('heaps up what it makes, and reserves the heap', () => {
    const sim = smelter();
    const id = sim.post(wanting('bar', 500));
    sim.run(1500);
    expect(sim.stacks().length).toBeLessThan(30);
    expect(sim.tree(id).workRemaining).toBeGreaterThan(500);
    sim.run();
    expect(sim.report()).toMatchObject({ totals: { complete: 1, worked: 2000 }, reserved: 0 });
  });

  test('goes on from a save as it would have', () => {
    const sim = smelter();
    sim.post(wanting('bar', 60));
    sim.run(20);
    const copy = sim.fork();
    for (const each of [sim, copy]) each.run();
    expect(copy.report()).toEqual(sim.report());
  });

  test('is cut short by stock that turns up', () => {
    play(`${SMELTER}
    world: { nodes: [{ kind: vein, at: [0, 0] }] }
    jobs: [{ task: { steps: [{ has: bar, quantity: 100 }] } }]
    script: [{ when: 10.5, add: { stacks: [{ item: bar, quantity: 70, at: [0, 0] }] } }]
    expect: { totals: { complete: 1, worked: 120 } }`);
  });

  test('does not count on the trees that another will need', () => {
    play(`
    resources: { tree: { yields: { log: 1 }, time: 1, stock: 30, slots: 2 } }
    world:
      agents: [{ at: [0, 0] }, { at: [0, 0] }]
      nodes: [{ kind: tree, at: [1, 0] }, { kind: tree, at: [2, 0] }]
    jobs: [{ id: a, task: { steps: [{ has: log, quantity: 40 }] } }, { id: b, task: { steps: [{ has: log, quantity: 40 }] } }]
    expect: { jobs: { a: { status: complete }, b: { status: blocked, startedAt: null } }, totals: { worked: 40 } }`);
  });
});

describe('cycles', () => {
  const DAIRY = `
    items: { pail: {}, milk: {}, cheese: {} }
    tasks:
      fill: { auto: true, steps: [{ has: pail }, { work: 2 }], outcomes: [{ produce: milk }] }
      curdle: { auto: true, steps: [{ has: milk }, { work: 3 }], outcomes: [{ produce: cheese }, { produce: pail }] }
    world: { stacks: [{ item: pail, at: [0, 0] }] }`;

  test('one pail goes round as often as it takes', () => {
    const { sim } = play(DAIRY);
    const { plan } = sim.plan(wanting('cheese', 1e6));
    expect(plan.work).toBe(5e6);
    expect(plan.stages.length).toBeLessThan(30);
    sim.post(wanting('cheese', 40));
    sim.run();
    expect(sim.report()).toMatchObject({ totals: { complete: 1, worked: 200 }, items: { pail: 1 } });
  });

  test('a recipe that yields its own input gets the first one from another', () => {
    const { sim } = play(`
    items: { yeast: {} }
    tasks:
      catch: { auto: true, steps: [{ work: 100 }], outcomes: [{ produce: yeast }] }
      feed: { auto: true, steps: [{ has: yeast }, { work: 1 }], outcomes: [{ produce: yeast, quantity: 2 }] }`);
    expect(runsOf(sim.plan(wanting('yeast', 1000)))).toEqual(['1 catch', '999 feed', '1']);
  });

  test('by-products are cracked where that is less work than making more', () => {
    const { sim } = play(`
    items: { heavy: {}, gas: {} }
    tasks:
      distil: { auto: true, steps: [{ work: 10 }], outcomes: [{ produce: gas, quantity: 4 }] }
      refine: { auto: true, steps: [{ work: 10 }], outcomes: [{ produce: gas, quantity: 3 }, { produce: heavy, quantity: 3 }] }
      crack: { auto: true, steps: [{ has: heavy }, { work: 1 }], outcomes: [{ produce: gas }] }`);
    expect(runsOf(sim.plan(wanting('gas', 600)))).toEqual(['100 refine', '300 crack', '1']);
  });

  test('the last seed is sown before an earlier stage eats it', () => {
    play(`
    items: { seed: {} }
    tasks: { sow: { auto: true, steps: [{ has: seed }, { work: 5 }], outcomes: [{ produce: seed, quantity: 2 }] } }
    world: { stacks: [{ item: seed, at: [0, 0] }] }
    jobs: [{ task: { steps: [{ has: seed }, { work: 1 }, { has: seed }, { work: 1 }] } }]
    expect: { totals: { complete: 1, worked: 7 } }`);
  });
});

describe('a shared input that falls short', () => {
  const kinds = Array.from({ length: 8 }, (_, kind) => kind);
  const kitchen = (fuel) =>
    play(`
    items: { fuel: {}, meal: {}, ${kinds.map((kind) => `food${kind}: {}`)} }
    tasks: { ${kinds.map((kind) => `cook${kind}: { auto: true, steps: [{ has: food${kind} }, { has: fuel }, { work: ${kind + 1} }], outcomes: [{ produce: meal }] }`)} }
    world: { stacks: [{ item: fuel, quantity: ${fuel}, at: [0, 0] }, ${kinds.map((kind) => `{ item: food${kind}, quantity: 3, at: [0, 0] }`)}] }
    settings: { searchLimit: 2000 }`).sim;

  test('is named, whatever the mix of recipes', () => {
    const { reason } = kitchen(15).plan(wanting('meal', 16));
    expect(reason).toMatchObject({ code: 'missing-item', causes: [{ name: 'fuel', needed: 16, available: 15 }] });
    expect(reason.message).toContain('1 more fuel');
    expect(kitchen(16).plan(wanting('meal', 16)).plan.work).toBe(3 * (1 + 2 + 3 + 4 + 5) + 6);
  });

  test("is found without trying every combination of the job's own methods", () => {
    const steps = Array(16).fill({ oneOf: [{ has: 'meal' }, { has: 'meal', quantity: 2 }] });
    const { sim } = play(`
    items: { fuel: {}, meal: {} }
    tasks: { cook: { auto: true, steps: [{ has: fuel }, { work: 1 }], outcomes: [{ produce: meal }] } }
    world: { stacks: [{ item: fuel, quantity: 15, at: [0, 0] }] }`);
    expect(sim.plan({ task: { steps } }).reason.code).toBe('missing-item');
  });
});

test.each([1, 4])('what spoils is made a little at a time for a long run, by %d agents', (agents) => {
  const { heard } = play(`
    items: { milk: { spoils: { after: 90 } }, egg: { spoils: { after: 120 } }, flour: {}, cake: {} }
    elements: { oven: {} }
    tasks:
      milk: { auto: true, steps: [{ work: 5 }], outcomes: [{ produce: milk, quantity: 3 }] }
      lay: { auto: true, steps: [{ work: 4 }], outcomes: [{ produce: egg }] }
      mill: { auto: true, steps: [{ work: 50 }], outcomes: [{ produce: flour, quantity: 4 }] }
      bake:
        auto: true
        steps: [{ hasFacility: oven }, { has: milk, quantity: 2 }, { has: egg }, { has: flour }, { work: 10 }]
        outcomes: [{ produce: cake }]
    world: { agents: [${Array(agents).fill('{ at: [0, 0] }')}], elements: [{ kind: oven, at: [2, 0] }] }
    jobs: [{ task: { steps: [{ has: cake, quantity: 60 }] } }]
    expect: { totals: { complete: 1, worked: ${40 * 5 + 60 * 4 + 15 * 50 + 60 * 10} } }`);
  expect(heard('transfer').filter(({ cause }) => cause === 'spoiled')).toEqual([]);
});

test('a maker whose facility is in use gives way to one that is not much more work', () => {
  const world = (work) => `
    elements: { kiln: {} }
    tasks:
      fire: { auto: true, steps: [{ hasFacility: kiln }, { work: 10 }], outcomes: [{ produce: stone }] }
      hew: { auto: true, steps: [{ work: ${work} }], outcomes: [{ produce: stone }] }
    world: { agents: [{ at: [0, 0] }, { at: [0, 0] }], elements: [{ kind: kiln, at: [0, 0] }] }
    jobs: [{ task: { steps: [{ hasFacility: kiln }, { work: 30 }] } }, { id: job, task: { steps: [{ has: stone }] } }]`;
  expect(play(world(15)).report.jobs.job.endedAt).toBe(15);
  expect(play(world(100)).report.jobs.job.endedAt).toBe(40);
});
