import { isDeepStrictEqual } from 'node:util';
import type { Simulation } from '../../src/simulation/api';
import { library } from '../library';
import { confirm, mean, medianRates, medians, timed } from '../measure';
import { start } from '../play';
import type { Row } from '../table';
import { colony } from '../workloads/colony';

/** When a third of the walls are built. */
const MIDWAY = 250;
const FRAMES = 3600;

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
  yield* snapshots(sim);
}

function* snapshots(sim: Simulation): Iterable<Row> {
  let mirror = sim.snapshot();
  const frames = Array.from({ length: FRAMES }, () => {
    const tick = timed(() => sim.tick(1 / 60)).milliseconds;
    const { value, milliseconds: patches } = timed(() => sim.patches());
    const applied = timed(() => library.applyPatches(mirror, value.patches));
    mirror = applied.value;
    return { tick, patches, apply: applied.milliseconds };
  });
  confirm('whether the mirror matches the snapshot', isDeepStrictEqual(mirror, sim.snapshot()), true);
  const perFrame = (key: keyof (typeof frames)[0]): number => 1000 * mean(frames.map((frame) => frame[key]));
  const row = { unit: 'µs', against: ['the tick', perFrame('tick')] } as const;
  yield { ...row, work: 'Snapshot and patches of a frame, 1,000 agents', figure: perFrame('patches') };
  yield { ...row, work: 'Applying them to a mirror', figure: perFrame('apply') };

  const [large, small] = medianRates(5, oneChange(10_000), oneChange(100)).map((rate) => 1e6 / rate);
  yield {
    work: 'One change and its patches, 10,000 agents',
    unit: 'µs',
    figure: large,
    against: ['100 agents', small],
  };
}

/** Moves one site after another, in a world where nothing else happens. */
function oneChange(agents: number): () => void {
  const sim = start({ ...colony(agents), jobs: [] });
  sim.snapshot();
  let turn = 0;
  return () => {
    sim.update({ id: `w${++turn % 1000}`, at: [turn % 1001, -1] });
    confirm('whether a change gives patches', sim.patches().patches.length > 0, true);
  };
}
