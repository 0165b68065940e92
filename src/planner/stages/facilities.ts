import type { FacilityCheck, ModifierCheck } from '../../model/book';
import { distance, type Point } from '../../model/space';
import { facilityReason } from '../../tasks/activities/has-facility';
import type { Element } from '../../world/records';
import { canReach, costToReach } from '../../world/travel';
import { Blame, Reach } from '../search/choice';
import { expectModifier } from './conditions';
import type { Draft } from './draft';
import type { JobSearch } from './job-search';
import { mayJoinLine } from './line';
import { bestPlaces, costToUse, footing, SHORTLIST } from './work-places';

export function needFacility(search: JobSearch, check: FacilityCheck): boolean {
  const draft = search.record();
  const { job, built } = search;
  const heldFacility = search.heldFor(draft.owner);
  const { kind, within } = check;
  const kindIndex = job.place.elements(kind);
  const checks = [...check.modifiers, ...draft.unbound.filter((each) => each.on === 'facility')];
  const centre = draft.target?.at ?? search.anchor;
  const isVisited = within === undefined;
  const suits = (facility: Element): boolean =>
    facility.level >= check.level && (isVisited || !draft.target || wayBetween(centre, facility) <= within);
  const measure = (facility: Element, bound: number): number =>
    suits(facility) && mayJoinLine(search, facility, draft.order)
      ? Math.max(bound, costToUse(search, facility, checks, isVisited ? search.anchor : undefined))
      : Infinity;
  const reachable = ({ at }: Element, bound: number): number =>
    canReach(job.place, footing(search, search.anchor), at) ? bound : Infinity;

  const known = heldFacility?.kind === kind ? [heldFacility] : built?.kind === kind ? [built.site] : [];
  const candidates = known.filter((facility) => measure(facility, 0) < Infinity);
  if (heldFacility?.kind !== kind)
    candidates.push(
      ...(isVisited
        ? bestPlaces(search, kindIndex, checks, suits)
        : kindIndex.index.nearest(search.anchor, SHORTLIST, measure)),
    );
  // Like runs in a row stay at one facility, so that one trip can bring the materials of them all.
  const { last } = search;
  const again = last?.maker && last.maker === draft.maker ? candidates.indexOf(last.facility as Element) : -1;
  if (again > 0) candidates.unshift(...candidates.splice(again, 1));
  search.choseFacility ||= draft.order > 0 && candidates.length > 1;
  // A nearer or a better one may be built or freed, and a failure further on may be this one's fault.
  search.causes.watch(kindIndex.key);
  if (within !== undefined) search.causes.watch(job.place.wayKey);
  if (within !== undefined || heldFacility) search.causes.particular = true;
  if (
    candidates.length === 0 &&
    kindIndex.index.size > 0 &&
    within === undefined &&
    !kindIndex.index.nearest(search.anchor, 1, reachable)[0]
  ) {
    return search.fail(
      { code: 'unreachable', name: kind.name, message: `There is no way to a ${kind.name}.` },
      Blame.stage,
    );
  }
  if (candidates.length === 0) return search.fail(facilityReason(kind, kindIndex.index.size > 0), Blame.stage);
  return search.branch({
    count: candidates.length,
    reach: Reach.instance,
    take: (option) => occupy(search, draft, candidates[option], checks, within === undefined || !draft.target),
  });
}

/** By path. A solid end is left or entered by its best side. */
function wayBetween(centre: Point, { at, place }: Element): number {
  const starts = place.grid?.isOpen(centre) === false ? place.grid.sides(centre) : [centre];
  return Math.min(...starts.map((start) => distance(centre, start) + costToReach(place, start, at)));
}

function occupy(
  search: JobSearch,
  draft: Draft,
  facility: Element,
  checks: readonly ModifierCheck[],
  workedAt: boolean,
): boolean {
  for (const key of ['facility', 'facilities', 'centre', 'unbound'] as const) search.remember(draft, key);
  if (!draft.facility || (workedAt && !draft.centre)) draft.facility = facility;
  if (workedAt) draft.centre ??= facility.at;
  if (!draft.facilities.includes(facility)) draft.facilities = [...draft.facilities, facility];
  draft.unbound = draft.unbound.filter((check) => check.on !== 'facility');
  return checks.every((check) => expectModifier(search, draft, facility, check));
}
