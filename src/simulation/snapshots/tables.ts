import type { Position } from '../../model/definitions';
import { toPoint, toPosition } from '../../model/space';
import type { AgentView } from '../../model/views';
import { pathAhead, walkOf } from '../../world/travel';
import type { SnapshotRecord, SnapshotTable } from '../api';

// A change copies one page and the list of pages. This many keeps both short up to a few hundred thousand records.
const PAGES = 512;

/** The page that a record is on, and its key there, which no id can make `__proto__`. */
export function addressOf(id: string): [page: number, key: string] {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 37 + id.charCodeAt(at)) % PAGES;
  return [hash, `:${id}`];
}

export function getRecord<View>(table: SnapshotTable<View>, id: string): SnapshotRecord<View> | undefined {
  const [page, key] = addressOf(id);
  return table[page]?.[key];
}

/** In order of creation. */
export function listRecords<View>(table: SnapshotTable<View>): SnapshotRecord<View>[] {
  return Object.values(table)
    .flatMap((page) => Object.values(page))
    .sort((a, b) => a.serial - b.serial);
}

/** Where an agent is at a time during its present state. */
export function positionAt(agent: Pick<AgentView, 'at' | 'path' | 'since' | 'until'>, time: number): Position {
  const { at, path, since, until } = agent;
  if (path.length === 0 || until === null) return at;
  const share = time >= until ? 1 : Math.max(0, (time - since) / (until - since));
  return toPosition(pathAhead(walkOf(path.map(toPoint)), share)[0]);
}
