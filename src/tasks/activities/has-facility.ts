import type { FacilityCheck } from '../../model/book';
import type { Activity } from '../../model/steps';

/** Has_Facility: takes one of its slots for the stage. */
export const hasFacility: Activity<FacilityCheck> = {
  name: 'hasFacility',
  plan: (context, check) => context.stage.needFacility(check),
};
