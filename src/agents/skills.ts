import type { Skill } from '../model/book';
import { NOTHING } from '../model/lists';
import { enrol } from '../world/crews';
import type { Agent } from '../world/records';
import { shareDone } from '../world/travel';
import type { World } from '../world/world';

/** The level that this much XP has earned. A level that was given is never lost. */
export function levelFor(skill: Skill, xp: number, given: number): number {
  let level = given;
  while (level < skill.levels.length && xp + 1e-6 >= skill.levels[level]) level++;
  return level;
}

/** How fast work goes: 1, plus the mean of what the skills that it trains add. */
export function workRate(trains: readonly Skill[], levels: readonly number[]): number {
  let bonus = 0;
  for (const skill of trains) bonus += skill.speedPerLevel * levels[skill.index];
  return bonus === 0 ? 1 : 1 + bonus / trains.length;
}

export function giveLevel(agent: Agent, skill: Skill, level: number): void {
  agent.levels[skill.index] = level;
  agent.xp[skill.index] = skill.levels[Math.min(level, skill.levels.length) - 1] ?? 0;
}

/** The host sets a level. XP from the part of the present work that is done already goes with the old level. */
export function changeLevel(world: World, agent: Agent, skill: Skill, level: number): void {
  giveLevel(agent, skill, level);
  // A faster worker may be in time for what it was too slow for.
  if (skill.speedPerLevel !== 0) world.signals.fire(agent.place.freeKey);
  if (agent.state !== 'working' || !agent.job?.stage?.trains.includes(skill)) return;
  agent.xp[skill.index] = xpAfter(agent, skill, -agent.span * shareDone(world, agent));
  agent.levelTimer = world.clock.cancel(agent.levelTimer);
  if (agent.timer) watchLevels(world, agent);
}

/** Books the XP of a spell of work that has ended. */
export function train(world: World, agent: Agent, skills: readonly Skill[], seconds: number): void {
  agent.levelTimer = world.clock.cancel(agent.levelTimer);
  for (const skill of skills) {
    const xp = xpAfter(agent, skill, seconds);
    agent.xp[skill.index] = xp;
    promote(world, agent, skill, xp);
  }
}

/** Gives a working agent the levels that it has earned so far, and sets the timer for the next. */
export function watchLevels(world: World, agent: Agent): void {
  let next = Infinity;
  for (const skill of agent.job?.stage?.trains ?? NOTHING) {
    promote(world, agent, skill, xpAfter(agent, skill, world.now - agent.since));
    const lacking = (skill.levels[agent.levels[skill.index]] ?? Infinity) - (agent.xp[skill.index] ?? 0);
    next = Math.min(next, lacking / skill.xpPerSecond);
  }
  const due = agent.since + next;
  agent.levelTimer =
    next < agent.span && agent.timer ? world.clock.set(Math.max(due, world.now + 1e-9), 'level', agent) : undefined;
}

export function xpAfter(agent: Agent, skill: Skill, seconds: number): number {
  return (agent.xp[skill.index] ?? 0) + seconds * skill.xpPerSecond;
}

function promote(world: World, agent: Agent, skill: Skill, xp: number): void {
  const level = levelFor(skill, xp, agent.levels[skill.index]);
  if (level === agent.levels[skill.index]) return;
  agent.levels[skill.index] = level;
  world.emit({ type: 'level', time: world.now, agent: agent.id, skill: skill.name, level });
  world.changed?.add(agent);
  enrol(world, agent);
}
