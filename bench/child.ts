import { BENCHMARKS } from './rows/index';
import { formatRow } from './table';

for (const row of BENCHMARKS[process.argv[2]]()) console.log(formatRow(row));
