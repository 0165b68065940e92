import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Row } from '../table';

export function* bundleSize(): Iterable<Row> {
  const script = readFileSync('dist/taskwright.global.js');
  const figure = gzipSync(script, { level: 9 }).length / 1000;
  yield { work: 'The standalone script, minified and gzipped', unit: 'kB', figure, target: { most: 45 } };
}
