import { SHORT_WAIT } from '../../agents/estimate';
import type { Demand, ModifierCheck } from '../../model/book';
import { NOTHING, sortShort } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { whenSet } from '../../world/active-modifiers';
import type { KindIndex } from '../../world/place';
import type { Element, ResourceNode, Stack } from '../../world/records';
import { approach, costToReach, positionOf } from '../../world/travel';
import { mayUse } from '../request';
import { isForHelper } from './helpers';
import type { JobSearch } from './job-search';
import { mayJoinLine, turnAt } from './line';
import { inHand, nearestIn, sourcesFor } from './sources';
// Which facilities or nodes a stage tries, soonest first: the walk by way of its materials, and any wait, both count.

/** Those that pass every check that needs no route are much alike, so only the best few are tried. */
export const SHORTLIST = 8;
// Less than the walk to it, so that of the nodes along the way a harvest takes the one beside the last.
const ONWARD_WEIGHT = 0.875;

type WorkPlace = Element | ResourceNode;

/** `suits` says what a step asks of the thing itself. None is given if it is clearly quicker to wait for a busy one. */
export function bestPlaces<Found extends WorkPlace>(
  search: JobSearch,
  { index, key }: KindIndex<Found>,
  checks: readonly ModifierCheck[],
  suits: (thing: Found) => boolean,
): Found[] {
  const { lead, world, stages, request, causes } = search;
  const order = stages.length;
  const here = whereabouts(search);
  // On counts alone, any one will do.
  const isTimed = request.depth !== 'counts' && index.size > 1;
  const inputs = isTimed ? inputsOf(search) : undefined;
  const costOf = (thing: Found, bound: number): number => {
    const via = inputs?.(here, thing.at) ?? here;
    const way = distance(here, via) + costToUse(search, thing, checks, via);
    if (!isTimed || way === Infinity) return Math.max(bound, way);
    const speed = lead?.speed ?? 1;
    const arrival = search.clock + way / speed;
    const wait = order === 0 ? Math.min(turnAt(search, thing, arrival) - arrival, Number.MAX_SAFE_INTEGER) : 0;
    const isMaker = search.owner !== undefined || thing.type === 'node';
    return Math.max(bound, way) + wait * speed + (isMaker ? ONWARD_WEIGHT * distance(thing.at, search.anchor) : 0);
  };
  const nearest = (count: number, passes: (thing: Found) => boolean): Found[] =>
    index.nearest(here, count, (thing, bound) => (suits(thing) && passes(thing) ? costOf(thing, bound) : Infinity));

  let passedOver = false;
  const isOpen = (thing: Found): boolean => {
    const via =
      thing.page === 0 || request.depth === 'counts' ? here : ((inputs ?? inputsOf(search))?.(here, thing.at) ?? here);
    const mayJoin = mayJoinLine(search, thing, order, distance(here, via) + distance(via, thing.at));
    passedOver ||= !mayJoin;
    return mayJoin;
  };
  const open = nearest(SHORTLIST, isOpen);
  const own = lead && world.owners.has(lead.id) ? nearest(1, (thing) => thing.owner === lead.id && isOpen(thing)) : [];
  if (own.length > 0) return [own[0], ...open.filter((thing) => thing !== own[0])];
  if (!passedOver || !isTimed || open.length === 0) return open;
  const [best] = nearest(1, () => true);
  if (costOf(best, 0) + SHORT_WAIT * (lead?.speed ?? 1) >= costOf(open[0], 0) || isOpen(best)) return open;
  causes.watch(key);
  causes.watchIndividuals();
  causes.waitsByChoice = true;
  return [];
}

/** How far it is from a point, counting any wait for its modifiers, or Infinity if it cannot be used. */
export function costToUse(
  search: JobSearch,
  thing: WorkPlace,
  checks: readonly ModifierCheck[],
  from: Point | undefined,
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
  // With no `from`, it is used from afar.
  if (!from || !place.navigator) return waiting + distance(from ?? search.anchor, thing.at);
  const cost = costToReach(place, footing(search, from), thing.at);
  if (cost === Infinity) {
    causes.watch(place.wayKey);
    causes.personal = causes.particular = true;
  }
  return waiting + cost;
}

/** A point by `at` that the lead can stand on, to measure ways from. */
export function footing({ start, job }: JobSearch, at: Point): Point {
  return approach(job.place, start, at) ?? start;
}

/** Where the stages so far leave their worker. */
function whereabouts({ stages, lead, start, anchor }: JobSearch): Point {
  for (let order = stages.length - 1; order >= 0; order--) {
    const { centre } = stages[order];
    if (centre) return centre;
  }
  return lead ? start : anchor;
}

/** Finds where the stage's first material would be fetched, on the way between two points. */
function inputsOf(search: JobSearch): ((from: Point, to: Point) => Point | undefined) | undefined {
  const demand = firstMaterial(search);
  const sources = demand ? sourcesFor(search, demand) : NOTHING;
  const left = sources.filter((source) => source.used < source.amount || source.takes.at(-1)?.draft === search.draft);
  if (left.length === 0 || left.some((source) => inHand(search, source) > 0)) return undefined;
  const { stack, born, kind } = left.reduce((a, b) => (b.rank < a.rank ? b : a));
  if (stack || kind === 'made') return () => (stack ? positionOf(search.world, stack) : search.stages[born]?.centre);
  return (from, to) => {
    const stacks = left.flatMap(({ pool }) => (pool ? nearestIn(search, pool, to, 1, undefined, from) : []));
    const detour = ({ at }: Stack): number => distance(from, at) + distance(at, to);
    return sortShort(stacks, (a, b) => detour(a) - detour(b))[0]?.at;
  };
}

/** A facility is often named before the materials, so the steps that are still to come are looked through as well. */
function firstMaterial({ draft, frame: top, index, attempt }: JobSearch): Demand | undefined {
  const taken = draft?.takes.find(({ demand }) => demand.consume);
  if (taken) return taken.demand;
  for (let frame = draft && top, next = index; frame; next = frame.resume, frame = frame.parent) {
    for (; next < frame.steps.length; next++) {
      const { required, endsStage } = attempt.planner.traits.ofStep(frame.steps[next]);
      const demand = required.find(({ consume }) => consume);
      if (demand || endsStage) return demand;
    }
    if (frame.role === 'maker') break;
  }
  return undefined;
}
