import type { ElementKind, Item, Resource } from '../model/book';
import type { Navigator } from '../model/space';
import type { Crew } from './crews';
import type { Grid } from './grid';
import type { Agent, Element, ResourceNode, Stack } from './records';
import { Roster } from './roster';
import { SpatialIndex } from './spatial-index';

/** The stacks of one item that are interchangeable but for where they are. */
export interface Pool {
  readonly itemIndex: ItemIndex;
  /** The highest level that its stacks meet, of those that tasks ask for. */
  readonly level: number;
  readonly faction: string | undefined;
  readonly owner: string | undefined;
  /** Units by what the ledger says of them: unreserved, in use as tools, and set aside as materials. */
  free: number;
  lent: number;
  spoken: number;
  /** Those of the last that a chore is only moving. */
  hauled: number;
  /** Stacks with unreserved units: lying or stored, and in hands. */
  readonly lying: SpatialIndex<Stack>;
  readonly held: Roster<'heldSlot', Stack>;
  /** Stacks with reserved units. */
  readonly reserved: Roster<'reservedSlot', Stack>;
}

export interface ItemIndex {
  readonly item: Item;
  /** Fired when there may be more of it free, and when there may be less. */
  readonly key: string;
  readonly drainKey: string;
  /** In a fixed order, whichever came first. */
  readonly pools: Pool[];
  /** Goes up whenever its stacks or their reservations change. */
  changes: number;
}

/** The elements or nodes of one kind. */
export interface KindIndex<Thing extends Element | ResourceNode> {
  readonly key: string;
  readonly index: SpatialIndex<Thing>;
}

/** A separate space, with its indexes and wake-up keys. */
export class Place {
  readonly agents = new Set<Agent>();
  /** The stacks that are in no pool. */
  readonly forbidden = new Set<Stack>();
  crews: Crew[] = [];
  /** Goes up whenever who can reach or use what may have changed. */
  changes = 0;
  /** By item index. */
  readonly itemIndexes: (ItemIndex | undefined)[] = [];
  /** Sites are under undefined. */
  readonly kindIndexes = new Map<ElementKind | Resource | undefined, KindIndex<Element> | KindIndex<ResourceNode>>();
  /** Fired when crews change, when an agent becomes free, and when a way may have opened. */
  readonly crewKey: string;
  readonly freeKey: string;
  readonly wayKey: string;
  /** Fired when any cell opens or closes. */
  readonly cellKey: string;

  constructor(
    readonly name: string,
    readonly navigator: Navigator | undefined,
    /** The navigator, if it has cells. */
    readonly grid?: Grid,
  ) {
    this.crewKey = this.key('crew');
    this.freeKey = this.key('free');
    this.cellKey = this.key('cell');
    this.wayKey = this.key('way');
  }

  itemIndex(item: Item): ItemIndex {
    this.itemIndexes[item.index] ??= {
      item,
      key: this.key(`item ${item.name}`),
      drainKey: this.key(`drain ${item.name}`),
      pools: [],
      changes: 0,
    };
    return this.itemIndexes[item.index] as ItemIndex;
  }

  pool(item: Item, level: number, faction: string | undefined, owner: string | undefined): Pool {
    const itemIndex = this.itemIndex(item);
    for (const pool of itemIndex.pools)
      if (pool.level === level && pool.faction === faction && pool.owner === owner) return pool;
    const pool: Pool = {
      itemIndex,
      level,
      faction,
      owner,
      free: 0,
      lent: 0,
      spoken: 0,
      hauled: 0,
      lying: new SpatialIndex(),
      held: new Roster('heldSlot'),
      reserved: new Roster('reservedSlot'),
    };
    itemIndex.pools.push(pool);
    itemIndex.pools.sort(
      (a, b) => a.level - b.level || (`${a.owner} ${a.faction}` < `${b.owner} ${b.faction}` ? -1 : 1),
    );
    return pool;
  }

  elements(kind: ElementKind | undefined): KindIndex<Element> {
    return this.kindIndex(kind, 'element') as KindIndex<Element>;
  }

  nodes(resource: Resource): KindIndex<ResourceNode> {
    return this.kindIndex(resource, 'node') as KindIndex<ResourceNode>;
  }

  private kindIndex(
    kind: ElementKind | Resource | undefined,
    label: string,
  ): KindIndex<Element> | KindIndex<ResourceNode> {
    let kindIndex = this.kindIndexes.get(kind);
    if (!kindIndex) {
      kindIndex = { key: this.key(`${label} ${kind?.name ?? ''}`), index: new SpatialIndex<Element>() };
      this.kindIndexes.set(kind, kindIndex);
    }
    return kindIndex;
  }

  private key(topic: string): string {
    return `#${topic}@${this.name}`;
  }
}

export function kindIndexOf<Thing extends Element | ResourceNode>(thing: Thing): KindIndex<Thing> {
  const { place } = thing;
  return (thing.type === 'node' ? place.nodes(thing.resource) : place.elements(thing.kind)) as KindIndex<Thing>;
}
