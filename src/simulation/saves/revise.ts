import { retimeNeeds } from '../../agents/needs';
import type { Task } from '../../model/book';
import { methodsOf } from '../../model/branches';
import type { Step } from '../../model/steps';
import { taskOf } from '../../planner/outline';
import { breakOff, endJob } from '../../scheduler/ending';
import { repairPlans, replan } from '../../scheduler/loop';
import { removeOrder } from '../../scheduler/orders';
import { watchForNodes } from '../../scheduler/passing';
import { endGuard } from '../../scheduler/starvation-guard';
import type { SchedulerState } from '../../scheduler/state';
import { setCell } from '../../world/cells';
import type { Job } from '../../world/job-records';
import { setModifiers } from '../../world/modifiers';
import type { Agent, Entity } from '../../world/records';
import { timeSpoiling } from '../../world/stock';
import { removeThing, spillStrays } from '../../world/things';
import type { Header } from './format';
import type { Opening } from './sessions';

/** With no host to finish them, outstanding actions are timed from the share that was reported done. */
export function takeBackActions({ world }: SchedulerState): void {
  if (world.hooks.host) return;
  for (const agent of world.tickets.values()) {
    agent.since = world.now - agent.span * (agent.hosted?.share ?? 0);
    agent.timer = world.clock.set(agent.since + agent.span, 'action', agent);
    agent.hosted = undefined;
  }
  world.tickets.clear();
}

/** Takes out of the world whatever the book no longer has, by the same ways as the host would. */
export function clearAway(from: Opening, solid: readonly string[]): void {
  const { scheduler } = from;
  const { world } = scheduler;
  for (const order of [...scheduler.orders.values()]) {
    const { rule, id } = order;
    const checks = rule.type === 'each' ? rule.modifiers : [];
    if (('task' in rule && from.misses(rule.task, id)) || checks.some(({ modifier }) => from.misses(modifier, id)))
      removeOrder(scheduler, order);
  }
  for (const job of [...scheduler.jobs.open.values()]) {
    if (job.stage) job.stage.trains = job.stage.trains.filter((skill) => !from.missing.has(skill));
    if (from.misses(job.task, job.id) || from.misses(job.need?.need, job.id)) {
      const { name, message } = from.losses.find(({ ids }) => ids.at(-1) === job.id) ?? from.losses[0];
      endJob(scheduler, job, 'failed', { code: 'error', name, message });
    }
  }
  for (const entity of [...world.entities.values()]) {
    const modifiers = entity.modifiers.filter(({ modifier }) => !from.misses(modifier, entity.id));
    if (modifiers.length < entity.modifiers.length) setModifiers(world, entity, modifiers);
    if (entity.type === 'agent') entity.needs = entity.needs.filter(({ need }) => !from.misses(need, entity.id));
    else if (
      from.misses(
        entity.type === 'stack' ? entity.item : entity.type === 'node' ? entity.resource : entity.kind,
        entity.id,
      )
    ) {
      if (entity.type === 'element' && solid.includes(entity.kind?.name as string))
        setCell(world, entity.place, entity.at, true);
      removeThing(world, entity);
    }
  }
  for (const timer of from.timers)
    if (timer.kind === 'respawn' && from.misses(timer.subject.resource)) world.clock.cancel(timer);
}

/** Brings a world into line with a changed book. `changes` are the keys of the entries that differ. */
export function revise(from: Opening, changes: ReadonlySet<string>, { book: old, solid }: Header): void {
  const { scheduler } = from;
  const { world } = scheduler;
  const sweeping = [...changes].some((key) => old.has(key) && !/^(tasks|resources) /.test(key));
  const verdicts = new Map<Task, boolean>();
  const isChanged = (task: Task): boolean =>
    verdicts.get(task) ?? verdicts.set(task, leadsTo(changes, task)).get(task) === true;
  for (const order of [...scheduler.orders.values()]) {
    const { rule } = order;
    const name = rule.type === 'keep' ? rule.name : rule.type === 'each' ? rule.kind : undefined;
    const { providers, elements, resources } = world.book;
    if (name === undefined || name === 'site' || [providers, elements, resources].some((each) => each.has(name)))
      continue;
    from.misses(
      from.noteMissing(
        {},
        old.has(`elements ${name}`) ? 'element' : old.has(`resources ${name}`) ? 'resource' : 'item',
        name,
      ),
      order.id,
    );
    removeOrder(scheduler, order);
  }
  for (const job of [...scheduler.jobs.open.values()]) {
    if (job.endedAt !== undefined) continue;
    const lost = from.missing.has(job.cursor);
    const stale = lost || sweeping || from.missing.has(job.stage?.after) || tasksOf(job).some(isChanged);
    if (stale || !(job.stage || job.carrier)) replanJob(scheduler, job, stale);
    if (!lost) continue;
    job.progress = undefined;
    from.lose(
      'progress',
      job.task.name,
      job.id,
      `"${job.task.name}" has changed under a job, which may do part of it again.`,
    );
  }
  scheduler.swept.clear();
  for (const entity of [...world.entities.values()]) refit(scheduler, entity, solid);
  repairPlans(scheduler);
}

function replanJob(scheduler: SchedulerState, job: Job, stale: boolean): void {
  const { setbacks } = job;
  if (stale) endGuard(scheduler, job);
  if (job.timer) breakOff(scheduler, job);
  if (stale && job.origin === 'child') endJob(scheduler, job, 'cancelled');
  else replan(scheduler, job);
  job.setbacks = Math.min(job.setbacks, setbacks);
}

function tasksOf({ task, cursor }: Job): Task[] {
  const tasks = [task];
  for (let { frame } = cursor; frame.parent; frame = frame.parent)
    tasks.push(frame.task ?? { ...task, steps: frame.steps });
  return tasks;
}

/** Whether a task, or one that it leads to, is among the changes. */
function leadsTo(changes: ReadonlySet<string>, root: Task): boolean {
  const tasks = new Set([root]);
  const visit = (step: Step): void => {
    methodsOf(step)?.forEach(visit);
    tasks.add(taskOf(step) ?? root);
  };
  for (const { name, resource, steps } of tasks) {
    if (changes.has(`${resource ? 'resources' : 'tasks'} ${name}`)) return true;
    steps.forEach(visit);
  }
  return false;
}

function refit(scheduler: SchedulerState, entity: Entity, solid: readonly string[]): void {
  const { world } = scheduler;
  if (entity.type === 'agent') refitAgent(scheduler, entity);
  else if (entity.type === 'stack' && !entity.expiry !== !entity.item.spoils)
    timeSpoiling(world, entity, world.now + (entity.item.spoils?.after ?? Infinity));
  else if (entity.type === 'element' && entity.kind) {
    const { kind, place, at } = entity;
    if (kind.solid !== solid.includes(kind.name)) setCell(world, place, at, !kind.solid);
    spillStrays(world, entity);
  } else if (entity.type === 'node' && !entity.resource.proximity) entity.visits = [];
  world.markDirty(entity);
}

function refitAgent(scheduler: SchedulerState, agent: Agent): void {
  const { world } = scheduler;
  retimeNeeds(world, agent);
  for (const { node, timer } of agent.visits) if (!node.resource.proximity) world.clock.cancel(timer);
  agent.visits = agent.visits.filter(({ node }) => node.resource.proximity);
  watchForNodes(scheduler, agent);
}
