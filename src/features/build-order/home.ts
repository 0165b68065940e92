import type { Task } from '../../model/book';
import type { Reason } from '../../model/reason';
import type { Point } from '../../model/space';
import { factionsOverlap, type PlannerContext } from '../../planner/request';
import { traitsOfBook } from '../../tasks/traits';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { Place } from '../../world/place';
import type { Entity, Thing } from '../../world/records';
import { JOB_ENDED_KEY } from '../../world/signals';
import { canReach } from '../../world/travel';
import type { World } from '../../world/world';
import type { TrackingMap } from '../grid/tracking-map';
import { buildsSolid } from './depth';
import { Enclosure } from './enclosure';
import { type Side, Survey } from './sides';
// When a wall splits a region, agents keep to the side where the living is.

export interface Obstacle {
  readonly reason: Reason;
  /** What to wait for, where that is known. */
  readonly keys?: readonly string[];
  /** Whether it is an agent, who will move on. */
  readonly passing?: boolean;
  /** Whether only `keys` can end it, so that a change elsewhere on the map need not wake the job. */
  readonly isLocal?: boolean;
}

/** The kinds of element that are stores, or that some task of the book works at. */
const furnitureIn = defineState(({ book }) => {
  const used = new Set(traitsOfBook(book).facilities.map(({ kind }) => kind));
  return [...book.elements.values()].filter((kind) => used.has(kind) || kind.stores.size > 0);
});

/** What building on a site would shut off from home. */
export function enclosureOf(planner: PlannerContext, job: Job, map: TrackingMap, site: Point): Enclosure {
  const pockets = map.pockets(site);
  const small = new Enclosure(map, site, pockets.flat());
  if (pockets.length === 0 || !holdsAnything(planner.world, job.place, small)) return small;
  const survey = new Survey(planner, job);
  const needs = survey.needs();
  const furniture = furnitureIn(planner.world).flatMap((kind) => job.place.elements(kind).index.within(site, Infinity));
  const works = [...planner.jobs.open.values()].flatMap(({ place, target, kind, task }) =>
    // A wall that is yet to be built is no reason to stay, or its builder would end up inside it.
    place === job.place && target && kind === 'task' && !buildsSolid(planner.traits.of(task)) ? target : [],
  );
  const merits = (enclosure: Enclosure): number[] => {
    const side = (point: Point): boolean => enclosure.leaves(point);
    const isOurs = (entity: Entity): boolean => factionsOverlap(entity.faction, job.faction) && side(entity.at);
    return [
      needs.filter(({ fatal, task }) => fatal && survey.lackOn(side, task) === undefined).length,
      needs.reduce((sum, { task }) => sum + survey.usesOn(side, task), 0),
      furniture.filter(isOurs).length + works.filter(isOurs).length,
    ];
  };
  // The largest side comes first, and so wins a tie.
  let best = { enclosure: small, merits: merits(small) };
  for (const home of pockets) {
    const enclosure = new Enclosure(map, site, home, true);
    const other = merits(enclosure);
    const at = other.findIndex((merit, index) => merit !== best.merits[index]);
    if (at >= 0 && other[at] > best.merits[at]) best = { enclosure, merits: other };
  }
  return best.enclosure;
}

/** Why a build must wait, if it would cut its people off from the only source for a need or an open job. */
export function lostSource(planner: PlannerContext, builder: Job, enclosure: Enclosure): Obstacle | undefined {
  const { grid, site, splits } = enclosure;
  if (!splits || !holdsAnything(planner.world, builder.place, enclosure)) return undefined;
  const survey = new Survey(planner, builder);
  const before = (point: Point): boolean => canReach(builder.place, site, point);
  const after = (point: Point): boolean => enclosure.leaves(point);
  const obstacle = (name: string, task: Task, stacks: Side): Obstacle | undefined => {
    const lack = survey.lackOn(after, task, stacks);
    if (lack === undefined || survey.lackOn(before, task) !== undefined) return undefined;
    const message = `Building ${builder.target?.id} now would cut off the only ${lack} for ${name}.`;
    return {
      reason: { code: 'would-trap', name, message },
      keys: [JOB_ENDED_KEY, builder.place.crewKey, ...survey.keys],
    };
  };
  for (const { name, task } of survey.needs()) {
    const found = obstacle(name, task, after);
    if (found) return found;
  }
  const asked = new Set<Task>();
  for (const job of planner.jobs.open.values()) {
    const counts = job.place.grid === grid && job.kind === 'task' && job.parent === undefined && job !== builder;
    if (
      !counts ||
      asked.has(job.task) ||
      job.after.includes(builder.id) ||
      !factionsOverlap(job.faction, builder.faction)
    )
      continue;
    asked.add(job.task);
    // The stacks that jobs need are waited for or passed out, by their numbers.
    const found = obstacle(job.id, job.task, before);
    if (found) return found;
  }
  return undefined;
}

/** Whether there is any stack, node, store or facility among what would be shut off. */
function holdsAnything(world: World, place: Place, enclosure: Enclosure): boolean {
  const isLost = ({ at }: Thing): boolean => enclosure.cutsOff(at);
  const kinds = [
    ...furnitureIn(world).map((kind) => place.elements(kind)),
    ...[...world.book.resources.values()].map((each) => place.nodes(each)),
  ];
  return (
    enclosure.grid.stacks.meeting(enclosure.box.widened()).some(isLost) ||
    kinds.some(({ index }) => index.within(enclosure.site, enclosure.radius).some(isLost))
  );
}
