import { createSimulation, defineBook } from 'taskwright';
import { matchers, type TaskwrightMatchers } from 'taskwright/testing';
import { expect, test } from 'vitest';

declare module 'vitest' {
  interface Matchers<T> extends TaskwrightMatchers<T> {}
}

expect.extend(matchers);

const book = defineBook({ items: { board: {} } });
const using = (quantity) => ({ task: { steps: [{ has: 'board', quantity }, { work: 5 }] }, target: [2, 0] });
const scenario = {
  book,
  world: { agents: [{ id: 'ann', at: [0, 0] }], stacks: [{ at: [1, 0], item: 'board', quantity: 2 }] },
  jobs: [
    { id: 'small', ...using(1) },
    { id: 'big', ...using(4) },
  ],
};

test('toHavePlan prints the reason, or with not, the plan', () => {
  const simulation = createSimulation(scenario);
  expect(simulation.plan(using(1))).toHavePlan();
  expect(() => expect(simulation.plan(using(4))).toHavePlan()).toThrow(/missing-item: board, needed 4, available 2/);
  expect(() => expect(simulation.plan(using(1))).not.toHavePlan()).toThrow(/not to have a plan[\s\S]*pick 1 board/);
});

test('toFailWith takes a code or some fields, and prints what there was in its place', () => {
  const simulation = createSimulation(scenario);
  expect(simulation.plan(using(4))).toFailWith('missing-item');
  expect(simulation.plan(using(4))).toFailWith({ name: 'board', needed: 4 });
  expect(() => expect(simulation.plan(using(4))).toFailWith({ needed: 3 })).toThrow(/needed 4/);
  expect(() => expect(simulation.plan(using(1))).toFailWith('too-heavy')).toThrow(/pick 1 board/);
});

test('toHaveJob prints why a job waits, or what is left of its plan', () => {
  const simulation = createSimulation(scenario);
  simulation.run(0);
  expect(() => expect(simulation).toHaveJob('small', 'complete')).toThrow(/small is claimed[\s\S]*deliver 1 board/);
  simulation.run();
  expect(simulation).toHaveJob('big', 'blocked', 'missing-item');
  expect(simulation).not.toHaveJob('big', 'blocked', 'paused');
  expect(() => expect(simulation).toHaveJob('big', 'complete')).toThrow(/needed 4, available 1/);
});

test('toMatchReport and toPassScenario print each mismatch, and the reasons of the jobs concerned', () => {
  const simulation = createSimulation(scenario);
  const wish = { jobs: { big: { status: 'complete' } } };
  const account = /jobs.big.status: expected "complete", got "blocked"\nbig: .*needed 4/;
  simulation.run();
  expect(simulation).toMatchReport({ items: { board: 1 } });
  expect({ ...scenario, expect: { items: { board: 1 } } }).toPassScenario();
  expect(() => expect(simulation).toMatchReport(wish)).toThrow(account);
  expect(() => expect({ ...scenario, expect: wish }).toPassScenario()).toThrow(account);
});

test('toKeepInvariants prints the violation', () => {
  const invariants = { stocked: (simulation) => simulation.report().items.board === 2 };
  expect(scenario).toKeepInvariants();
  expect(() => expect(scenario).toKeepInvariants({ invariants })).toThrow('stocked at 0:00:09');
});

test('the wrong subject or an unknown job throws, even with not', () => {
  expect(() => expect(undefined).not.toHavePlan()).toThrow('needs what plan or explain returns');
  expect(() => expect(createSimulation(scenario)).not.toHaveJob('smal', 'failed')).toThrow('no job "smal"');
});
