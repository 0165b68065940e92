import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { parse as parseJsonc } from 'jsonc-parser';
import type * as Files from 'taskwright/files';
import { parse as parseYaml, stringify } from 'yaml';
import { confirm, medians, timed } from '../measure';
import type { Row } from '../table';
import { colony, wallBook } from '../workloads/colony';

const files: typeof Files = await import(pathToFileURL('dist/files.js').href);

/** Loading is parsing, then tidying what was typed, compiling the book and checking the world against it. */
function* loading(): Iterable<Row> {
  const scenario = { ...wallBook, ...colony(1000) };
  const json = JSON.stringify(scenario);
  const yaml = stringify(scenario, { aliasDuplicateObjects: false });
  const races = [
    { format: 'json', text: json, rounds: 15, parser: 'JSON.parse', parse: JSON.parse },
    { format: 'json', text: json, rounds: 15, parser: 'jsonc-parser', parse: parseJsonc },
    { format: 'yaml', text: yaml, rounds: 5, parser: 'yaml', parse: parseYaml },
  ] as const;
  for (const { format, text, rounds, parser, parse } of races) {
    const load = (): Files.Scenario => files.parseScenario(text, { format });
    confirm('the count of jobs loaded', load().jobs?.length, scenario.jobs?.length);
    const [figure, bare] = medians(
      rounds,
      () => timed(load).milliseconds,
      () => timed(() => parse(text)).milliseconds,
    );
    const work = `Load 1,000 agents from ${(text.length / 1e6).toFixed(1)} MB of ${format.toUpperCase()}`;
    yield { work, unit: 'ms', figure, against: [parser, bare] };
  }
}

function* startUp(): Iterable<Row> {
  const launch = (args: string[]): number => timed(() => execFileSync(process.execPath, args)).milliseconds;
  const commands = ['--version', 'check examples/wall.yaml', 'run examples/wall.yaml'];
  const [bare, ...figures] = medians(
    15,
    () => launch(['--eval', '']),
    ...commands.map((command) => () => launch(['dist/cli.js', ...command.split(' ')])),
  );
  for (const [index, command] of commands.entries()) {
    yield { work: `taskwright ${command}`, unit: 'ms', figure: figures[index], against: ['node, doing nothing', bare] };
  }
}

export function* edges(): Iterable<Row> {
  yield* loading();
  yield* startUp();
}
