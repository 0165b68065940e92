import { startOf } from '../model/agenda';
import type { Task } from '../model/book';
import { NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { ORIGIN } from '../model/space';
import type { JobStatus } from '../model/status';
import { explain } from '../planner/explain';
import { regroupFor } from '../planner/grouping';
import { helpingFaction, typeOf } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Place } from '../world/place';
import { statusKey } from '../world/signals';
import { isRuledOut, queueOf } from './queues';
import type { SchedulerState } from './state';

export const DEFAULT_PRIORITY = 5;

type Settable =
  | 'id'
  | 'origin'
  | 'type'
  | 'priority'
  | 'faction'
  | 'target'
  | 'pinned'
  | 'after'
  | 'kind'
  | 'cursor'
  | 'home'
  | 'next';

export interface JobFields extends Partial<Pick<Job, Settable>> {
  readonly task: Task;
  readonly place: Place;
  readonly parent?: Job;
  /** Goes into a generated id. */
  readonly label?: string;
}

/** A job that is on no board yet. It takes the next creation number when it is posted. */
export function newJob(scheduler: SchedulerState, fields: JobFields): Job {
  const { task, parent, priority = DEFAULT_PRIORITY } = fields;
  const serial = scheduler.jobs.created;
  return {
    id: fields.id ?? `#${fields.label ?? (task.name || 'job')}-${serial}`,
    serial,
    status: 'pending',
    parent: parent?.id,
    children: [],
    seniority: parent?.seniority ?? serial,
    origin: fields.origin ?? 'posted',
    kind: fields.kind ?? 'task',
    task,
    type: fields.type ?? typeOf(task),
    priority,
    ownPriority: parent?.ownPriority ?? priority,
    place: fields.place,
    faction: fields.faction,
    target: fields.target,
    pinned: fields.pinned,
    after: fields.after ?? NOTHING,

    reason: undefined,
    postedAt: scheduler.world.now,
    startedAt: undefined,
    endedAt: undefined,
    workers: NOTHING,
    cursor: fields.cursor ?? startOf(task),
    progress: undefined,
    favoured: NOTHING,
    chosen: NOTHING,
    home: fields.home,
    next: fields.next,
    facility: undefined,
    reservations: [],
    agent: undefined,
    stage: undefined,
    foreseen: NOTHING,
    timer: undefined,
    halted: undefined,
    assigned: undefined,
    carrier: undefined,

    setbacks: 0,

    left: undefined,

    passedOver: 0,
    queue: undefined,
    slot: -1,
    at: ORIGIN,
    wakeConditions: NOTHING,
  };
}

/** Puts a new job on the board, as pending. */
export function register(scheduler: SchedulerState, job: Job): Job {
  const { world, jobs } = scheduler;
  regroupFor(scheduler, job.task);
  jobs.created++;
  jobs.add(job);
  world.openJobs++;
  if (job.target) job.target.jobs = (job.target.jobs ?? new Set<Job>()).add(job);
  for (const id of job.after) scheduler.dependents.set(id, (scheduler.dependents.get(id) ?? new Set<Job>()).add(job));
  scheduler.on.countJob(scheduler, job, 1);
  scheduler.on.statusChanged(scheduler, job, null);
  announce(scheduler, job, null);
  return job;
}

/** Moves a job along the lifecycle table, by way of any statuses in between. */
export function setStatus(scheduler: SchedulerState, job: Job, to: JobStatus, reason?: Reason): void {
  const before = precedes(to);
  if (before && job.status !== to && job.status !== before) setStatus(scheduler, job, before);
  const from = job.status;
  const changed = reason?.code !== job.reason?.code || reason?.name !== job.reason?.name;
  job.reason = reason;
  scheduler.world.changed?.add(job);
  if (job.place.grid && (changed || from !== to)) scheduler.world.signals.fire(statusKey(job.id));
  if (from === to && changed)
    scheduler.world.emit({ type: 'updated', time: scheduler.world.now, id: job.id, entity: 'job' });
  if (from === to) return changed ? scheduler.on.statusChanged(scheduler, job, from) : undefined;
  const moved = scheduler.jobs.move(job, to);
  if (!moved.ok) throw new Error(moved.error.message);
  if (to === 'in-progress') job.startedAt ??= scheduler.world.now;
  scheduler.on.statusChanged(scheduler, job, from);
  announce(scheduler, job, from);
}

/** The only status from which another can be reached, if there is just one. */
function precedes(status: JobStatus): JobStatus | undefined {
  if (status === 'claimed') return 'pending';
  return status === 'in-progress' ? 'claimed' : status === 'complete' ? 'in-progress' : undefined;
}

/** Why a job waits, with its figures as they stand now. */
export function reasonOf(scheduler: SchedulerState, job: Job, known?: Map<Reason, Reason>): Reason | null {
  if (job.status !== 'blocked' || !job.reason) return job.reason ?? null;
  const queue = queueOf(job);
  const shared =
    queue && isRuledOut(queue, undefined)
      ? queue.wakeConditions.find((wakeCondition) => !wakeCondition.crew)?.reason
      : undefined;
  // Jobs of one named task that sleep in one queue have the same reason, so it is worked out once for all of them.
  if (!shared || !known || job.task.name === '') return explain(scheduler, job, shared ?? job.reason);
  return known.get(shared) ?? (known.set(shared, explain(scheduler, job, shared)).get(shared) as Reason);
}

function announce(scheduler: SchedulerState, job: Job, from: JobStatus | null): void {
  const { world } = scheduler;
  world.changed?.add(job);
  if (!world.outbox.heard.job) return;
  world.emit({
    type: 'job',
    time: world.now,
    job: job.id,
    task: job.task.name,
    from,
    to: job.status,
    agent: job.agent?.id ?? null,
    reason: reasonOf(scheduler, job),
  });
}

export function childOf(parent: Job, task: Task): JobFields {
  const { place, priority, type } = parent;
  return { task, parent, place, faction: helpingFaction(parent), priority, type, origin: 'child' };
}
