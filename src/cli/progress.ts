import { formatClock, printable } from '../testing/format-text';
import type { RunOptions } from '../testing/run-scenario';
import type { Terminal } from './terminal';
import { count } from './wording';

const FIRST_AFTER_MS = 1000;
const EVERY_MS = 200;

/** Says how far a run has got, once it has taken long enough to wonder. */
export function progressOf(file: string, { showProgress }: Terminal): RunOptions['onProgress'] {
  if (!showProgress) return undefined;
  let due = performance.now() + FIRST_AFTER_MS;
  return ({ time, complete }) => {
    if (performance.now() < due) return;
    due = performance.now() + EVERY_MS;
    showProgress(
      printable(`${formatClock(Math.floor(time))} of game time, ${count(complete, 'job')} complete: ${file}`),
    );
  };
}
