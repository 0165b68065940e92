import { hamletBook, runHamlet } from '../fixtures/hamlet';

/** Every event of the hamlet, across ticks and a save, and then its last save and snapshot. */
export function eventLog(library) {
  const events = [];
  const listener = (event) => events.push(JSON.stringify(event));
  const first = runHamlet(library, 90, { listener });
  const sim = library.restoreSimulation(hamletBook(library), JSON.parse(JSON.stringify(first.save())));
  sim.onAny(listener);
  for (let tick = 0; tick < 300 * 60; tick++) sim.tick(1 / 60);
  return [...events, JSON.stringify(sim.save()), JSON.stringify(sim.snapshot())].join('\n');
}
