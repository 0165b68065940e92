import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bill,
  defineBook,
  readAdditions,
  readDuration,
  readJob,
  readOrder,
  readPosition,
  readSetup,
  readTypes,
  readUpdate,
} from '../../src/book';
import { lintBook } from '../../src/book/lint';
import { knownOf } from './known';
import { deepFreeze, mistakesOf } from './mistakes';
import { fullBook, fullSetup } from './samples';

const book = defineBook(fullBook);
const setup = readSetup(book, deepFreeze(structuredClone(fullSetup)));
const known = knownOf(setup);
const faults = (definition) => mistakesOf(() => readSetup(book, definition));

test('a setup is read into seeds', () => {
  const { world, jobs, orders, settings } = setup;
  expect(world.agents[0].needs.get(book.needs.get('hunger'))).toEqual({ rate: 2 });
  expect(world.elements.map(({ id, kind }) => [id, kind?.name])).toEqual([
    ['plot', undefined],
    ['bench', 'bench'],
  ]);
  expect(world.nodes[0]).toMatchObject({ stock: 1, lifetime: 3600, place: 'main', at: { x: 2, y: 2, z: 0 } });
  expect(jobs[1].task).toBe(book.resources.get('tree').harvest);
  expect(jobs.map(({ target }) => target)).toEqual(['plot', 'oak', { x: 1, y: 2, z: 0 }]);
  expect(orders.map(({ rule, priority }) => `${rule.type} ${priority}`)).toEqual(['keep 5', 'repeat 5', 'each 2']);
  expect(settings.handling).toBe(0.25);
});

test('settings have defaults, and the archive holds every job given', () => {
  expect(readSetup(book, {}).settings).toEqual({
    policy: 'nearest',
    handling: 1,
    seed: 0,
    searchLimit: 200_000,
    planningBudget: Infinity,
    archive: 10_000,
  });
  expect(readSetup(book, { jobs: Array(10_001).fill({ task: 'saw' }) }).settings.archive).toBe(10_001);
});

test('mistakes in a world are all reported', () => {
  expect(
    faults({
      world: {
        map: ['..', '..'],
        agents: [
          { id: 'ada', at: [0, 0], speed: 0, skills: { carpentery: 1 } },
          { id: '#1', at: [2, 0] },
        ],
        stacks: [
          { id: 'ada', item: 'log', quantity: 2_000_000, at: [0, Number.NaN], owner: 'adda' },
          { item: 'blade' },
        ],
        sites: [[1, 1]],
      },
    }),
  ).toEqual([
    'world.agents[0].speed: expected a number above 0, got 0',
    'world.agents[0].skills.carpentery: unknown skill "carpentery"; did you mean "carpentry"?',
    'world.agents[1].id: expected an id (text that does not start with "#"), got "#1"',
    'world.agents[1].at: [2, 0] is outside the map, which runs from [0, 0] to [1, 1]',
    'world.stacks[0].at: expected [x, y] or [x, y, z], each within ±1e9, got [0, NaN]',
    'world.stacks[0].quantity: 2000000 would split into more than 100000 stacks of 10',
    'world.stacks[0].id: duplicate id "ada": an agent has it already',
    'world.stacks[0].owner: unknown agent "adda"; did you mean "ada"?',
    'world.stacks[1]: "at" is missing',
    expect.stringContaining('world.stacks[1].item: unknown item "blade"'),
    'world.sites[0]: expected an object, got [1, 1]',
  ]);
});

test('mistakes in jobs and orders are all reported', () => {
  expect(
    faults({
      world: fullSetup.world,
      jobs: [
        7,
        { id: 'a', task: 'sav', target: 'plott', agent: 'heap', after: ['b'] },
        { id: 'b', harvest: 'bench', after: ['a', 'cc'] },
        { id: 'c', target: 'ada' },
        { id: 'c', task: { steps: [{ work: -1 }] }, harvest: undefined },
      ],
      orders: [{ id: 'a', keep: 'log', quantity: 1 }, { keeep: 'log' }],
    }),
  ).toEqual([
    'jobs[0]: expected an object, got 7',
    'jobs[1].task: unknown task "sav"; did you mean "saw"?',
    'jobs[1].agent: "heap" is a stack, not an agent',
    'jobs[1].target: unknown target "plott"; did you mean "plot"?',
    'jobs[2].harvest: "bench" is an element, not a node',
    'jobs[3]: a job needs a "task", or a node to "harvest"',
    'jobs[3].target: "ada" is an agent, not a site, element, node or stack',
    'jobs[4].task.steps[0].work: -1 is not a duration: it is negative',
    'jobs[4].id: duplicate id "c": a job has it already',
    'jobs[2].after[1]: unknown job "cc"; did you mean "c"?',
    'jobs[1].after: these jobs wait for one another (a → b → a)',
    'orders[0].id: duplicate id "a": a job has it already',
    'orders[1].keeep: unknown order "keeep"; did you mean "keep"?',
  ]);
});

