import { skillGrade } from './asked';
import type { Place } from './place';
import type { Agent } from './records';
import { SpatialIndex } from './spatial-index';
import { canReach, positionOf } from './travel';
import type { World } from './world';

/** Agents who can do exactly the same things, so that what fails for one need not be tried for the rest. */
export interface Crew {
  readonly profile: string;
  readonly place: Place;
  readonly members: Set<Agent>;
  /** Any one member. */
  sample: Agent;
  /** No member is faster. */
  fastest: number;
  /** Those with nothing to do, longest idle first, and by position. */
  readonly free: Set<Agent>;
  readonly freeIndex: SpatialIndex<Agent>;
}

export function profileOf(world: World, agent: Agent): string {
  const { asked, book } = world;
  const modifiers = agent.modifiers
    .map((active) => active.modifier.name)
    .filter((name) => asked.everything || asked.modifiers.has(name))
    .sort();
  const levels = [...book.skills.values()].map(({ name, index }) => skillGrade(asked, name, agent.levels[index]));
  const owner = world.owners.has(agent.id) ? agent.id : '';
  return JSON.stringify([agent.faction, agent.allowed, [...agent.preferences], levels, agent.carry, modifiers, owner]);
}

/** Puts an agent in the right crew, after any change to what it can do or reach. */
export function enrol(world: World, agent: Agent): void {
  if (!agent.alive || agent.gone) return;
  const { place, crew: old } = agent;
  const profile = profileOf(world, agent);
  const at = positionOf(world, agent);
  const fits = (crew: Crew): boolean => crew.profile === profile && canReach(place, at, positionOf(world, crew.sample));
  let crew = place.crews.find(fits);
  if (crew) crew.fastest = Math.max(crew.fastest, agent.speed);
  if (crew && crew === old) return;
  discharge(world, agent);
  if (!crew) {
    crew = newCrew(agent, profile);
    place.crews.push(crew);
  }
  world.signals.fire(place.crewKey);
  place.changes++;
  agent.crew = crew;
  crew.members.add(agent);
  if (!agent.job && agent.route.length === 0) setFree(world, agent);
  world.unsettled = true;
}

export function newCrew(sample: Agent, profile: string): Crew {
  const { place, speed: fastest } = sample;
  return { profile, place, members: new Set(), sample, fastest, free: new Set(), freeIndex: new SpatialIndex() };
}

export function discharge(world: World, agent: Agent): void {
  const { crew } = agent;
  if (!crew) return;
  setBusy(agent);
  agent.crew = undefined;
  crew.members.delete(agent);
  crew.place.changes++;
  if (crew.members.size > 0) {
    if (crew.sample === agent) [crew.sample] = crew.members;
    return;
  }
  crew.place.crews = crew.place.crews.filter((other) => other !== crew);
  world.signals.fire(crew.place.crewKey);
}

export function isFree(agent: Agent): boolean {
  return agent.crew?.free.has(agent) ?? false;
}

export function setFree(world: World, agent: Agent): void {
  const { crew } = agent;
  if (!crew || crew.free.has(agent)) return;
  crew.free.add(agent);
  crew.freeIndex.add(agent);
  world.signals.fire(agent.place.freeKey);
  world.alerted.add(agent);
  world.unsettled = true;
}

export function setBusy(agent: Agent): void {
  if (agent.crew?.free.delete(agent)) agent.crew.freeIndex.remove(agent);
}
