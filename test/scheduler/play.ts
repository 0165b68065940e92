import { fileURLToPath } from 'node:url';
import { createSimulation, type EventType, type Hooks, type Kind, type SimulationEvent } from 'taskwright';
import { parseScenario } from 'taskwright/files';
import { formatFailure, runScenario } from 'taskwright/testing';
import { expect } from 'vitest';
import { parse, stringify } from 'yaml';

type Options = Hooks & { kinds?: Kind[] };

const FILE = fileURLToPath(new URL('scenario.yaml', import.meta.url));

/** Adds the workshop book. Unless the text says otherwise, handling takes no time and Ada is alone at the origin. */
function read(text: string, kinds?: Kind[]) {
  const { settings, world, ...rest } = parse(text);
  const whole = {
    include: ['workshop.yaml'],
    settings: { handling: 0, ...settings },
    world: { agents: [{ id: 'ada', at: [0, 0] }], ...world },
    ...rest,
  };
  return parseScenario(stringify(whole), { file: FILE, kinds });
}

/** The simulation of a YAML scenario, before time starts. */
export function start(text: string, { kinds, ...hooks }: Options = {}) {
  return createSimulation({ ...read(text, kinds), ...hooks });
}

/** Runs a YAML scenario and asserts everything that it expects. */
export function play(text: string, { kinds, ...hooks }: Options = {}) {
  const events: SimulationEvent[] = [];
  const run = runScenario(read(text, kinds), { ...hooks, onStart: (sim) => sim.onAny((event) => events.push(event)) });
  expect(run.failures.map(formatFailure)).toEqual([]);
  const heard = <Type extends EventType>(type: Type) =>
    events.filter((event) => event.type === type) as SimulationEvent<Type>[];
  return { sim: run.simulation, report: run.report, heard };
}
