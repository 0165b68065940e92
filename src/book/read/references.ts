import type { Position } from '../../model/definitions';
import type { Scope } from '../../model/input/lookups';
import { show } from '../../model/input/values';
import type { EntityType, Known } from '../../model/seeds';
import { type Point, toPoint } from '../../model/space';
import { MAIN } from '../../world/world';
import type { Acquaintance } from './roster';

export interface WorldScope<Ids extends Known = Known> extends Scope {
  readonly known: Ids;
}

export { MAIN };

export function withArticle(type: EntityType | 'job'): string {
  return `${type === 'agent' || type === 'element' ? 'an' : 'a'} ${type}`;
}

function* idsOfType(known: Known, type: EntityType | undefined): Iterable<string> {
  for (const id of known.entityIds()) if (!type || known.entity(id)?.type === type) yield id;
}

/** The entity of that type, or with no type, any thing that can be a target. */
export function findEntity(
  { check, known }: WorldScope,
  id: string | undefined,
  key: string,
  type?: EntityType,
): Acquaintance | undefined {
  if (id === undefined) return undefined;
  const entity = known.entity(id);
  if (!entity) return check.fault(check.unknown(type ?? 'target', id, idsOfType(known, type)), key);
  if (type ? entity.type === type : entity.type !== 'agent') return entity;
  const wanted = type ? withArticle(type) : 'a site, element, node or stack';
  return check.fault(`${show(id)} is ${withArticle(entity.type)}, not ${wanted}`, key);
}

export function placePoint({ check, known }: WorldScope, at: Position, place: string, key: string): Point {
  const point = at && toPoint(at);
  if (point && known.bounds && place === MAIN) {
    const [width, height] = known.bounds;
    const x = Math.round(point.x);
    const y = Math.round(point.y);
    if (x < 0 || y < 0 || x >= width || y >= height) {
      check.fault(`${show(at)} is outside the map, which runs from [0, 0] to [${width - 1}, ${height - 1}]`, key);
    }
  }
  return point;
}
