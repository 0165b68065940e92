import type { JobDefinition } from '../../src/model/world-definitions';
import type { Simulation } from '../../src/simulation/api';
import { library } from '../library';
import { confirm, percentile, timed, warmMedians } from '../measure';
import type { Row } from '../table';
import { crafting, type Economy, factory, township } from '../workloads/economies';

const SEED = 31;

function jobFor([has, quantity]: Economy['goals'][number]): JobDefinition {
  return { task: { steps: [{ has, quantity, where: 'agent', consume: false }] } };
}

function start({ book, setup }: Economy): Simulation {
  return library.createSimulation({ ...setup, book: library.defineBook(book) });
}

/** Each goal is planned once, so the first plans pay for reading the book and for compiling the code. */
function* verdicts(name: string, economy: Economy): Iterable<Row> {
  const sim = start(economy);
  const results = economy.goals.map((goal) => timed(() => sim.plan(jobFor(goal))));
  const undecided = results.filter(({ value }) => !value.ok && value.reason.code !== 'missing-item');
  confirm('the count of goals with no verdict', undecided.length, 0);
  const times = results.map(({ milliseconds }) => milliseconds);
  yield { work: `${name}, median plan`, unit: 'ms', figure: percentile(times, 0.5) };
  yield { work: `${name}, 99th percentile`, unit: 'ms', figure: percentile(times, 0.99), target: { most: 50 } };
}

function finish(sim: Simulation, job: JobDefinition): void {
  const id = sim.post(job);
  sim.run();
  confirm('the status of the job', sim.job(id)?.status, 'complete');
}

function smelting(bars: number): number {
  const book = library.defineBook({
    items: { ore: {}, bar: {} },
    resources: { vein: { yields: { ore: 1 }, time: 1 } },
    tasks: { smelt: { auto: true, steps: [{ has: 'ore' }, { work: 3 }], outcomes: [{ produce: 'bar' }] } },
  });
  const world = { agents: [{ at: [0, 0] as const }], nodes: [{ kind: 'vein', at: [5, 0] as const }] };
  return timed(() => finish(library.createSimulation({ book, world }), jobFor(['bar', bars]))).milliseconds;
}

function fillOrders(economy: Economy): number {
  const sim = start(economy);
  const { milliseconds } = timed(() => sim.run());
  const { items } = sim.report();
  confirm('the count of orders left short', economy.goals.filter(([ware, least]) => !(items[ware] >= least)).length, 0);
  return milliseconds;
}

export const craftingBook = (): Iterable<Row> => verdicts('2,500 crafting recipes', crafting(SEED));

export function* factoryBook(): Iterable<Row> {
  yield* verdicts('200 factory recipes', factory(SEED));
  const crew = start(factory(SEED, 20));
  finish(crew, jobFor(['part-120', 20]));
  const against = ['with nobody idle', crew.report().totals.worked / 20] as const;
  yield {
    work: 'A deep chain shared by 20 agents',
    unit: 'game s',
    figure: crew.time,
    against,
    target: { most: 1.25 },
  };
}

export function* longChain(): Iterable<Row> {
  const [few, many] = warmMedians(
    3,
    () => smelting(400),
    () => smelting(1600),
  );
  yield { work: '1,600 bars, smelted singly', unit: 'ms', figure: many, against: ['400', few], target: { most: 4.4 } };
}

export function* standingOrders(): Iterable<Row> {
  const figure = fillOrders(township(SEED));
  yield { work: '30 agents fill 40 orders, first run in a process', unit: 'ms', figure, target: { most: 2000 } };
}
