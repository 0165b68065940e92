import type { BookDefinition } from 'taskwright';
import { library } from '../library';
import { confirm, timed, warmMedians } from '../measure';
import { confirmDone, start } from '../play';
import type { Row } from '../table';
import { colony, variedBook, variedColony, type Workload, wallBook } from '../workloads/colony';
import { settlement } from '../workloads/settlement';
import { settlementBook } from '../workloads/settlement-book';

const LIMIT = 7200;
const RELEASE = '0.1.0';

interface Outcome {
  readonly time: number;
  readonly walked: number;
  readonly deaths: number;
}

/** Plays a settlement until its rocks are mined and its walls are up. */
function settle(colonists: number, seed: number): Outcome {
  const setup = settlement(colonists, seed);
  const sim = library.createSimulation({ book: library.defineBook(settlementBook), ...setup });
  const wanted = new Set(setup.jobs.map(({ id }) => id));
  let deaths = 0;
  sim.on('job', ({ job, to }) => to === 'complete' && wanted.delete(job));
  sim.on('died', () => deaths++);
  while (wanted.size > 0 && sim.time < LIMIT) sim.tick(1 / 60);
  confirm('the count of jobs left', wanted.size, 0);
  return { time: sim.time, walked: sim.report().totals.walked, deaths };
}

function total(outcomes: readonly Outcome[], key: keyof Outcome): number {
  return outcomes.reduce((sum, outcome) => sum + outcome[key], 0);
}

export function* smallSettlements(): Iterable<Row> {
  const outcomes = [1, 2, 3].map((seed) => settle(10, seed));
  const work = 'Settlement, 10 colonists, seeds 1 to 3';
  yield {
    work: `${work}: game time`,
    unit: 's',
    figure: total(outcomes, 'time'),
    against: [RELEASE, 5674],
    target: { most: 0.65 },
  };
  yield {
    work: `${work}: walking`,
    unit: 'cells',
    figure: total(outcomes, 'walked'),
    against: [RELEASE, 32_788],
    target: { most: 0.5 },
  };
}

export function* largeSettlement(colonists: 40 | 100): Iterable<Row> {
  const { value, milliseconds } = timed(() => settle(colonists, 1));
  const work = `Settlement, ${colonists} colonists`;
  const { time, walked } = colonists === 40 ? { time: 3955, walked: 124_603 } : settle(10, 1);
  const [name, times, mostTime, mostWalking] =
    colonists === 40 ? [RELEASE, 1, 0.4, 0.25] : ['10 colonists, a head', 10, 1.3, 1.3];
  yield {
    work: `${work}: game time`,
    unit: 's',
    figure: value.time,
    against: [name, time],
    target: { most: mostTime },
  };
  yield {
    work: `${work}: walking`,
    unit: 'cells',
    figure: value.walked,
    against: [name, walked * times],
    target: { most: mostWalking },
  };
  yield { work: `${work}: deaths`, unit: '', figure: value.deaths, target: { most: 0 } };
  yield { work: `${work}: cost`, unit: 'ms', figure: milliseconds };
}

export function* settlementDeaths(): Iterable<Row> {
  const outcomes = Array.from({ length: 50 }, (_, index) => settle(10, 101 + index));
  const work = 'Settlement, 10 colonists, 50 other seeds';
  yield { work: `${work}: deaths`, unit: '', figure: total(outcomes, 'deaths'), target: { most: 0 } };
  yield { work: `${work}: mean game time`, unit: 's', figure: total(outcomes, 'time') / outcomes.length };
  yield { work: `${work}: mean walking`, unit: 'cells', figure: total(outcomes, 'walked') / outcomes.length };
}

function build(workload: Workload, book: BookDefinition): { time: number; walked: number; milliseconds: number } {
  const { value: sim, milliseconds } = timed(() => {
    const started = start(workload, book);
    started.run();
    return started;
  });
  const { time, totals } = confirmDone(sim, workload.jobs.length);
  return { time, walked: totals.walked, milliseconds };
}

export function* variedAgents(): Iterable<Row> {
  const runs = [() => build(colony(500), wallBook), () => build(variedColony(500), variedBook)];
  const [plain, varied] = warmMedians(5, ...runs.map((run) => () => run().milliseconds));
  const work = 'Colony, 500 agents who all differ';
  yield { work: `${work}: cost`, unit: 'ms', figure: varied, against: ['all alike', plain], target: { most: 1.25 } };
  yield {
    work: `${work}: walking`,
    unit: 'cells',
    figure: runs[1]().walked,
    against: ['all alike', runs[0]().walked],
    target: { most: 1.05 },
  };
}

/** Twenty builders fill a block of 30 by 30 with walls, from a heap in a corner of the map. */
export function* solidBlock(): Iterable<Row> {
  const book: BookDefinition = {
    items: { brick: {} },
    elements: { wall: { solid: true } },
    tasks: { wall: { steps: [{ has: 'brick', quantity: 2 }, { work: 10 }], outcomes: [{ build: 'wall' }] } },
  };
  const sites = Array.from({ length: 900 }, (_, index) => ({
    id: `site${index}`,
    at: [5 + (index % 30), 5 + Math.floor(index / 30)],
  }));
  const world = {
    map: Array<string>(40).fill('.'.repeat(40)),
    agents: Array.from({ length: 20 }, (_, index) => ({ at: [2 * index, 0], carry: 10 })),
    stacks: [{ item: 'brick', quantity: 1800, at: [0, 0] }],
    sites,
  };
  const jobs = sites.map(({ id }) => ({ task: 'wall', target: id }));
  const [nearest, oldest] = (['nearest', 'oldest'] as const).map(
    (policy) => build({ settings: { policy }, world, jobs }, book).time,
  );
  yield {
    work: 'A solid block of 30 by 30: game time',
    unit: 's',
    figure: nearest,
    against: ['oldest', oldest],
    target: { most: 1 },
  };
}