test('maps are read as people type them, and refused when ragged, strange or huge', () => {
  expect(readSetup(book, { world: { map: '\n.# \r\n9.\r\n\r\n' } }).world.map).toEqual(['.#', '9.']);
  expect(faults({ world: { map: ['..', '.', '.x'] } })).toEqual([
    'world.map[1]: the row at y = 1 has 1 cells, but the first has 2',
    'world.map[2]: "x" at [1, 2] is not ".", "#" or a cost from 2 to 9',
  ]);
  expect(faults({ world: { map: '.'.repeat(4097) } })[0]).toContain('the most is 4096 by 4096');
  expect(faults({ world: { map: '' } })).toEqual(['world.map: the map has no rows']);
});

test('later commands are checked against what exists', () => {
  const pair = { stacks: [{ item: 'log', at: [0, 0], owner: 'bo' }], agents: [{ id: 'bo', at: [0, 0] }] };
  expect(readAdditions(book, pair, known).stacks[0].owner).toBe('bo');
  expect(known.entity('bo')).toBeUndefined();
  expect(mistakesOf(() => readAdditions(book, { sites: [{ id: 'oak', at: [0, 0] }] }, known))).toHaveLength(1);
  expect(readJob(book, { id: 'a', task: 'saw' }, known, { checkId: false }).priority).toBe(5);
  expect(mistakesOf(() => readJob(book, { id: 'a', task: 'saw', after: ['z'] }, known))).toHaveLength(2);
  expect(readOrder(book, { repeat: 'saw' }, known).rule.times).toBe(Infinity);
  expect(readPosition([1, 2, 3], ['at'])).toEqual({ x: 1, y: 2, z: 3 });
  expect(mistakesOf(() => readDuration('1:30', ['until']))[0]).toMatch(/^until: /);
  expect(readTypes(book, ['anything'])).toEqual(['anything']);
  expect(mistakesOf(() => readTypes(book, 'fire'))).toEqual([': expected a list, got "fire"']);
});

test('an update holds only what was given, and must fit its type', () => {
  const cleared = readUpdate(book, { id: 'ada', faction: null, carry: null, speed: undefined }, 'agent', known);
  expect(cleared).toStrictEqual({ id: 'ada', faction: undefined, carry: Infinity });
  expect(readUpdate(book, { id: 'heap', quantity: 0 }, 'stack', known).quantity).toBe(0);
  expect(readUpdate(book, { id: 'bench', at: [50, 50] }, 'element', known).at.x).toBe(50);
  expect(mistakesOf(() => readUpdate(book, { id: 'heap', at: [50, 0], quantity: 1e9 }, 'stack', known))).toHaveLength(
    2,
  );
  expect(mistakesOf(() => readUpdate(book, { id: 'a', speed: 2 }, 'job', known))).toEqual([
    'speed: a job has no "speed"; it has priority, place, faction',
  ]);
});

test('a list is never taken for an object, even an empty one', () => {
  expect(faults({ settings: [] })).toEqual(['settings: expected an object, got []']);
  expect(mistakesOf(() => defineBook({ items: { log: [] } }))).toEqual(['items.log: expected an object, got []']);
});

test('the getters of a class are checked like any other field', () => {
  class Site {
    constructor(id) {
      this.id = id;
    }
    get at() {
      return this.id === 'lost' ? 'nowhere' : [1, 2];
    }
  }
  expect(readAdditions(book, { sites: [new Site('found')] }, known).elements[0].at).toEqual({ x: 1, y: 2, z: 0 });
  expect(faults({ world: { sites: [new Site('lost')] } })).toEqual([
    'world.sites[0].at: expected [x, y] or [x, y, z], each within ±1e9, got "nowhere"',
  ]);
});

function pathsIn(value, path = []) {
  const parts = value && typeof value === 'object' ? Object.entries(value) : [];
  return [path, ...parts.flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

test('whatever is put wherever, the result is usable or an InputError', () => {
  const update = { ...fullSetup.world.agents[0], faction: null };
  const whole = { book: fullBook, setup: fullSetup, update };
  const odd = [
    undefined,
    null,
    Number.NaN,
    -1,
    0,
    '',
    'log',
    'constructor',
    [],
    [[]],
    [null],
    {},
    new Map(),
    () => 1,
    1n,
    Symbol('x'),
  ];
  const damage = fc.tuple(fc.constantFrom(...pathsIn(whole).slice(1)), fc.constantFrom(...odd));
  let refused = 0;
  const survives = (damages) => {
    const input = structuredClone(whole);
    for (const [path, value] of damages.sort((a, b) => b[0].length - a[0].length)) {
      path.slice(0, -1).reduce((owner, key) => owner[key], input)[path.at(-1)] = value;
    }
    const found = mistakesOf(() => {
      const compiled = defineBook(input.book);
      lintBook(compiled, readSetup(compiled, { ...input.setup }));
      readUpdate(compiled, input.update, 'agent', known);
      bill(compiled, 'rack');
    });
    refused += found.length > 0;
    expect(found.join()).not.toContain('undefined');
  };
  fc.assert(fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), survives), { seed: 1, numRuns: 3000 });
  expect(refused).toBeGreaterThan(2000);
});
