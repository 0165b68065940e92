import { createSimulation } from '../index';
import type { Hooks } from '../model/hooks';
import { InputError } from '../model/input-error';
import type { Simulation } from '../simulation/api';
import type { Scenario, ScriptEntry } from './scenario';
import { approach, commandsOf, inTimeOrder, lastScriptTime, obey, stopTime } from './script';

export function start(scenario: Scenario, hooks?: Hooks): Simulation {
  return createSimulation({ ...scenario, ...hooks });
}

/**
 * Plays a scenario step by step. It pauses with `undefined` once agents have reacted to a moment, and with each
 * entry just before giving its commands. Entries that are turned down join `refused`, and the run goes on.
 */
export function* play(
  simulation: Simulation,
  scenario: Scenario,
  refused = new Set<ScriptEntry>(),
): Generator<ScriptEntry | undefined> {
  const end = stopTime(scenario);
  for (const timed of inTimeOrder(scenario).filter(({ time }) => time <= end)) {
    yield* approach(simulation, timed.time);
    simulation.runUpTo(timed.time);
    yield timed.entry;
    for (const command of commandsOf(timed.entry)) {
      try {
        if (command !== 'expect') obey(simulation, timed, command);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refused.add(timed.entry);
      }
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
  const until = lastScriptTime(scenario);
  try {
    for (const _ of play(start(scenario, hooks), { ...scenario, until }, refused));
  } catch {
    // A crash is for whoever runs the scenario to find.
  }
  return refused.size > 0 ? { ...scenario, script: script.filter((entry) => !refused.has(entry)) } : scenario;
}
