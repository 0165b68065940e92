import type { FacilityCheck, ModifierCheck } from '../../model/book';
import { distance, type Point } from '../../model/space';
import { facilityReason } from '../../tasks/activities/has-facility';
import { whenSet } from '../../world/active-modifiers';
import type { Element, ResourceNode } from '../../world/records';
import { canReach, costToReach } from '../../world/travel';
import { mayUse } from '../request';
import { Blame, Reach } from '../search/choice';
import { expectModifier } from './conditions';
import type { Draft } from './draft';
import { isForHelper } from './helpers';
import type { JobSearch } from './job-search';

/** Those that pass every check that needs no route are much alike, so only the nearest few are tried. */
export const SHORTLIST = 8;

export function needFacility(search: JobSearch, check: FacilityCheck): boolean {
  const draft = search.record();
  const { job, built } = search;
  const heldFacility = search.heldFor(draft.owner);
  const { kind, within } = check;
  const kindIndex = job.place.elements(kind);
  const checks = [...check.modifiers, ...draft.unbound.filter((each) => each.on === 'facility')];
  const centre = draft.target?.at ?? search.anchor;
  const measure = (facility: Element): number => {
    if (facility.level < check.level || (within !== undefined && draft.target && wayBetween(centre, facility) > within))
      return Infinity;
    return hasSlot(search, facility, kind.slots, draft.order)
      ? costToUse(search, facility, checks, within === undefined)
      : Infinity;
  };
  const reachable = ({ at }: Element, bound: number): number =>
    canReach(job.place, footing(search), at) ? bound : Infinity;
  const known = heldFacility?.kind === kind ? [heldFacility] : built?.kind === kind ? [built.site] : [];
  const fitting = known.filter((facility) => measure(facility) < Infinity);
  const near =
    heldFacility?.kind === kind
      ? []
      : kindIndex.index.nearest(search.anchor, SHORTLIST, (each, bound) => Math.max(bound, measure(each)));
  const candidates = [...fitting, ...near];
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

/** Only the first stage needs its slot now. */
export function hasSlot(
  search: JobSearch,
  thing: Element | ResourceNode,
  slots: number,
  order: number,
  interrupts = search.interrupts,
): boolean {
  if (order > 0) return true;
  const { job, lead, world } = search;
  let taken = 0;
  for (const reservation of world.ledger.on(thing)) {
    // A job that is interrupted gives its slot up, unless it keeps that facility from stage to stage.
    const isFreed = interrupts && reservation.job === lead?.job && reservation.job.facility !== thing;
    if (reservation.kind === 'slot' && reservation.job !== job && !isFreed) taken++;
  }
  if (taken >= slots) search.causes.busy = search.causes.lacksSlot = true;
  return taken < slots;
}

/** How far it is from the job, counting any wait for its modifiers, or Infinity if it cannot be used. */
export function costToUse(
  search: JobSearch,
  thing: Element | ResourceNode,
  checks: readonly ModifierCheck[],
  visited: boolean,
): number {
  const { lead, causes, clock } = search;
  const { place } = thing;
  if (thing.forbidden || search.corrections?.excluded.has(thing)) return Infinity;
  if (!mayUse(lead, thing)) {
    causes.personal = true;
    // A node is only ever chosen for a maker.
    if (!(search.owner || thing.type === 'node') || !isForHelper(search, thing)) return Infinity;
  }
  let ready = clock;
  for (const { modifier, is } of checks)
    ready = Math.max(ready, whenSet(search.modifiersOn(thing), modifier, is, clock));
  const waiting = (ready - clock) * (lead?.speed ?? 1);
  if (!visited || !place.navigator) return waiting + distance(search.anchor, thing.at);
  const cost = costToReach(place, footing(search), thing.at);
  if (cost === Infinity) {
    causes.watch(place.wayKey);
    causes.personal = causes.particular = true;
  }
  return waiting + cost;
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

/** A point near the job that can be stood on, to measure ways from. */
function footing({ anchor, start, job }: JobSearch): Point {
  return canReach(job.place, anchor, start) ? anchor : start;
}
