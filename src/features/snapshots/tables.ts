import type { Position } from '../../model/definitions';
import { toPoint, toPosition } from '../../model/space';
import type { AgentView } from '../../model/views';
import type { SnapshotRecord, SnapshotTable } from '../../simulation/api';
import { pathAhead, walkOf } from '../../world/travel';

// A table is lists of shelves, volumes and pages, and a change copies one of each. Copying a frozen list costs next to
// nothing and an object costs by the key, so pages are kept small: 8 records each when the table has 262,144.
const FAN_OUT = 32;

type Address = readonly [shelf: number, volume: number, page: number, key: string];
type Slots<Part> = (Part | null)[];

/** A table, a shelf or a volume with nothing in it yet. */
export function emptySlots(): null[] {
  return new Array(FAN_OUT).fill(null);
}

/** Where a record is. No id can make its key `__proto__`. */
export function addressOf(id: string): Address {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 37 + id.charCodeAt(at)) % (FAN_OUT * FAN_OUT * FAN_OUT);
  const volume = Math.floor(hash / FAN_OUT);
  return [Math.floor(volume / FAN_OUT), volume % FAN_OUT, hash % FAN_OUT, `:${id}`];
}

export function getRecord<View>(table: SnapshotTable<View>, id: string): SnapshotRecord<View> | undefined {
  const [shelf, volume, page, key] = addressOf(id);
  return table[shelf]?.[volume]?.[page]?.[key];
}

/** Writes to a draft of a table. With no record, takes out the one that is there. */
export function setRecord(draft: SnapshotTable<object>, [shelf, volume, page, key]: Address, record?: object): void {
  const shelves = draft as Slots<Slots<Slots<Record<string, object>>>>;
  const volumes = slot(shelves, shelf, emptySlots);
  const pages = slot(volumes, volume, emptySlots);
  const records = slot<Record<string, object>>(pages, page, () => ({}));
  if (record) records[key] = record;
  else delete records[key];
}

function slot<Part>(slots: Slots<Part>, index: number, make: () => NoInfer<Part>): Part {
  const found = slots[index];
  if (found) return found;
  slots[index] = make();
  return slots[index] as Part;
}

/** In order of creation. */
export function listRecords<View>(table: SnapshotTable<View>): SnapshotRecord<View>[] {
  const records: SnapshotRecord<View>[] = [];
  for (const shelf of table)
    for (const volume of shelf ?? []) for (const page of volume ?? []) for (const key in page) records.push(page[key]);
  return records.sort((a, b) => a.serial - b.serial);
}

/** Where an agent is at a time during its present state. */
export function positionAt(agent: Pick<AgentView, 'at' | 'path' | 'since' | 'until'>, time: number): Position {
  const { at, path, since, until } = agent;
  if (path.length === 0 || until === null) return at;
  const share = time >= until ? 1 : Math.max(0, (time - since) / (until - since));
  return toPosition(pathAhead(walkOf(path.map(toPoint)), share)[0]);
}
