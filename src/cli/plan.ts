import { readDuration } from '../book';
import { openScenario } from '../files';
import { createSimulation } from '../index';
import type { PlanResult } from '../model/views';
import type { PlanOptions } from '../simulation/api';
import { formatPlan } from '../testing/format-plan';
import { formatReason } from '../testing/format-reason';
import { formatClock, printable } from '../testing/format-text';
import { formatTrace } from '../testing/format-trace';
import { runScenario } from '../testing/run-scenario';
import type { Scenario } from '../testing/scenario';
import { findName } from './find-name';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { located } from './located';
import { indent } from './wording';

function describe(heading: string, result: PlanResult): string {
  return [
    printable(`${heading}${result.ok ? '' : ' has no plan'}:`),
    indent(result.ok ? formatPlan(result.plan) : formatReason(result.reason)),
    ...(result.trace ? [indent(`Search:\n${indent(formatTrace(result.trace))}`)] : []),
  ].join('\n');
}

/** Plans a job that the script posts, in the world as it stands by then. */
function describeScripted(scenario: Scenario, id: string, options: PlanOptions): string {
  const script = scenario.script ?? [];
  const index = script.findIndex(({ post }) => post?.id === id);
  const { when, post = {} } = script[index];
  const until = readDuration(when, ['script', index, 'when']);
  // Entries keep their places, so that any mistake is still reported at the right line.
  const before = script.map((entry, other) =>
    other >= index && readDuration(entry.when, []) === until ? { when } : entry,
  );
  const { simulation } = runScenario({ ...scenario, script: before, until });
  return describe(`Job ${id}, posted at ${formatClock(until)}`, simulation.plan(post, options));
}

export function plan({ operands: [file], flags, terminal, loading }: Invocation): ExitStatus {
  const opened = openScenario(file, loading);
  const { script = [], until, expect, ...setup } = opened.scenario;
  const simulation = located(opened, () => createSimulation(setup));
  const posted = new Set(simulation.jobs().flatMap(({ id, origin }) => (origin === 'posted' ? [id] : [])));
  const all = [...posted, ...script.flatMap(({ post }) => post?.id ?? [])];
  const ids = flags.job === undefined ? all : [findName('job', flags.job, all)];
  if (ids.length === 0) throw new Error(`${file} has no jobs to plan`);

  const options = { trace: flags.trace };
  for (const [index, id] of ids.entries()) {
    const text = posted.has(id)
      ? describe(`Job ${id}`, simulation.explain(id, options))
      : located(opened, () => describeScripted(opened.scenario, id, options));
    terminal.print(index === 0 ? text : `\n${text}`);
  }
  return EXIT.fine;
}
