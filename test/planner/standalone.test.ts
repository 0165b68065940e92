import {
  createDomain,
  createRunner,
  defineBook,
  later,
  oneOf,
  planTask,
  type StepKind,
  type TaskPlan,
  task,
} from 'taskwright';
import { expect, test } from 'vitest';

interface Facts {
  count: number;
  open?: boolean;
  seen?: boolean;
}

const { action, compound, condition, outcome } = createDomain<Facts>();
const add = action<number>('add', { effect: ({ facts, set }, amount) => set(facts, 'count', facts.count + amount) });
const is = condition<number>('is', ({ facts }, count) => facts.count === count);
const isOpen = condition('isOpen', ({ facts }) => facts.open === true);
const knock = action('knock', { expect: ({ facts, set }) => set(facts, 'open', true) });
const enter = action('enter', { when: ({ facts }) => facts.open === true });
const idle = action('idle', { duration: () => 10 });
const countTo: StepKind<number> = compound('countTo', ({ facts }, goal: number) => [
  facts.count < goal ? [add(1), countTo(goal)] : [],
]);

const argsOf = (result: TaskPlan) => (result.ok ? result.plan.map(({ args }) => args) : result.reason);
const names = (plan: { name: string }[]) => plan.map(({ name }) => name);

test('the search backtracks over methods with parameters, and puts the facts back', () => {
  const coin = compound('coin', () => [[add(5)], [add(3)], [add(1)]]);
  const facts = { count: 0 };
  expect(argsOf(planTask(task([coin(), coin(), is(4)]), facts))).toEqual([3, 1]);
  expect(facts).toEqual({ count: 0 });
});

test('recursion goes 10,000 deep, in planning and in running', () => {
  expect(argsOf(planTask(countTo(10_000), { count: 0 }))).toHaveLength(10_000);
  const runner = createRunner(countTo(10_000), { count: 0 });
  while (runner.tick() === 'running');
  expect(runner.facts.count).toBe(10_000);
});

test('a failure names the condition, and endless recursion gives search-limit', () => {
  expect(planTask(task([add(1), enter()]), { count: 0 })).toMatchObject({
    reason: { code: 'condition', name: 'enter' },
  });
  expect(planTask(countTo(Infinity), { count: 0 }, { searchLimit: 1000 })).toMatchObject({
    reason: { code: 'search-limit' },
  });
});

test("cheapest takes the quickest of the game's own actions", () => {
  const slow = action('slow', { duration: () => 30 });
  expect(planTask({ steps: [{ oneOf: [slow(), idle()], choose: 'cheapest' }] }, { count: 0 })).toMatchObject({
    plan: [{ name: 'idle' }],
  });
});

test('tasks and kinds are named from a book', () => {
  const book = defineBook({ tasks: { twice: { steps: [{ add: 2 }, { add: 3 }] } } }, { kinds: [add] });
  expect(argsOf(planTask('twice', { count: 0 }, { book }))).toEqual([2, 3]);
});

test('an expected effect is planned on, but is left for the game to bring about', () => {
  const runner = createRunner<Facts>(task([knock(), enter()]), { count: 0 });
  expect(runner.tick()).toBe('running');
  expect([runner.facts, names(runner.plan)]).toEqual([{ count: 0 }, ['enter']]);
  runner.facts.open = true;
  expect(runner.tick()).toBe('done');
});

test('what follows later is planned from the facts as they are by then', () => {
  const runner = createRunner(task([idle(), later(), countTo(3)]), { count: 0 });
  runner.tick(5);
  expect(names(runner.plan)).toEqual(['idle']);
  runner.facts.count = 2;
  expect([runner.tick(5), runner.tick(), runner.facts.count]).toEqual(['running', 'done', 3]);
});

test('an action is broken off when its while fails', () => {
  const watch = action('watch', { while: ({ facts }) => !facts.seen, duration: () => 10 });
  const runner = createRunner<Facts>(watch(), { count: 0 });
  expect(runner.tick(1)).toBe('running');
  runner.facts.seen = true;
  expect([runner.tick(1), runner.reason?.name]).toEqual(['failed', 'watch']);
});

test('a runner switches to a better method once it is possible, and never back to a worse one unasked', () => {
  const runner = createRunner<Facts>(task([oneOf(task([isOpen(), idle(), add(1)]), task([idle(), add(2)]))]), {
    count: 0,
  });
  runner.tick(4);
  expect(runner.plan[1].args).toBe(2);
  runner.facts.open = true;
  runner.tick(4);
  runner.facts.open = false;
  expect([runner.tick(6), runner.tick(), runner.facts.count]).toEqual(['running', 'done', 1]);
});

test('a runner switches between the methods of a compound too', () => {
  const choose = compound('choose', () => [[isOpen(), add(1)], [idle()]]);
  const runner = createRunner<Facts>(choose(), { count: 0 });
  runner.tick(1);
  runner.facts.open = true;
  runner.tick(1);
  expect(runner.facts.count).toBe(1);
});

test('run decides when an action ends, and its failure is the reason', () => {
  const climb = action('climb', {
    run: ({ facts }, _, seconds) => {
      facts.count += seconds;
      return facts.count < 2 ? 'running' : 'failed';
    },
  });
  const runner = createRunner(climb(), { count: 0 });
  expect([runner.tick(1), runner.tick(1), runner.reason?.name]).toEqual(['running', 'failed', 'climb']);
});

test("outcomes apply when their task is done, a sub-task's first", () => {
  const times = outcome<number>('times', {
    apply: ({ facts }, factor) => {
      facts.count *= factor;
    },
  });
  const runner = createRunner(task([task([add(1)], [times(10)]), add(2)], [times(3)]), { count: 0 });
  while (runner.tick() === 'running');
  expect(runner.facts.count).toBe(36);
});

test('a callback that throws gives an error and leaves the facts whole', () => {
  const crash = action('crash', {
    effect: ({ facts, set }) => {
      set(facts, 'seen', true);
      throw new Error('boom');
    },
  });
  const facts = { count: 0 };
  expect(planTask(task([add(1), crash()]), facts)).toMatchObject({ reason: { code: 'error', message: 'boom' } });
  const runner = createRunner(task([add(1), crash()]), facts);
  expect([runner.tick(), runner.reason?.code, facts]).toEqual(['failed', 'error', { count: 0 }]);
});
