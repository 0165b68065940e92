import { expect, test } from 'vitest';
import { defineBook, readAdditions, readSetup, readUpdate } from '../../src/book';
import { lintBook } from '../../src/book/lint';
import { formatPath } from '../../src/model/input-error';
import { knownOf } from './known';

const base = {
  items: { log: {}, board: {}, anvil: { weight: 50 }, egg: { carry: 2 }, knife: { provides: { blade: 1 } } },
  skills: { smithing: { levels: [10] } },
  modifiers: { wet: {} },
  elements: { forge: {} },
  resources: { tree: { yields: { log: 1 } } },
};
const ada = { id: 'ada', at: [0, 0], carry: 10 };
const lines = (findings) =>
  findings.map(({ severity, path, message }) => `${severity} ${formatPath(path)}: ${message}`);
const lint = (tasks, more) => lines(lintBook(defineBook({ ...base, tasks, ...more })));

function lintJob(steps, world = {}, tasks = {}, script = () => []) {
  const book = defineBook({ ...base, tasks: { job: { steps }, ...tasks } });
  const setup = readSetup(book, { world: { agents: [ada], ...world }, jobs: [{ task: 'job', target: [5, 5] }] });
  return lines(lintBook(book, setup, script(book, knownOf(setup))));
}

const wall = {
  wall: { steps: [{ do: 'cover' }, { do: 'finish' }] },
  cover: { steps: [{ work: 1 }], outcomes: [{ addModifier: 'wet' }] },
  finish: { steps: [{ hasModifier: 'wet', is: false }, { work: 1 }] },
};

test('waiting to lose a modifier that nothing removes is an error', () => {
  expect(lint(wall)).toEqual([
    expect.stringMatching(/^error tasks.finish.steps\[0\]: "wall" adds "wet" and then waits/),
  ]);
});

test('it is fine with a timer, a remover, another method or the other order', () => {
  expect(lint(wall, { modifiers: { wet: { lasts: 5 } } })).toEqual([]);
  expect(lint({ ...wall, dry: { outcomes: [{ removeModifier: 'wet' }] } })).toEqual([]);
  expect(lint({ ...wall, wall: { steps: [{ do: 'cover' }, { oneOf: [{ do: 'finish' }, { work: 1 }] }] } })).toEqual([]);
  expect(lint({ ...wall, wall: { steps: [{ do: 'finish' }, { do: 'cover' }] } })).toEqual([]);
});

test('steps that no world could meet are errors', () => {
  const wet = (is) => ({ hasModifier: 'wet', is });
  const steps = [
    { hasTool: 'blade', level: 2 },
    { has: 'egg', quantity: 3, where: 'agent' },
    wet(true),
    wet(false),
    { work: 1 },
    wet(true),
  ];
  expect(lint({ a: { steps } })).toEqual([
    'error tasks.a.steps[0]: no item provides "blade" at level 2; the best is level 1',
    'error tasks.a.steps[1]: an agent must hold 3 "egg" at once, but "carry" allows only 2',
    'error tasks.a.steps[3]: one stage needs "wet" on the target to be both true and false',
  ]);
});

test("a facility may be held if it is the task's or its caller's", () => {
  const bake = { steps: [{ wait: 5, hold: 'facility' }], outcomes: [{ addModifier: 'wet', on: 'facility' }] };
  expect(lint({ bake })).toHaveLength(2);
  expect(lint({ bake, cook: { steps: [{ hasFacility: 'forge' }, { do: 'bake' }] } })).toEqual([]);
});

test('what never takes effect is warned of', () => {
  const more = {
    modifiers: { sown: { then: 'ripe' }, ripe: {} },
    needs: { rest: { lasts: 9, seek: 5, urgent: 1, task: 'nap' } },
  };
  expect(lint({ nap: { auto: true } }, more).map((line) => line.split(':')[0])).toEqual([
    'warning modifiers.sown.then',
    'warning tasks.nap.auto',
    'warning needs.rest.task',
  ]);
});

test('an item with no source is traced to its root', () => {
  const saw = { auto: true, steps: [{ has: 'log' }], outcomes: [{ produce: 'board' }] };
  expect(lintJob([{ has: 'board' }], {}, { saw })).toEqual([
    expect.stringContaining('warning tasks.job.steps[0]: "board" has no source'),
    expect.stringContaining('warning tasks.saw.steps[0]: "log" has no source'),
  ]);
  expect(lintJob([{ has: 'board' }], { nodes: [{ kind: 'tree', at: [1, 1] }] }, { saw })).toEqual([]);
});

test('unused tasks, spare methods and what a script brings raise no alarm', () => {
  const add = (book, known) => [readAdditions(book, { stacks: [{ item: 'log', at: [0, 0] }] }, known)];
  const hand = (book, known) => [readUpdate(book, { id: 'ada', holding: { log: 1 } }, 'agent', known)];
  expect(lintJob([{ oneOf: [{ has: 'log' }, { work: 1 }] }], {}, { other: { steps: [{ has: 'egg' }] } })).toEqual([]);
  expect(lintJob([{ has: 'log' }], {}, {}, add)).toEqual([]);
  expect(lintJob([{ has: 'log' }], {}, {}, hand)).toEqual([]);
});

test('a load that nobody can lift is found, unless it lies where it is needed', () => {
  const anvil = (at) => ({ stacks: [{ item: 'anvil', at }] });
  expect(lintJob([{ has: 'anvil' }], anvil([1, 1]))).toEqual([
    'warning tasks.job.steps[0]: nobody can lift 1 "anvil": it weighs 50, and the most carried is 10',
  ]);
  expect(lintJob([{ has: 'anvil' }], anvil([5, 5]))).toEqual([]);
});

test('a skill that nobody can reach and a facility that nobody builds are found', () => {
  expect(lintJob([{ hasSkill: 'smithing', level: 1 }])).toEqual([]);
  expect(lintJob([{ hasSkill: 'smithing', level: 2 }, { hasFacility: 'forge' }])).toHaveLength(2);
  expect(lintJob([{ steps: [], outcomes: [{ build: 'forge' }] }, { hasFacility: 'forge' }])).toEqual([]);
});

test('unknown job types, missing targets and hopeless orders are warned of', () => {
  const book = defineBook({ ...base, tasks: { raise: { type: 'building', outcomes: [{ build: 'forge' }] } } });
  const setup = readSetup(book, {
    world: { agents: [{ ...ada, allowed: ['bilding', 'hauling', 'own'] }] },
    jobs: [{ task: 'raise' }, { task: { type: 'own' } }],
    orders: [{ keep: 'log', quantity: 1 }],
  });
  expect(lines(lintBook(book, setup))).toEqual([
    'warning world.agents[0].allowed[0]: no task has the type "bilding"; did you mean "building"?',
    'warning jobs[0]: "raise" acts on a target, and this job has none',
    'warning orders[0].keep: "log" has no source: nothing here can make it',
  ]);
});
