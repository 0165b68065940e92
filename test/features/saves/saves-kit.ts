import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSimulation, parseDuration, restoreSimulation } from 'taskwright';
import { loadScenario } from 'taskwright/files';

const CASES = fileURLToPath(new URL('../../scenarios/cases', import.meta.url));
const LATEST = 200_000;

export const cases = readdirSync(CASES, { recursive: true })
  .map(String)
  .filter((name) => name.endsWith('.yaml'))
  .sort()
  .map((name) => [name, () => loadScenario(join(CASES, name))] as const);

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** A host that takes as long as the library would, by a clock of its own, and fails every seventh action. */
export function scriptedHost() {
  const due = new Map();
  const log = [];
  const host = {
    now: () => 0,
    handles: ['go', 'work', 'pick'],
    start(action) {
      log.push(['start', action]);
      due.set(action.ticket, Math.ceil((host.now() + action.seconds) * 4 + 1) / 4);
    },
    cancel(action) {
      log.push(['cancel', action]);
      due.delete(action.ticket);
    },
  };
  const reply = (sim) => {
    for (const [ticket, time] of [...due]) {
      if (time > sim.time) sim.progress(ticket, 0.25);
      else if (due.delete(ticket)) log.push(ticket % 7 ? sim.complete(ticket) : sim.fail(ticket));
    }
  };
  return { host, log, reply, next: () => Math.min(...due.values()) };
}

/**
 * Plays a scenario's script, for at most `moments` moments. `between` is called wherever a game could act, and may
 * give back another simulation to go on with. `travel` moves time on to just short of the next moment.
 */
export function play(scenario, { between = undefined, travel = undefined, hosted = false, moments = 150 } = {}) {
  const { book, world, jobs, orders, settings, facts, script = [], until } = scenario;
  const engine = hosted ? scriptedHost() : undefined;
  const hooks = engine ? { host: engine.host } : {};
  const events = [];
  const listen = (sim) => {
    sim.onAny((event) => events.push(JSON.stringify(event)));
    if (engine) engine.host.now = () => sim.time;
    return sim;
  };
  let sim = listen(createSimulation({ book, world, jobs, orders, settings, facts, ...hooks }));
  const pause = () => {
    const next = between?.(sim, (save) => restoreSimulation(book, save, hooks));
    if (next) sim = listen(next);
  };
  const entries = script
    .map((entry) => ({ ...entry, when: parseDuration(entry.when) }))
    .sort((a, b) => a.when - b.when);
  const end = until === undefined ? LATEST : parseDuration(until);
  for (let left = moments; left > 0; left--) {
    pause();
    const time = Math.min(sim.nextDue ?? Infinity, entries[0]?.when ?? Infinity, engine?.next() ?? Infinity);
    if (time > end) break;
    if (time - sim.time > 0.01) {
      if (travel) travel(sim, time - 0.005);
      else sim.run((sim.time + time) / 2);
      pause();
    }
    sim.runUpTo(time);
    engine?.reply(sim);
    while (entries[0]?.when <= time) {
      const { when: _, expect: __, ...commands } = entries.shift();
      for (const [command, argument] of Object.entries(commands))
        events.push(JSON.stringify(obey(sim, command, argument)));
    }
    pause();
    sim.run(time);
  }
  return { sim, events, host: engine?.log, report: sim.report() };
}

// With other settings than its own, a script may come to name something that is gone.
function obey(sim, command, argument) {
  try {
    return sim[command](argument);
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return error.message;
  }
}
