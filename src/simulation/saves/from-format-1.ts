import { copyOf, type Fields, isRecord } from '../../model/input/values';
import { verify } from './sections';

// Turns a save of format 1 into one of format 2. It works on the JSON alone, so that it needs none of the old code.

type Row = Record<string, unknown>;

const ENTITIES = ['entities', 'formerEntities'];
const JOBS = ['jobs', 'archive', 'formerJobs'];

/** Whatever is malformed is passed on as it is, for the reader of format 2 to refuse. */
export function fromFormat1(old: Fields): Fields {
  for (const section of isRecord(old.checksums) ? Object.keys(old.checksums) : []) verify(old, section);
  const { checksums: _, ...save } = copyOf(old, []) as Row;
  for (const entity of rowsOf(save, ...ENTITIES)) {
    rename(entity, { marks: 'modifiers', markTimer: 'modifierTimer', lots: 'stacks', riders: 'batchedJobs' });
    for (const stop of rowsOf(entity, 'route')) rename(stop, { claims: 'reservations' });
  }
  for (const job of rowsOf(save, ...JOBS)) rename(job, { claims: 'reservations', bars: 'wakeConditions' });
  for (const task of rowsOf(save, 'tasks')) rename(task, { errand: 'internal' });
  const [world, scheduler, indexes] = ['world', 'scheduler', 'indexes'].map((name) => rowOf(save[name]));
  rename(world, { stirred: 'dirty' });
  rename(scheduler, { famines: 'guards' });
  for (const queue of rowsOf(indexes, 'queues'))
    rename(queue, { kin: 'failedAlike', bars: 'wakeConditions', roused: 'pending' });
  for (const respawn of rowsOf(indexes, 'respawns')) rename(respawn, { sprout: 'pending' });
  return { ...save, format: 2 };
}

function rowOf(json: unknown): Row {
  return isRecord(json) ? json : {};
}

function rowsOf(owner: Row, ...keys: string[]): Row[] {
  return keys.flatMap((key) => (Array.isArray(owner[key]) ? owner[key].map(rowOf) : []));
}

function rename(row: Row, names: Readonly<Record<string, string>>): void {
  for (const [from, to] of Object.entries(names)) if (from in row) row[to] = take(row, from);
}

function take(row: Row, key: string): unknown {
  const value = row[key];
  delete row[key];
  return value;
}
