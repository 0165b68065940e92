import { type Point, pointAt, toPoint, toPosition } from '../../model/space';
import type { Agent, ResourceNode } from '../../world/records';
import { addNode, plainSeed, removeThing } from '../../world/things';
import type { World } from '../../world/world';
import { type PendingRespawn, resourcesIn } from './state';

/** Counts one harvest, and takes the node away if that was its last. */
export function spendHarvest(world: World, node: ResourceNode, agent: Agent | undefined): void {
  const { name } = node.resource;
  node.stock--;
  resourcesIn(world).collected.set(name, (resourcesIn(world).collected.get(name) ?? 0) + 1);
  world.emit({ type: 'collected', time: world.now, agent: agent?.id ?? null, node: node.id, kind: name });
  world.markDirty(node);
  const rule = world.expiryRule(node);
  const spent = agent && rule?.collected && world.ask(() => rule.collected?.(node.id, agent.id), false);
  if (spent || node.stock <= 0) expireNode(world, node);
}

export function leaveNode(world: World, node: ResourceNode, agent: Agent): void {
  const rule = world.expiryRule(node);
  if (!node.gone && rule?.left && world.ask(() => rule.left?.(node.id, agent.id), false)) expireNode(world, node);
}

export function expireNode(world: World, node: ResourceNode): void {
  const { resource, place, at, faction, generation } = node;
  if (node.gone) return;
  removeThing(world, node);
  if (!resource.respawn) return;
  const pending: PendingRespawn = { resource, place, from: at, faction, generation, timer: undefined };
  pending.timer = world.clock.set(world.now + resource.respawn.after, 'respawn', pending);
  resourcesIn(world).respawns.add(pending);
}

export function respawn(world: World, pending: PendingRespawn): void {
  resourcesIn(world).respawns.delete(pending);
  const { resource, place, faction, generation } = pending;
  const { stock, lifetime } = resource;
  addNode(world, { ...plainSeed(place, placeFor(world, pending)), faction, resource, stock, lifetime }, generation + 1);
}

function placeFor(world: World, { resource, place: { grid }, from, generation }: PendingRespawn): Point {
  const distance = (resource.respawn?.distance ?? 0) + generation * (resource.respawn?.growth ?? 0);
  const { placeRespawn } = world.hooks;
  const placed =
    placeRespawn &&
    world.ask(
      () =>
        checked(placeRespawn({ kind: resource.name, from: toPosition(from), distance, random: () => world.random() })),
      undefined,
    );
  const at = placed ?? (distance > 0 ? awayFrom(world, from, distance) : from);
  return grid && at !== from ? (grid.nearestOpen(at, () => true) ?? from) : at;
}

function checked(position: readonly number[]): Point {
  if (position.length < 2 || !position.every(Number.isFinite))
    throw new RangeError(`placeRespawn gave [${position}], which is not a position.`);
  return toPoint(position);
}

// A direction is drawn from the unit disc, because sine and cosine differ between engines.
function awayFrom(world: World, from: Point, distance: number): Point {
  for (;;) {
    const dx = 2 * world.random() - 1;
    const dy = 2 * world.random() - 1;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (length > 1e-3 && length <= 1)
      return pointAt(from.x + (dx * distance) / length, from.y + (dy * distance) / length, from.z);
  }
}
