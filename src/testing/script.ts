import { formatDuration, nearest, readDuration } from '../book';
import { commandSchemas } from '../book/shape';
import { InputError, type Path, reject } from '../model/input-error';
import type { Result } from '../model/status';
import type { Simulation } from '../simulation/api';
import type { Scenario, ScriptCommands, ScriptEntry } from './scenario';

/** Whatever is due this near a script time is left for the simulation to place. */
const NEAR = 1e-3;

export interface TimedEntry {
  readonly entry: ScriptEntry;
  /** Its place in the script as written. */
  readonly index: number;
  readonly time: number;
}

/** Entries for one moment keep the order in which they were written. */
export function inTimeOrder({ script = [] }: Scenario): TimedEntry[] {
  return script
    .map((entry, index) => ({ entry, index, time: readDuration(entry.when, ['script', index, 'when']) }))
    .sort((a, b) => a.time - b.time);
}

export function lastScriptTime(scenario: Scenario): number {
  return inTimeOrder(scenario).at(-1)?.time ?? 0;
}

export function stopTime({ until }: Scenario): number {
  return until === undefined ? Infinity : readDuration(until, ['until']);
}

export function commandsOf(entry: ScriptEntry): (keyof ScriptCommands | 'expect')[] {
  return Object.keys(entry).filter((key) => key !== 'when') as (keyof ScriptCommands | 'expect')[];
}

/** Runs to just short of a time, and pauses after each moment at which something was due. */
export function* approach(simulation: Simulation, time: number): Generator<undefined> {
  for (let due = simulation.nextDue; due !== undefined && due < time - NEAR; due = simulation.nextDue) {
    simulation.run(due);
    yield;
  }
}

/** Gives one of an entry's commands. If it is malformed or refused, throws an `InputError` at its place in the script. */
export function obey(simulation: Simulation, { entry, index }: TimedEntry, command: keyof ScriptCommands): void {
  const path: Path = ['script', index, command];
  if (!Object.hasOwn(commandSchemas, command)) {
    reject(path, `unknown command "${command}"${nearest(command, Object.keys(commandSchemas))}`);
  }
  let answer: Result | undefined;
  try {
    answer = simulation[command](entry[command] as never) as Result | undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.mistakes.map((mistake) => ({ ...mistake, path: [...path, ...mistake.path] })));
  }
  if (answer?.ok === false) reject(path, `refused at ${formatDuration(simulation.time)}: ${answer.error.message}`);
}
