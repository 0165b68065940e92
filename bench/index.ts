import { spawnSync } from 'node:child_process';
import { cpus, totalmem, type } from 'node:os';
import { buildSync } from 'esbuild';
import { BENCHMARKS } from './rows/index';
import { HEADING } from './table';

// `npm run bench` runs every benchmark. `npm run bench -- wall colony-1000` runs those with such a name or prefix.

const CHILD = 'node_modules/.cache/taskwright-bench/child.mjs';

function namesMatching(word: string): string[] {
  const names = Object.keys(BENCHMARKS);
  const matching = names.filter((name) => `${name}-`.startsWith(`${word}-`));
  if (matching.length > 0) return matching;
  console.error(`There is no benchmark "${word}". Choose from: ${names.join(', ')}.`);
  return process.exit(2);
}

const words = process.argv.slice(2);
const chosen = new Set(words.length > 0 ? words.flatMap(namesMatching) : Object.keys(BENCHMARKS));

// tsx wraps every closure to keep its name, which would slow the yardsticks. The children run a plain bundle.
buildSync({
  entryPoints: ['bench/child.ts'],
  outfile: CHILD,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, ${memory} GiB, ${type()}, Node ${process.versions.node}`);
console.log(`Timings are medians of runs taken in turn. Ratio is Taskwright's figure over the other.\n\n${HEADING}`);
for (const name of chosen) {
  if (spawnSync(process.execPath, ['--expose-gc', CHILD, name], { stdio: 'inherit' }).status === 0) continue;
  console.error(`The benchmark "${name}" did not finish.`);
  process.exitCode = 1;
}
