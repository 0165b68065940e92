import type { Feature } from '../../simulation/feature';
import { countSite } from './depth';
import { clearTheWay, isObstructed } from './finishing';
import { objectToBuild, sideToBuildFrom } from './planning';

/** Holds a solid element back while it would shut an agent in or cut a job off. It depends on the grid feature. */
export const buildOrder: Feature = {
  name: 'buildOrder',
  countJob: countSite,
  objectTo: objectToBuild,
  standFor: sideToBuildFrom,
  workBegun(scheduler, { job }): void {
    if (job?.stage?.closes) clearTheWay(scheduler, job);
  },
  holdsUp: isObstructed,
};
