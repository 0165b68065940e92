import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { findCycles } from '../src/book/cycles';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** The files that this one loads. Imports of types alone are gone by then. */
function loadedBy(path) {
  const options = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext, verbatimModuleSyntax: true };
  return ts
    .preProcessFile(ts.transpile(readFileSync(path, 'utf8'), options))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(path), fileName))
    .map((base) => (existsSync(`${base}.ts`) ? `${base}.ts` : join(base, 'index.ts')));
}

// Steps, outcomes and features are built as they load, so in a cycle one of them would read an undefined import.
test('the source loads in no cycle', () => {
  const paths = readdirSync(SOURCE, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(SOURCE, name));
  const graph = new Map(paths.map((path) => [path, loadedBy(path).filter((each) => paths.includes(each))]));
  expect([...findCycles(graph)].map((cycle) => cycle.map((path) => relative(SOURCE, path)))).toEqual([]);
});
