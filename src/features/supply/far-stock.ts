import { SHORT_WAIT } from '../../agents/estimate';
import { withoutChain } from '../../model/agenda';
import type { Item } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { FailureCauses } from '../../planner/failure-causes';
import type { Answer } from '../../planner/pass';
import { type Attempt, type Corrections, copyCorrections } from '../../planner/request';
import { JobSearch } from '../../planner/stages/job-search';
import { soonestFree } from '../../planner/stages/line';
import { isFresh } from '../../scheduler/review';
import type { Agent } from '../../world/records';
import { positionOf } from '../../world/travel';

// Stock is used unless making would take under half as long.

// Each try leaves out the far stock that the one before turned to.
const MOST_TRIES = 3;

/** A plan that makes what `plan` would fetch from afar if that is so much quicker, or the reason to wait for one. */
export function nearerByMaking(attempt: Attempt, plan: JobSearch, planAgain: (attempt: Attempt) => Answer): Answer {
  const { request } = attempt;
  const { job, hurries, batch, overlay, from } = request;
  if (batch || overlay || from || job.kind === 'chore' || job.kind === 'load') return plan;
  // A chain that was chosen for being quicker is kept for as long as it is.
  const share = hurries || withoutChain(job.cursor) ? 1 : 0.5;
  const timed = (corrections: Corrections | undefined, causes = new FailureCauses(job.place)): Answer =>
    planAgain({ ...attempt, request: { ...request, timed: true }, causes, corrections });
  let best = plan;
  let latest = plan;
  let seconds: number | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const far = withoutFarStock(latest, share);
    if (!far) break;
    const causes = new FailureCauses(job.place);
    const made = timed(far.corrections, causes);
    if (!(made instanceof JobSearch)) {
      // A job that has not begun is left to go into a load with its neighbours, where it waits at less cost.
      const mayWait =
        causes.busy && best === latest && !hurries && request.depth === 'route' && !(job.target && isFresh(job));
      if (!mayWait || soonestFree(plan, causes) - plan.world.now >= far.seconds / 2 - SHORT_WAIT) break;
      attempt.causes.absorb(causes);
      attempt.causes.particular = attempt.causes.waitsByChoice = true;
      return made;
    }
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

/** Limits the reach of each item that the plan fetches from afar and could make much nearer. Undefined if there is none. */
function withoutFarStock(plan: JobSearch, share: number): { corrections: Corrections; seconds: number } | undefined {
  const { itinerary, lead, start, world, stages, anchor } = plan;
  let corrections: Corrections | undefined;
  let seconds = 0;
  for (const { source, stack, quantity, turn } of lead && itinerary ? itinerary.bookings : NOTHING) {
    const { item } = source;
    if (stack.holder === lead || world.book.makers[item.index].length === 0) continue;
    const { speed } = lead as Agent;
    const order = Math.floor(turn) < stages.length ? Math.floor(turn) : 0;
    const goal = stages[order].centre ?? start;
    const from = order > 0 ? (stages[order - 1].centre ?? start) : start;
    const detour = (at: Point): number => (distance(from, at) + distance(at, goal) - distance(from, goal)) / speed;
    const at = positionOf(world, stack);
    const fetching = detour(at);
    // Where some is being made anyway, one more run costs no more walking.
    const isMade = stages.some(({ made }) => made.some((each) => each.item === item));
    const making = leastToMake(plan, item, quantity, isMade ? () => 0 : detour);
    if (fetching < 2 * SHORT_WAIT || making >= share * fetching) continue;
    seconds = Math.max(seconds, fetching);
    corrections ??= copyCorrections(plan.corrections);
    const reach = Math.min(
      0.99 * distance(at, goal),
      Math.max(distance(goal, anchor), (making / share + 2 * SHORT_WAIT) * speed),
    );
    if (reach < (corrections.reach.get(item)?.radius ?? Infinity))
      corrections.reach.set(item, { centre: goal, radius: reach });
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
