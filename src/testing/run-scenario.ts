import { formatDuration } from '../book';
import type { Hooks } from '../model/hooks';
import { type Path, reject } from '../model/input-error';
import type { Report } from '../model/views';
import type { Simulation } from '../simulation/api';
import { type Expected, type Mismatch, matchReport } from './match-report';
import { start } from './play';
import type { Scenario, ScriptCommands } from './scenario';
import { approach, commandsOf, inTimeOrder, obey, stopTime, type TimedEntry } from './script';

export interface RunOptions extends Hooks {
  /** Called before time starts: the place to attach listeners. */
  onStart?(simulation: Simulation): void;
  /** Called just before each of the script's commands, with one such as `{ cancel: 'wall' }`. */
  onCommand?(command: Partial<ScriptCommands>, simulation: Simulation): void;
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

function byMoment(script: readonly TimedEntry[]): TimedEntry[][] {
  const moments: TimedEntry[][] = [];
  for (const [place, timed] of script.entries()) {
    if (timed.time !== script[place - 1]?.time) moments.push([]);
    moments[moments.length - 1].push(timed);
  }
  return moments;
}

/** Returns a function that runs to just short of a time, and refuses a run that has grown too long. */
function limitedApproach(simulation: Simulation, limit: number): (time: number, path: Path) => void {
  let moments = 0;
  return (time, path) => {
    for (const _ of approach(simulation, time)) {
      if (++moments <= limit) continue;
      const reached = `the run reached its limit of ${limit} busy moments at ${formatDuration(simulation.time)}`;
      reject(path, `${reached}; stop it sooner`);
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

function compare(report: Report, expected: Expected | undefined, source: Path, when?: number): Failure[] {
  return matchReport(report, expected ?? {}).map((mismatch) => ({ ...mismatch, when, source }));
}

/** Carries out the entries for one moment, and returns the expectations among them that are not met. */
function playMoment(simulation: Simulation, entries: TimedEntry[], onCommand: RunOptions['onCommand']): Failure[] {
  const [{ time }] = entries;
  const onlyLooks = entries.every(({ entry }) => commandsOf(entry).every((command) => command === 'expect'));
  if (onlyLooks) simulation.run(time);
  else simulation.runUpTo(time);
  return entries.flatMap((timed) =>
    commandsOf(timed.entry).flatMap((command) => {
      const { entry, index } = timed;
      if (command === 'expect') return compare(simulation.report(), entry.expect, ['script', index, command], time);
      onCommand?.({ [command]: entry[command] }, simulation);
      obey(simulation, timed, command);
      return [];
    }),
  );
}

/** An expectation that is never looked at must not pass. */
function neverReached({ index, time }: TimedEntry, end: number): Failure {
  return { path: ['time'], expected: { min: time }, actual: end, when: time, source: ['script', index, 'when'] };
}

function reportProgress(simulation: Simulation, onProgress: NonNullable<RunOptions['onProgress']>): void {
  let complete = 0;
  simulation.on('job', ({ time, to }) => onProgress({ time, complete: to === 'complete' ? ++complete : complete }));
}

/** Plays a scenario's script to its end, and compares the reports with what it expects. */
export function runScenario(scenario: Scenario, options: RunOptions = {}): ScenarioRun {
  const { onStart, onCommand, onProgress, momentLimit = MOMENT_LIMIT, ...hooks } = options;
  const end = stopTime(scenario);
  const script = inTimeOrder(scenario);
  const simulation = start(scenario, hooks);
  const runShortOf = limitedApproach(simulation, momentLimit);
  if (onProgress) reportProgress(simulation, onProgress);
  onStart?.(simulation);

  const onTheWay = byMoment(script.filter(({ time }) => time <= end)).flatMap((entries) => {
    runShortOf(entries[0].time, ['script', entries[0].index, 'when']);
    return playMoment(simulation, entries, onCommand);
  });
  if (end === Infinity) settle(simulation);
  else {
    runShortOf(end, ['until']);
    simulation.run(end);
  }

  const tooLate = script.filter(({ entry, time }) => time > end && entry.expect);
  const report = simulation.report();
  const failures = [
    ...onTheWay,
    ...tooLate.map((timed) => neverReached(timed, end)),
    ...compare(report, scenario.expect, ['expect']),
  ];
  return { simulation, report, failures };
}
