import type { Task } from '../../model/book';
import { methodsOf } from '../../model/branches';
import { isStep, type Step } from '../../model/steps';
import { taskOf } from '../../planner/outline';
import { rounds } from '../../planner/stages/rounds';
import { breakOff, endJob } from '../../scheduler/ending';
import { repairPlans, replan } from '../../scheduler/repair';
import type { SchedulerState } from '../../scheduler/state';
import { featuresOf } from '../../simulation/feature';
import { failIfMissing } from '../../simulation/saves/references';
import type { Opening } from '../../simulation/saves/sessions';
import { enrol } from '../../world/crews';
import type { Job } from '../../world/job-records';
import { setModifiers } from '../../world/modifiers';
import type { Entity } from '../../world/records';
import { timeExpiry } from '../../world/stock';
import { removeThing, spillStrays } from '../../world/things';
import type { Header } from './format';

/** Takes out of the world whatever the book no longer has, by the same ways as the host would. */
export function clearAway(from: Opening, solid: readonly string[]): void {
  const { scheduler } = from;
  const { world } = scheduler;
  for (const { section } of featuresOf(world)) section?.clearAway?.(from);
  for (const job of [...scheduler.jobs.open.values()]) {
    if (job.stage) job.stage.trains = job.stage.trains.filter((skill) => !from.missing.has(skill));
    failIfMissing(from, job, job.task);
  }
  for (const entity of [...world.entities.values()]) {
    const modifiers = entity.modifiers.filter(({ modifier }) => !from.misses(modifier, entity.id));
    if (modifiers.length < entity.modifiers.length) setModifiers(world, entity, modifiers);
    if (
      entity.type !== 'agent' &&
      from.misses(
        entity.type === 'stack' ? entity.item : entity.type === 'node' ? entity.resource : entity.kind,
        entity.id,
      )
    ) {
      if (entity.type === 'element' && solid.includes(entity.kind?.name as string))
        world.on.setCell(world, entity, true);
      removeThing(world, entity);
    }
  }
}

/** Brings a world into line with a changed book. `changes` are the keys of the entries that differ. */
export function revise(from: Opening, changes: ReadonlySet<string>, { book: old, solid }: Header): void {
  const { scheduler } = from;
  const { world } = scheduler;
  const sweeping = [...changes].some((key) => old.has(key) && !/^(tasks|resources) /.test(key));
  const verdicts = new Map<Task, boolean>();
  const isChanged = (task: Task): boolean =>
    verdicts.get(task) ?? verdicts.set(task, leadsTo(changes, task)).get(task) === true;
  for (const { section } of featuresOf(world)) section?.revise?.(from, old);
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

  for (const entity of [...world.entities.values()]) refit(scheduler, entity, solid);
  repairPlans(scheduler);
}

function replanJob(scheduler: SchedulerState, job: Job, stale: boolean): void {
  const { setbacks } = job;
  if (stale && !job.carrier) scheduler.on.jobWithdrawn(scheduler, job);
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
    (isStep(step, rounds) ? step.params.steps : methodsOf(step))?.forEach(visit);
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
  if (entity.type === 'agent') {
    enrol(world, entity);
    world.on.workChanged(world, entity);
    scheduler.on.agentMoved(scheduler, entity);
  } else if (entity.type === 'stack') {
    const lifetime = world.on.lifetimeOf(entity.item);
    if (!entity.expiry !== (lifetime === undefined)) timeExpiry(world, entity, world.now + (lifetime ?? Infinity));
  } else if (entity.type === 'element' && entity.kind) {
    const { kind } = entity;
    if (kind.solid !== solid.includes(kind.name)) world.on.setCell(world, entity, !kind.solid);
    spillStrays(world, entity);
  }
  world.markDirty(entity);
}
