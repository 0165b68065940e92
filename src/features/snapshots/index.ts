import type { Copies } from '../../simulation/api';
import type { Feature } from '../../simulation/feature';
import { SnapshotTracker } from './tracker';

/** Frozen copies of the state to draw from, and the patches between them. */
export const snapshots: Feature = {
  name: 'snapshots',
  methods({ engine }): Pick<Copies, 'snapshot' | 'patches'> {
    const tracker = new SnapshotTracker();
    return {
      snapshot: () => tracker.snapshot(engine.atRest().scheduler),
      patches: () => tracker.patches(engine.atRest().scheduler),
    };
  },
};
