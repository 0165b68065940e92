import { readDuration } from '../book';
import { createSimulation } from '../index';
import type { Hooks } from '../model/hooks';
import { InputError } from '../model/input-error';
import type { Result } from '../model/status';
import type { Simulation } from '../simulation/api';
import type { Scenario, ScriptCommands, ScriptEntry } from './scenario';

/** Whatever is due this near a script time is left for the simulation to place. */
const NEAR = 1e-3;

export function start({ script, until, expect, ...setup }: Scenario, hooks?: Hooks): Simulation {
  return createSimulation({ ...setup, ...hooks });
}

function isObeyed(simulation: Simulation, command: keyof ScriptCommands, argument: unknown): boolean {
  try {
    return (simulation[command](argument as never) as Result | undefined)?.ok !== false;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function* approach(simulation: Simulation, time: number): Generator<undefined> {
  for (let due = simulation.nextDue; due !== undefined && due < time - NEAR; due = simulation.nextDue) {
    simulation.run(due);
    yield;
  }
}

/**
 * Plays a scenario step by step. It pauses with `undefined` once agents have reacted to a moment, and with each
 * command just before giving it. Commands that are turned down join `refused`, and the run goes on.
 */
export function* play(
  simulation: Simulation,
  { script = [], until }: Scenario,
  refused = new Set<ScriptEntry>(),
): Generator<ScriptEntry | undefined> {
  const end = until === undefined ? Infinity : readDuration(until, ['until']);
  const timed = script.map((entry) => ({ entry, time: readDuration(entry.when, ['script', 'when']) }));
  for (const { entry, time } of timed.filter(({ time }) => time <= end).sort((a, b) => a.time - b.time)) {
    yield* approach(simulation, time);
    simulation.runUpTo(time);
    yield entry;
    const { when, expect, ...commands } = entry;
    for (const [command, argument] of Object.entries(commands)) {
      if (!isObeyed(simulation, command as keyof ScriptCommands, argument)) refused.add(entry);
    }
  }
  yield* approach(simulation, end);
  if (end < Infinity) simulation.run(end);
  yield;
}

/** Leaves out the commands that the simulation would turn down, such as cancelling a job that is over by then. */
export function withoutRefusals(scenario: Scenario, hooks?: Hooks): Scenario {
  const { script = [] } = scenario;
  if (script.length === 0) return scenario;
  const refused = new Set<ScriptEntry>();
  const until = Math.max(0, ...script.map(({ when }) => readDuration(when, ['script', 'when'])));
  try {
    for (const _ of play(start(scenario, hooks), { ...scenario, until }, refused));
  } catch {
    // A crash is for whoever runs the scenario to find.
  }
  return refused.size > 0 ? { ...scenario, script: script.filter((entry) => !refused.has(entry)) } : scenario;
}
