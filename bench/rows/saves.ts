import { isDeepStrictEqual } from 'node:util';
import { library } from '../library';
import { confirm, medians, timed } from '../measure';
import { start } from '../play';
import type { Row } from '../table';
import { colony } from '../workloads/colony';

/** When a third of the walls are built. */
const MIDWAY = 250;

export function* saves(): Iterable<Row> {
  const sim = start(colony(1000));
  sim.run(MIDWAY);
  const saved = sim.save();
  const text = JSON.stringify(saved);
  const parsed = JSON.parse(text);
  const [save, stringify, restore, parse] = medians(
    15,
    () => timed(() => sim.save()).milliseconds,
    () => timed(() => JSON.stringify(saved)).milliseconds,
    () => timed(() => library.restoreSimulation(sim.book, parsed)).milliseconds,
    () => timed(() => JSON.parse(text)).milliseconds,
  );
  const again = library.restoreSimulation(sim.book, parsed).save();
  confirm('whether a restored colony saves the same', isDeepStrictEqual(again, saved), true);
  const row = { unit: 'ms', target: { most: 3 } };
  yield { ...row, work: 'Save, 1,000 agents', figure: save, against: ['JSON.stringify', stringify] };
  yield { ...row, work: 'Restore, 1,000 agents', figure: restore, against: ['JSON.parse', parse] };
}
