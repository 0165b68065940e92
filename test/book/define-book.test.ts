import { expect, test } from 'vitest';
import { compileSteps, compileTask, defineBook, tuneBook } from '../../src/book';
import { createDomain } from '../../src/tasks/domain';
import { deepFreeze, mistakesOf } from './mistakes';
import { fullBook } from './samples';

const book = defineBook(fullBook);
const faults = (definition, options) => mistakesOf(() => defineBook(definition, options));
const params = (step) => compileSteps(book, [step])[0].params;
const domain = createDomain();

test('defaults are filled in and names resolved', () => {
  expect(book.items.get('board')).toMatchObject({ index: 1, weight: 1, stack: Infinity, carry: Infinity });
  expect(book.items.get('fish').spoils).toEqual({ after: 86400, into: book.items.get('rot') });
  expect(book.modifiers.get('sown').next).toBe(book.modifiers.get('ripe'));
  expect([...book.elements.get('rack').stores].map((item) => item.name)).toEqual(['axe', 'knife', 'log']);
  expect(book.needs.get('hunger').task).toBe(book.tasks.get('eat'));
  expect(params({ hasTool: 'log' })).toMatchObject({ quantity: 1, level: 0, onAgent: true, consume: false });
  expect(params({ do: 'saw' })).toBe(book.tasks.get('saw'));
});

test('a request is met by its namesake at a level, and by categories at theirs', () => {
  const accepted = (step) => params(step).accepts.map(({ item, minLevel }) => `${item.name} ${minLevel}`);
  expect(accepted({ has: 'axe', level: 1 })).toEqual(['axe 1', 'knife 0']);
  expect(accepted({ has: 'axe', level: 2 })).toEqual(['axe 2']);
  expect(accepted({ has: 'blade', level: 2 })).toEqual(['axe 0']);
});

test('a harvest is its requirements, its work and its yields', () => {
  const tree = book.resources.get('tree');
  expect(tree.harvest.resource).toBe(tree);
  expect(tree.harvest.steps.map((step) => step.activity.name)).toEqual(['has', 'work']);
  expect(tree.harvest.outcomes.map(({ effect, params }) => effect.describe(params))).toEqual(['produce 2 log']);
});

test('makers are the auto tasks and harvests that produce for certain, at any depth', () => {
  const deep = tuneBook(book, { tasks: { rack: { auto: true } } });
  const makers = (item) => deep.makers[deep.items.get(item).index].map((task) => task.name);
  expect(['board', 'log', 'rot', 'fish'].map(makers)).toEqual([['saw', 'rack'], ['tree'], [], []]);
});

test("the caller's objects are neither changed, frozen nor kept", () => {
  defineBook(deepFreeze(structuredClone(fullBook)));
  const mine = structuredClone(fullBook);
  const changes = { items: { log: { provides: { fuel: 1 } } } };
  const compiled = defineBook(mine);
  tuneBook(compiled, changes);
  mine.tasks.saw.steps.length = 0;
  changes.items.log.provides.fuel = 2;
  expect(compiled.source).toEqual(fullBook);
});

test('names such as __proto__ and constructor work like any other', () => {
  const odd = defineBook(
    JSON.parse(`{ "items": { "__proto__": { "weight": 3 }, "constructor": { "provides": { "prototype": 1 } } },
      "tasks": { "toString": { "steps": [{ "has": "__proto__" }, { "has": "prototype" }] } } }`),
  );
  const tuned = tuneBook(odd, JSON.parse('{ "items": { "__proto__": { "stack": 2 } } }'));
  expect(tuned.items.get('__proto__')).toMatchObject({ weight: 3, stack: 2 });
  expect(faults({ tasks: { a: { steps: [{ do: 'constructor' }, { constructor: 1 }] } } })).toHaveLength(2);
  expect(faults(JSON.parse('{ "items": { "a": { "__proto__": 1 } } }'))[0]).toContain('unknown field "__proto__"');
});

test('every mistake is reported at once, with its path and the nearest valid name', () => {
  expect(
    faults({
      items: { board: { wieght: 1, stak: 2, carry: 0 }, nails: 5 },
      skills: { sawing: { levels: [10, 10] } },
      needs: { rest: { lasts: 0, seek: 10, urgent: 10 } },
      tasks: {
        wall: {
          steps: [
            { has: 'bord', quantity: 1.5 },
            { has: 'nails', quantity: Number.NaN },
            { quantity: 2, hass: 'board' },
            { has: 'board', work: 5 },
            { oneOf: [] },
            { produce: 'board' },
            { work: '1,5 h', restores: { rst: 1 } },
          ],
          outcomes: [{ destroy: true }],
        },
      },
    }),
  ).toEqual([
    'items.board.carry: expected a whole number, 1 or more, got 0',
    'items.board.wieght: unknown field "wieght"; did you mean "weight"?',
    'items.board.stak: unknown field "stak"; did you mean "stack"?',
    'items.nails: expected an object, got 5',
    'needs.rest.lasts: must be longer than 0 seconds',
    'needs.rest: "task" is missing',
    'skills.sawing.levels[1]: levels are XP totals, so 10 must be more than 10',
    'needs.rest.seek: must be above urgent (10), since a need falls from 100; got 10',
    'tasks.wall.steps[0].quantity: expected a whole number, 1 or more, got 1.5',
    'tasks.wall.steps[0].has: unknown item or category "bord"; did you mean "board"?',
    'tasks.wall.steps[1].quantity: expected a whole number, 1 or more, got NaN',
    'tasks.wall.steps[2].hass: unknown step "hass"; did you mean "has"?',
    'tasks.wall.steps[3].work: one step cannot be both "has" and "work"; write two',
    'tasks.wall.steps[4].oneOf: needs at least one method',
    'tasks.wall.steps[5].produce: "produce" is an outcome; it belongs under "outcomes"',
    'tasks.wall.steps[6].work: "1,5 h" is not a duration: a comma in a number is ambiguous; write 1.5 or 1500',
    'tasks.wall.steps[6].restores.rst: unknown need "rst"; did you mean "rest"?',
    'tasks.wall.outcomes[0].destroy: expected "target", got true',
  ]);
});

