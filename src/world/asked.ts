import type { Item } from '../model/book';

/**
 * What the tasks of a world ask about. Agents and stacks that differ in anything else are treated as identical. Each
 * list has the levels that some step asks for, lowest first.
 */
export interface Asked {
  readonly skills: Map<string, readonly number[]>;
  readonly items: Map<string, readonly number[]>;
  readonly modifiers: Set<string>;
  /** Set once a task works its steps out as it goes, since those may ask for anything. */
  everything: boolean;
}

export function nothingAsked(): Asked {
  return { skills: new Map(), items: new Map(), modifiers: new Set(), everything: false };
}

export function skillGrade({ skills, everything }: Asked, name: string, level: number): number {
  return everything ? level : highestMet(skills.get(name), level, 0);
}

export function itemGrade({ items, everything }: Asked, { name }: Item, level: number): number {
  const levels = items.get(name);
  return everything ? level : highestMet(levels, level, levels && levels[0] <= 1 ? 0 : 1);
}

function highestMet(levels: readonly number[] | undefined, level: number, least: number): number {
  let met = least;
  if (levels) for (const each of levels) if (each <= level) met = each;
  return met;
}
