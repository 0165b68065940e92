import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Row } from '../table';

export function* bundleSize(): Iterable<Row> {
  const figure = gzippedKilobytes(readFileSync('dist/taskwright.global.js'));
  yield { work: 'The standalone script, minified and gzipped', unit: 'kB', figure, target: { most: 45 } };
  for (const name of ['createBoard', 'planTask', 'applyPatches']) {
    const stdin = { contents: `export { ${name} } from './dist/index.js';`, resolveDir: '.' };
    const [bundle] = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
      logLevel: 'error',
    }).outputFiles;
    yield { work: `A bundle of ${name} alone`, unit: 'kB', figure: gzippedKilobytes(bundle.contents) };
  }
}

function gzippedKilobytes(script: Uint8Array): number {
  return gzipSync(script, { level: 9 }).length / 1000;
}
