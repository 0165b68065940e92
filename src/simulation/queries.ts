import { nearest } from '../book';
import { reject } from '../model/input-error';
import { distance, type Point } from '../model/space';
import type { Place, Pool } from '../world/place';
import type { Entity, Stack, Thing } from '../world/records';
import type { Measure } from '../world/spatial-index';
import { costToReach, positionOf } from '../world/travel';
import type { World } from '../world/world';

const ROUNDING = 1e-6;

interface Index {
  nearest(to: Point, count: number, measure: Measure<Thing>): Thing[];
}

export function entitiesOf<Type extends Entity['type']>(world: World, type: Type): (Entity & { type: Type })[] {
  const found: (Entity & { type: Type })[] = [];
  for (const entity of world.entities.values()) if (entity.type === type) found.push(entity as Entity & { type: Type });
  return found;
}

/** Nearest first. What is held or stored is left out. */
export function entitiesWithin(world: World, place: Place | undefined, centre: Point, radius: number): Entity[] {
  if (!(radius >= 0)) reject(['radius'], `must be 0 or more, not ${radius}`);
  if (!place) return [];
  const found = new Map<Entity, number>();
  const consider = (entity: Entity): void => {
    if (entity.type === 'stack' && entity.holder) return;
    const away = distance(positionOf(world, entity), centre);
    if (away <= radius) found.set(entity, away);
  };
  const pools = place.itemIndexes.flatMap((itemIndex) => itemIndex?.pools ?? []);
  for (const { index } of place.kindIndexes.values()) index.within(centre, radius).forEach(consider);
  for (const { lying } of pools) lying.within(centre, radius).forEach(consider);
  eachUnindexed(place, pools, consider);
  for (const agent of place.agents) {
    const { walk, hosted } = agent;
    // A walker is no further from its start than its walk is long, unless a host has said otherwise.
    if (!walk || hosted || distance(walk.path[0], centre) <= radius + walk.length + ROUNDING) consider(agent);
  }
  return [...found].sort(([a, toA], [b, toB]) => toA - toB || a.serial - b.serial).map(([entity]) => entity);
}

export function nearestOfKind({ book }: World, place: Place | undefined, name: string, from: Point): Thing | undefined {
  const [items, kind, resource] = [book.providers.get(name), book.elements.get(name), book.resources.get(name)];
  if (!items && !kind && !resource && name !== 'site') {
    const kinds = [...book.providers.keys(), ...book.elements.keys(), ...book.resources.keys()];
    reject(['kind'], `unknown kind "${name}"${nearest(name, kinds)}`);
  }
  if (!place) return undefined;
  let best: Thing | undefined;
  let least = Infinity;
  const cost = (thing: Thing): number => costToReach(place, from, thing.at);
  const consider = (thing: Thing): void => {
    // No way is shorter than the straight line, so most need no search.
    if (distance(from, thing.at) > least + ROUNDING) return;
    const away = cost(thing);
    if (away < least || (best && away === least && thing.serial < best.serial)) [best, least] = [thing, away];
  };
  const pools = (items ?? []).flatMap(({ index }) => place.itemIndexes[index]?.pools ?? []);
  const indexes: Index[] = pools.map(({ lying }) => lying);
  if (kind || name === 'site') indexes.push(place.elements(kind).index);
  if (resource) indexes.push(place.nodes(resource).index);
  for (const index of indexes) index.nearest(from, 1, (thing, bound) => Math.max(bound, cost(thing))).forEach(consider);
  eachUnindexed(place, pools, (stack) => {
    if (stack.holder?.type !== 'agent' && items?.includes(stack.item)) consider(stack);
  });
  return best;
}

/** The spatial indexes hold only the stacks that a job could use, so they may lack any that is reserved or forbidden. */
function eachUnindexed(place: Place, pools: readonly Pool[], visit: (stack: Stack) => void): void {
  for (const stack of place.forbidden) visit(stack);
  for (const { reserved } of pools) for (const stack of reserved.members) visit(stack);
}
