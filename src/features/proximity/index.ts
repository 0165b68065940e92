import type { Feature } from '../../simulation/feature';
import { proximitySection } from './section';
import { passableIn, visitsOf } from './state';
import { visitDue, watchForNodes, watchNode } from './visits';

/** Collects a resource with `collect: proximity` into the hands of whoever passes within its reach. */
export const proximity: Feature = {
  name: 'proximity',
  section: proximitySection,
  timers: { visit: visitDue },
  prepare(world): void {
    world.watchesThings ||= passableIn(world).length > 0;
  },
  thingChanged(scheduler, thing): void {
    if (thing.type === 'node') watchNode(scheduler, thing);
  },
  agentMoved: watchForNodes,
  describe(world, node, view): void {
    if (node.type !== 'node' || view.type !== 'node') return;
    const states = visitsOf(world, node).map(({ state }) => state);
    if (states.includes('collecting')) view.activity = 'worked';
    else if (states.includes('inside') && view.activity === 'idle') view.activity = 'waiting';
  },
};
