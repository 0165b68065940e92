import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const EDGES = ['cli', 'inspector', 'testing', 'files'];
const LAYERS = [
  ['cli'],
  ['inspector', 'testing', 'files'],
  ['index.ts', 'index', 'create.ts', 'create', 'lean'],
  ...['features', 'simulation', 'book', 'scheduler', 'planner', 'agents', 'tasks', 'outcomes', 'world', 'model'].map(
    (name) => [name],
  ),
];
const CORE_PACKAGES = ['immer', 'pure-rand', 'fastest-levenshtein', 'yalps'];
const ENGINE_DEPENDENT =
  /\bMath\.(hypot|pow|exp\w*|log\w*|cbrt|a?(sin|cos|tan)\w*|random)\b|\.(localeCompare|toLocale\w+)\(|\bIntl\.|\bDate\.now\b|\bnew Date\b/;

const folderOf = (path) => relative(SOURCE, path).split(sep)[0] || 'index';
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

const files = readdirSync(SOURCE, { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => {
    const path = join(SOURCE, name);
    const text = readFileSync(path, 'utf8');
    return { name, path, text, imports: ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName) };
  });
const core = files.filter(({ path }) => !EDGES.includes(folderOf(path)));

function importsWhere(among, isWrong) {
  return among.flatMap((file) =>
    file.imports.filter((target) => isWrong(file, target)).map((target) => `${file.name} imports ${target}`),
  );
}

test('every source file belongs to a layer', () => {
  expect(files.filter(({ path }) => layerOf(path) < 0).map(({ name }) => name)).toEqual([]);
});

test('imports only point down the layers', () => {
  const isSource = (target) => target.startsWith('.') && !target.endsWith('/package.json');
  const pointsUp = ({ path }, target) => isSource(target) && layerOf(join(dirname(path), target)) < layerOf(path);
  expect(importsWhere(files, pointsUp)).toEqual([]);
});

test('the core imports only packages that run in any engine', () => {
  const isForeign = (_, target) => !target.startsWith('.') && !CORE_PACKAGES.includes(target.split('/')[0]);
  expect(importsWhere(core, isForeign)).toEqual([]);
});

test('the core compiles with neither Node nor DOM types', () => {
  const { options } = ts.convertCompilerOptionsFromJson(
    { target: 'ES2022', lib: ['ES2022'], types: [], module: 'ESNext', moduleResolution: 'Bundler', strict: true },
    SOURCE,
  );
  const program = ts.createProgram(
    core.map(({ path }) => path),
    options,
  );
  const errors = core.flatMap(({ name, path }) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(path))
      .map(({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  );
  expect(errors).toEqual([]);
});

test('the core uses nothing whose result differs between engines or runs', () => {
  const uses = core.flatMap(({ name, text }) => {
    const code = ts.transpile(text, { target: ts.ScriptTarget.ES2022, removeComments: true });
    const found = ENGINE_DEPENDENT.exec(code);
    return found ? [`${name} uses ${found[0]}`] : [];
  });
  expect(uses).toEqual([]);
});
