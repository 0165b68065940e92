import type { OpenedScenario } from '../files';
import { isRecord } from '../files/data';
import { formatPlace } from '../files/file-error';
import { formatFailure } from '../testing/format-failure';
import { formatReason } from '../testing/format-reason';
import { printable } from '../testing/format-text';
import { runScenario, type ScenarioRun } from '../testing/run-scenario';
import type { Scenario } from '../testing/scenario';
import { type FoundFile, findFiles, SCENARIO_KEYS } from './find-files';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { located } from './located';
import { progressOf } from './progress';
import { messageOf } from './report-error';
import type { Terminal } from './terminal';
import { indent } from './wording';

const LABELS = { passed: 'ok', failed: 'FAIL', unusable: 'ERROR', skipped: 'skip' } as const;

interface Verdict {
  readonly result: keyof typeof LABELS;
  readonly details?: readonly string[];
}

function assertsSomething(expected: unknown): boolean {
  return isRecord(expected) ? Object.values(expected).some(assertsSomething) : expected !== undefined;
}

function hasExpectations({ expect, script = [] }: Scenario): boolean {
  return assertsSomething(expect) || script.some((entry) => assertsSomething(entry.expect));
}

function explain({ failures, report }: ScenarioRun, { locate }: OpenedScenario): string[] {
  return failures.flatMap((failure) => {
    const { source, path, when } = failure;
    const place = formatPlace(locate({ path: [...source, ...path], message: '' }));
    const isStatus = when === undefined && path[0] === 'jobs' && path[2] === 'status';
    const reason = isStatus && report.jobs[path[1]].reason;
    return [`${printable(place)}: ${formatFailure(failure)}`, ...(reason ? [indent(formatReason(reason))] : [])];
  });
}

function judge({ path, named, open }: FoundFile, terminal: Terminal): Verdict {
  try {
    const opened = open();
    const { scenario } = opened;
    if (!hasExpectations(scenario)) {
      const isBook = SCENARIO_KEYS.every((key) => scenario[key] === undefined);
      return { result: named && !isBook ? 'failed' : 'skipped', details: ['it expects nothing; give it an "expect"'] };
    }
    const run = located(opened, () => runScenario(scenario, { onProgress: progressOf(path, terminal) }));
    return { result: run.failures.length > 0 ? 'failed' : 'passed', details: explain(run, opened) };
  } catch (error) {
    return { result: 'unusable', details: [messageOf(error)] };
  }
}

export function test(invocation: Invocation): ExitStatus {
  const { terminal, operands } = invocation;
  const tally = { passed: 0, failed: 0, unusable: 0, skipped: 0 };
  for (const file of findFiles(invocation, SCENARIO_KEYS)) {
    const { result, details = [] } = judge(file, terminal);
    tally[result]++;
    terminal.print(printable(`${LABELS[result].padEnd(5)} ${file.path}`));
    for (const detail of details) (result === 'unusable' ? terminal.printError : terminal.print)(indent(detail));
  }
  if (tally.passed + tally.failed + tally.unusable === 0) {
    throw new Error(`nothing to test: no scenario in ${operands.join(', ')} has an "expect"`);
  }
  const counts = Object.entries(tally).filter(([result, files]) => files > 0 || result === 'passed');
  terminal.print(counts.map(([result, files]) => `${files} ${result}`).join(', '));
  if (tally.unusable > 0) return EXIT.unusable;
  return tally.failed > 0 ? EXIT.failed : EXIT.fine;
}
