import type { Resource } from '../../model/book';
import type { Point } from '../../model/space';
import type { Timer } from '../../world/clock';
import { defineState } from '../../world/feature-hooks';
import type { Place } from '../../world/place';

/** A node waiting to come back. */
export interface PendingRespawn {
  readonly resource: Resource;
  readonly place: Place;
  readonly from: Point;
  readonly faction: string | undefined;
  readonly generation: number;
  timer: Timer | undefined;
}

export interface Resources {
  /** Harvests so far, by kind. */
  readonly collected: Map<string, number>;
  readonly respawns: Set<PendingRespawn>;
}

export const resourcesIn = defineState((): Resources => ({ collected: new Map(), respawns: new Set() }));
