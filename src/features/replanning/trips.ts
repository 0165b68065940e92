import type { Point } from '../../model/space';
import { defineState } from '../../world/feature-hooks';
import { PointIndex } from '../../world/point-index';
import type { Agent, Thing } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';
/** Where a long trip began and where it ends. */
export interface Trip {
  readonly agent: Agent;
  readonly from: Point;
  readonly to: Point;
}

export interface Replanning {
  readonly trips: Map<Agent, Trip>;
  /** What has turned up in this moment, and the cells that have opened. */
  readonly news: Set<Thing>;
  openings: Point[];
}

export const replanningIn = defineState((): Replanning => ({ trips: new Map(), news: new Set(), openings: [] }));

const endsIn = defineState(() => ({ from: new PointIndex<Agent>(), to: new PointIndex<Agent>() }));

export function addTrip(world: World, trip: Trip): void {
  replanningIn(world).trips.set(trip.agent, trip);
  endsIn(world).from.set(trip.agent, trip.from);
  endsIn(world).to.set(trip.agent, trip.to);
}

export function endTrip(world: World, agent: Agent): void {
  if (!replanningIn(world).trips.delete(agent)) return;
  endsIn(world).from.set(agent, undefined);
  endsIn(world).to.set(agent, undefined);
}

/** The agents whose trips begin nearest to a thing, and those whose trips end nearest. */
export function tripsNear(world: World, thing: Thing, count: number): Set<Agent> {
  const measure = ({ place }: Agent, bound: number): number => (place === thing.place ? bound : Infinity);
  const { from, to } = endsIn(world);
  return new Set([to, from].flatMap((ends) => ends.nearest(positionOf(world, thing), count, measure)));
}
