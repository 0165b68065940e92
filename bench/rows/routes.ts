import { mean } from '../measure';
import { confirmDone, start } from '../play';
import type { Row } from '../table';
import { colony, type Workload, wallBook } from '../workloads/colony';
import { errand } from '../workloads/errand';
import { seeded } from '../workloads/seeded';
import { type Effort, specialised, textbook } from '../yardsticks/index';

const SEEDS = [11, 12, 13];
const ERRANDS = 200;

function taskwright(workload: Workload, book = wallBook): Effort {
  const sim = start(workload, book);
  sim.run();
  const { time, totals } = confirmDone(sim, workload.jobs.length);
  return { time, walked: totals.walked };
}

export function* colonyRoutes(agents: number): Iterable<Row> {
  const workloads = SEEDS.map((seed) => colony(agents, seed));
  const [ours, polled, tuned] = [taskwright, textbook, specialised].map((play) => workloads.map((each) => play(each)));
  const measures = [
    { key: 'time', name: 'game time', unit: 's', most: 0.5 },
    { key: 'walked', name: 'walking', unit: 'cells', most: 0.25 },
  ] as const;
  for (const { key, name, unit, most } of measures) {
    const work = `Colony, ${agents.toLocaleString('en')} agents: ${name}`;
    for (const [index, seed] of SEEDS.entries()) {
      yield {
        work: `${work}, seed ${seed}`,
        unit,
        figure: ours[index][key],
        against: ['textbook', polled[index][key]],
        target: { most },
      };
    }
    const [figure, theirs] = [ours, tuned].map((efforts) => mean(efforts.map((effort) => effort[key])));
    yield { work: `${work}, mean`, unit, figure, against: ['specialised', theirs] };
  }
}

export function* tours(): Iterable<Row> {
  const random = seeded(21);
  for (let kinds = 2; kinds <= 8; kinds++) {
    const errands = Array.from({ length: ERRANDS }, () => errand(kinds, random));
    yield {
      work: `Mean trip for ${kinds} kinds of item, each in 3 places`,
      unit: 'cells',
      figure: mean(errands.map(({ workload, book }) => taskwright(workload, book).walked)),
      against: ['exact shortest', mean(errands.map(({ shortest }) => shortest))],
      target: { most: 1.02 },
    };
  }
}
