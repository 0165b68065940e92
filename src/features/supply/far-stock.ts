import { SHORT_WAIT } from '../../agents/estimate';
import { withoutChain } from '../../model/agenda';
import type { Item } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { FailureCauses } from '../../planner/failure-causes';
import type { Answer } from '../../planner/pass';
import { type Attempt, type Corrections, copyCorrections } from '../../planner/request';
import { JobSearch } from '../../planner/stages/job-search';
import type { Agent } from '../../world/records';
import { positionOf } from '../../world/travel';

// Stock is used unless making would take under half as long.

// Each try leaves out the far stock that the one before turned to.
const MOST_TRIES = 3;

/** A plan that makes what `plan` would fetch from afar, if that is so much quicker. */
export function nearerByMaking(attempt: Attempt, plan: JobSearch, planAgain: (attempt: Attempt) => Answer): JobSearch {
  const { request } = attempt;
  const { job, hurries, batch, overlay, from } = request;
  if (batch || overlay || from || job.kind === 'chore' || job.kind === 'load') return plan;
  // A chain that was chosen for being quicker is kept for as long as it is.
  const share = hurries || withoutChain(job.cursor) ? 1 : 0.5;
  const timed = (corrections: Corrections | undefined): Answer =>
    planAgain({ ...attempt, request: { ...request, timed: true }, causes: new FailureCauses(job.place), corrections });
  let best = plan;
  let latest = plan;
  let seconds: number | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const far = withoutFarStock(latest, share);
    const made = far && timed(far.corrections);
    if (!far || !(made instanceof JobSearch)) break;
    seconds ??= secondsFor(request.timed ? plan : timed(plan.corrections));
    latest = made;
    // Only the part that is fetched from afar is weighed against making it. The rest of the job is the same either way.
    if (secondsFor(made) >= seconds - (1 - share) * far.seconds) continue;
    best = made;
    seconds = secondsFor(made);
  }
  return best;
}

function secondsFor(plan: Answer): number {
  return plan instanceof JobSearch ? (plan.itinerary?.duration ?? 0) : Infinity;
}

/** Leaves out each pool from which the plan fetches what could be made much nearer. Undefined if there is none. */
function withoutFarStock(plan: JobSearch, share: number): { corrections: Corrections; seconds: number } | undefined {
  const { itinerary, lead, start, world } = plan;
  let corrections: Corrections | undefined;
  let seconds = 0;
  for (const { source, stack, quantity, turn } of lead && itinerary ? itinerary.bookings : NOTHING) {
    const { pool, item } = source;
    if (source.kind !== 'stock' || !pool || stack.holder === lead || world.book.makers[item.index].length === 0)
      continue;
    const goal = (plan.stages[Math.floor(turn)] ?? plan.stages[0]).centre ?? start;
    const detour = (at: Point): number => (distance(start, at) + distance(at, goal)) / (lead as Agent).speed;
    const fetching = detour(positionOf(world, stack));
    if (fetching < 2 * SHORT_WAIT || leastToMake(plan, item, quantity, detour) >= share * fetching) continue;
    const near = pool.lying
      .within(goal, fetching * (lead as Agent).speed)
      .concat(pool.held.members)
      .filter((each) => detour(positionOf(world, each)) < fetching / 2);
    seconds = Math.max(seconds, fetching - detour(start));
    corrections ??= copyCorrections(plan.corrections);
    const units = near.reduce((sum, each) => sum + world.ledger.free(each), 0);
    corrections.usable.set(pool, Math.min(units, corrections.usable.get(pool) ?? units));
  }
  return corrections && { corrections, seconds };
}

/** No maker could have the units at the work place in less time than this. */
function leastToMake(
  { attempt, world, job, start }: JobSearch,
  item: Item,
  units: number,
  detour: (at: Point) => number,
): number {
  let least = Infinity;
  for (const task of world.book.makers[item.index]) {
    const { work, yields, facilities } = attempt.planner.traits.of(task);
    const kind = task.resource
      ? job.place.nodes(task.resource)
      : facilities[0] && job.place.elements(facilities[0].kind);
    const walks = kind ? kind.index.nearest(start, 4).map(({ at }) => detour(at)) : [0];
    least = Math.min(least, work * Math.ceil(units / (yields.get(item) ?? 1)) + Math.min(...walks));
  }
  return least;
}
