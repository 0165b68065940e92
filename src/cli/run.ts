import { readDuration } from '../book';
import { openScenario } from '../files';
import type { Simulation } from '../simulation/api';
import { formatFailure } from '../testing/format-failure';
import { runScenario } from '../testing/run-scenario';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { located } from './located';
import { progressOf } from './progress';
import { formatSummary } from './summary';
import { printTimeline } from './timeline';
import { count, formatJson, indent } from './wording';

export async function run({ operands: [file], flags, terminal, loading }: Invocation): Promise<ExitStatus> {
  const stop = flags.until === undefined ? undefined : readDuration(flags.until, ['--until']);
  const opened = openScenario(file, loading);
  const scenario = { ...opened.scenario, until: stop ?? opened.scenario.until };
  const showsTimeline = !flags.json && !flags.summary;
  const replay = flags.html === undefined ? undefined : { out: flags.html, ...(await import('./replay')) };
  let writePage: (() => void) | undefined;

  function onStart(simulation: Simulation): void {
    writePage = replay?.startReplay(simulation, file, replay.out);
    if (showsTimeline) printTimeline(simulation, terminal, scenario.until === undefined);
  }

  const onProgress = progressOf(file, terminal);
  const { report, failures } = located(opened, () => runScenario(scenario, { onStart, onProgress }));
  writePage?.();
  if (flags.json) {
    terminal.print(formatJson(report));
    return EXIT.fine;
  }
  terminal.print(`${showsTimeline ? '\n' : ''}${formatSummary(report)}`);
  if (stop === undefined && failures.length > 0) {
    terminal.print(`${count(failures.length, 'expectation')} not met:`);
    for (const failure of failures) terminal.print(indent(formatFailure(failure)));
  }
  return EXIT.fine;
}
