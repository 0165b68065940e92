import { existsSync, writeFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { openScenario } from '../files';
import { formatScenario } from '../testing/format-scenario';
import { printable } from '../testing/format-text';
import { fuzz as runFuzzer } from '../testing/fuzz';
import { formatViolation } from '../testing/invariants/watch';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { count } from './wording';

const LARGEST = 2 ** 31 - 1;
const RUNS_BETWEEN_PROGRESS = 20;

function readWhole(option: string, text: string | undefined, least: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= LARGEST) return Number(text);
  throw new Error(`--${option}: expected a whole number from ${least} to ${LARGEST}, got "${text}"`);
}

function unusedName(file: string): string {
  const stem = `${parse(file).name}-failure`;
  let path = `${stem}.yaml`;
  for (let number = 2; existsSync(path); number++) path = `${stem}-${number}.yaml`;
  return path;
}

export function fuzz({ operands: [file], flags, terminal, loading }: Invocation): ExitStatus {
  const [runs, seed] = [readWhole('runs', flags.runs, 1), readWhole('seed', flags.seed, 0)];
  const out = flags.out ?? unusedName(file);
  if (!/\.ya?ml$/i.test(out)) throw new Error(`--out: the scenario is written as YAML, so ${out} should end in .yaml`);
  function onRead(path: string): void {
    if (resolve(path) === resolve(out)) throw new Error(`--out: ${out} is one of the files being fuzzed`);
  }
  function onProgress(made: number): void {
    if (made % RUNS_BETWEEN_PROGRESS === 0) terminal.showProgress?.(printable(`${count(made, 'run')}: ${file}`));
  }

  const { scenario } = openScenario(file, { ...loading, onRead });
  const { tasks, resources } = scenario.book;
  if (tasks.size + resources.size === 0 && !scenario.world)
    throw new Error(`nothing to fuzz: ${file} has no tasks, resources or world`);
  const result = runFuzzer(scenario, { runs, seed, onProgress });
  if (result.ok) {
    terminal.print(`No invariant was broken in ${count(result.runs, 'run')} with seed ${result.seed}.`);
    return EXIT.fine;
  }
  const finding = formatViolation(result.violation);
  terminal.print(`Run ${result.runs} with seed ${result.seed} broke an invariant.\n  ${finding}`);
  writeFileSync(out, `# ${finding}\n${formatScenario(result.scenario)}`);
  terminal.print(printable(`Wrote the shrunk scenario to ${out}. "run" replays it, and "fuzz" checks it again.`));
  return EXIT.failed;
}
