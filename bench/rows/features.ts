import type { Host } from '../../src/model/hooks';
import type { Simulation } from '../../src/simulation/api';
import { library } from '../library';
import { confirm, timed, warmMedians } from '../measure';
import type { Row } from '../table';
import { colony, wallBook } from '../workloads/colony';
import { VARIANTS, type Variant } from '../workloads/features';

const AGENTS = 500;
const SEED = 21;
const GAME_SECONDS = 1500;
const TICKS_A_SECOND = 4;

const workload = colony(AGENTS, SEED);

function millisecondsFor(setup: ReturnType<Variant>, onTick?: (sim: Simulation, tick: number) => void): number {
  const { value: sim, milliseconds } = timed(() => {
    const sim = library.createSimulation({ ...setup, book: library.defineBook(setup.book ?? wallBook) });
    for (let tick = 0; tick < GAME_SECONDS * TICKS_A_SECOND; tick++) {
      onTick?.(sim, tick);
      sim.tick(1 / TICKS_A_SECOND);
    }
    return sim;
  });
  confirm('the count of complete jobs', sim.report().totals.complete, workload.jobs.length);
  return milliseconds;
}

function listened(): number {
  return millisecondsFor(workload, (sim, tick) => tick === 0 && sim.onAny(() => {}));
}

/** The host replies to each action on the first tick after it would have ended. */
function hosted(): number {
  const due: number[][] = [];
  let now = 0;
  const host: Host = {
    handles: ['go', 'pick', 'deliver', 'work'],
    start({ ticket, seconds }): void {
      const tick = now + Math.max(1, Math.ceil(seconds * TICKS_A_SECOND));
      due[tick] = [...(due[tick] ?? []), ticket];
    },
  };
  return millisecondsFor({ ...workload, host }, (sim, tick) => {
    now = tick;
    for (const ticket of due[tick] ?? []) sim.complete(ticket);
  });
}

export function* features(): Iterable<Row> {
  const runs: [string, () => number][] = [
    ['a listener to every event', listened],
    ['every action driven by the host', hosted],
    ...Object.entries(VARIANTS).map(([name, vary]): [string, () => number] => [
      name,
      () => millisecondsFor(vary(workload)),
    ]),
  ];
  const [plain, ...figures] = warmMedians(3, () => millisecondsFor(workload), ...runs.map(([, run]) => run));
  for (const [index, [name]] of runs.entries())
    yield {
      work: `Colony, ${AGENTS} agents, with ${name}`,
      unit: 'ms',
      figure: figures[index],
      against: ['without', plain],
    };
}
