import { NOTHING, without } from '../../model/lists';
import type { SaveSection } from '../../simulation/feature';
import { type Codec, choice, count, list, map, shared, unlimited } from '../../simulation/saves/codec';
import { timer } from '../../simulation/saves/names';
import { record } from '../../simulation/saves/record';
import { agent, entity } from '../../simulation/saves/references';
import type { ResourceNode } from '../../world/records';
import { passableIn, passersIn, setVisits, type Visit, type Visits, visitsIn, visitsOf } from './state';

const visitRow = record<Visit>({
  agent,
  node: entity as Codec<ResourceNode>,
  state: choice('approaching', 'inside', 'collecting', 'served'),
  leavesAt: unlimited,
  readyAt: count,
  timer: timer('visit'),
});

const visits: Codec<readonly Visit[]> = list(shared<Visit>('visits'));

export const proximitySection: SaveSection<Visits> = {
  stateOf: visitsIn,
  rows: { visits: visitRow },
  shape: record<Visits>({ byAgent: map(agent, visits), byNode: map(entity as Codec<ResourceNode>, visits) }),
  link({ world }): void {
    if (passableIn(world).length === 0) return;
    for (const { agents } of world.places.values()) for (const each of agents) passersIn(world).set(each);
  },
  revise({ scheduler }): void {
    const { world } = scheduler;
    for (const [node, ended] of [...visitsIn(world).byNode].filter(([{ resource }]) => !resource.proximity)) {
      setVisits(world, node, NOTHING);
      for (const visit of ended) {
        world.clock.cancel(visit.timer);
        setVisits(world, visit.agent, without(visitsOf(world, visit.agent), visit));
      }
    }
  },
};
