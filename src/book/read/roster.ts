import type { Known } from '../../model/seeds';

/** What is known of an agent or a thing. Its `place` [main] and a stack's `item` make the checks exact. */
export type Acquaintance = NonNullable<ReturnType<Known['entity']>>;

/** Where new agents and things are noted as they are read, so that the rest of the input can name them. */
export interface Enrolling extends Known {
  readonly entities: Map<string, Acquaintance>;
}

export function boundsOf(map: readonly string[] | undefined): Known['bounds'] {
  return map && [map[0].length, map.length];
}

/** Ids that have been read, for a world that does not exist yet. */
export class Roster implements Enrolling {
  readonly entities = new Map<string, Acquaintance>();
  readonly jobs = new Set<string>();
  readonly orders = new Set<string>();

  constructor(readonly bounds: Known['bounds']) {}

  entity(id: string): Acquaintance | undefined {
    return this.entities.get(id);
  }

  entityIds(): Iterable<string> {
    return this.entities.keys();
  }

  hasJob(id: string): boolean {
    return this.jobs.has(id);
  }

  hasOrder(id: string): boolean {
    return this.orders.has(id);
  }
}

/** What exists, and on top of it the agents and things that are about to be added. */
export function withNewcomers(known: Known): Enrolling {
  const entities = new Map<string, Acquaintance>();
  return {
    entities,
    bounds: known.bounds,
    entity: (id) => entities.get(id) ?? known.entity(id),
    entityIds: () => [...entities.keys(), ...known.entityIds()],
    hasJob: (id) => known.hasJob(id),
    hasOrder: (id) => known.hasOrder(id),
  };
}
