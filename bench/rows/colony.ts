import type { Simulation } from '../../src/simulation/api';
import { liveMegabytes, medians, percentile, timed, warmMedians } from '../measure';
import { confirmDone, start } from '../play';
import type { Row } from '../table';
import { colony, TICK, type Workload, wallBook } from '../workloads/colony';
import { roomsColony, solidWallBook } from '../workloads/rooms';
import { specialised, textbook } from '../yardsticks/index';

/** Search steps in each sixtieth of a game second. */
const PLANNING_BUDGET = 500;
const SECONDS_BETWEEN_HEAP_READINGS = 60;

function tickToEnd(sim: Simulation): void {
  while (sim.nextDue !== undefined) sim.tick(TICK);
}

function runToEnd(sim: Simulation): void {
  sim.run();
}

/** Setting up is timed too, as it is for the yardsticks. */
function millisecondsFor(workload: Workload, play: (sim: Simulation) => void, book = wallBook): number {
  const { value: sim, milliseconds } = timed(() => {
    const sim = start(workload, book);
    play(sim);
    return sim;
  });
  confirmDone(sim, workload.jobs.length);
  return milliseconds;
}

export function* tickedColony(): Iterable<Row> {
  const workload = colony(1000);
  const cold = millisecondsFor(workload, tickToEnd);
  const [figure, polled, tuned] = warmMedians(
    5,
    () => millisecondsFor(workload, tickToEnd),
    () => timed(() => textbook(workload)).milliseconds,
    () => timed(() => specialised(workload)).milliseconds,
  );
  const row = { work: 'Colony, 1,000 agents, 60 ticks a game second', unit: 'ms', figure };
  yield { ...row, against: ['textbook', polled], target: { most: 0.5 } };
  yield { ...row, against: ['specialised', tuned] };
  yield { ...row, work: 'The same, first run in a process', figure: cold, against: ['textbook', polled] };
}

export function* largeColony(): Iterable<Row> {
  const workload = colony(10_000);
  const [figure, tuned] = medians(
    3,
    () => millisecondsFor(workload, runToEnd),
    () => timed(() => specialised(workload)).milliseconds,
  );
  yield {
    work: 'Colony, 10,000 agents, 100,000 jobs',
    unit: 'ms',
    figure,
    against: ['specialised', tuned],
    target: { most: 4 },
  };
}

export function* colonyFrames(): Iterable<Row> {
  const workload = colony(10_000);
  const sim = start({ ...workload, settings: { ...workload.settings, planningBudget: PLANNING_BUDGET } });
  const ticks: number[] = [];
  while (sim.nextDue !== undefined) ticks.push(timed(() => sim.tick(TICK)).milliseconds);
  const { time } = confirmDone(sim, workload.jobs.length);
  const work = `Colony, 10,000 agents, budget ${PLANNING_BUDGET}`;
  yield { work: `${work}: 99th percentile tick`, unit: 'ms', figure: percentile(ticks, 0.99), target: { most: 2 } };
  yield { work: `${work}: slowest tick`, unit: 'ms', figure: percentile(ticks, 1), target: { most: 8 } };
  // A budget could buy smooth frames by leaving agents idle, and this would show it.
  yield { work: `${work}: game time`, unit: 's', figure: time, against: ['specialised', specialised(workload).time] };
}

export function* colonyMemory(): Iterable<Row> {
  const sim = start(colony(10_000));
  let figure = liveMegabytes();
  while (sim.nextDue !== undefined) {
    sim.tick(SECONDS_BETWEEN_HEAP_READINGS);
    figure = Math.max(figure, liveMegabytes());
  }
  confirmDone(sim, 100_000);
  yield { work: 'Colony, 10,000 agents: most heap in use', unit: 'MB', figure, target: { most: 300 } };
}

export function* colonyOnMap(): Iterable<Row> {
  const indoors = roomsColony(1000);
  const { map: _, ...world } = indoors.world;
  const [figure, open] = warmMedians(
    3,
    () => millisecondsFor(indoors, runToEnd, solidWallBook),
    () => millisecondsFor({ ...indoors, world }, runToEnd, solidWallBook),
  );
  yield {
    work: 'Map of 256 by 256, 1,000 agents',
    unit: 'ms',
    figure,
    against: ['open ground', open],
    target: { most: 5 },
  };
}
