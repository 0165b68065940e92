import { LIMITS, parseScenario } from 'taskwright/files';
import { expect, test } from 'vitest';
import { mistakesIn } from './mistakes-in';

const BASE = `items: { board: {} }
tasks: { sweep: {} }
world: { agents: [{ id: ada, at: [0, 0] }] }
jobs: [{ id: first, task: sweep }]
`;

test('a mistake gives its place, its cause, the nearest name and the line', () => {
  const text = 'items: { board: {} }\ntasks:\n  t:\n    Steps: [{ Has: bord }]\n';
  expect(() => parseScenario(text, { file: 'a.yaml' })).toThrow(
    /^a\.yaml:4:20: unknown item or category "bord"; did you mean "board"\?\n {8}Steps: \[\{ Has: bord \}\]\n {23}\^$/,
  );
});

test('mistakes in the book, the world, the script and the expectations come at once, in reading order', () => {
  const mistakes = mistakesIn(`items: { board: { wieght: 2 } }
world: { stacks: [{ id: heap, item: baord, at: [0, 0] }] }
script: [{ when: 1, remove: heep }, { when: 2, remove: heap }]
untl: 5
expect: { items: { boards: 0 } }`);
  expect(mistakes.map((mistake) => mistake.replace(/ unknown.*mean/, ''))).toEqual([
    'a.yaml:1:19: "weight"?',
    'a.yaml:2:37: "board"?',
    'a.yaml:3:29: "heap"?',
    'a.yaml:4:1: "until"?',
    'a.yaml:5:20: "board"?',
  ]);
});

test('JSON on one long line shows only the part around the mistake', () => {
  const items = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`item${n}`, { weight: n === 250 ? -1 : 1 }]));
  const text = JSON.stringify({ items });
  expect(mistakesIn(text, 'a.json')).toEqual([expect.stringContaining(`a.json:1:${text.indexOf('-1') + 1}: `)]);
  expect(() => parseScenario(text, { format: 'json' })).toThrow(/\n {4}….{100,150}…\n +\^$/);
});

test('control characters in a file are shown escaped', () => {
  expect(() => parseScenario('{ "\\u009b": 1, "x\u009b": 2 }', { format: 'json' })).toThrow(/^[ -~\n]+$/);
});

test.each([
  ['expect: { item: { board: 0 } }', '5:11: unknown field "item"; did you mean "items"?'],
  ['expect: { nodes: { tree: 0 } }', '5:20: unknown resource "tree"'],
  ['expect: { agents: { ada: { holding: { bord: 0 } } } }', '5:39: unknown item "bord"'],
  ['expect: { agents: { eda: {} } }', '5:21: unknown id "eda"; did you mean "ada"?'],
  ['expect: { totals: { walkd: 0 } }', '5:21: unknown field "walkd"'],
  ['expect: { jobs: { first: { status: completed } } }', '5:36: unknown value "completed"; did you mean "complete"?'],
  ['expect: { reserved: { mni: 1 } }', '5:23: unknown field "mni"'],
  ['expect: { reserved: { min: 2, max: 1 } }', '5:21: no number is from 2 up to 1'],
  ['expect: { reserved: {} }', '5:21: a range needs'],
  ['expect: { time: soon }', '5:17: "soon" is not a duration'],
  ['expect: [1]', '5:9: expected an object'],
  ['script: [{ when: 1, expect: { items: { bord: 0 } } }]', '5:40: unknown item "bord"'],
  ['script: [{ when: 1, cancle: first }]', '5:21: unknown command "cancle"; did you mean "cancel"?'],
  ['script: [{ when: 1, pause: frist }]', '5:28: unknown job "frist"'],
  ['script: [{ cancel: first }]', '5:10: "when" is missing'],
  ['script: [{ when: 1 }]', '5:10: this entry has no command'],
  ['script: [{ when: 1, post: { task: swep } }]', '5:35: unknown task "swep"'],
  ['script: [{ when: 1, post: { id: first, task: sweep } }]', '5:33: duplicate id "first"'],
  ['script: [{ when: 1, add: { agents: [{ id: ADA, at: [0, 0] }] } }]', '5:43: duplicate id "ada"'],
  ['script: [{ when: 1, update: { id: ada, quantity: 2 } }]', '5:40: an agent has no "quantity"'],
  ['script: [{ when: 1, update: { id: eda, speed: 2 } }]', '5:35: unknown id "eda"'],
  ['script: [{ when: 1, assign: { job: first, agent: bo } }]', '5:50: unknown agent "bo"'],
  ['script: [{ when: 1, tune: { items: { board: { weight: -1 } } } }]', '5:55: expected a number'],
  ['script: [{ when: 1, close: here }]', '5:28: expected [x, y]'],
  ['script: [{ when: 1, order: { keep: bord, quantity: 1 } }]', '5:36: unknown item or category "bord"'],
  ['script: [{ when: 1, pause: x }, { when: 2, post: { id: x, task: sweep } }]', '5:28: unknown job "x"'],
  ['script: go', '5:9: expected a list'],
  ['until: 1,500 s', '5:8: "1,500 s" is not a duration: a comma in a number is ambiguous'],
  ['settings: { handling: 1,500 s }', '5:24: a comma in a number is ambiguous'],
  ['settings: { seed: "1,500" }', '5:19: a comma in a number is ambiguous'],
  ['settings: { seed: 1, seed: 2 }', '5:22: "seed" is given twice'],
  ['settings: { searchLimit: 1, search_limit: 2 }', '5:29: "searchLimit" and "search_limit" are one key'],
  ['skills: { art: {}, Art: {} }', '5:20: "Art" differs only by letter case from "art" at a.yaml:5:11'],
  ['orders: [{ id: First, repeat: sweep }]', '5:16: "First" differs only by letter case from "first"'],
  ['facts: &loop [*loop]', '5:15: the alias *loop contains itself'],
  ['facts: *nothing', '5:8: no anchor &nothing'],
  ['---\nitems: {}', '5:1: a file holds one YAML document'],
])('%s is refused', (line, mistake) => {
  expect(mistakesIn(BASE + line)).toEqual([expect.stringContaining(`a.yaml:${mistake}`)]);
});

