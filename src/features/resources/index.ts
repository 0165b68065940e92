import type { Simulation } from '../../simulation/api';
import type { Feature, SaveSection } from '../../simulation/feature';
import { count, finite, map, set, text } from '../../simulation/saves/codec';
import { label, place, point, resource, timer } from '../../simulation/saves/names';
import { record } from '../../simulation/saves/record';
import type { ResourceNode } from '../../world/records';
import { expireNode, leaveNode, respawn, spendHarvest } from './nodes';
import { type PendingRespawn, type Resources, resourcesIn } from './state';

const respawnRow = record<PendingRespawn>({
  resource,
  place,
  from: point,
  faction: label,
  generation: count,
  timer: timer('respawn'),
});

const section: SaveSection<Resources> = {
  stateOf: resourcesIn,
  shape: record<Resources>({ collected: map(text, finite), respawns: set(respawnRow) }),
  clearAway(from): void {
    const { world } = from.scheduler;
    const { respawns } = resourcesIn(world);
    for (const pending of respawns)
      if (from.misses(pending.resource) && respawns.delete(pending)) world.clock.cancel(pending.timer);
  },
};

/** Nodes run out, expire and come back. */
export const resources: Feature = {
  name: 'resources',
  section,
  timers: {
    expire: ({ world }, node: ResourceNode) => expireNode(world, node),
    respawn: ({ world }, pending: PendingRespawn) => respawn(world, pending),
  },
  methods: ({ engine }): Pick<Simulation, 'collected'> => ({
    collected: () => Object.fromEntries(resourcesIn(engine.scheduler.world).collected),
  }),
  workBrokenOff(world, agent, { target }): void {
    if (target?.type === 'node') leaveNode(world, target, agent);
  },
  stageDone({ world }, job, { harvests, target }): void {
    if (!harvests || target?.type !== 'node' || target.gone) return;
    // A job does not fail for using up its own target.
    if (target === job.target) target.jobs?.delete(job);
    spendHarvest(world, target, job.agent);
    if (job.agent) leaveNode(world, target, job.agent);
  },
};
