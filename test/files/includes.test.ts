import { LIMITS, loadBook, loadScenario, UnreadableError } from 'taskwright/files';
import { expect, test } from 'vitest';
import { folderWith } from './folder';
import { mistakesOf } from './mistakes-in';

const mistakesAmong = (files) => {
  const path = folderWith(files);
  return mistakesOf(() => loadScenario(path('main.yaml'))).map((mistake) => mistake.replaceAll(path('/'), ''));
};

test('includes are relative to their own file, and one reached twice is merged once', () => {
  const path = folderWith({
    'main.yaml': 'include: [parts/a.yaml, parts/b.json]\njobs: [{ id: last, task: Sweep }]\nsettings: { seed: 1 }',
    'parts/a.yaml': 'Include: ../base.yaml\njobs: [{ id: a, task: sweep }]\nsettings: { handling: 0 }',
    'parts/b.json': '{ "include": ["..\\\\base.yaml"], "items": { "nails": {} } }',
    'base.yaml': 'items: { board: {} }\ntasks: { sweep: {} }\njobs: [{ id: base, task: sweep }]',
  });
  const { book, jobs, settings } = loadScenario(path('main.yaml'));
  expect([...book.items.keys()]).toEqual(['board', 'nails']);
  expect(jobs.map(({ id }) => id)).toEqual(['base', 'a', 'last']);
  expect(settings).toEqual({ handling: 0, seed: 1 });
});

test('whatever is defined twice is refused, with both places', () => {
  const twice = 'items: { board: {} }\nworld: { sites: [{ id: x, at: [0, 0] }] }\n';
  expect(mistakesAmong({ 'main.yaml': `include: [a.yaml]\n${twice}until: 1`, 'a.yaml': `${twice}until: 2` })).toEqual([
    'main.yaml:2:10: "board" is defined twice; the other is at a.yaml:1:10',
    'main.yaml:3:24: duplicate id "x"; the other is at a.yaml:2:24',
    'main.yaml:4:1: "until" is given twice; the other is at a.yaml:3:1',
  ]);
});

test('a mistake in a joined list is placed in its own file', () => {
  const files = {
    'main.yaml': 'include: [a.yaml]\njobs: [{ task: {} }, { task: two }]',
    'a.yaml': 'jobs: [{ task: one }, { task: {} }]',
  };
  expect(mistakesAmong(files)).toEqual(['a.yaml:1:16: unknown task "one"', 'main.yaml:2:30: unknown task "two"']);
});

test('files that include one another are refused', () => {
  expect(mistakesAmong({ 'main.yaml': 'include: [a.yaml]', 'a.yaml': 'include: [main.yaml]' })).toEqual([
    'a.yaml:1:11: these files include one another (main.yaml → a.yaml → main.yaml)',
  ]);
});

test('a missing include is reported alone, with the nearest file', () => {
  expect(mistakesAmong({ 'main.yaml': 'include: [bok.yaml]\njobs: [{ task: x }]', 'book.yaml': '' })).toEqual([
    'main.yaml:1:11: cannot read bok.yaml: there is no such file; did you mean "book.yaml"?',
  ]);
});

test('includes beyond the depth limit are refused', () => {
  const chain = Array.from({ length: LIMITS.includeDepth + 2 }, (_, n) => [`${n}.yaml`, `include: [${n + 1}.yaml]`]);
  expect(mistakesAmong({ 'main.yaml': 'include: [0.yaml]', ...Object.fromEntries(chain) })).toEqual([
    expect.stringContaining('deeper than the limit'),
  ]);
});

test('a folder, a missing file and text that is not UTF-8 cannot be read', () => {
  const path = folderWith({ 'wide.yaml': Buffer.from('\uFEFFitems: {}', 'utf16le') });
  expect(() => loadBook(path())).toThrow('it is a folder');
  expect(() => loadBook(path('none.yaml'))).toThrow(UnreadableError);
  expect(() => loadBook(path('wide.yaml'))).toThrow('save it as UTF-8');
});