test('a script is checked in time order, with what it has added and tuned', () => {
  const script = `script:
  - { when: 3, post: { task: Mop, agent: Bo } }
  - { when: 1, tune: { tasks: { mop: {} } } }
  - { when: 2, add: { agents: [{ id: bo, at: [0, 0] }] } }
  - { when: 4, remove: bo }
  - { when: 5, add: { agents: [{ id: bo, at: [0, 0] }] } }`;
  expect(mistakesIn(BASE + script)).toEqual([]);
});

test.each([
  ['a.json', '{ "items": {}\n  "tasks": {} }', '2:3: comma expected'],
  ['a.json', "{ 'items': {} }", "1:3: 'items' is not JSON"],
  ['a.json', '{ "items": {}, "items": {} }', '1:16: "items" is given twice'],
  ['a.json', '[1, 2]', '1:1: expected an object'],
  ['a.yaml', 'tasks:\n  t:\n    steps:\n\t- work: 1\n\t- work: 2', '4:1: Tabs are not allowed'],
  ['a.yaml', '```yaml\nitems: {}\ntasks: {}\n```', '1:1: '],
  ['a.yaml', 'tasks:\n  t:\n    steps:\n      - work:\u00a01', '4:9: the colon here is followed by a no-break space'],
])('bad syntax in %s is reported once: %j', (file, text, mistake) => {
  expect(mistakesIn(text, file)).toEqual([expect.stringContaining(`${file}:${mistake}`)]);
});

test.each(['a.json', 'a.yaml'])('nesting beyond the limit is refused in %s', (file) => {
  for (const depth of [LIMITS.nesting, 20_000]) {
    const mistakes = mistakesIn(`{ "facts": ${'['.repeat(depth)}${']'.repeat(depth)} }`, file);
    expect(mistakes[0]).toContain(`limit of ${LIMITS.nesting} levels`);
  }
});

test('aliases that multiply beyond the limit are refused', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `  - &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
  expect(mistakesIn(`facts:\n  - &a0 x\n${levels.join('\n')}`)).toEqual([expect.stringContaining('the aliases in')]);
});

test('text beyond the size limit is refused', () => {
  expect(() => parseScenario(' '.repeat(LIMITS.yamlBytes + 1))).toThrow('over the limit of 16 MiB');
});
