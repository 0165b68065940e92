import { NOTHING } from '../model/lists';
import type { UpdateSeed } from '../model/seeds';
import { distance, type Point, sameCell, samePoint } from '../model/space';
import { enrol } from '../world/crews';
import { relocate, setQuantity } from '../world/edits';
import type { Job } from '../world/job-records';
import { jobsAround } from '../world/modifiers';
import type { Thing } from '../world/records';
import { amend, putDown } from '../world/stock';
import { install, removeThing, revoke, uninstall } from '../world/things';
import { isOffCourse, NUDGE, positionOf } from '../world/travel';
import type { World } from '../world/world';
import { change } from './directions';
import type { SchedulerState } from './state';

// What the host does to a thing. Each change replans the jobs that it may break, and leaves the rest alone.

export function updateThing(scheduler: SchedulerState, thing: Thing, update: UpdateSeed): void {
  const { world } = scheduler;
  noteOwner(world, update.owner);
  if (['at', 'place', 'faction', 'owner', 'forbidden', 'level'].some((key) => key in update))
    changeAccess(scheduler, thing, update);
  if (thing.type === 'stack' && update.quantity !== undefined) setQuantity(world, thing, update.quantity);
  if (thing.type !== 'node' || update.stock === undefined) return;
  thing.stock = update.stock;
  if (thing.stock === 0) removeThing(world, thing);
  else if (world.ledger.reserved(thing, 'harvest') > thing.stock) revoke(world, thing);
}

/** An agent who owns something can do what others cannot, and so is a crew of its own. */
export function noteOwner(world: World, owner: string | undefined): void {
  if (owner === undefined || world.owners.has(owner)) return;
  world.owners.add(owner);
  const agent = world.entities.get(owner);
  if (agent?.type === 'agent') enrol(world, agent);
}

/** Changes where a thing is, who may use it, or its level. */
function changeAccess(scheduler: SchedulerState, thing: Thing, update: UpdateSeed): void {
  const { world } = scheduler;
  const from = positionOf(world, thing);
  const breaks = breaksPlans(thing, update);
  const contents = thing.type === 'element' ? thing.stacks : NOTHING;
  if (breaks) for (const each of [thing, ...contents]) revoke(world, each);
  const apply = (): void => {
    if ('owner' in update) thing.owner = update.owner;
    thing.forbidden = update.forbidden ?? thing.forbidden;
    if (thing.type !== 'node') thing.level = update.level ?? thing.level;
    relocate(world, thing, update);
  };
  if (thing.type === 'stack') {
    if (thing.holder && (update.at || 'place' in update)) putDown(world, thing);
    if (update.at && breaks) thing.deliveredTo = undefined;
    amend(world, thing, apply);
  } else {
    const keepsCell = !('place' in update) && sameCell(from, update.at ?? from);
    uninstall(world, thing, keepsCell);
    apply();
    install(world, thing, keepsCell);
  }
  if (!breaks && update.at)
    for (const each of [thing, ...contents])
      for (const job of jobsAround(world, each)) follow(scheduler, job, from, update.at);
  for (const job of breaks ? [...(thing.jobs ?? [])] : NOTHING) {
    world.broken.add(job);
    change(scheduler, job, () => {
      job.place = thing.place;
    });
  }
}

function breaksPlans(thing: Thing, update: UpdateSeed): boolean {
  if ('place' in update || update.faction !== undefined || update.owner !== undefined || update.forbidden) return true;
  if (thing.type !== 'node' && (update.level ?? thing.level) < thing.level) return true;
  const { at, place } = thing;
  if (!update.at) return false;
  if (distance(at, update.at) > NUDGE || (thing.type === 'stack' && thing.holder)) return true;
  return place.grid !== undefined && !sameCell(at, update.at) && !place.grid.reachable(at, update.at);
}

/** Keeps a job's work place, and what it has delivered there, with a thing that has been nudged. */
function follow(scheduler: SchedulerState, job: Job, from: Point, to: Point): void {
  const { stage, agent } = job;
  for (const { thing } of job.reservations)
    if (thing.type === 'stack' && thing.deliveredTo && samePoint(thing.deliveredTo, from)) thing.deliveredTo = to;
  if (stage?.centre && samePoint(stage.centre, from)) stage.centre = to;
  if (job.queue) scheduler.queues.locate(job);
  // Picking and delivering are short, and are left to finish. A blocked job may have been waiting for this very move.
  const isBroken = agent
    ? (agent.state === 'going' || agent.state === 'working') && isOffCourse(scheduler.world, agent)
    : job.status === 'blocked';
  if (isBroken || (stage?.closes && !sameCell(from, to))) scheduler.world.broken.add(job);
}
