import type { AgentSeed } from '../model/seeds';
import { discharge, enrol } from '../world/crews';
import { activate } from '../world/modifiers';
import type { Agent } from '../world/records';
import { createStacks, putDown } from '../world/stock';
import { admit } from '../world/things';
import { track, untrack } from '../world/travel';
import type { World } from '../world/world';
import { giveLevel } from './skills';

export function addAgent(world: World, seed: AgentSeed): Agent {
  const serial = world.serial++;
  const place = world.place(seed.place);
  const agent: Agent = {
    type: 'agent',
    id: seed.id ?? `#${serial}`,
    serial,
    at: place.grid?.isOpen(seed.at) === false ? (place.grid.wayOut(seed.at) ?? seed.at) : seed.at,
    place,
    faction: seed.faction,
    modifiers: activate(seed.modifiers, world.now),
    modifierTimer: undefined,
    data: seed.data,
    gone: false,
    jobs: undefined,
    alive: true,
    speed: seed.speed,
    radius: seed.radius,
    carry: seed.carry,
    levels: Array.from(world.book.skills, () => 0),
    xp: [],

    levelTimer: undefined,
    stacks: [],
    allowed: seed.allowed,
    preferences: seed.preferences,
    crew: undefined,
    job: undefined,
    route: [],
    state: 'idling',
    since: world.now,
    span: 0,
    timer: undefined,
    walk: undefined,
    hosted: undefined,
    walked: 0,
  };
  admit(world, agent, undefined);
  place.agents.add(agent);
  track(agent);
  for (const [skill, level] of seed.skills) giveLevel(agent, skill, level);
  world.on.agentGiven(world, agent, seed);
  for (const [item, quantity] of seed.holding)
    createStacks(world, { item, quantity, at: agent.at, place, holder: agent }, 'added');
  enrol(world, agent);
  world.changed?.add(agent);
  return agent;
}

/** Takes an idle agent out of play. It drops what it holds. */
export function retire(world: World, agent: Agent): void {
  agent.alive = false;
  discharge(world, agent);
  agent.place.agents.delete(agent);
  untrack(agent);
  world.on.workChanged(world, agent);
  for (const stack of [...agent.stacks]) putDown(world, stack);
  world.changed?.add(agent);
}
