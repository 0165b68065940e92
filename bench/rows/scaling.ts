import type { BookDefinition, Position } from '../../src/model/definitions';
import type { JobDefinition } from '../../src/model/world-definitions';
import type { Simulation } from '../../src/simulation/api';
import { confirm, liveMegabytes, medians, rate, timed } from '../measure';
import { confirmDone, start } from '../play';
import type { Row } from '../table';
import { TICK } from '../workloads/colony';

const BOARDS = 900;
const TICKS_PER_CALL = 1000;
const JOBS_PER_BATCH = 1000;

const book: BookDefinition = {
  items: { board: {} },
  tasks: {
    shelf: { steps: [{ has: 'board' }, { work: 1 }] },
    sweep: { steps: [{ work: 1 }] },
    watch: { steps: [{ work: 1e9 }] },
  },
};

function spot(index: number): Position {
  return [index % 30, Math.floor(index / 30) % 30];
}

/** A yard in which every job has been looked at once. */
function yard(agentCount: number, jobCount: number, job: (index: number) => JobDefinition): Simulation {
  const agents = Array.from({ length: agentCount }, (_, index) => ({ id: `a${index}`, at: spot(index) }));
  const jobs = Array.from({ length: jobCount }, (_, index) => job(index));
  const sim = start({ settings: {}, world: { agents, stacks: [], sites: [] }, jobs }, book);
  sim.tick(1);
  return sim;
}

function trickle(jobs: number): number {
  const sim = yard(100, jobs, (index) => ({ task: 'shelf', target: spot(index) }));
  confirm('the count of blocked jobs', sim.jobs('blocked').length, jobs);
  const { milliseconds } = timed(() => {
    for (let board = 0; board < BOARDS; board++) {
      sim.add({ stacks: [{ item: 'board', at: spot(7 * board) }] });
      sim.tick(1);
    }
    sim.run();
  });
  confirmDone(sim, BOARDS);
  return milliseconds;
}

export function* blockedJobs(): Iterable<Row> {
  const [figure, few] = medians(
    5,
    () => trickle(100_000),
    () => trickle(1000),
  );
  const work = `${BOARDS} boards trickle in to 100,000 blocked jobs`;
  yield { work, unit: 'ms', figure, against: ['1,000 blocked jobs', few], target: { most: 2 } };
}

function nanosecondsPerTick(sim: Simulation): number {
  const ticks = (): void => {
    for (let tick = 0; tick < TICKS_PER_CALL; tick++) sim.tick(TICK);
  };
  return 1e9 / (rate(ticks) * TICKS_PER_CALL);
}

export function* idleTick(): Iterable<Row> {
  const sizes = [10_000, 100];
  const sims = sizes.map((agents) => yard(agents, agents, (index) => ({ task: 'watch', agent: `a${index}` })));
  const [figure, few] = medians(7, ...sims.map((sim) => () => nanosecondsPerTick(sim)));
  for (const [index, sim] of sims.entries())
    confirm('the count of jobs in progress', sim.jobs('in-progress').length, sizes[index]);
  // The two should be the same; the margin is for noise.
  yield {
    work: 'A tick with nothing due, 10,000 agents',
    unit: 'ns',
    figure,
    against: ['100 agents', few],
    target: { most: 1.2 },
  };
}

export function* millionJobs(): Iterable<Row> {
  const sim = yard(100, 0, () => ({}));
  const heapAfter = (jobs: number): number => {
    for (let posted = 1; posted <= jobs; posted++) {
      sim.post({ task: 'sweep' });
      if (posted % JOBS_PER_BATCH === 0) sim.run();
    }
    return liveMegabytes();
  };
  const early = heapAfter(200_000);
  const figure = heapAfter(800_000);
  confirmDone(sim, 1_000_000);
  yield {
    work: 'Heap after a million jobs',
    unit: 'MB',
    figure,
    against: ['after 200,000', early],
    target: { most: 1.1 },
  };
}
