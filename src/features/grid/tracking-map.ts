import type { Grid } from '../../world/grid';
import type { Place } from '../../world/place';
import type { Agent, Stack } from '../../world/records';
import { Box } from './box';
import { Footprints } from './footprints';
import { GridMap } from './grid-map';

/** A map that also knows who and what may be in each cell, so that closing one need not look at everything. */
export class TrackingMap extends GridMap implements Grid {
  // A route spans many blocks, and a stack only one.
  readonly agents = new Footprints<Agent>(this, 16);
  readonly stacks = new Footprints<Stack>(this, 64);

  track(entity: Agent | Stack): void {
    const box = new Box(entity.at);
    if (entity.type === 'stack') return this.stacks.set(entity, box);
    box.cover(entity.hosted?.at ?? entity.at);
    for (const { at } of entity.route) box.cover(at);
    if (entity.walk) for (const corner of entity.walk.path) box.cover(corner);
    this.agents.set(entity, box);
  }

  untrack(entity: Agent | Stack): void {
    if (entity.type === 'stack') this.stacks.delete(entity);
    else this.agents.delete(entity);
  }
}

export function mapOf({ grid }: Place): TrackingMap | undefined {
  return grid as TrackingMap | undefined;
}
