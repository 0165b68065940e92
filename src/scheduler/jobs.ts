import { startOf } from '../model/agenda';
import type { Task } from '../model/book';
import { NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { ORIGIN } from '../model/space';
import type { JobStatus } from '../model/status';
import { explain } from '../planner/explain';
import { typeOf } from '../planner/request';
import type { Job } from '../world/job-records';
import type { Place } from '../world/place';
import { statusKey } from '../world/signals';
import { isBarred, queueOf } from './queues';
import type { Yard } from './yard';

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
  | 'order'
  | 'need'
  | 'cursor'
  | 'home';

export interface JobFields extends Partial<Pick<Job, Settable>> {
  readonly task: Task;
  readonly place: Place;
  readonly parent?: Job;
  /** Goes into a generated id. */
  readonly label?: string;
}

/** A job that is on no board yet. It takes the next creation number when it is posted. */
export function newJob(yard: Yard, fields: JobFields): Job {
  const { task, parent } = fields;
  const serial = yard.jobs.created;
  return {
    id: fields.id ?? `#${fields.label ?? (task.name || 'job')}-${serial}`,
    serial,
    status: 'pending',
    parent: parent?.id,
    children: [],
    seniority: parent?.seniority ?? serial,
    origin: fields.origin ?? 'posted',
    task,
    type: fields.type ?? typeOf(task),
    priority: fields.priority ?? DEFAULT_PRIORITY,
    place: fields.place,
    faction: fields.faction,
    target: fields.target,
    pinned: fields.pinned,
    after: fields.after ?? NOTHING,
    order: fields.order,
    need: fields.need,
    reason: undefined,
    postedAt: yard.world.now,
    startedAt: undefined,
    endedAt: undefined,
    workers: NOTHING,
    cursor: fields.cursor ?? startOf(task),
    progress: undefined,
    favoured: NOTHING,
    chosen: NOTHING,
    home: fields.home,
    facility: undefined,
    claims: [],
    agent: undefined,
    stage: undefined,
    foreseen: NOTHING,
    timer: undefined,
    halted: undefined,
    assigned: undefined,
    carrier: undefined,
    urgent: false,
    setbacks: 0,
    refusals: 0,
    left: undefined,
    avoided: NOTHING,
    shunned: NOTHING,
    passedOver: 0,
    cohort: undefined,
    slot: -1,
    at: ORIGIN,
    bars: NOTHING,
  };
}

/** Puts a new job on the board, as pending. */
export function register(yard: Yard, job: Job): Job {
  const { world, jobs } = yard;
  jobs.created++;
  jobs.add(job);
  world.openJobs++;
  if (job.target) job.target.jobs = (job.target.jobs ?? new Set<Job>()).add(job);
  for (const id of job.after) yard.dependents.set(id, (yard.dependents.get(id) ?? new Set<Job>()).add(job));
  announce(yard, job, null);
  return job;
}

/** Moves a job along the lifecycle table, by way of any statuses in between. */
export function setStatus(yard: Yard, job: Job, to: JobStatus, reason?: Reason): void {
  const before = precedes(to);
  if (before && job.status !== to && job.status !== before) setStatus(yard, job, before);
  const from = job.status;
  const changed = reason?.code !== job.reason?.code || reason?.name !== job.reason?.name;
  job.reason = reason;
  yard.world.touched?.add(job);
  if (job.place.grid && (changed || from !== to)) yard.world.signals.fire(statusKey(job.id));
  if (from === to && changed) yard.world.emit({ type: 'updated', time: yard.world.now, id: job.id, entity: 'job' });
  if (from === to) return;
  const moved = yard.jobs.move(job, to);
  if (!moved.ok) throw new Error(moved.error.message);
  if (to === 'in-progress') job.startedAt ??= yard.world.now;
  announce(yard, job, from);
}

/** The only status from which another can be reached, if there is just one. */
function precedes(status: JobStatus): JobStatus | undefined {
  if (status === 'claimed') return 'pending';
  return status === 'in-progress' ? 'claimed' : status === 'complete' ? 'in-progress' : undefined;
}

/** Why a job waits, with its figures as they stand now. */
export function reasonOf(yard: Yard, job: Job, known?: Map<Reason, Reason>): Reason | null {
  if (job.status !== 'blocked' || !job.reason) return job.reason ?? null;
  const queue = queueOf(job);
  const shared = queue && isBarred(queue, undefined) ? queue.bars.find((bar) => !bar.crew)?.reason : undefined;
  // Kin with a named task wait for the very same reason, so one explanation serves for a whole list of them.
  if (!shared || !known || job.task.name === '') return explain(yard, job, shared ?? job.reason);
  return known.get(shared) ?? (known.set(shared, explain(yard, job, shared)).get(shared) as Reason);
}

function announce(yard: Yard, job: Job, from: JobStatus | null): void {
  const { world } = yard;
  world.touched?.add(job);
  if (!world.outbox.heard.job) return;
  world.emit({
    type: 'job',
    time: world.now,
    job: job.id,
    task: job.task.name,
    from,
    to: job.status,
    agent: job.agent?.id ?? null,
    reason: reasonOf(yard, job),
  });
}
