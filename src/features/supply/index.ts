import type { Feature } from '../../simulation/feature';
import { jobEnded, noteChange, planReserved } from './account';
import { promisedTo } from './balance';
import { bringLoad, shareLoad } from './bulk';
import { planWithMakers } from './chains';
import { awaitsInputs } from './hand-over';
import { addToPile } from './piles';
import { supplySection } from './section';
import { shareOut } from './sharing';
import { delegate, stageDone } from './starting';
import { Supply } from './supplier';
import { endWaits, noteArrival } from './surplus';

/** Makes what a job lacks, with `auto` tasks and harvests, and shares that work among agents. */
export const supply: Feature = {
  name: 'supply',
  steps: [bringLoad],
  section: supplySection,
  planWithMakers,
  newSupplier: (search) => new Supply(search),
  promisedTo,
  objectTo: awaitsInputs,
  delegate,
  postJobs: (scheduler) => scheduler.hasMakers && (endWaits(scheduler) || shareOut(scheduler)),
  stockArrived: noteArrival,

  planReserved,
  productMade: addToPile,
  stageDone,
  stageBrokenOff: noteChange,
  countJob: noteChange,
  jobEnded(scheduler, job): void {
    shareLoad(scheduler, job);
    jobEnded(scheduler, job);
  },
};
