import { copyOf } from '../../model/input/values';
import type { SchedulerState } from '../../scheduler/state';
import type { Save } from '../../simulation/api';
import type { Engine } from '../../simulation/engine';
import { type Choices, featuresOf } from '../../simulation/feature';
import { Saving } from '../../simulation/saves/sessions';
import type { Reservation } from '../../world/job-records';
import type { Stack } from '../../world/records';
import type { World } from '../../world/world';
import { entityRow } from './entities';
import { fingerprintOf } from './fingerprint';
import { FORMAT, type Header, header, type Indexes, indexes, rowsWith, schedulerState, worldState } from './format';
import { jobRow } from './jobs';

/** A save that is opened at once, and never leaves memory, need not be sealed with checksums. */
export function writeSave(engine: Engine, choices: Choices, isSealed = true): Save {
  const { scheduler } = engine;
  const { world, jobs } = scheduler;
  const { book, settings, foundation } = world;
  const features = featuresOf(world);
  const to = new Saving(scheduler, rowsWith(features), isSealed);

  const map: Header['map'] = foundation.grid && [foundation.grid.rows(), foundation.grid.terrain()];
  const solid = [...book.elements.values()].flatMap((kind) => (kind.solid ? kind.name : []));
  const sections: Record<string, unknown> = {
    header: header.save({ ...choices, settings, map, book: fingerprintOf(book), solid }, to),
    entities: to.write(world.entities.values(), entityRow),
    jobs: to.write(jobs.open.values(), jobRow),
    archive: to.write(jobs.archive.values(), jobRow),
    world: worldState.save(world, to),
    scheduler: schedulerState.save(scheduler, to),
    features: featureStates(world, to),
    indexes: indexes.save(indexesOf(scheduler, engine), to),
  };
  for (const name in to.rows) sections[name] = to.section(name).rows;
  const checksums = to.checksumsOf(sections);
  return { format: FORMAT, facts: copyOf(world.facts, ['facts']), ...sections, checksums };
}

function featureStates(world: World, to: Saving): Record<string, unknown> {
  const states: Record<string, unknown> = {};
  for (const { name, section } of featuresOf(world))
    if (section) states[name] = section.shape.save(section.stateOf(world), to);
  return states;
}

function indexesOf({ world, jobs, queues }: SchedulerState, { drift, stale, running }: Engine): Indexes {
  const { clock, ledger, signals } = world;
  const places = [...world.places.values()];
  const pools = places.flatMap(({ itemIndexes }) => itemIndexes.flatMap((itemIndex) => itemIndex?.pools ?? []));
  const inOrder = (key: 'held' | 'reserved'): Stack[] => ([] as Stack[]).concat(...pools.map((pool) => [...pool[key]]));
  const all = [...queues.all.values()];
  const positions = new Map(all.map((queue, position) => [queue, position]));
  const ledgered: Reservation[] = [];
  for (const { reservations } of jobs.open.values()) {
    for (const reservation of reservations) {
      const together = ledger.on(reservation.thing);
      if (together[0] === reservation) for (const each of together) ledgered.push(each);
    }
  }
  return {
    places,
    time: clock.now,
    drift,
    // A listener is told before the engine knows whether there is more to react to.
    stale: stale || running,
    timers: clock.serial,

    jobs: jobs.created,
    ledger: ledgered,
    worstPriority: ledger.worstPriority,
    held: inOrder('held'),
    reserved: inOrder('reserved'),
    queues: all.map((queue) => ({ ...queue, jobs: queue.jobs.items })),
    awake: [...queues.awake].map((queue) => positions.get(queue) as number),
    personal: [...queues.personal.keys()],
    watchers: signals.watchers,
    fired: [...signals.fired].map(([key, itemIndex]) => [key, { item: itemIndex?.item.name }]),
  };
}
