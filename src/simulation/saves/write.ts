import { copyOf } from '../../book/values';
import type { Yard } from '../../scheduler/yard';
import type { Claim, Lot } from '../../world/records';
import type { Save } from '../api';
import type { Engine } from '../engine';
import { checksum } from './checksum';
import { entityRow } from './entities';
import { fingerprintOf } from './fingerprint';
import { FORMAT, type Header, header, type Indexes, indexes, ROWS, schedulerState, worldState } from './format';
import { jobRow } from './jobs';
import { Saving } from './sessions';

/** What a game has changed that its world does not hold. */
export type Choices = Pick<Header, 'policy' | 'switched' | 'tunes'>;

export function writeSave(engine: Engine, choices: Choices): Save {
  const { yard } = engine;
  const { world, jobs } = yard;
  const { book, settings, foundation } = world;
  const to = new Saving(yard, ROWS);
  const map: Header['map'] = foundation.grid && [foundation.grid.rows(), foundation.grid.terrain()];
  const solid = [...book.elements.values()].flatMap((kind) => (kind.solid ? kind.name : []));
  const sections: Record<string, unknown> = {
    header: header.save({ ...choices, settings, map, book: fingerprintOf(book), solid }, to),
    entities: [...world.entities.values()].map((entity) => entityRow.save(entity, to)),
    jobs: [...jobs.open.values()].map((job) => jobRow.save(job, to)),
    archive: [...jobs.archive.values()].map((job) => jobRow.save(job, to)),
    world: worldState.save(world, to),
    scheduler: schedulerState.save(yard, to),
    indexes: indexes.save(indexesOf(yard, engine), to),
  };
  for (const name in ROWS) sections[name] = to.section(name).rows;
  const checksums = Object.fromEntries(Object.entries(sections).map(([name, json]) => [name, sealOf(json)]));
  return { format: FORMAT, facts: copyOf(world.facts, ['facts']), ...sections, checksums };
}

/** The game's own data is left out, so that the game may bring it up to date. */
export function sealOf(section: unknown): number {
  return checksum(section, 'data');
}

function indexesOf({ world, jobs, queues }: Yard, { drift, stale, running }: Engine): Indexes {
  const { clock, ledger, signals } = world;
  const places = [...world.places.values()];
  const pools = places.flatMap(({ shelves }) => shelves.flatMap((shelf) => shelf?.pools ?? []));
  const inOrder = (key: 'held' | 'reserved'): Lot[] => ([] as Lot[]).concat(...pools.map((pool) => [...pool[key]]));
  const all = [...queues.all.values()];
  const positions = new Map(all.map((queue, position) => [queue, position]));
  const ledgered: Claim[] = [];
  for (const { claims } of jobs.open.values()) {
    for (const claim of claims) {
      const together = ledger.on(claim.thing);
      if (together[0] === claim) for (const each of together) ledgered.push(each);
    }
  }
  return {
    places,
    time: clock.now,
    drift,
    // A listener is told before the engine knows whether there is more to react to.
    stale: stale || running,
    timers: clock.serial,
    respawns: clock.timers.items
      .filter((timer) => timer.kind === 'respawn')
      .sort((a, b) => a.serial - b.serial)
      .map((timer) => ({ sprout: timer.subject, timer })),
    jobs: jobs.created,
    ledger: ledgered,
    worstPriority: ledger.worstPriority,
    held: inOrder('held'),
    reserved: inOrder('reserved'),
    queues: all.map((queue) => ({ ...queue, jobs: queue.jobs.items })),
    awake: [...queues.awake].map((queue) => positions.get(queue) as number),
    personal: [...queues.personal.keys()],
    watchers: signals.watchers,
    fired: [...signals.fired].map(([key, shelf]) => [key, { item: shelf?.item.name }]),
  };
}
