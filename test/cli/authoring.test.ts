import { existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../files/folder';
import { startCommand, taskwright } from './run-command';

const WOODLAND = 'test/scenarios/books/woodland.yaml';

describe('check', () => {
  test('passes the example', async () => {
    expect(await taskwright('check', 'examples/wall.yaml')).toEqual({
      status: 0,
      out: 'No mistakes in 1 file.\n',
      err: '',
    });
  });

  test("reports a book's mistake once, however many scenarios include it", async () => {
    const scenario = 'include: [book.yaml]\njobs: []';
    const path = folderWith({
      'book.yaml': 'items: { a: { wieght: 1 } }',
      'a.yaml': scenario,
      'tsconfig.json': '{ "include": ["src"] }',
    });
    const { status, out } = await taskwright('check', path());
    expect(status).toBe(1);
    expect(out).toContain(`${path('book.yaml')}:1:15: unknown field "wieght"; did you mean "weight"?`);
    expect(out).toContain('1 mistake in 2 files.');
  });

  test('finds a modifier that a task waits for ever to lose', async () => {
    const path = folderWith({
      'a.yaml': readFileSync('examples/wall.yaml', 'utf8').replace('{ lasts: 2 hours }', '{}'),
    });
    expect(await taskwright('check', path('a.yaml'))).toMatchObject({
      status: 1,
      out: expect.stringMatching(/a\.yaml:\d+:9: .*wet/),
    });
  });

  test('warns of an item with no source, unless the script brings it, and fails on that only if strict', async () => {
    const scenario = `items: { board: {} }
tasks: { saw: { steps: [{ has: board }, { work: 1 }] } }
world: { agents: [{ at: [0, 0] }] }
jobs: [{ task: saw }]\n`;
    const script = 'script: [{ when: 5, add: { stacks: [{ item: board, at: [0, 0] }] } }]';
    const path = folderWith({ 'a.yaml': scenario, 'b.yaml': scenario + script });
    expect(await taskwright('check', path('a.yaml'))).toMatchObject({
      status: 0,
      out: expect.stringMatching(/:2:25: warning: .*board/),
    });
    expect((await taskwright('check', '--strict', path('a.yaml'))).status).toBe(1);
    expect((await taskwright('check', '--strict', path('b.yaml'))).status).toBe(0);
  });

  test('checks again when a file is edited behind symbolic links', async () => {
    const path = folderWith({ 'real/book.yaml': 'items: {}', 'links/keep': '', 'game/keep': '' });
    symlinkSync('../real/book.yaml', path('links/book.yaml'));
    symlinkSync(path('links/book.yaml'), path('game/book.yaml'));
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const { output, status } = startCommand(['check', path('game/book.yaml'), '--watch'], { signal: stop.signal });
    await vi.waitFor(() => expect(output.out).toContain('No mistakes'), 20_000);
    writeFileSync(path('real/book.yaml'), 'itmes: {}');
    await vi.waitFor(() => expect(output.out).toContain('"itmes"'), 20_000);
    stop.abort();
    expect(await status).toBe(1);
  });

  test('checks again when an included file is replaced', async () => {
    const path = folderWith({ 'main.yaml': 'include: [parts/book.yaml]', 'parts/book.yaml': 'items: {}' });
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const { output, status } = startCommand(['check', path('main.yaml'), '--watch'], { signal: stop.signal });
    await vi.waitFor(() => expect(output.out).toContain('No mistakes'), 20_000);
    writeFileSync(path('parts/new'), 'itmes: {}');
    renameSync(path('parts/new'), path('parts/book.yaml'));
    await vi.waitFor(() => expect(output.out).toContain('"itmes"'), 20_000);
    stop.abort();
    expect(await status).toBe(1);
  });
});

describe('init', () => {
  test('writes a project that has no mistakes and passes its test', async () => {
    const game = folderWith()('game');
    expect((await taskwright('init', game)).status).toBe(0);
    expect(await taskwright('check', '--strict', game)).toMatchObject({ status: 0, out: 'No mistakes in 2 files.\n' });
    expect(await taskwright('test', game)).toMatchObject({ status: 0, out: expect.stringContaining('1 passed') });
  });

  test('writes nothing if one of its files exists', async () => {
    const path = folderWith({ 'scenarios/shelf.yaml': 'mine' });
    expect(await taskwright('init', path())).toMatchObject({
      status: 2,
      err: expect.stringContaining('exists already'),
    });
    expect([existsSync(path('book.yaml')), readFileSync(path('scenarios/shelf.yaml'), 'utf8')]).toEqual([
      false,
      'mine',
    ]);
  });
});

describe('graph', () => {
  /** The edges, with each id replaced by its label. */
  function edgesOf(mermaid) {
    const labels = new Map(Array.from(mermaid.matchAll(/^ {2}(n\d+)[[({]+"(.*)"/gm), ([, id, label]) => [id, label]));
    const edges = mermaid.matchAll(/^ {2}(n\d+) -\.?->(?:\|"(.*)"\|)? (n\d+)$/gm);
    return Array.from(edges, ([, from, label, to]) => `${labels.get(from)} (${label}) ${labels.get(to)}`);
  }

  test("draws a task's tree", async () => {
    const { out } = await taskwright('graph', 'examples/wall.yaml', 'Build-Wall');
    expect(edgesOf(out)).toEqual(
      expect.arrayContaining([
        'build-wall (2) cover-wall',
        'build-wall (then) build wall',
        'finish-wall (3) has 50 nails',
      ]),
    );
  });

  test("draws an item's supply chain down to raw materials", async () => {
    expect(edgesOf((await taskwright('graph', WOODLAND, 'board')).out)).toEqual([
      'saw-boards (3) board',
      'sawbench (facility) saw-boards',
      'log (1) saw-boards',
      'harvest tree (1) log',
      'axe (tool) harvest tree',
      'knap-axe (1) axe',
      'stone (2) knap-axe',
      'harvest rock (1) stone',
    ]);
  });

  test('draws one chain by its counts, if given a quantity', async () => {
    expect(edgesOf((await taskwright('graph', WOODLAND, 'board', '3000')).out)).toEqual([
      'axe (tool) harvest tree, 1000 times',
      'harvest tree, 1000 times (1000) log',
      'log (1000) saw-boards, 1000 times',
      'saw-boards, 1000 times (3000) board',
    ]);
  });

  test('draws only the best chain where every way would not fit a page', async () => {
    const ways = Array.from({ length: 60 }, (_, way) => `way${way}`);
    const recipe = (has, work) => ({ auto: true, steps: [{ has }, { work }], outcomes: [{ produce: 'rope' }] });
    const book = {
      items: Object.fromEntries(['rope', ...ways].map((name) => [name, {}])),
      tasks: Object.fromEntries(ways.map((name, way) => [`from-${name}`, recipe(name, 100 - way)])),
    };
    const { out } = await taskwright('graph', folderWith({ 'a.json': JSON.stringify(book) })('a.json'), 'rope');
    expect(edgesOf(out)).toEqual(['way59 (1) from-way59, once', 'from-way59, once (1) rope']);
  });

  test('draws recursion as a loop, and names as text', async () => {
    const name = '"]; <b>`x`\n#';
    const tasks = { [name]: { steps: [{ oneOf: [{ work: 1 }, { do: name }] }] } };
    const { out } = await taskwright('graph', folderWith({ 'a.json': JSON.stringify({ tasks }) })('a.json'));
    expect(edgesOf(out)).toContain('first of (method 2) #34;#93;#59; #60;b#62;#96;x#96;#92;u000a#35;');
  });
});

describe('bill', () => {
  test('lists what a task takes from nothing', async () => {
    const { out } = await taskwright('bill', WOODLAND, 'build-shelf', '3');
    expect(out).toMatch(/Materials +4 log\n +Tools +1 axe\n +Facilities +sawbench\n +Work +1m 30s/);
  });

  test('gives JSON if asked', async () => {
    const { out } = await taskwright('bill', WOODLAND, 'BOARD', '4', '--json');
    expect(JSON.parse(out)).toMatchObject({ materials: { log: 2 }, leftovers: { board: 2 } });
  });

  test.each([
    [['bord'], 'did you mean "board"?'],
    [['board', '1.5'], 'expected a whole number'],
  ])('refuses %j', async (rest, message) => {
    expect(await taskwright('bill', WOODLAND, ...rest)).toMatchObject({
      status: 2,
      err: expect.stringContaining(message),
    });
  });
});
