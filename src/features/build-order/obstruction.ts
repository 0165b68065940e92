import type { ElementKind, Item } from '../../model/book';
import type { Reason } from '../../model/reason';
import { toPosition } from '../../model/space';
import type { PlannerContext } from '../../planner/request';
import type { Job } from '../../world/job-records';
import { jobsAround } from '../../world/modifiers';
import type { Place } from '../../world/place';
import type { Element, Stack } from '../../world/records';
import { jobKey, statusKey } from '../../world/signals';
import type { World } from '../../world/world';
import { mapOf } from '../grid/tracking-map';
import { deeperNeighbour } from './depth';
import { buildingSides, type Enclosure } from './enclosure';
import { enclosureOf, lostSource, type Obstacle } from './home';

export interface Build {
  readonly site: Element;
  readonly kind: ElementKind;
  /** The open jobs that have yet to reserve an item, with how much of it each will use. */
  demand(item: Item): [Job, number][];
}

/** Why a solid element may not go up yet. `agents` says whose being in the way counts. */
export function obstruction(
  planner: PlannerContext,
  job: Job,
  build: Build,
  agents: 'none' | 'busy' | 'all',
): Obstacle | undefined {
  const { world } = planner;
  const { site, kind } = build;
  const { place } = site;
  const trap = (name: string, harm: string): Reason => ({
    code: 'would-trap',
    name,
    message: `Building ${site.id} now would ${harm}.`,
  });
  const { vetoBuild } = world.hooks;
  if (vetoBuild && world.ask(() => vetoBuild({ site: site.id, kind: kind.name, at: toPosition(site.at) }), true)) {
    return { reason: trap(site.id, 'go against the game') };
  }
  const map = mapOf(place);
  if (!map?.isOpen(site.at)) return undefined;
  const deeper = job.startedAt === undefined && agents === 'none' ? deeperNeighbour(planner, map, site.at) : undefined;
  if (deeper)
    return { reason: trap(deeper.id, `narrow the way to ${deeper.id}`), keys: [statusKey(deeper.id)], isLocal: true };
  const enclosure = enclosureOf(planner, job, map, site.at);
  const victim = cutOffJob(world, place, enclosure, job);
  if (victim)
    return { reason: trap(victim.id, `cut off ${victim.id}`), keys: [jobKey(victim.id), statusKey(victim.id)] };
  // One that has to wait for this build cannot fetch them first, so the builder passes them out instead.
  const inside = neededInside(world, build, enclosure);
  const [starved] = inside.jobs
    .filter((other) => other !== job && !other.after.includes(job.id) && other.reason?.code !== 'would-trap')
    .sort((a, b) => a.serial - b.serial);
  // The stacks may be fetched long before that job ends, more may turn up outside, or it may come to wait for this one.
  if (starved)
    return {
      reason: trap(starved.id, `shut in what ${starved.id} needs`),
      keys: [
        statusKey(starved.id),
        ...inside.stacks.flatMap(({ item }) => [place.itemIndex(item).key, place.itemIndex(item).drainKey]),
      ],
      passing: starved.status !== 'blocked',
    };
  const lost = lostSource(planner, job, enclosure);
  if (lost) return lost;
  if (agents !== 'all' && buildingSides(place, enclosure).length === 0) {
    return {
      reason: trap(site.id, 'leave its builder nowhere to stand'),
      passing: map.sides(site.at).length > 0,
    };
  }
  if (agents === 'none') return undefined;
  const trapped = enclosure.agents(world).find((agent) => agents === 'all' || agent.route.length > 0);
  return trapped && { reason: trap(trapped.id, `shut ${trapped.id} in`), passing: true };
}

/** The stacks that a build would shut in, and that jobs have reserved or cannot do without. */
export function neededInside(
  { ledger }: World,
  { site: { place }, demand }: Build,
  enclosure: Enclosure,
): { stacks: Stack[]; jobs: Job[] } {
  if (!enclosure.splits) return { stacks: [], jobs: [] };
  const lost = enclosure.grid.stacks
    .meeting(enclosure.box.widened())
    .filter((stack) => stack.pool && enclosure.cutsOff(stack.at));
  const jobs = lost.flatMap((stack) => ledger.on(stack).map(({ job }) => job));
  const short = new Set<Item>();
  for (const item of new Set(lost.filter((stack) => ledger.free(stack) > 0).map((stack) => stack.item))) {
    const wanting = demand(item);
    let spare = 0;
    for (const { free } of place.itemIndex(item).pools) spare += free;
    for (const stack of lost) if (stack.item === item) spare -= ledger.free(stack);
    for (const [, units] of wanting) spare -= units;
    if (spare >= 0) continue;
    short.add(item);
    for (const [job] of wanting) jobs.push(job);
  }
  return { stacks: lost.filter((stack) => ledger.on(stack).length > 0 || short.has(stack.item)), jobs };
}

/** The oldest job that could no longer be reached. One that has to wait for this job cannot go first. */
function cutOffJob(world: World, place: Place, enclosure: Enclosure, builder: Job): Job | undefined {
  if (!enclosure.splits && !enclosure.grid.isSoleAccess(enclosure.site)) return undefined;
  let oldest: Job | undefined;
  for (const { index } of place.kindIndexes.values()) {
    for (const thing of index.within(enclosure.site, enclosure.radius)) {
      const users = jobsAround(world, thing);
      if (users.length === 0 || !enclosure.cutsOff(thing.at)) continue;
      for (const job of users)
        if (job !== builder && !job.after.includes(builder.id) && (!oldest || job.serial < oldest.serial)) oldest = job;
    }
  }
  return oldest;
}
