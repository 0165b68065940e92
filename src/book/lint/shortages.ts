import type { Book, Demand, ElementKind, Item, SkillCheck } from '../../model/book';
import { type Branch, branchOf, stepsOf } from '../../model/branches';
import { show } from '../../model/input/values';
import { appendAt } from '../../model/lists';
import type { SetupSeed } from '../../model/seeds';
import { isStep, type Step } from '../../model/steps';
import { buildEffect } from '../../outcomes/build';
import { produceEffect } from '../../outcomes/produce';
import { hasActivity } from '../../tasks/activities/has';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import { hasSkillActivity } from '../../tasks/activities/has-skill';
import { expansionsOf } from '../compile/task-graph';
import { settle } from '../cycles';
import { type Finding, warning } from './finding';
import type { Outline } from './outline';
import type { Survey } from './survey';

type Node = Item | ElementKind | Branch | Step;

/** The ways in which a step can be met, and what to say if none works out. */
interface Prospect {
  readonly ways: readonly Node[];
  readonly cause: string;
}

function listSources(book: Book, outline: Outline, world: Survey): Map<Node, Node[]> {
  const harvests = [...world.resources].map(({ harvest }) => harvest);
  const automatic = [...book.tasks.values(), ...harvests].filter((task) => task.auto);
  const running = expansionsOf([...world.used, ...automatic]);
  const sources = new Map<Node, Node[]>();
  for (const { params, owner } of outline.outcomesOf(produceEffect)) {
    if (running.has(owner)) appendAt(sources, params.item, owner);
  }
  for (const { params, owner } of outline.outcomesOf(buildEffect))
    if (running.has(owner)) appendAt(sources, params, owner);
  for (const item of book.items.values()) if (item.spoils?.into) appendAt(sources, item.spoils.into, item);
  return sources;
}

function lacksSkill({ skill, level }: SkillCheck, world: Survey): Prospect | undefined {
  const best = world.skills.get(skill) ?? 0;
  if (!world.hasAgents || level <= Math.max(best, skill.levels.length)) return undefined;
  return { ways: [], cause: `no agent has or can reach ${show(skill.name)} level ${level}; the best is ${best}` };
}

/** What the jobs, orders and needs of one world wait for in vain. A method is reported only if its rivals fail too. */
export function findShortages(book: Book, outline: Outline, world: Survey, setup: SetupSeed): Finding[] {
  const sources = listSources(book, outline, world);
  const targeted = expansionsOf(world.used);
  for (const branch of expansionsOf(world.untargeted).keys()) targeted.delete(branch);

  function supply({ name, quantity, onAgent, accepts }: Demand, owner: Branch): Prospect {
    const items = accepts.map(({ item }) => item);
    const present = items.filter((item) => world.items.has(item) || sources.has(item));
    // What is delivered can go a unit at a time, and need not be lifted at all if it may turn up at the work place.
    const load = (item: Item): number => item.weight * (onAgent ? quantity : 1);
    const mayStay = (item: Item): boolean =>
      world.atHand.has(item) || (!onAgent && (sources.has(item) || !targeted.has(owner)));
    if (
      world.hasAgents &&
      present.length > 0 &&
      present.every((item) => load(item) > world.carry + 1e-9 && !mayStay(item))
    ) {
      const lightest = Number(present.reduce((least, item) => Math.min(least, load(item)), Infinity).toFixed(6));
      const what = `${onAgent ? quantity : 1} ${show(name)}`;
      return {
        ways: [],
        cause: `nobody can lift ${what}: it weighs ${lightest}, and the most carried is ${world.carry}`,
      };
    }
    const why = present.length > 0 ? 'what would make it cannot be done either' : 'no auto task, node or job makes it';
    return { ways: items, cause: `${show(name)} has no source: there is none in the world, and ${why}` };
  }

  function prospectOf(step: Step, owner: Branch): Prospect | undefined {
    if (isStep(step, hasActivity)) return step.params.accepts.length > 0 ? supply(step.params, owner) : undefined;
    if (isStep(step, hasSkillActivity)) return lacksSkill(step.params, world);
    if (!isStep(step, hasFacilityActivity)) return undefined;
    const { kind, level } = step.params;
    if ((world.facilities.get(kind) ?? -1) >= level) return undefined;
    const what = show(kind.name) + (level > 1 ? ` of level ${level}` : '');
    return { ways: sources.get(kind) ?? [], cause: `there is no ${what} in the world, and no job can build one` };
  }

  const graph = new Map<Node, readonly Node[]>();
  const causes = new Map<Step, string>();
  for (const item of book.items.values()) if (!world.items.has(item)) graph.set(item, sources.get(item) ?? []);
  for (const { step, owner } of outline.steps.values()) {
    graph.set(owner, stepsOf(owner));
    const branch = branchOf(step);
    const prospect = prospectOf(step, owner);
    if (branch) graph.set(step, [branch]);
    if (!prospect) continue;
    graph.set(step, prospect.ways);
    causes.set(step, prospect.cause);
  }
  const possible = settle(graph, (node) => !('steps' in node));
  const isHopeless = (node: Node): boolean => graph.has(node) && !possible.has(node);

  const findings: Finding[] = [];
  const blamed = new Set<Node>([...world.used].filter(isHopeless));
  setup.orders.forEach(({ rule }, index) => {
    const items = rule.type === 'keep' ? book.providers.get(rule.name) : undefined;
    if (rule.type !== 'keep' || items?.some((item) => world.items.has(item) || !isHopeless(item))) return;
    findings.push(warning(['orders', index, 'keep'], `${show(rule.name)} has no source: nothing here can make it`));
    for (const item of items ?? []) blamed.add(item);
  });
  for (const node of blamed) {
    for (const part of graph.get(node) ?? []) if (isHopeless(part)) blamed.add(part);
    const cause = causes.get(node as Step);
    if (cause) findings.push(warning(outline.steps.get(node as Step)?.path ?? [], cause));
  }
  return findings;
}
