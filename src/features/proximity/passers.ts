import { distance, type Point } from '../../model/space';
import type { Agent, Thing } from '../../world/records';
import { SpatialIndex } from '../../world/spatial-index';

interface Passer {
  readonly agent: Agent;
  readonly at: Point;
  readonly serial: number;
  /** Until it next sets out, all that it can reach is within two to this power of `at`. */
  readonly range: number;
}

/** Says who may come near a point on their present walks, so that a new node need not look at everyone. */
export class Passers {
  private readonly passers = new Map<Agent, Passer>();
  private readonly byRange: SpatialIndex<Passer>[] = [];

  set(agent: Agent): void {
    const { at, serial, walk, hosted, radius } = agent;
    const reach = Math.max(walk?.length ?? 0, distance(at, hosted?.at ?? at)) + radius;
    let range = 0;
    for (let most = 1; most < reach + 1; most *= 2) range++;
    const passer = { agent, at, serial, range };
    this.delete(agent);
    this.passers.set(agent, passer);
    while (this.byRange.length <= range) this.byRange.push(new SpatialIndex());
    this.byRange[range].add(passer);
  }

  delete(agent: Agent): void {
    const passer = this.passers.get(agent);
    if (passer) this.byRange[passer.range].remove(passer);
    this.passers.delete(agent);
  }

  /** Oldest first. Some may be further off. */
  near({ place, at: point }: Thing, radius: number): Agent[] {
    const found: Agent[] = [];
    for (let range = 0, most = 1; range < this.byRange.length; range++, most *= 2)
      for (const { agent } of this.byRange[range].within(point, most + radius))
        if (agent.place === place) found.push(agent);
    return found.sort((a, b) => a.serial - b.serial);
  }
}
