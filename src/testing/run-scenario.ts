import { formatDuration, nearest, readDuration } from '../book';
import { commandSchemas } from '../book/shape';
import { createSimulation } from '../index';
import type { Hooks } from '../model/hooks';
import { InputError, type Path, reject } from '../model/input-error';
import type { Result } from '../model/status';
import type { Report } from '../model/views';
import type { Simulation } from '../simulation/api';
import { type Expected, type Mismatch, matchReport } from './match-report';
import type { Scenario, ScriptCommands, ScriptEntry } from './scenario';

export interface RunOptions extends Hooks {
  /** Called before time starts: the place to attach listeners. */
  onStart?(simulation: Simulation): void;
  /** Called whenever a job changes status. */
  onProgress?(progress: { readonly time: number; readonly complete: number }): void;
  /** The most separate moments, at which something is due, that a run to a set time may take. */
  readonly momentLimit?: number;
}

export interface Failure extends Mismatch {
  /** The script time, or undefined for the closing `expect`. */
  readonly when: number | undefined;
  /** The keys that lead to that `expect` in the scenario. */
  readonly source: Path;
}

export interface ScenarioRun {
  readonly simulation: Simulation;
  readonly report: Report;
  readonly failures: Failure[];
}

const MOMENT_LIMIT = 10_000_000;
/** Whatever is due this near a script time is left for the simulation to place. */
const NEAR = 1e-3;

interface TimedEntry {
  readonly entry: ScriptEntry;
  readonly index: number;
}

function byMoment(script: readonly ScriptEntry[]): [number, TimedEntry[]][] {
  const moments = new Map<number, TimedEntry[]>();
  for (const [index, entry] of script.entries()) {
    const when = readDuration(entry.when, ['script', index, 'when']);
    const entries = moments.get(when) ?? [];
    entries.push({ entry, index });
    moments.set(when, entries);
  }
  return [...moments].sort(([a], [b]) => a - b);
}

function commandsOf(entry: ScriptEntry): (keyof ScriptCommands | 'expect')[] {
  return Object.keys(entry).filter((key) => key !== 'when') as (keyof ScriptCommands | 'expect')[];
}

function obey(simulation: Simulation, command: keyof ScriptCommands, argument: unknown, path: Path): void {
  if (!Object.hasOwn(commandSchemas, command)) {
    reject(path, `unknown command "${command}"${nearest(command, Object.keys(commandSchemas))}`);
  }
  let result: unknown;
  try {
    result = simulation[command](argument as never);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.mistakes.map((mistake) => ({ ...mistake, path: [...path, ...mistake.path] })));
  }
  const answer = result as Result | undefined;
  if (answer?.ok === false) reject(path, `refused at ${formatDuration(simulation.time)}: ${answer.error.message}`);
}

/** Returns a function that runs to just short of a time, and refuses a run that has grown too long. */
function limitedApproach(simulation: Simulation, limit: number): (time: number, path: Path) => void {
  let moments = 0;
  return (time, path) => {
    for (let due = simulation.nextDue; due !== undefined && due < time - NEAR; due = simulation.nextDue) {
      if (++moments > limit) {
        reject(path, `the run reached its limit of ${limit} busy moments at ${formatDuration(due)}; stop it sooner`);
      }
      simulation.run(due);
    }
  };
}

function settle(simulation: Simulation): void {
  try {
    simulation.run();
  } catch (error) {
    if (!(error instanceof RangeError && error.message.includes('settle'))) throw error;
    const busy = `this world never settles: it was still busy at ${formatDuration(simulation.time)}.`;
    reject(
      ['until'],
      `${busy} Needs, standing orders and respawns can go on for ever, so say when to stop with "until"`,
    );
  }
}

/** Plays a scenario's script to its end, and compares the reports with what it expects. */
export function runScenario(scenario: Scenario, options: RunOptions = {}): ScenarioRun {
  const { onStart, onProgress, momentLimit = MOMENT_LIMIT, ...hooks } = options;
  const { script = [], until, expect, ...setup } = scenario;
  const end = until === undefined ? Infinity : readDuration(until, ['until']);
  const moments = byMoment(script);
  const simulation = createSimulation({ ...setup, ...hooks });
  const approach = limitedApproach(simulation, momentLimit);
  const failures: Failure[] = [];
  const compare = (report: Report, expected: Expected, source: Path, when?: number): void => {
    for (const mismatch of matchReport(report, expected)) failures.push({ ...mismatch, when, source });
  };

  let complete = 0;
  if (onProgress)
    simulation.on('job', ({ time, to }) => onProgress({ time, complete: to === 'complete' ? ++complete : complete }));
  onStart?.(simulation);

  for (const [when, entries] of moments) {
    if (when > end) {
      // An expectation that is never looked at must not pass.
      for (const { index } of entries.filter(({ entry }) => entry.expect)) {
        failures.push({
          path: ['time'],
          expected: { min: when },
          actual: end,
          when,
          source: ['script', index, 'when'],
        });
      }
      continue;
    }
    approach(when, ['script', entries[0].index, 'when']);
    if (entries.every(({ entry }) => commandsOf(entry).every((command) => command === 'expect'))) simulation.run(when);
    else simulation.runUpTo(when);
    for (const { entry, index } of entries) {
      for (const command of commandsOf(entry)) {
        const path = ['script', index, command];
        if (command === 'expect') compare(simulation.report(), entry.expect ?? {}, path, when);
        else obey(simulation, command, entry[command], path);
      }
    }
  }

  if (until === undefined) settle(simulation);
  else {
    approach(end, ['until']);
    simulation.run(end);
  }
  const report = simulation.report();
  compare(report, expect ?? {}, ['expect']);
  return { simulation, report, failures };
}
