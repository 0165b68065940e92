import { nearest } from '../book';
import { reject } from '../model/input-error';
import { distance, type Point } from '../model/space';
import type { Place } from '../world/place';
import type { Entity, Thing } from '../world/records';
import type { Measure } from '../world/spatial-index';
import { costToReach, positionOf } from '../world/travel';
import type { World } from '../world/world';

interface Index {
  within(centre: Point, radius: number): Thing[];
  nearest(to: Point, count: number, measure: Measure<Thing>): Thing[];
}

export function entitiesOf<Type extends Entity['type']>(world: World, type: Type): (Entity & { type: Type })[] {
  const found: (Entity & { type: Type })[] = [];
  for (const entity of world.entities.values()) if (entity.type === type) found.push(entity as Entity & { type: Type });
  return found;
}

/** Nearest first. */
export function entitiesWithin(world: World, place: Place | undefined, centre: Point, radius: number): Entity[] {
  if (!(radius >= 0)) reject(['radius'], `must be 0 or more, not ${radius}`);
  if (!place) return [];
  const away = (entity: Entity): number => distance(positionOf(world, entity), centre);
  const pools = place.shelves.flatMap((shelf) => shelf?.pools ?? []);
  const indexes: Index[] = [...[...place.rolls.values()].map(({ index }) => index), ...pools.map(({ lying }) => lying)];
  const indexed = indexes.flatMap((index) => index.within(centre, radius));
  // The indexes hold only what a job could use.
  const others = [...place.agents, ...place.forbidden, ...pools.flatMap(({ reserved }) => [...reserved])].filter(
    (entity) => away(entity) <= radius,
  );
  const found = [...new Set([...indexed, ...others])].filter((entity) => entity.type !== 'stack' || !entity.holder);
  return found.sort((a, b) => away(a) - away(b) || a.serial - b.serial);
}

export function nearestOfKind({ book }: World, place: Place | undefined, name: string, from: Point): Thing | undefined {
  const [items, kind, resource] = [book.providers.get(name), book.elements.get(name), book.resources.get(name)];
  if (!items && !kind && !resource && name !== 'site') {
    reject(
      ['kind'],
      `unknown kind "${name}"${nearest(name, [...book.providers.keys(), ...book.elements.keys(), ...book.resources.keys()])}`,
    );
  }
  if (!place) return undefined;
  const pools = (items ?? []).flatMap(({ index }) => place.shelves[index]?.pools ?? []);
  const indexes: Index[] = pools.map(({ lying }) => lying);
  if (kind || name === 'site') indexes.push(place.elements(kind).index);
  if (resource) indexes.push(place.nodes(resource).index);
  const cost = (thing: Thing): number => costToReach(place, from, thing.at);
  const unlisted = [...place.forbidden, ...pools.flatMap(({ reserved }) => [...reserved])].filter(
    ({ item, holder }) => items?.includes(item) && holder?.type !== 'agent',
  );
  const candidates = [
    ...indexes.flatMap((index) => index.nearest(from, 1, (thing, bound) => Math.max(bound, cost(thing)))),
    ...unlisted,
  ];
  return candidates
    .filter((thing) => cost(thing) < Infinity)
    .sort((a, b) => cost(a) - cost(b) || a.serial - b.serial)[0];
}
