import type { Resource } from '../../model/book';
import { isStep } from '../../model/steps';
import type { Recipe } from '../../planner/counts/recipes';
import { mayHelp, mayUse, soleAgent } from '../../planner/request';
import type { Run } from '../../planner/runs';
import { isOpenTo, isRuledOut } from '../../scheduler/queues';
import type { SchedulerState } from '../../scheduler/state';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import { hasSkillActivity } from '../../tasks/activities/has-skill';
import type { Job } from '../../world/job-records';
import type { KindIndex, Place } from '../../world/place';
import type { Agent, Element, ResourceNode } from '../../world/records';
import { usersOf } from '../../world/slots';
import type { World } from '../../world/world';

// A run that only waits leaves its agent free, so there would otherwise be no end to them.
const MOST_UNATTENDED = 100;

/** How many runs a job may give away. */
export function spareAgents(scheduler: SchedulerState, job: Job): number {
  const { place, priority, setbacks, halted, stage } = job;
  // A job for one agent is done by that agent, and one whose helpers came to nothing does its next stage itself.
  if (setbacks > 0 || halted || (soleAgent(job) && stage?.kind !== 'wait')) return 0;
  const room = place.agents.size + MOST_UNATTENDED - scheduler.jobs.openChildren(job).length;
  return Math.max(0, Math.min(room, agentsOver(scheduler, place, priority)));
}

/** The free agents, less one for each job of that priority or a more urgent one that they could take. */
export function agentsOver({ queues }: SchedulerState, place: Place, priority: number): number {
  const crews = place.crews.filter(({ free }) => free.size > 0);
  let spare = crews.reduce((sum, { free }) => sum + free.size, 0);
  for (const queue of queues.awake) {
    if (spare <= 0) break;
    const takers = queue.place === place ? crews.filter((crew) => isOpenTo(queue, crew)) : [];
    for (const other of takers.length > 0 ? queue.jobs.top(spare) : []) {
      // Jobs that failed alike and have been woken can all be taken, though most are still marked as blocked.
      const waits =
        (queue.failedAlike || other.status === 'pending') && takers.some((crew) => !isRuledOut(other, crew));
      if (waits && other.priority <= priority) spare--;
    }
  }
  return spare;
}

/** A free agent of each kind that could do a run for a job. */
export function helpersFor(job: Job, { task }: Run, { checks }: Recipe): Agent[] {
  const isSkilled = ({ levels }: Agent): boolean =>
    checks.every((step) => !isStep(step, hasSkillActivity) || levels[step.params.skill.index] >= step.params.level);
  return job.place.crews.flatMap(({ free, sample }) =>
    free.size > 0 && mayHelp(sample, job, task) && isSkilled(sample) ? [sample] : [],
  );
}

/** How many of a run could start at once, as far as its tools and slots go. It may stop counting at `enough`. */
export function roomFor(
  world: World,
  helper: Agent,
  resource: Resource | undefined,
  recipe: Recipe,
  enough: number,
): number {
  const { place } = helper;
  const freeSlots = ({ index }: KindIndex<Element> | KindIndex<ResourceNode>, slots: number): number => {
    let free = 0;
    for (const thing of index.things) {
      if (thing && !thing.forbidden && mayUse(helper, thing)) free += Math.max(0, slots - usersOf(world, thing));
      if (free >= enough) break;
    }
    return free;
  };
  let room = resource ? freeSlots(place.nodes(resource), resource.slots) : Infinity;
  for (const step of recipe.checks)
    if (isStep(step, hasFacilityActivity))
      room = Math.min(room, freeSlots(place.elements(step.params.kind), step.params.kind.slots));
  for (const { consume, accepts, quantity } of recipe.demands) {
    if (consume) continue;
    let free = 0;
    for (const { item, minLevel } of accepts)
      for (const pool of place.itemIndexes[item.index]?.pools ?? [])
        if (pool.level >= minLevel && mayUse(helper, pool)) free += pool.free;
    room = Math.min(room, Math.floor(free / quantity));
  }
  return room;
}
