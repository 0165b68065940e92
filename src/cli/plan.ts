import { openScenario } from '../files';
import type { PlanResult } from '../model/views';
import type { PlanOptions, Simulation } from '../simulation/api';
import { formatPlan } from '../testing/format-plan';
import { formatReason } from '../testing/format-reason';
import { formatClock, printable } from '../testing/format-text';
import { formatTrace } from '../testing/format-trace';
import { start } from '../testing/play';
import { runScenario } from '../testing/run-scenario';
import type { Scenario, ScriptCommands } from '../testing/scenario';
import { inTimeOrder } from '../testing/script';
import { findName } from './find-name';
import { EXIT, type ExitStatus, type Invocation } from './invocation';
import { located } from './located';
import { indent } from './wording';

type Show = (heading: string, result: PlanResult) => void;

function describe(heading: string, result: PlanResult): string {
  return [
    printable(`${heading}${result.ok ? '' : ' has no plan'}:`),
    indent(result.ok ? formatPlan(result.plan) : formatReason(result.reason)),
    ...(result.trace ? [indent(`Search:\n${indent(formatTrace(result.trace))}`)] : []),
  ].join('\n');
}

/** Runs the script once, as far as the last of these jobs, and plans each of them just before it is posted. */
function planScripted(
  scenario: Scenario,
  ids: ReadonlySet<string | undefined>,
  options: PlanOptions,
  show: Show,
): void {
  const timed = inTimeOrder(scenario);
  const last = timed.filter(({ entry }) => ids.has(entry.post?.id)).at(-1);
  if (!last) return;
  // The entries after it are emptied and not taken out, so that any mistake is still reported at the right line.
  const later = new Set(timed.slice(timed.indexOf(last) + 1).map(({ index }) => index));
  const script = scenario.script?.map((entry, index) => (later.has(index) ? { when: entry.when } : entry));

  function onCommand({ post }: Partial<ScriptCommands>, simulation: Simulation): void {
    if (!post || !ids.has(post.id)) return;
    show(`Job ${post.id}, posted at ${formatClock(simulation.time)}`, simulation.plan(post, options));
  }
  runScenario({ ...scenario, script, until: last.time }, { onCommand });
}

export function plan({ operands: [file], flags, terminal, loading }: Invocation): ExitStatus {
  const opened = openScenario(file, loading);
  const { scenario } = opened;
  const simulation = located(opened, () => start(scenario));
  const posted = simulation.jobs().flatMap(({ id, origin }) => (origin === 'posted' ? id : []));
  const all = [...posted, ...(scenario.script ?? []).flatMap(({ post }) => post?.id ?? [])];
  const ids = new Set(flags.job === undefined ? all : [findName('job', flags.job, all)]);
  if (ids.size === 0) throw new Error(`${file} has no jobs to plan`);

  const options = { trace: flags.trace };
  let shown = 0;
  const show: Show = (heading, result) => terminal.print(`${shown++ > 0 ? '\n' : ''}${describe(heading, result)}`);
  for (const id of posted) if (ids.has(id)) show(`Job ${id}`, simulation.explain(id, options));
  located(opened, () => planScripted(scenario, ids, options, show));
  return EXIT.fine;
}
