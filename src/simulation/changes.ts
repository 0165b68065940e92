import type { Modifier, Skill } from '../model/book';
import { sameData } from '../model/input/values';
import type { UpdateSeed } from '../model/seeds';
import { type Point, samePoint } from '../model/space';
import type { Job } from '../world/job-records';
import type { Agent, Entity } from '../world/records';
import { unitsOf } from '../world/stock';
import { positionOf } from '../world/travel';
import type { World } from '../world/world';
import { featuresOf } from './feature';

/** An update without the fields, and the entries of its tables, that are so already. */
export function changesTo(world: World, subject: Entity | Job, update: UpdateSeed): UpdateSeed {
  const changes: Record<string, unknown> = { id: update.id };
  for (const key of Object.keys(update) as (keyof UpdateSeed)[]) {
    const value = update[key];
    if (value instanceof Map && key !== 'data') {
      const entries = [...value].filter(([name, entry]) => !hasEntry(world, subject as Agent, key, name, entry));
      if (entries.length > 0) changes[key] = new Map(entries);
    } else if (!hasValue(world, subject, key, value)) changes[key] = value;
  }
  return changes as UpdateSeed;
}

function hasEntry(world: World, agent: Agent, table: keyof UpdateSeed, name: unknown, entry: unknown): boolean {
  if (table === 'skills') return agent.levels[(name as Skill).index] === entry;
  if (table === 'preferences') return (agent.preferences.get(name as string) ?? 0) === entry;
  if (table === 'holding') return unitsOf(agent.stacks.filter(({ item }) => item === name)) === entry;
  return featuresOf(world).some((feature) => feature.hasEntry?.(world, agent, name, entry));
}

function hasValue(world: World, subject: Entity | Job, key: keyof UpdateSeed, value: unknown): boolean {
  const entity = subject as Entity;
  if (key === 'at') return samePoint(value as Point, positionOf(world, entity));
  if (key === 'priority') return value === (subject as Job).ownPriority;
  if (key === 'place') return value === subject.place.name;
  if (key === 'modifiers')
    return sameMembers(
      value as Modifier[],
      entity.modifiers.map(({ modifier }) => modifier),
    );
  const present = subject[key as keyof typeof subject];
  return key === 'allowed' && value && present
    ? sameMembers(value as unknown[], (subject as Agent).allowed ?? [])
    : sameData(value, present);
}

function sameMembers(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.every((member) => b.includes(member)) && b.every((member) => a.includes(member));
}
