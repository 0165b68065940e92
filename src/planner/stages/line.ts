import { arrivalOf, SHORT_WAIT, stageEnd, workLeft } from '../../agents/estimate';
import type { Demand } from '../../model/book';
import { grow, NOTHING, sortShort } from '../../model/lists';
import { distance, samePoint } from '../../model/space';
import type { Reservation } from '../../world/job-records';
import type { Agent, Thing } from '../../world/records';
import { isKept, slotsOf } from '../../world/slots';
import type { FailureCauses } from '../failure-causes';
import { mayUse, soleAgent } from '../request';
import type { JobSearch } from './job-search';

// The line for a facility or a node: who is at it or on the way, and when a slot will be free.

/** One job's use of a slot. */
interface Use {
  readonly from: number;
  readonly seconds: number;
}

/** Whether a slot is free now, with nobody on the way to it. Only a plan's first stage needs one. */
export function hasFreeSlot(search: JobSearch, thing: Thing, interrupts = search.interrupts): boolean {
  const isFree = othersAt(search, thing, interrupts).length < slotsOf(thing);
  if (!isFree) search.causes.busy = search.causes.lacksSlot = true;
  return isFree;
}

/** Whether a job may set out for a facility or node, which it would get to by a walk of length `way`. */
export function mayJoinLine(search: JobSearch, thing: Thing, order: number, way?: number): boolean {
  if (order > 0 || thing.page === 0) return true;
  if (!hasShortLine(search, thing)) return false;
  const { world, causes, job, lead, request, attempt } = search;
  if (
    request.depth === 'counts' ||
    !lead ||
    request.from ||
    goesOnAt(search, thing) ||
    attempt.planner.on.isVital(attempt.planner, job)
  )
    return true;
  // Nobody stands in line for longer than the walk took. It sets out later instead.
  const walk = (way ?? distance(search.start, thing.at)) / lead.speed;
  const setsOutAt = rounded(turnAt(search, thing, world.now + walk) - 2 * walk);
  if (setsOutAt <= world.now) return true;
  causes.busy = causes.lacksSlot = causes.particular = causes.waitsByChoice = true;
  causes.freeAt = Math.min(causes.freeAt, setsOutAt + 2 * walk);
  causes.watch(job.place.freeKey);
  if (walk > 0) causes.wakeBy(setsOutAt);
  return false;
}

/** A job whose materials are there already goes on before those who have yet to begin. */
function goesOnAt({ job, world }: JobSearch, thing: Thing): boolean {
  return (
    job.next !== undefined &&
    samePoint(job.next, thing.at) &&
    world.ledger.reserved(thing, 'slot', job) < slotsOf(thing) &&
    !world.ledger.on(thing).some((each) => each.kind === 'turn' && isKept(each))
  );
}

/**
 * Whether a slot will be free soon, or those ahead have longer to walk than to work. For a job that anyone may take,
 * that does not depend on who would go, so jobs that fail on it can sleep together.
 */
function hasShortLine(search: JobSearch, thing: Thing): boolean {
  const { world, causes, job, lead } = search;
  const slots = slotsOf(thing);
  const uses = usesOf(search, thing);
  if (uses.length < slots || goesOnAt(search, thing)) return true;
  const workAhead = freeAfter(
    uses.map(({ seconds }) => ({ from: 0, seconds })),
    slots,
  );
  if (workAhead <= uses[uses.length - 1].from - world.now) return true;
  const freeAt = freeAfter(uses, slots);
  // Where a life depends on it, the line is put in order as slots come free.
  const { planner } = search.attempt;
  if (freeAt < Infinity && planner.on.isVital(planner, job)) return true;
  const ownWalk = lead && lead === soleAgent(job) ? distance(search.start, thing.at) / lead.speed : 0;
  const setsOutAt = rounded(freeAt - Math.max(ownWalk, uses.length < 2 * slots ? SHORT_WAIT : 0));
  if (setsOutAt <= world.now && freeAt > world.now) return true;
  causes.busy = causes.lacksSlot = true;
  causes.freeAt = Math.min(causes.freeAt, freeAt);
  if (setsOutAt > world.now && setsOutAt < freeAt) causes.wakeBy(setsOutAt);
  return false;
}

/** When one who gets there at `arrival` will have a slot. */
export function turnAt(search: JobSearch, thing: Thing, arrival: number): number {
  const uses = thing.page === 0 ? NOTHING : usesOf(search, thing).filter(({ from }) => from <= arrival);
  const slots = slotsOf(thing);
  return uses.length < slots ? arrival : Math.max(arrival, freeAfter(uses, slots));
}

/** The agents whose stages hold a tool that would meet a demand. */
export function toolUsers({ world, job, lead }: JobSearch, { accepts }: Demand): Agent[] {
  return accepts
    .flatMap(({ item, minLevel }) =>
      job.place.itemIndex(item).pools.filter((pool) => pool.level >= minLevel && mayUse(lead, pool)),
    )
    .flatMap(({ reserved }) => reserved.members.flatMap((stack) => world.ledger.on(stack)))
    .flatMap(({ kind, job: { agent } }) => (kind === 'tool' && agent) || []);
}

/** When the first of the slots and tools that a search found in use should be free. Infinity if there is no telling. */
export function soonestFree(search: JobSearch, { freeAt, toolsInUse }: FailureCauses): number {
  const users = toolsInUse.flatMap((demand) => toolUsers(search, demand));
  return users.reduce((soonest, agent) => Math.min(soonest, stageEnd(search.world, agent).time), freeAt);
}

/** Estimates that are made at different moments differ in their last digits, and must give one time all the same. */
function rounded(time: number): number {
  return Math.floor(time * 1000 + 1e-3) / 1000;
}

function othersAt({ job, lead, world, request }: JobSearch, thing: Thing, interrupts: boolean): readonly Reservation[] {
  let others: readonly Reservation[] = NOTHING;
  for (const reservation of world.ledger.on(thing)) {
    const { kind, job: other } = reservation;
    // The lead's present job will have given its slot up, unless it keeps that facility from stage to stage.
    const isFreed = (interrupts || request.from) && other === lead?.job && other.facility !== thing;
    if ((kind === 'slot' || kind === 'turn') && other !== job && !isFreed) others = grow(others, reservation);
  }
  return others;
}

/** In order of arrival. */
function usesOf(search: JobSearch, thing: Thing): Use[] {
  const { world } = search;
  const uses = othersAt(search, thing, search.interrupts).map((reservation): Use => {
    const { agent, stage } = reservation.job;
    if (!agent || !stage || isKept(reservation)) return { from: world.now, seconds: Infinity };
    return { from: arrivalOf(world, agent), seconds: workLeft(world, agent) + stage.stays };
  });
  return sortShort(uses, (a, b) => a.from - b.from || a.seconds - b.seconds);
}

/** When a slot is first free, once each use has had the one that was free soonest. */
function freeAfter(uses: readonly Use[], slots: number): number {
  const ends = new Array<number>(slots).fill(0);
  for (const { from, seconds } of uses) {
    const soonest = ends.indexOf(Math.min(...ends));
    ends[soonest] = Math.max(ends[soonest], from) + seconds;
  }
  return Math.min(...ends);
}
