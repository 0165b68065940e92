import { createDomain, createRunner, planTask, task } from 'taskwright';
import { describe, expect, test } from 'vitest';

const { action, condition, outcome } = createDomain();

describe.each(['when', 'while'])('%s', (rule) => {
  test('that comes to give undefined stops a runner, as it stops the planner', () => {
    const facts = { target: 'orc' };
    const wait = action('wait', { duration: () => 1 });
    const strike = action('strike', { [rule]: ({ facts }) => facts.target, duration: () => 1 });
    const runner = createRunner(task([wait(), strike()]), facts);
    expect(runner.tick(1)).toBe('running');
    facts.target = undefined;
    expect(runner.tick(1)).toBe('failed');
    expect(planTask(strike(), facts).ok).toBe(false);
  });

  test('that gives a promise is an error', () => {
    const { reason } = planTask(action('strike', { [rule]: async () => false })(), {});
    expect(reason).toMatchObject({ code: 'error', message: expect.stringContaining('strike') });
  });
});

test('a condition that gives a promise is an error', () => {
  expect(planTask(condition('isDay', async () => false)(), {}).reason.code).toBe('error');
});

test.each([
  [undefined, 'undefined'],
  [true, 'boolean'],
  ['success', '"success"'],
  [Promise.resolve('done'), 'a promise'],
])('a run that gives %s fails, and its effect is not applied', (result, named) => {
  const facts = { hits: 0 };
  const strike = action('strike', { run: () => result, effect: ({ facts, set }) => set(facts, 'hits', 1) });
  const runner = createRunner(strike(), facts);
  expect(runner.tick(1)).toBe('failed');
  expect(runner.reason).toMatchObject({ code: 'error', message: expect.stringContaining(`gave ${named}`) });
  expect(facts.hits).toBe(0);
});

test.each([0, 2, 5])('setting the length of a list to %d is taken back after planning', (length) => {
  const facts = { list: ['a', 'b', 'c'] };
  const cut = action('cut', { effect: ({ facts, set }) => set(facts.list, 'length', length) });
  expect(planTask(task([cut(), condition('isCut', ({ facts }) => facts.list.length === length)()]), facts).ok).toBe(
    true,
  );
  expect(facts.list).toStrictEqual(['a', 'b', 'c']);
});

class Guard {
  stats = { hp: 5 };
  bag = [{ name: 'key' }, { name: 'coin' }];
  seen = new Set(['gate']);
  grudges = new Map([['orc', { depth: 1 }]]);
  heat = new Float32Array(2);
  self = this;
  hurt() {
    this.stats.hp--;
  }
}

function change(facts) {
  facts.hurt();
  facts.bag.shift();
  facts.bag[0].spent = true;
  facts.seen.add('yard');
  facts.grudges.get('orc').depth++;
  facts.grudges.set('elf', { depth: 1 });
  facts.heat[1] = 3;
  facts.mood = 'sour';
}

const runOnce = (facts, apply) => createRunner(task([action('fight', {})()], [outcome('scar', { apply })()]), facts);

test("an outcome changes a runner's facts in place, so the game's references stay good", () => {
  const [facts, expected] = [new Guard(), new Guard()];
  const { stats, bag, seen, grudges } = facts;
  const [, coin] = bag;
  expect(runOnce(facts, (state) => change(state.facts)).tick()).toBe('done');
  change(expected);
  expect(facts).toEqual(expected);
  for (const [key, part] of Object.entries({ stats, bag, seen, grudges })) expect(facts[key]).toBe(part);
  expect(bag[0]).toBe(coin);
});

test('the same holds for plain facts', () => {
  const stats = { hp: 5 };
  runOnce({ stats }, ({ facts }) => facts.stats.hp--).tick();
  expect(stats.hp).toBe(4);
});

test("an outcome that throws leaves a runner's facts as they were, whatever they are made of", () => {
  const facts = new Guard();
  const [key] = facts.bag;
  const runner = runOnce(facts, (state) => {
    change(state.facts);
    throw new Error('No scar today.');
  });
  expect(runner.tick()).toBe('failed');
  expect(runner.reason.message).toBe('No scar today.');
  expect(facts).toStrictEqual(new Guard());
  expect(facts.bag[0]).toBe(key);
});
