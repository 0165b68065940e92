import type { Skill } from '../model/book';
import { enrol } from '../world/crews';
import type { Agent } from '../world/records';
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

export function train(world: World, agent: Agent, skills: readonly Skill[], seconds: number): void {
  for (const skill of skills) {
    const xp = (agent.xp[skill.index] ?? 0) + seconds * skill.xpPerSecond;
    const level = levelFor(skill, xp, agent.levels[skill.index]);
    agent.xp[skill.index] = xp;
    if (level === agent.levels[skill.index]) continue;
    agent.levels[skill.index] = level;
    world.emit({ type: 'level', time: world.now, agent: agent.id, skill: skill.name, level });
    enrol(world, agent);
  }
}
