import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { loadScenario } from 'taskwright/files';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FEATURES } from '../src/features/list';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));
const WALL = join(PROJECT, 'examples/wall.yaml');
const INSTALL_TIME = 600_000;

const scratch = mkdtempSync(join(tmpdir(), 'taskwright-package-'));
const source = join(scratch, 'source');
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

// Everything is built in a copy of the working tree, so that no other test sees dist/ change.
beforeAll(() => {
  const files = run(PROJECT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files)
    if (file && existsSync(join(PROJECT, file))) cpSync(join(PROJECT, file), join(source, file));
  const git = (...args) => run(source, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--no-verify', '-m', 'Snapshot');
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function pack() {
  symlinkSync(join(PROJECT, 'node_modules'), join(source, 'node_modules'), 'junction');
  return join(source, run(source, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
}

const BUILD_THE_WALL = `
  const scenario = loadScenario(${JSON.stringify(WALL)});
  const simulation = createSimulation({ book: scenario.book, world: scenario.world, jobs: scenario.jobs });
  simulation.run();
  let sharesClasses = false;
  try { runScenario({ ...scenario, until: 'never' }); } catch (error) { sharesClasses = error instanceof InputError; }
  console.log(JSON.stringify([simulation.report().elements.north.kind, runScenario(scenario).failures, sharesClasses]));`;
const IMPORTS = [
  ['createSimulation, InputError', 'taskwright'],
  ['loadScenario', 'taskwright/files'],
  ['runScenario', 'taskwright/testing'],
];

describe.each([
  ['npm pack', pack],
  ['a git URL', () => `git+${pathToFileURL(source)}`],
])('installed from %s', (name, specifier) => {
  const game = join(scratch, name.replaceAll(' ', '-'));
  const installed = (path) => join(game, 'node_modules', path);

  beforeAll(() => {
    mkdirSync(game);
    writeFileSync(join(game, 'package.json'), '{ "private": true }');
    run(game, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', specifier());
  }, INSTALL_TIME);

  test('the command builds the wall', () => {
    const report = JSON.parse(run(game, installed('.bin/taskwright'), 'run', WALL, '--json'));
    expect(report.elements.north.kind).toBe('wall');
  });

  test.each([
    ['wall.mjs', ([names, from]) => `import { ${names} } from '${from}';`],
    ['wall.cjs', ([names, from]) => `const { ${names} } = require('${from}');`],
  ])('%s builds the wall', (file, load) => {
    writeFileSync(join(game, file), IMPORTS.map(load).join('\n') + BUILD_THE_WALL);
    // Older versions of Node cannot require an ES module.
    const asOlderNode = process.features.require_module ? ['--no-experimental-require-module'] : [];
    expect(JSON.parse(run(game, 'node', ...asOlderNode, file))).toEqual(['wall', [], true]);
  });

  test('a bundle of the lean entry builds the wall, and holds only the features that it names', () => {
    const { book, world, jobs } = loadScenario(WALL);
    const bundle = (features) => {
      const contents = `import { createSimulation, defineBook, ${features} } from 'taskwright/lean';
        const { book, world, jobs } = ${JSON.stringify({ book: book.source, world, jobs })};
        const simulation = createSimulation({ features: [${features}], book: defineBook(book), world, jobs });
        simulation.run();
        globalThis.kind = simulation.report().elements.north.kind;`;
      const options = { bundle: true, minify: true, write: false, logLevel: 'error' };
      return buildSync({ ...options, stdin: { contents, resolveDir: game } }).outputFiles[0].text;
    };
    const featuresIn = (script) => FEATURES.flatMap(({ name }) => (script.includes(`{name:"${name}",`) ? name : []));
    const core = bundle('');
    expect(runInNewContext(`${core}; kind`)).toBe('wall');
    expect(featuresIn(core)).toEqual([]);
    expect(featuresIn(bundle('needs, grid'))).toEqual(['grid', 'needs']);
  });

  test('the standalone script builds the wall with nothing but the language', () => {
    const script = readFileSync(installed('taskwright/dist/taskwright.global.js'), 'utf8');
    const { book, world, jobs } = loadScenario(WALL);
    const kind = runInNewContext(`${script}
      const { book, world, jobs } = ${JSON.stringify({ book: book.source, world, jobs })};
      const simulation = Taskwright.createSimulation({ book: Taskwright.defineBook(book), world, jobs });
      simulation.run();
      simulation.report().elements.north.kind`);
    expect(kind).toBe('wall');
  });

  test('the command writes a page that needs nothing else', () => {
    run(game, installed('.bin/taskwright'), 'run', WALL, '--html', 'wall.html');
    expect(readFileSync(join(game, 'wall.html'), 'utf8')).toMatch(/<canvas|<script/);
  });

  test('the JSON Schema is shipped', () => {
    expect(run(game, 'node', '-p', "require('taskwright/schema.json').properties.items.type")).toContain('object');
  });

  test('the command is quiet when its reader stops early', () => {
    const busy = 'world: { agents: [{ at: [0, 0] }] }\norders: [{ repeat: { steps: [{ work: 1 }] } }]\nuntil: 5000';
    writeFileSync(join(game, 'busy.yaml'), busy);
    const pipeline = '(node_modules/.bin/taskwright run busy.yaml; echo "status $?" >&2) | head -n 1';
    expect(spawnSync('sh', ['-c', pipeline], { cwd: game, encoding: 'utf8' }).stderr).toBe('status 0\n');
  });

  test('the library, the file readers and the command work without fast-check', () => {
    rmSync(installed('fast-check'), { recursive: true });
    run(
      game,
      'node',
      '-e',
      "require('taskwright'); require('taskwright/files'); import('taskwright'); import('taskwright/files')",
    );
    expect(run(game, installed('.bin/taskwright'), 'test', WALL)).toContain('1 passed');
  });
});
