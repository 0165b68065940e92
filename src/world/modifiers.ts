import type { Modifier } from '../model/book';
import { grow, NOTHING } from '../model/lists';
import { enrol } from './crews';
import type { Condition, Job } from './job-records';
import { changed, hasMark, marksAt, nextChange } from './marks';
import { rollOf } from './place';
import type { Entity, Mark } from './records';
import type { World } from './world';

/** Marks for exactly these modifiers. Those that are set already keep their timers. */
export function marksFor(
  modifiers: readonly Modifier[],
  time: number,
  old: readonly Mark[] = NOTHING,
): readonly Mark[] {
  let marks = old.length > 0 ? old.filter((mark) => modifiers.includes(mark.modifier)) : old;
  for (const modifier of modifiers) {
    if (!hasMark(marks, modifier)) marks = changed(marks, { modifier, seconds: modifier.lasts }, time);
  }
  return marks;
}

export function timeMarks(world: World, entity: Entity): void {
  world.clock.cancel(entity.markTimer);
  entity.markTimer = world.clock.set(nextChange(entity.marks), 'modifier', entity);
}

export function expireMarks(world: World, entity: Entity): void {
  setMarks(world, entity, marksAt(entity.marks, world.now), true);
}

export function setMarks(world: World, entity: Entity, marks: readonly Mark[], byTimer = false): void {
  const old = entity.marks;
  entity.marks = marks;
  timeMarks(world, entity);
  for (const { modifier } of old) if (!hasMark(marks, modifier)) flipped(world, entity, modifier, false, byTimer);
  for (const { modifier } of marks) if (!hasMark(old, modifier)) flipped(world, entity, modifier, true, byTimer);
  if (entity.type === 'agent') enrol(world, entity);
  announceChange(world, entity);
}

/** Wakes whatever found this entity wanting. */
export function announceChange(world: World, entity: Entity): void {
  const { signals } = world;
  signals.fire(entity.id);
  if (entity.type === 'node' || (entity.type === 'element' && entity.kind)) signals.fire(rollOf(entity).key);
  world.stir(entity);
}

function flipped(world: World, entity: Entity, modifier: Modifier, is: boolean, byTimer: boolean): void {
  if (world.outbox.heard.modifier)
    world.emit({ type: 'modifier', time: world.now, id: entity.id, modifier: modifier.name, is });
  const breaks = ({ subject, check }: Condition): boolean =>
    subject === entity && check.modifier === modifier && check.is !== is;
  for (const job of jobsAround(world, entity)) {
    // Plans foresee timers, so those matter only to a stage that is running late.
    if (job.agent && (job.stage?.conditions.some(breaks) || (!byTimer && job.foreseen.some(breaks))))
      world.broken.add(job);
  }
}

/** The jobs that target an entity, hold a reservation on it, or have it as their agent. */
export function jobsAround(world: World, entity: Entity): readonly Job[] {
  let jobs: readonly Job[] = NOTHING;
  if (entity.jobs) for (const job of entity.jobs) jobs = grow(jobs, job);
  if (entity.type === 'agent') return entity.job ? grow(jobs, entity.job) : jobs;
  for (const { job } of world.ledger.on(entity)) jobs = grow(jobs, job);
  return jobs;
}
