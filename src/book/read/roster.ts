import type { Item, Resource } from '../../model/book';
import type { EntityType, Known, SetupSeed, WorldSeed } from '../../model/seeds';

/** What is known of an agent or a thing. Its `place` [main] and a stack's `item` make the checks exact. */
export interface Acquaintance {
  readonly type: EntityType;
  readonly resource?: Resource;
  readonly item?: Item;
  readonly place?: string;
}

export function boundsOf(map: readonly string[] | undefined): Known['bounds'] {
  return map && [map[0].length, map.length];
}

/** Ids that have been read but are in no world yet, on top of those that are. */
export class Roster implements Known {
  readonly entities = new Map<string, Acquaintance>();
  readonly jobs = new Set<string>();
  readonly orders = new Set<string>();

  constructor(
    readonly bounds: Known['bounds'],
    private readonly base?: Known,
  ) {}

  entity(id: string): Acquaintance | undefined {
    return this.entities.get(id) ?? this.base?.entity(id);
  }

  *entityIds(): Iterable<string> {
    yield* this.entities.keys();
    yield* this.base?.entityIds() ?? [];
  }

  hasJob(id: string): boolean {
    return this.jobs.has(id) || !!this.base?.hasJob(id);
  }

  hasOrder(id: string): boolean {
    return this.orders.has(id) || !!this.base?.hasOrder(id);
  }
}

function admit(roster: Roster, world: WorldSeed): void {
  const lists = { agent: world.agents, stack: world.stacks, element: world.elements, node: world.nodes };
  for (const type of Object.keys(lists) as EntityType[]) {
    for (const seed of lists[type]) if (seed.id !== undefined) roster.entities.set(seed.id, { ...seed, type });
  }
}

/** What a setup starts with, for checking later commands without running them. */
export function knownOf({ world, jobs, orders }: SetupSeed): Roster {
  const roster = new Roster(boundsOf(world.map));
  admit(roster, world);
  for (const { id } of jobs) if (id !== undefined) roster.jobs.add(id);
  for (const { id } of orders) if (id !== undefined) roster.orders.add(id);
  return roster;
}
