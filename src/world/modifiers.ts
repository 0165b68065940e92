import type { Modifier } from '../model/book';
import { grow, NOTHING } from '../model/lists';
import { isSet, modifiersAt, nextChange, withChange } from './active-modifiers';
import { enrol } from './crews';
import type { Job, ModifierCondition } from './job-records';
import { kindIndexOf } from './place';
import type { ActiveModifier, Entity } from './records';
import type { World } from './world';

/** Exactly these modifiers, set. Those that are set already keep their timers. */
export function activate(
  modifiers: readonly Modifier[],
  time: number,
  old: readonly ActiveModifier[] = NOTHING,
): readonly ActiveModifier[] {
  let active = old.length > 0 ? old.filter(({ modifier }) => modifiers.includes(modifier)) : old;
  for (const modifier of modifiers) {
    if (!isSet(active, modifier)) active = withChange(active, { modifier, seconds: modifier.lasts }, time);
  }
  return active;
}

export function timeModifiers(world: World, entity: Entity): void {
  world.clock.cancel(entity.modifierTimer);
  entity.modifierTimer = world.clock.set(nextChange(entity.modifiers), 'modifier', entity);
}

export function expireModifiers(world: World, entity: Entity): void {
  setModifiers(world, entity, modifiersAt(entity.modifiers, world.now), true);
}

export function setModifiers(
  world: World,
  entity: Entity,
  modifiers: readonly ActiveModifier[],
  byTimer = false,
): void {
  const old = entity.modifiers;
  entity.modifiers = modifiers;
  timeModifiers(world, entity);
  for (const { modifier } of old) if (!isSet(modifiers, modifier)) flipped(world, entity, modifier, false, byTimer);
  for (const { modifier } of modifiers) if (!isSet(old, modifier)) flipped(world, entity, modifier, true, byTimer);
  if (entity.type === 'agent') enrol(world, entity);
  announceChange(world, entity);
}

/** Wakes whatever found this entity wanting. */
export function announceChange(world: World, entity: Entity): void {
  const { signals } = world;
  signals.fire(entity.id);
  if (entity.type === 'node' || (entity.type === 'element' && entity.kind)) signals.fire(kindIndexOf(entity).key);
  world.markDirty(entity);
}

function flipped(world: World, entity: Entity, modifier: Modifier, is: boolean, byTimer: boolean): void {
  if (world.outbox.heard.modifier)
    world.emit({ type: 'modifier', time: world.now, id: entity.id, modifier: modifier.name, is });
  const breaks = ({ subject, check }: ModifierCondition): boolean =>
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
