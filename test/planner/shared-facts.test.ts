import { createDomain, createSimulation, defineBook } from 'taskwright';
import { expect, test } from 'vitest';

const { action, compound, condition, outcome } = createDomain();
const buy = action('buy', {
  when: ({ facts }, price) => facts.gold >= price,
  effect: ({ facts, set }, price) => set(facts, 'gold', facts.gold - price),
  duration: () => 20,
});
const tip = action('tip', {
  when: ({ facts }) => facts.gold >= 10,
  effect: ({ facts, set }) => set(facts, 'gold', facts.gold - 1),
  duration: () => 20,
});
const mine = action('mine', {
  when: ({ target }) => target.data.ore > 0,
  effect: ({ target, set }) => set(target, 'data', { ore: target.data.ore - 1 }),
  duration: () => 20,
});
const book = defineBook({}, { kinds: [buy, tip, mine] });
const agents = ['ada', 'bo', 'cy'].map((id) => ({ id, at: [0, 0] }));
const shop = (gold, jobs) => createSimulation({ book, facts: { gold }, world: { agents }, jobs });
const buying = (id, price, target) => ({ id, task: { steps: [buy(price)] }, target });
const ends = (sim) => sim.jobs().map(({ endedAt }) => endedAt);

test('only as many actions start as the fact will pay for', () => {
  const sim = shop(20, [buying('a', 10), buying('b', 10), buying('c', 10)]);
  sim.run();
  expect([sim.facts.gold, ends(sim)]).toEqual([0, [20, 20, null]]);
  expect(sim.job('c').reason).toMatchObject({ code: 'condition', name: 'buy' });
});

test('nobody sets out for an action that another on its way will rule out', () => {
  const sim = shop(10, [buying('a', 10, [5, 0]), buying('b', 10, [5, 0])]);
  sim.run();
  expect([sim.facts.gold, sim.report().totals.walked]).toEqual([0, 5]);
});

test('an action that was kept back starts as soon as the other is cancelled', () => {
  const sim = shop(10, [buying('a', 10), buying('b', 10)]);
  sim.run(5);
  sim.cancel('a');
  sim.run();
  expect([sim.facts.gold, sim.job('b').endedAt]).toEqual([0, 25]);
});

test('of two on their way when the fact falls short, only the first to arrive starts', () => {
  const sim = shop(20, [buying('a', 10, [9, 0]), buying('b', 10, [5, 0])]);
  sim.run(1);
  sim.changeFacts((facts) => {
    facts.gold = 10;
  });
  sim.run();
  expect([sim.facts.gold, ends(sim)]).toEqual([0, [null, 25]]);
});

test('an action does not start once one that set out later has begun to spend what it counts on', () => {
  const sim = shop(10, [{ task: { steps: [tip()] }, target: [9, 0] }, buying('b', 5)]);
  sim.run();
  expect([sim.facts.gold, ends(sim)]).toEqual([5, [null, 20]]);
});

test("the same holds for a target's data", () => {
  const job = { task: { steps: [mine()] }, target: 'vein' };
  const sites = [{ id: 'vein', at: [0, 0], data: { ore: 2 } }];
  const sim = createSimulation({ book, world: { agents, sites }, jobs: [job, job, job] });
  sim.run();
  expect([sim.get('vein').data, ends(sim)]).toEqual([{ ore: 0 }, [20, 20, null]]);
});

test('a while that comes to give undefined breaks an action off', () => {
  const bask = action('bask', { while: ({ facts }) => facts.sun, duration: () => 10 });
  const sim = createSimulation({
    book,
    facts: { sun: true },
    world: { agents },
    jobs: [{ task: { steps: [bask()] } }],
  });
  sim.run(1);
  sim.changeFacts((facts) => delete facts.sun);
  sim.run();
  expect(sim.jobs()[0].status).toBe('blocked');
});

test('every callback sees plain data: the facts, and an id and data for the agent and the target', () => {
  const seen = new Map();
  const look = (name, answer) => (state) => {
    seen.set(name, (seen.get(name) ?? new Set()).add(JSON.stringify(state)));
    return answer;
  };
  const rules = { when: true, while: true, effect: undefined, expect: undefined, duration: 5 };
  const deed = action(
    'deed',
    Object.fromEntries(Object.entries(rules).map(([name, answer]) => [name, look(name, answer)])),
  );
  const task = {
    steps: [condition('check', look('check', true))(), compound('group', look('group', [[deed()]]))()],
    outcomes: [outcome('result', { apply: look('apply'), expect: look('foresee') })()],
  };
  const world = { agents: [{ id: 'ada', at: [0, 0], data: 1 }], sites: [{ id: 'site', at: [3, 0], data: 2 }] };
  const sim = createSimulation({ book, facts: { day: 1 }, world, jobs: [{ task, target: 'site' }] });
  sim.run(1);
  sim.changeFacts(() => {});
  sim.run();
  expect(sim.jobs()[0].status).toBe('complete');
  expect(seen.size).toBe(9);
  const state = { facts: { day: 1 }, agent: { id: 'ada', data: 1 }, target: { id: 'site', data: 2 } };
  for (const texts of seen.values()) expect([...texts]).toEqual([JSON.stringify(state)]);
});
