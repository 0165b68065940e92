import { enclosing } from '../model/agenda';
import type { Step } from '../model/steps';
import { hasFacilityActivity } from '../tasks/activities/has-facility';
import type { Job } from '../world/job-records';
import { mayUse, type PlannerContext } from './request';

// A job keeps a facility through a wait with `hold: facility`, and through the stage after it.

/** The step that finds another facility, if the one that a job keeps can no longer serve. */
export function replacementStep({ traits }: PlannerContext, job: Job): Step | undefined {
  const { facility, cursor, place } = job;
  if (!facility?.kind) return undefined;
  const { kind } = facility;
  const { facilities } = traits.of(enclosing(cursor.frame, 'maker')?.task ?? job.task);
  // With no step for its kind, it has been rebuilt as something else.
  const check = facilities.find((each) => each.kind === kind) ?? facilities.at(0);
  const isOpen = mayUse(undefined, facility) || place.crews.some(({ sample }) => mayUse(sample, facility));
  const isIntact = !facility.gone && facility.place === place && (check?.kind ?? kind) === kind;
  if (isIntact && isOpen && !facility.forbidden) return undefined;
  return { activity: hasFacilityActivity, params: check ?? { kind, level: 0, modifiers: [], within: undefined } };
}
