import type { Position } from '../../model/definitions';
import { toPoint, toPosition } from '../../model/space';
import type { AgentView } from '../../model/views';
import { pathAhead, walkOf } from '../../world/travel';
import type { SnapshotRecord, SnapshotTable } from '../api';

// A table is a list of volumes, each a list of pages, and a change copies one of each. Lists copy a hundred times faster
// than objects keyed by number. A page holds 64 records when the table has 262,144.
const FAN_OUT = 64;

/** A table or a volume with nothing in it yet. */
export function emptySlots(): null[] {
  return Array.from({ length: FAN_OUT }, () => null);
}

/** Where a record is. No id can make its key `__proto__`. */
export function addressOf(id: string): [volume: number, page: number, key: string] {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 37 + id.charCodeAt(at)) % (FAN_OUT * FAN_OUT);
  return [Math.floor(hash / FAN_OUT), hash % FAN_OUT, `:${id}`];
}

export function getRecord<View>(table: SnapshotTable<View>, id: string): SnapshotRecord<View> | undefined {
  const [volume, page, key] = addressOf(id);
  return table[volume]?.[page]?.[key];
}

/** In order of creation. */
export function listRecords<View>(table: SnapshotTable<View>): SnapshotRecord<View>[] {
  const records: SnapshotRecord<View>[] = [];
  for (const volume of table) for (const page of volume ?? []) for (const key in page) records.push(page[key]);
  return records.sort((a, b) => a.serial - b.serial);
}

/** Where an agent is at a time during its present state. */
export function positionAt(agent: Pick<AgentView, 'at' | 'path' | 'since' | 'until'>, time: number): Position {
  const { at, path, since, until } = agent;
  if (path.length === 0 || until === null) return at;
  const share = time >= until ? 1 : Math.max(0, (time - since) / (until - since));
  return toPosition(pathAhead(walkOf(path.map(toPoint)), share)[0]);
}
