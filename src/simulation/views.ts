import { secondsWorked } from '../agents/machine';
import { levelFor, xpAfter } from '../agents/skills';
import { setOwn } from '../model/input/values';
import type { Reason } from '../model/reason';
import { toPosition } from '../model/space';
import type {
  AgentView,
  Counts,
  ElementView,
  EntityView,
  JobView,
  NodeView,
  ReservationView,
  StackView,
} from '../model/views';
import { reasonOf } from '../scheduler/jobs';
import type { SchedulerState } from '../scheduler/state';
import { snap } from '../world/clock';
import type { Job, Reservation } from '../world/job-records';
import type { Agent, Element, Entity, ResourceNode, Stack } from '../world/records';
import { positionOf, shareDone } from '../world/travel';
import type { World } from '../world/world';
import { featuresOf } from './feature';

/** An entry for each member, under any name, `__proto__` included. */
export function tableOf<Member, Entry>(
  members: readonly Member[],
  nameOf: (member: Member) => string,
  entryOf: (member: Member) => Entry,
): Record<string, Entry> {
  const table = {};
  for (const member of members) setOwn(table, nameOf(member), entryOf(member));
  return table;
}

export function addTo(counts: Counts, name: string, count: number): void {
  setOwn(counts, name, count + (Object.hasOwn(counts, name) ? counts[name] : 0));
}

export function holdingOf({ stacks }: Agent | Element): Counts {
  const counts = {};
  for (const { item, quantity } of stacks) addTo(counts, item.name, quantity);
  return counts;
}

export function modifiersOf({ modifiers }: Entity): string[] {
  return modifiers.length === 0 ? [] : modifiers.map(({ modifier }) => modifier.name).sort();
}

export function walkingNow(world: World, agent: Agent): number {
  return (agent.walk?.length ?? 0) * shareDone(world, agent);
}

export function viewOf(world: World, entity: Entity): EntityView {
  const view = coreViewOf(world, entity);
  for (const feature of featuresOf(world)) feature.describe?.(world, entity, view);
  return view;
}

function coreViewOf(world: World, entity: Entity): EntityView {
  if (entity.type === 'agent') return agentView(world, entity);
  if (entity.type === 'stack') return stackView(world, entity);
  return entity.type === 'element' ? elementView(world, entity) : nodeView(world, entity);
}

// Each view is written out in full because spreading the common fields into it takes ten times as long.

function agentView(world: World, agent: Agent): AgentView {
  const { alive, state, since, speed, job } = agent;
  return {
    type: 'agent',
    id: agent.id,
    at: toPosition(positionOf(world, agent)),
    place: agent.place.name,
    faction: agent.faction ?? null,
    modifiers: modifiersOf(agent),
    data: agent.data,
    alive,
    state,
    job: job?.id ?? null,
    task: job?.stage?.name ?? null,
    since,
    until: agent.timer?.time ?? null,
    path: agent.walk?.path.map(toPosition) ?? [],
    speed,
    carry: limit(agent.carry),
    walked: snap(agent.walked + walkingNow(world, agent)),
    holding: holdingOf(agent),
    needs: {},
    lowNeeds: [],
    skills: skillsOf(world, agent),
  };
}

function skillsOf(world: World, agent: Agent): AgentView['skills'] {
  const trains = agent.state === 'working' ? (agent.job?.stage?.trains ?? []) : [];
  const seconds = agent.hosted ? agent.span * agent.hosted.share : secondsWorked(world, agent);
  const known = [...world.book.skills.values()].filter(
    (skill) => agent.xp[skill.index] !== undefined || trains.includes(skill),
  );
  return tableOf(
    known,
    ({ name }) => name,
    (skill) => {
      const xp = xpAfter(agent, skill, trains.includes(skill) ? seconds : 0);
      return { level: levelFor(skill, xp, agent.levels[skill.index]), xp: snap(xp) };
    },
  );
}

function stackView(world: World, stack: Stack): StackView {
  const { item, quantity, level, holder, expiry } = stack;
  return {
    type: 'stack',
    id: stack.id,
    at: toPosition(positionOf(world, stack)),
    place: stack.place.name,
    faction: stack.faction ?? null,
    modifiers: modifiersOf(stack),
    data: stack.data,
    owner: stack.owner ?? null,
    forbidden: stack.forbidden,
    item: item.name,
    quantity,
    level,
    holder: holder?.id ?? null,
    spoilsAt: expiry?.time ?? null,
  };
}

function elementView(world: World, element: Element): ElementView {
  const { kind, level, visuals } = element;
  return {
    type: 'element',
    id: element.id,
    at: toPosition(positionOf(world, element)),
    place: element.place.name,
    faction: element.faction ?? null,
    modifiers: modifiersOf(element),
    data: element.data,
    owner: element.owner ?? null,
    forbidden: element.forbidden,
    kind: kind?.name ?? null,
    level,
    visuals: [...visuals],
    holding: holdingOf(element),
  };
}

function nodeView(world: World, node: ResourceNode): NodeView {
  const { resource, stock, expiry } = node;
  const workers = world.ledger
    .on(node)
    .flatMap(({ kind, job }) => ((kind === 'slot' || kind === 'turn') && job.agent) || []);
  const worked = workers.some(({ state }) => state === 'working');
  const lacksInputs = ({ status, reason }: Job): boolean => status === 'blocked' && reason?.code === 'missing-item';
  const waiting = workers.some(({ route }) => route.length > 1) || [...(node.jobs ?? [])].some(lacksInputs);
  const activity = worked ? 'worked' : waiting ? 'waiting' : 'idle';
  return {
    type: 'node',
    id: node.id,
    at: toPosition(positionOf(world, node)),
    place: node.place.name,
    faction: node.faction ?? null,
    modifiers: modifiersOf(node),
    data: node.data,
    owner: node.owner ?? null,
    forbidden: node.forbidden,
    kind: resource.name,
    visual: resource.visual ?? null,
    stock: limit(stock),
    expiresAt: expiry?.time ?? null,
    activity,
  };
}

export function jobView(scheduler: SchedulerState, job: Job, reasons?: Map<Reason, Reason>): JobView {
  const { id, type, origin, status, postedAt } = job;
  return {
    id,
    task: job.task.name,
    type,
    origin,
    status,
    reason: reasonOf(scheduler, job, reasons),
    priority: (job.endedAt === undefined ? scheduler.on.priorityOf(scheduler, job) : undefined) ?? job.ownPriority,
    target: job.target?.id ?? null,
    agent: job.agent?.id ?? null,
    parent: job.parent ?? null,
    children: [...job.children],
    postedAt,
    startedAt: job.startedAt ?? null,
    endedAt: job.endedAt ?? null,
    agents: [...job.workers],
  };
}

export function reservationView({ job, kind, thing, quantity }: Reservation): ReservationView {
  return { job: job.id, kind, thing: thing.id, quantity };
}

function limit(value: number): number | null {
  return value === Infinity ? null : value;
}
