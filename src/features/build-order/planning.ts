import type { ElementKind, Item } from '../../model/book';
import type { Reason } from '../../model/reason';
import type { Point } from '../../model/space';
import type { FailureCauses } from '../../planner/failure-causes';
import type { PlannerContext } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import type { Job } from '../../world/job-records';
import type { Element, Entity } from '../../world/records';
import { JOB_ENDED_KEY } from '../../world/signals';
import { unitsOf } from '../../world/stock';
import { nearestOf } from '../../world/travel';
import type { World } from '../../world/world';
import { mapOf } from '../grid/tracking-map';
import { buildingSides } from './enclosure';
import { enclosureOf, type Obstacle } from './home';
import { type Build, obstruction } from './obstruction';

const RETRY_SECONDS = 1;

export function objectToBuild(search: JobSearch): Reason | undefined {
  const { world, job, causes, built } = search;
  const [first] = search.stages;
  if (!first.closes) return undefined;
  // Those in the way are asked to leave when work starts, so they only matter once it is done.
  const obstacle =
    built &&
    obstruction(
      search.attempt.planner,
      job,
      buildOf(search.attempt.planner, built.site, built.kind),
      first.span === 0 && job.startedAt !== undefined ? 'busy' : 'none',
    );
  if (obstacle) noteObstacle(world, causes, built.site, obstacle);
  return obstacle?.reason;
}

/** A solid element is built from a side that it will not shut in. */
export function sideToBuildFrom({ built, job, attempt }: JobSearch, centre: Point, from: Point): Point | undefined {
  const { place } = job;
  const map = mapOf(place);
  if (!built?.kind.solid || built.site.at !== centre || !map?.isOpen(centre)) return undefined;
  return nearestOf(map, from, buildingSides(place, enclosureOf(attempt.planner, job, map, centre)));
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
  { keys = [JOB_ENDED_KEY], passing, isLocal }: Obstacle,
): void {
  causes.particular = causes.beyondSkills = true;
  for (const each of [site.id, ...(isLocal ? [] : [site.place.wayKey, site.place.cellKey]), ...keys])
    causes.watch(each);
  if (passing) causes.wakeBy(world.now + RETRY_SECONDS);
}
