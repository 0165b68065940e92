import type { ElementKind } from '../model/book';
import { NOTHING } from '../model/lists';
import type { ElementSeed, NodeSeed, ThingSeed } from '../model/seeds';
import { type Point, toPosition } from '../model/space';
import { activate, announceChange, timeModifiers } from './modifiers';
import { kindIndexOf, type Place } from './place';
import type { Element, Entity, ResourceNode, Thing } from './records';
import { amend, createStacks, destroyUnits, putDown } from './stock';
import type { World } from './world';

// Each kind of record is written out whole. Built from shared parts, it would have its fields out of line, and be slower.

/** A thing with nothing special about it. */
export function plainSeed(place: Place, at: Point): ThingSeed {
  return {
    id: undefined,
    at,
    place: place.name,
    faction: undefined,
    modifiers: NOTHING,
    data: undefined,
    owner: undefined,
    forbidden: false,
  };
}

/** An element that is in no world yet. */
export function newElement(world: World, seed: ThingSeed & Partial<ElementSeed>): Element {
  const { serial } = world;
  return {
    type: 'element',
    id: seed.id ?? `#${serial}`,
    serial,
    at: seed.at,
    place: world.place(seed.place),
    faction: seed.faction,
    modifiers: activate(seed.modifiers, world.now),
    modifierTimer: undefined,
    data: seed.data,
    gone: false,
    jobs: undefined,
    owner: seed.owner,
    forbidden: seed.forbidden,
    page: 0,
    kind: seed.kind,
    level: seed.level ?? 1,
    visuals: NOTHING,
    stacks: [],
    temporary: false,
  };
}

export function addElement(world: World, seed: ThingSeed & Partial<ElementSeed>): Element {
  const element = newElement(world, seed);
  world.serial++;
  admit(world, element, seed.kind?.name);
  install(world, element);
  if (seed.holding?.size)
    for (const [item, quantity] of seed.holding)
      createStacks(world, { item, quantity, at: seed.at, place: element.place, holder: element }, 'added');
  return element;
}

export function addNode(world: World, seed: NodeSeed, generation = 0): ResourceNode {
  const serial = world.serial++;
  const node: ResourceNode = {
    type: 'node',
    id: seed.id ?? `#${serial}`,
    serial,
    at: seed.at,
    place: world.place(seed.place),
    faction: seed.faction,
    modifiers: activate(seed.modifiers, world.now),
    modifierTimer: undefined,
    data: seed.data,
    gone: false,
    jobs: undefined,
    owner: seed.owner,
    forbidden: seed.forbidden,
    page: 0,
    resource: seed.resource,
    stock: seed.stock,
    expiry: undefined,
    generation,
  };
  node.expiry = world.clock.set(world.now + seed.lifetime, 'expire', node);
  admit(world, node, seed.resource.name);
  install(world, node);
  return node;
}

export function admit(world: World, entity: Entity, kind: string | undefined): void {
  const { id, type, at, place } = entity;
  world.entities.set(id, entity);
  if (entity.modifiers.length > 0) timeModifiers(world, entity);
  if (world.outbox.heard.added)
    world.emit({
      type: 'added',
      time: world.now,
      id,
      entity: type,
      kind: kind ?? null,
      at: toPosition(at),
      place: place.name,
    });
}

/**
 * Enters an element or node in its place. Call `uninstall` before moving it or changing its kind. With `keepsCell`,
 * the map is left as it is.
 */
export function install(world: World, thing: Element | ResourceNode, keepsCell = false): void {
  kindIndexOf(thing).index.add(thing);
  if (thing.type === 'element' && thing.kind?.solid && !keepsCell) world.on.setCell(world, thing, false);
  announceChange(world, thing);
  if (thing.type === 'node' || thing.kind) world.on.thingTurnedUp(world, thing);
}

export function uninstall(world: World, thing: Element | ResourceNode, keepsCell = false): void {
  kindIndexOf(thing).index.remove(thing);
  if (thing.type === 'element' && thing.kind?.solid && !keepsCell) world.on.setCell(world, thing, true);
}

/** One that is nobody's becomes the builder's `faction`'s. */
export function rebuild(world: World, element: Element, kind: ElementKind, faction: string | undefined): void {
  if (element.kind) revoke(world, element);
  if (element.jobs) for (const job of element.jobs) if (job.stage) world.broken.add(job);
  uninstall(world, element);
  element.kind = kind;
  element.temporary = false;
  install(world, element);
  spillStrays(world, element);
  if (element.faction === undefined && faction !== undefined) {
    element.faction = faction;
    for (const stack of element.stacks) {
      revoke(world, stack);
      amend(world, stack, () => {});
    }
  }
  world.emit({ type: 'built', time: world.now, id: element.id, kind: kind.name });
}

/** Puts down what an element holds and does not store. */
export function spillStrays(world: World, { stacks, kind }: Element): void {
  for (const stack of stacks.filter(({ item }) => !kind?.stores.has(item))) putDown(world, stack);
}

/** Takes back every reservation on a thing, and has their jobs planned again. */
export function revoke(world: World, thing: Thing): void {
  for (const { job } of [...world.ledger.on(thing)]) {
    world.ledger.release(job, (reservation) => reservation.thing === thing);

    world.broken.add(job);
  }
}

/** The jobs that target it will fail. An element spills what it holds. */
export function removeThing(world: World, thing: Thing): void {
  revoke(world, thing);
  if (thing.type === 'stack') return destroyUnits(world, thing, thing.quantity, 'removed');
  uninstall(world, thing);
  if (thing.type === 'element') for (const stack of [...thing.stacks]) putDown(world, stack);
  else world.clock.cancel(thing.expiry);
  for (const job of thing.jobs ?? []) world.broken.add(job);
  dismiss(world, thing);
}

export function dismiss(world: World, entity: Entity): void {
  entity.gone = true;
  world.entities.delete(entity.id);
  world.clock.cancel(entity.modifierTimer);
  world.emit({ type: 'removed', time: world.now, id: entity.id, entity: entity.type });
  world.markDirty(entity);
}