test('a task that can never stop expanding is refused once, at its cycle', () => {
  const tasks = {
    top: { steps: [{ do: 'a' }] },
    a: { steps: [{ oneOf: [{ do: 'b' }, { do: 'a' }] }] },
    b: { steps: [{ do: 'a' }] },
  };
  expect(faults({ tasks })).toEqual([expect.stringContaining('tasks.a: can never stop expanding (a → b → a)')]);
});

test("recursion is fine if some method, or a game's own compound, ends it", () => {
  const loop = (ending) => ({ tasks: { a: { steps: [{ oneOf: [{ do: 'a' }, ending] }] } } });
  expect(faults(loop({ steps: [] }))).toEqual([]);
  expect(faults(loop(domain.compound('think', () => [])()))).toEqual([]);
  expect(faults(loop({ wrk: 1 }))).toHaveLength(1);
});

test('timers may go round, but not in no time', () => {
  const ring = (lasts) => ({ modifiers: { day: { lasts, then: 'night' }, night: { lasts: 0, then: 'day' } } });
  expect(faults(ring(1))).toEqual([]);
  expect(faults(ring(0))).toEqual(['modifiers.day.then: this cycle takes no time (day → night → day)']);
  expect(faults({ items: { a: { spoils: { after: 0, into: 'a' } } } })).toHaveLength(1);
});

test('deep nesting and objects that contain themselves are refused', () => {
  const nested = (depth) => ({
    tasks: { a: Array.from({ length: depth }).reduce((inner) => ({ steps: [inner] }), { work: 1 }) },
  });
  const selfish = { steps: [] };
  selfish.steps.push(selfish, selfish);
  expect(faults(nested(190))).toEqual([]);
  expect(faults(nested(50_000))[0]).toContain('nested more than 200 deep');
  expect(mistakesOf(() => compileTask(book, selfish, ['task']))[0]).toMatch(/^task\.steps.*contains itself/);
});

test('a chain of 10,000 tasks compiles', () => {
  const tasks = Object.fromEntries(
    Array.from({ length: 10_000 }, (_, n) => [`t${n}`, { auto: true, steps: [{ do: `t${n + 1}` }] }]),
  );
  const chain = defineBook({ items: { x: {} }, tasks: { ...tasks, t10000: { outcomes: [{ produce: 'x' }] } } });
  expect(chain.makers[0]).toHaveLength(10_000);
  expect(faults({ tasks: { ...tasks, t10000: { steps: [{ do: 't0' }] } } })).toHaveLength(1);
});

test("a game's own kinds are used ready-made or by name", () => {
  const shout = domain.action('shout', {});
  const score = domain.outcome('score', { apply() {} });
  const ready = shout('hi');
  const own = defineBook(
    { tasks: { a: { steps: [ready, { shout: 'ho' }], outcomes: [{ score: 2 }] } } },
    { kinds: [shout, score] },
  );
  const { steps, outcomes } = tuneBook(own, {}).tasks.get('a');
  expect(steps[0]).toBe(ready);
  expect([steps[1], outcomes[0]]).toEqual([shout('ho'), score(2)]);
  expect(mistakesOf(() => compileSteps(own, [{ shuot: 1 }, { score: 1 }, score(1), { shout: 1, loud: true }]))).toEqual(
    [
      'steps[0].shuot: unknown step "shuot"; did you mean "shout"?',
      'steps[1].score: "score" is an outcome; it belongs under "outcomes"',
      'steps[2]: "score" is an outcome; it belongs under "outcomes"',
      'steps[3].loud: unknown field "loud"; arguments go under "shout"',
    ],
  );
  expect(faults({}, { kinds: [domain.action('work', {}), shout, domain.action('shout', {})] })).toEqual([
    'kinds[0]: "work" is built in; choose another name',
    'kinds[2]: two kinds are named "shout"',
  ]);
});

test('tuning merges tables, replaces lists, clears with null and leaves the first book alone', () => {
  const tuned = tuneBook(book, { items: { log: { weight: 9, stack: null }, gem: {} }, tasks: { saw: { steps: [] } } });
  expect(tuned.items.get('log')).toMatchObject({ index: 0, weight: 9, stack: Infinity, carry: 4 });
  expect(tuned.items.has('gem')).toBe(true);
  expect(tuned.tasks.get('saw')).toMatchObject({ auto: true, steps: [] });
  expect(book.source).toEqual(fullBook);
  expect(mistakesOf(() => tuneBook(book, { items: { log: { weight: -1 }, rot: null } }))).toHaveLength(2);
});

test('a oneOf with no methods is refused', () => {
  expect(() => defineBook({ tasks: { t: { steps: [{ oneOf: [] }] } } })).toThrow('needs at least one method');
});
