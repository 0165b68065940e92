import { distance, type Point, samePoint } from '../model/space';
import type { Stage } from '../world/job-records';
import type { Draft } from './stages/draft';
import type { JobSearch } from './stages/job-search';
// What the stages after the first say about where a job and its agent will be next.

/** Fills in a stage's `rest` and `stays`. */
export function lookAhead({ stages, lead }: JobSearch, stage: Stage): void {
  let from = stages[0].centre;
  let isSameFacility = stage.facility !== undefined;
  for (let order = 1; lead && order < stages.length; order++) {
    const { worker, delay, centre, span, facility, repeats } = stages[order];
    if ((worker !== lead && !repeats) || delay) return;
    isSameFacility &&= facility === stage.facility;
    if (isSameFacility) stage.stays += span;
    stage.rest += span + (from && centre ? distance(from, centre) / lead.speed : 0);
    from = centre ?? from;
  }
}

/** Where a later stage's first material will be, else where it is worked. */
export function beginningOf({ stages, itinerary }: JobSearch, { takes, centre }: Draft): Point | undefined {
  const take = takes.find(({ demand, quantity }) => demand.consume && quantity > 0);
  const parcel = take?.parcels?.[0];
  const end = itinerary?.routedStages[0].stops.at(-1)?.at;
  if (take?.source.kind === 'made') return stages[take.source.born].centre ?? end;
  if (!parcel?.stack) return centre;
  const isCarried = itinerary?.routedStages[0].stops.some(({ parcels }) => parcels.includes(parcel));
  return isCarried || parcel.stack.holder?.type === 'agent'
    ? (stages[0].centre ?? end)
    : (parcel.stack.deliveredTo ?? parcel.stack.at);
}

/** The point, unless the job's target is there. A job is looked for at its target, wherever that is moved. */
export function awayFromTarget({ job, anchor }: JobSearch, point: Point | undefined): Point | undefined {
  return job.target && point && samePoint(point, anchor) ? undefined : point;
}
