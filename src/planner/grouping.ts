import type { Task } from '../model/book';
import { NOTHING } from '../model/lists';
import { type Traits, traitsOfBook } from '../tasks/traits';
import { type Asked, itemGrade } from '../world/asked';
import { type Crew, enrol, isFree, newCrew } from '../world/crews';
import type { Agent, Stack } from '../world/records';
import { amend } from '../world/stock';
import type { World } from '../world/world';
import type { PlannerContext } from './request';
// Agents are grouped into crews, and stacks into pools, by what tasks ask about. A new task may ask about more.

/** Splits the crews and pools that a task can tell apart. */
export function regroupFor({ world, traits }: PlannerContext, task: Task): void {
  if (!addTo(world.asked, traits.of(task))) return;
  for (const stack of misfiled(world)) amend(world, stack, () => {});
  for (const { agents } of world.places.values()) for (const agent of agents) enrol(world, agent);
}

/** For a world that has nothing in it yet, or whose indexes have yet to be built. */
export function noteTasks({ world, traits }: PlannerContext, others: Iterable<Task> = NOTHING): void {
  addTo(world.asked, traitsOfBook(world.book));
  for (const task of others) addTo(world.asked, traits.of(task));
}

/** Answers a question about a task that is not posted, and leaves the crews and pools as they were. */
export function regroupedFor<Answer>({ world, traits }: PlannerContext, task: Task, ask: () => Answer): Answer {
  const { asked } = world;
  if (!asksForMore(asked, traits.of(task))) return ask();
  const crews = new Map([...world.places.values()].map((place) => [place, place.crews]));
  world.asked = { ...asked, everything: true };
  refile(world);
  for (const place of crews.keys()) place.crews = [...place.agents].map(crewOfOne);
  try {
    return ask();
  } finally {
    world.asked = asked;
    refile(world);
    for (const [place, before] of crews) {
      place.crews = before;
      for (const crew of before) for (const agent of crew.members) agent.crew = crew;
    }
  }
}

function crewOfOne(agent: Agent): Crew {
  const crew = newCrew(agent, agent.id);
  if (isFree(agent)) {
    crew.free.add(agent);
    crew.freeIndex.add(agent);
  }
  crew.members.add(agent);
  agent.crew = crew;
  return crew;
}

function refile(world: World): void {
  for (const stack of misfiled(world)) {
    world.ledger.unlist(stack);
    world.ledger.list(stack);
  }
}

function misfiled({ entities, asked }: World): Stack[] {
  return [...entities.values()].filter(
    (entity): entity is Stack =>
      entity.type === 'stack' &&
      entity.pool !== undefined &&
      entity.pool.level !== itemGrade(asked, entity.item, entity.level),
  );
}

function asksForMore(asked: Asked, { skills, demands, agentModifiers, isComputed }: Traits): boolean {
  if (asked.everything || isComputed) return !asked.everything;
  for (const { skill, level } of skills) if (!asked.skills.get(skill.name)?.includes(level)) return true;
  for (const { accepts } of demands)
    for (const { item, minLevel } of accepts)
      if (minLevel > 0 && !asked.items.get(item.name)?.includes(minLevel)) return true;
  return agentModifiers.some(({ name }) => !asked.modifiers.has(name));
}

/** Returns whether anything was new. */
function addTo(asked: Asked, traits: Traits): boolean {
  if (!asksForMore(asked, traits)) return false;
  asked.everything = traits.isComputed;
  for (const { skill, level } of traits.skills) addLevel(asked.skills, skill.name, level);
  for (const { accepts } of traits.demands)
    for (const { item, minLevel } of accepts) if (minLevel > 0) addLevel(asked.items, item.name, minLevel);
  for (const { name } of traits.agentModifiers) asked.modifiers.add(name);
  return true;
}

function addLevel(byName: Map<string, readonly number[]>, name: string, level: number): void {
  const levels = byName.get(name) ?? NOTHING;
  if (!levels.includes(level))
    byName.set(
      name,
      [...levels, level].sort((a, b) => a - b),
    );
}
