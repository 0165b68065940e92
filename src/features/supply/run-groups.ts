import { SHORT_WAIT } from '../../agents/estimate';
import { NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import { isStep } from '../../model/steps';
import type { Recipe } from '../../planner/counts/recipes';
import { mayHelp } from '../../planner/request';
import { loadOf } from '../../planner/routes/parcel';
import type { Run } from '../../planner/runs';
import { freeAgentsNear } from '../../scheduler/free-agents';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import type { Job } from '../../world/job-records';
import type { Agent, Stack } from '../../world/records';
import { positionOf } from '../../world/travel';
import type { World } from '../../world/world';

// Like runs are not shared out one by one where the walking would outweigh the work.

/** No more runs of a maker than this go into one trip. */
export const MOST_RUNS = 16;

/** Where a run would begin, and how many like it are worth giving to one agent. */
export interface Outing {
  readonly from: Point | undefined;
  readonly runs: number;
}

export function outingFor(
  world: World,
  job: Job,
  { task }: Run,
  recipe: Recipe,
  inputs: readonly (readonly [Stack, number])[],
): Outing {
  const home = job.target ? positionOf(world, job.target) : (job.home ?? job.at);
  const lying = inputs.length > 0 ? positionOf(world, inputs[0][0]) : undefined;
  const node =
    task.resource &&
    job.reservations.find(
      ({ kind, use, thing }) =>
        kind === 'harvest' && use === 'later' && thing.type === 'node' && thing.resource === task.resource,
    );
  const [kind] = recipe.checks.flatMap((step) => (isStep(step, hasFacilityActivity) ? step.params.kind : []));
  const workPlace =
    node?.thing.at ?? (kind && job.place.elements(kind).index.nearest(lying ?? home, 1)[0]?.at) ?? lying;
  const from = lying ?? workPlace;
  const crews = job.place.crews.filter(({ free, sample }) => free.size > 0 && mayHelp(sample, job, task));
  const helpers = from ? freeAgentsNear(crews, from, 1) : NOTHING;
  // Runs that wait are shared out so that they wait side by side.
  if (!from || !workPlace || helpers.length === 0 || recipe.wait > 0) return { from, runs: 1 };
  const seconds = ({ at, speed }: Agent): number => distance(at, from) / speed;
  const helper = helpers.reduce((a, b) =>
    seconds(b) < seconds(a) || (seconds(b) === seconds(a) && b.serial < a.serial) ? b : a,
  );
  const work = Math.max(recipe.work, SHORT_WAIT / 2);
  const weight = inputs.reduce((sum, [{ item }, units]) => sum + item.weight * units, 0);
  const fitting =
    weight > 0 ? Math.floor((helper.carry - loadOf(helper.carry, helper.stacks).weight) / weight) : Infinity;
  const carrying = distance(from, workPlace) / helper.speed;
  const runs = 2 * carrying > work ? fitting : Math.ceil((2 * seconds(helper)) / work);
  return { from, runs: Math.max(1, Math.min(MOST_RUNS, runs)) };
}
