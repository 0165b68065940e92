import { enclosing } from '../../model/agenda';
import type { ElementKind, Item } from '../../model/book';
import type { Job } from '../../world/job-records';
import { type Build, type Obstacle, obstruction } from '../../world/obstruction';
import type { Element, Entity } from '../../world/records';
import { JOB_ENDED_KEY } from '../../world/signals';
import { unitsOf } from '../../world/stock';
import type { World } from '../../world/world';
import type { FailureCauses } from '../failure-causes';
import type { PlannerContext } from '../request';
import { Itinerary } from '../routes/itinerary';
import type { Source } from './draft';
import type { JobSearch } from './job-search';
import { noAgent } from './workers';

/** The best plan so far, as the options that lead to it, last first. */
export interface Best {
  readonly cost: number;
  readonly script: number[];
}

// Once there is a supply chain that works, this many more steps go to finding one with less work.
const IMPROVEMENT_STEPS = 400;
const RETRY_SECONDS = 1;

/** All steps have passed on counts. Checks what only a route can tell, and looks on for a better plan if asked to. */
export function acceptPlan(search: JobSearch): boolean {
  const { choices, stages, request } = search;
  if (stages[0].closes && !mayBuild(search)) return false;
  if (stages[0].owner && isMakeWork(search)) return search.fail(noAgent(search));
  if (request.depth === 'counts') return true;
  const improvable =
    search.best !== undefined || choices.some(({ options, next }) => options.optimises && next < options.count);
  const thorough = request.depth === 'full' || search.timed || search.races;
  // A chain that was just worked out is planned again from its makers, and routed then.
  if (!stages[0].added || search.timed || search.races) {
    search.itinerary = new Itinerary(search);
    if (!search.itinerary.walk(thorough)) return false;
  }
  if (!improvable) return true;
  const cost = search.races ? (search.itinerary?.duration ?? 0) : search.cost;
  if (!search.best && !search.races) {
    search.forgone = Math.max(0, search.fuel - IMPROVEMENT_STEPS);
    search.fuel -= search.forgone;
  }
  if (!search.best || cost < search.best.cost - 1e-9)
    search.best = { cost, script: choices.map(({ next }) => next - 1).reverse() };
  return search.searchOn();
}

/** A lead who cannot do the job's own next stage must not make what nobody will use, or it would do so for ever. */
function isMakeWork({ stages, lead, cursor, partial, job }: JobSearch): boolean {
  const own = stages.find(({ owner }) => !owner);
  if (!own?.worker || own.worker === lead || partial || job.parent !== undefined || enclosing(cursor.frame, 'maker'))
    return false;
  const isUsed = ({ used, holds }: Source): boolean => used > 0 || holds.length > 0;
  return !stages.some(({ owner, made }) => owner === stages[0].owner && made.some(isUsed));
}

function mayBuild(search: JobSearch): boolean {
  const { world, job, causes, built } = search;
  const [first] = search.stages;
  // Those in the way are asked to leave when work starts, so they only matter once it is done.
  const obstacle =
    built &&
    obstruction(
      world,
      job,
      buildOf(search.attempt.planner, built.site, built.kind),
      first.span === 0 && job.startedAt !== undefined ? 'busy' : 'none',
    );
  if (!obstacle) return true;
  noteObstacle(world, causes, built.site, obstacle);
  return search.fail(obstacle.reason);
}

export function buildOf({ jobs, traits }: PlannerContext, site: Element, kind: ElementKind): Build {
  const demand = (item: Item): [Job, number][] =>
    [...jobs.open.values()].flatMap((job): [Job, number][] => {
      const lacks = job.place === site.place && job.target !== site && job.reservations.length === 0;
      const units = lacks
        ? unitsOf(
            traits
              .of(job.task)
              .required.filter(({ consume, accepts }) => consume && accepts.length === 1 && accepts[0].item === item),
          )
        : 0;
      return units > 0 ? [[job, units]] : [];
    });
  return { site, kind, demand };
}

export function noteObstacle(
  world: World,
  causes: FailureCauses,
  site: Entity,
  { keys = [JOB_ENDED_KEY], passing }: Obstacle,
): void {
  causes.particular = causes.beyondSkills = true;
  for (const each of [site.id, site.place.wayKey, site.place.cellKey, ...keys]) causes.watch(each);
  if (passing) causes.wakeBy(world.now + RETRY_SECONDS);
}
