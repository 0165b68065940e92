import type { ElementKind, Item, Resource, Skill, Task } from '../../model/book';
import type { AgentSeed, JobSeed, SetupSeed, UpdateSeed, WorldSeed } from '../../model/seeds';
import type { Point } from '../../model/space';

/** What a script adds, updates or posts. */
export type Scripted = WorldSeed | UpdateSeed | JobSeed;

/** The most that a scenario's world ever has, with no regard to when or where. */
export interface Survey {
  readonly hasAgents: boolean;
  readonly items: ReadonlySet<Item>;
  /** Items that may need no lifting, being held already or lying where work is done. */
  readonly atHand: ReadonlySet<Item>;
  readonly resources: ReadonlySet<Resource>;
  /** The best level of each. */
  readonly facilities: ReadonlyMap<ElementKind | undefined, number>;
  readonly skills: ReadonlyMap<Skill, number>;
  readonly carry: number;
  /** The tasks of jobs, orders and agents' needs. */
  readonly used: ReadonlySet<Task>;
  /** Those of them that are ever done with no target. */
  readonly untargeted: ReadonlySet<Task>;
}

export function postedJobs(script: readonly Scripted[]): JobSeed[] {
  return script.filter((seed): seed is JobSeed => 'task' in seed);
}

export function updates(script: readonly Scripted[]): UpdateSeed[] {
  return script.filter((seed): seed is UpdateSeed => !('task' in seed || 'agents' in seed));
}

function highest<Key>(levels: readonly (readonly [Key, number])[]): Map<Key, number> {
  const best = new Map<Key, number>();
  for (const [key, level] of levels) best.set(key, Math.max(level, best.get(key) ?? 0));
  return best;
}

function cellOf({ x, y }: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

export function survey(setup: SetupSeed, script: readonly Scripted[]): Survey {
  const worlds = [setup.world, ...script.filter((seed): seed is WorldSeed => 'agents' in seed)];
  const changes = updates(script);
  const agents = worlds.flatMap((world) => world.agents);
  const stacks = worlds.flatMap((world) => world.stacks);
  const elements = worlds.flatMap((world) => world.elements);
  const nodes = worlds.flatMap((world) => world.nodes);
  const abilities: Partial<AgentSeed>[] = [...agents, ...changes];

  const jobs = [
    ...setup.jobs,
    ...postedJobs(script),
    ...setup.orders.flatMap(({ rule }) => (rule.type === 'repeat' ? rule : [])),
    ...abilities.flatMap(({ needs }) => [...(needs?.keys() ?? [])].map(({ task }) => ({ task, target: undefined }))),
  ];
  const sweeps = setup.orders.flatMap(({ rule }) => (rule.type === 'each' ? rule.task : []));
  const targets = new Set(jobs.map(({ target }) => (typeof target === 'object' ? cellOf(target) : target)));
  const workPlaces = new Set([...elements, ...nodes].map(({ at }) => cellOf(at)));
  const moves = sweeps.length > 0 || changes.some(({ at }) => at);
  const inPlace = stacks.filter(
    ({ id, at }) => moves || workPlaces.has(cellOf(at)) || targets.has(cellOf(at)) || (id && targets.has(id)),
  );
  const held = [...abilities, ...elements].flatMap(({ holding }) => [...(holding?.keys() ?? [])]);
  const raised = changes.reduce((most, { level = 0 }) => Math.max(most, level), 0);

  return {
    hasAgents: agents.length > 0,
    items: new Set([...held, ...stacks.map(({ item }) => item)]),
    atHand: new Set([...held, ...inPlace.map(({ item }) => item)]),
    resources: new Set(nodes.map(({ resource }) => resource)),
    facilities: highest(elements.map(({ kind, level }) => [kind, Math.max(level, raised)] as const)),
    skills: highest(abilities.flatMap(({ skills }) => [...(skills ?? [])])),
    carry: abilities.reduce((most, { carry = 0 }) => Math.max(most, carry), 0),
    used: new Set([...jobs.map(({ task }) => task), ...sweeps]),
    untargeted: new Set(jobs.filter(({ target }) => !target).map(({ task }) => task)),
  };
}
