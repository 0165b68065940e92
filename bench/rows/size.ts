import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Row } from '../table';

export function* bundleSize(): Iterable<Row> {
  const figure = gzippedKilobytes(readFileSync('dist/taskwright.global.js'));
  yield { work: 'The standalone script, minified and gzipped', unit: 'kB', figure };
  const lean = bundleOf('createSimulation, defineBook', 'lean');
  yield {
    work: 'A bundle of the lean createSimulation and defineBook',
    unit: 'kB',
    figure: lean,
    target: { most: 65 },
  };
  for (const name of ['createBoard', 'planTask', 'applyPatches'])
    yield { work: `A bundle of ${name} alone`, unit: 'kB', figure: bundleOf(name, 'index') };
}

function bundleOf(names: string, entry: string): number {
  const stdin = { contents: `export { ${names} } from './dist/${entry}.js';`, resolveDir: '.' };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  });
  return gzippedKilobytes(outputFiles[0].contents);
}

function gzippedKilobytes(script: Uint8Array): number {
  return gzipSync(script, { level: 9 }).length / 1000;
}
