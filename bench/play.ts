import type { Report } from '../src/model/views';
import type { Simulation } from '../src/simulation/api';
import { library } from './library';
import { confirm } from './measure';
import { type Workload, wallBook } from './workloads/colony';

export function start(workload: Workload, book = wallBook): Simulation {
  return library.createSimulation({ book: library.defineBook(book), ...workload });
}

/** The report, once it is certain that this many jobs are complete and nothing is left reserved. */
export function confirmDone(sim: Simulation, jobs: number): Report {
  const report = sim.report();
  confirm('the count of complete jobs', report.totals.complete, jobs);
  confirm('the count of reservations', report.reserved, 0);
  return report;
}
