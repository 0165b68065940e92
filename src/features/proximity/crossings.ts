import { grow, NOTHING, sortShort } from '../../model/lists';
import { between, distance, type Point } from '../../model/space';
import type { Agent, ResourceNode } from '../../world/records';
import { pathAhead, positionOf, shareDone } from '../../world/travel';
import type { World } from '../../world/world';
import { passableIn } from './state';

// Where an agent's present walk passes within reach of a node.

const HAIR = 1e-6;
const SHORTEST_VISIT = 1e-3;

/** A stretch of a walk, as distances along it. `to` is Infinity if the walk ends inside. */
export interface Crossing {
  readonly node: ResourceNode;
  readonly from: number;
  readonly to: number;
}

/** The oldest node first. */
export function crossingsOf(world: World, agent: Agent): readonly Crossing[] {
  const path = wayAhead(world, agent);
  let found: Crossing[] = [];
  for (const resource of agent.alive ? passableIn(world) : NOTHING) {
    const radius = resource.radius + agent.radius;
    for (let corner = 0; corner === 0 || corner + 1 < path.length; corner++) {
      const middle = between(path[corner], path[corner + 1] ?? path[corner], 0.5);
      for (const node of agent.place
        .nodes(resource)
        .index.within(middle, distance(middle, path[corner]) + radius + 2 * HAIR)) {
        const crossing = crossingOf(path, node, radius);
        if (crossing && !found.some((each) => each.node === node)) found = grow(found, crossing);
      }
    }
  }
  return sortShort(found, (a, b) => a.node.serial - b.node.serial);
}

export function willCross(world: World, agent: Agent, node: ResourceNode): boolean {
  return crossingOf(wayAhead(world, agent), node, node.resource.radius + agent.radius) !== undefined;
}

export function isAtStart({ from }: Crossing): boolean {
  return from < HAIR;
}

/** A walk that the host carries out is known only as far as it has got. */
function wayAhead(world: World, agent: Agent): Point[] {
  const { walk, timer } = agent;
  return walk && timer ? pathAhead(walk, shareDone(world, agent)) : [positionOf(world, agent)];
}

/** The first stretch of a path within a circle. */
function crossingOf(path: readonly Point[], node: ResourceNode, radius: number): Crossing | undefined {
  const centre = node.at;
  let from: number | undefined = distance(path[0], centre) <= radius + HAIR ? 0 : undefined;
  let walked = 0;
  for (let corner = 1; corner < path.length; corner++) {
    const a = path[corner - 1];
    const b = path[corner];
    const length = distance(a, b);
    if (length === 0) continue;
    const along =
      ((centre.x - a.x) * (b.x - a.x) + (centre.y - a.y) * (b.y - a.y) + (centre.z - a.z) * (b.z - a.z)) / length;
    const gap = distance(a, centre);
    const square = radius * radius - gap * gap + along * along;
    const half = Math.sqrt(Math.max(0, square));
    if (from === undefined && square >= -HAIR && along + half > 0 && along - half <= length + HAIR)
      from = walked + Math.max(0, along - half);
    if (from !== undefined && distance(b, centre) > radius + HAIR) {
      const to = walked + Math.max(0, along + half);
      // A walk that starts on the edge and heads away has left already.
      if (to > SHORTEST_VISIT) return { node, from, to };
      from = undefined;
    }
    walked += length;
  }
  return from === undefined ? undefined : { node, from, to: Infinity };
}
