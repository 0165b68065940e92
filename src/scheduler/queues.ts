import type { Task } from '../model/book';
import type { Policy } from '../model/hooks';
import { NOTHING, plus, without } from '../model/lists';
import type { Reason } from '../model/reason';
import { type Point, samePoint } from '../model/space';
import type { PolicyName } from '../model/world-definitions';
import type { FailureCauses } from '../planner/failure-causes';
import { mayTake, soleAgent } from '../planner/request';
import { traitsOf } from '../tasks/traits';
import type { Crew } from '../world/crews';
import { Heap } from '../world/heap';
import type { Job, QueueHandle, WakeCondition } from '../world/job-records';
import type { Place } from '../world/place';
import type { Agent, Entity } from '../world/records';
import { SpatialIndex } from '../world/spatial-index';
import { positionOf } from '../world/travel';
import type { World } from '../world/world';

/**
 * Open jobs that the same agents may take, best first. Jobs that have failed alike share a queue that sleeps and
 * wakes as one, so a hundred thousand of them cost no more than one.
 */
export interface JobQueue extends QueueHandle {
  readonly place: Place;
  /** The only agent that it is for. */
  readonly agent: Agent | undefined;
  readonly failedAlike: boolean;
  readonly jobs: Heap<Job>;
  /** By priority. Kept for any policy but `oldest`, and only for jobs that are somewhere. */
  readonly nearby: Map<number, SpatialIndex<Job>> | undefined;
  /** None of its jobs was posted earlier. */
  since: number;
  /** Where they failed alike: those that are pending. The rest are still marked as blocked. */
  readonly pending: Set<Job> | undefined;
}

export function outranks(a: Job, b: Job): boolean {
  return a.priority !== b.priority
    ? a.priority < b.priority
    : a.seniority !== b.seniority
      ? a.seniority < b.seniority
      : a.serial < b.serial;
}

/** Whether a job can be ranked by how far off it is. */
export function isLocated({ target, next }: Job): boolean {
  return target !== undefined || next !== undefined;
}

export function isJob(subject: WakeCondition['subject']): subject is Job {
  return 'id' in subject;
}

export function queueOf(job: Job): JobQueue | undefined {
  return job.queue as JobQueue | undefined;
}

export function isRuledOut({ wakeConditions }: WakeCondition['subject'], crew: Crew | undefined): boolean {
  for (const wakeCondition of wakeConditions) if (wakeCondition.crew === crew || !wakeCondition.crew) return true;
  return false;
}

export function isOpenTo(queue: JobQueue, crew: Crew): boolean {
  const head = queue.jobs.peek();
  return head !== undefined && !isRuledOut(queue, crew) && mayTake(queue.agent ?? crew.sample, head);
}

export class Queues {
  readonly all = new Set<JobQueue>();
  /** Those that anyone may take from, and that are not asleep. */
  readonly awake = new Set<JobQueue>();
  readonly personal = new Map<Agent, readonly JobQueue[]>();
  /** The jobs whose materials someone is carrying ahead. */
  readonly carried = new SpatialIndex<Job>();
  /** While agents are being matched, the jobs that have joined a queue since they were ranked. */
  arrivals: Job[] | undefined = undefined;
  /** The queued jobs whose targets are agents, or are in an agent's hands. */
  private readonly moving = new Set<Job>();
  /** Those that are not for one agent, by key. */
  private readonly shared = new Map<string, JobQueue>();
  /** The common queue that was asked for last, which saves spelling out its key again. */
  private latest: JobQueue | undefined = undefined;

  constructor(
    private readonly world: World,
    private readonly policy: Policy | PolicyName | 'own',
  ) {}

  /** Puts a job where it waits for an agent, taking it from wherever it was. */
  enqueue(job: Job, failedAlike = false): JobQueue {
    this.dequeue(job);
    const queue = this.queueFor(job, failedAlike);
    job.queue = queue;
    job.at = this.pointOf(job);
    // A carrier may be about to pick up the target, as one of the job's own materials.
    if (job.target && (isMobile(job.target) || (job.carrier && job.target.type === 'stack'))) this.moving.add(job);
    queue.jobs.push(job, job.priority, job.seniority);
    if (queue.nearby) {
      queue.since = Math.min(queue.since, job.postedAt);
      const index = queue.nearby.get(job.priority) ?? new SpatialIndex<Job>();
      if (index.size === 0) queue.nearby.set(job.priority, index);
      index.add(job);
    }
    if (job.carrier) this.carried.add(job);
    if (job.status === 'pending') queue.pending?.add(job);
    this.arrivals?.push(job);
    this.alert(queue);
    return queue;
  }

  /** Takes a job out of its queue, and forgets what it failed on. Call it before changing what it is queued by. */
  dequeue(job: Job): void {
    while (job.wakeConditions.length > 0) this.lift(job.wakeConditions[0]);
    const queue = queueOf(job);
    if (!queue) return;
    job.queue = undefined;
    if (this.moving.size > 0) this.moving.delete(job);
    queue.jobs.remove(job);
    queue.pending?.delete(job);
    const index = queue.nearby?.get(job.priority);
    index?.remove(job);
    if (index?.size === 0) queue.nearby?.delete(job.priority);
    if (job.carrier) this.carried.remove(job);
    if (queue.jobs.size === 0) this.close(queue);
  }

  /** Files a queued job under where its target is now. */
  locate(job: Job, at = this.pointOf(job)): void {
    if (samePoint(at, job.at)) return;
    const indexes = [queueOf(job)?.nearby?.get(job.priority), job.carrier && this.carried];
    for (const index of indexes) index?.remove(job);
    job.at = at;
    for (const index of indexes) index?.add(job);
  }

  /** Call before jobs are ranked by distance. */
  locateMoving(): void {
    if (this.moving.size > 0) for (const job of this.moving) this.locate(job);
  }

  sleep(
    subject: Job | JobQueue,
    crew: Crew | undefined,
    reason: Reason,
    { watches, wakeAt }: Pick<FailureCauses, 'watches' | 'wakeAt'>,
  ): WakeCondition {
    const wakeCondition: WakeCondition = { subject, crew, reason, watches, timer: undefined };
    wakeCondition.timer = this.world.clock.set(wakeAt, 'wake', wakeCondition);
    subject.wakeConditions = plus(subject.wakeConditions, wakeCondition);
    this.world.signals.watch(wakeCondition);
    if (!crew && !isJob(subject)) this.awake.delete(subject as JobQueue);
    return wakeCondition;
  }

  lift(wakeCondition: WakeCondition): void {
    const { subject } = wakeCondition;
    subject.wakeConditions = without(subject.wakeConditions, wakeCondition);
    this.world.clock.cancel(wakeCondition.timer);
    this.world.signals.unwatch(wakeCondition);
    const queue = isJob(subject) ? queueOf(subject) : (subject as JobQueue);
    if (queue) this.alert(queue);
  }

  private pointOf({ next, target, home, at }: Job): Point {
    return next ?? (target ? positionOf(this.world, target) : (home ?? at));
  }

  private alert(queue: JobQueue): void {
    if (isRuledOut(queue, undefined) || queue.jobs.size === 0) return;
    if (queue.agent) this.world.alerted.add(queue.agent);
    else this.awake.add(queue);
    this.world.unsettled = true;
  }

  private queueFor(job: Job, failedAlike: boolean): JobQueue {
    const agent = soleAgent(job) ?? job.carrier;
    if (agent) return this.personalQueue(job, failedAlike, agent);
    if (!failedAlike && this.latest && isAlike(this.latest, job)) return this.latest;
    const key = keyOf(job, failedAlike);
    const queue = this.shared.get(key) ?? this.open(job, failedAlike, key, undefined);
    if (!failedAlike) this.latest = queue;
    return queue;
  }

  private personalQueue(job: Job, failedAlike: boolean, agent: Agent): JobQueue {
    const key = failedAlike ? keyOf(job, failedAlike) : '';
    for (const queue of this.personal.get(agent) ?? NOTHING) if (queue.key === key && isAlike(queue, job)) return queue;
    return this.open(job, failedAlike, key, agent);
  }

  private open(job: Job, failedAlike: boolean, key: string, agent: Agent | undefined): JobQueue {
    const { place } = job;
    const nearby = this.policy !== 'oldest' && isLocated(job) && !agent ? new Map() : undefined;
    const pending = failedAlike ? new Set<Job>() : undefined;
    const queue: JobQueue = {
      key,
      wakeConditions: NOTHING,
      place,
      agent,
      failedAlike,
      jobs: new Heap(outranks),
      nearby,
      since: Infinity,
      pending,
    };
    this.all.add(queue);
    if (agent) this.personal.set(agent, plus(this.personal.get(agent) ?? NOTHING, queue));
    else this.shared.set(key, queue);
    return queue;
  }

  private close(queue: JobQueue): void {
    const { agent } = queue;
    while (queue.wakeConditions.length > 0) this.lift(queue.wakeConditions[0]);
    this.all.delete(queue);
    if (!agent) {
      this.shared.delete(queue.key);
      return void this.awake.delete(queue);
    }
    const others = without(this.personal.get(agent) ?? NOTHING, queue);
    if (others.length > 0) this.personal.set(agent, others);
    else this.personal.delete(agent);
  }
}

/** Whether the same agents may take a job as those in a queue. An assigned or personal job has a queue to itself. */
function isAlike({ jobs }: JobQueue, job: Job): boolean {
  const sample = jobs.peek();
  return (
    sample?.type === job.type &&
    sample.place === job.place &&
    sample.faction === job.faction &&
    isLocated(sample) === isLocated(job) &&
    (sample.task === job.task || skillsFor(sample.task) === skillsFor(job.task)) &&
    !sample.carrier === !job.carrier &&
    !(sample.assigned ?? job.assigned) &&
    sample.kind !== 'personal' &&
    job.kind !== 'personal'
  );
}

function isMobile(target: Entity): boolean {
  return (target.type === 'stack' ? target.holder : target)?.type === 'agent';
}

const skillKeys = new WeakMap<Task, string>();

/** The skills that a task cannot do without, as text. */
function skillsFor(task: Task): string {
  let key = skillKeys.get(task);
  if (key === undefined) {
    key = [...new Set(traitsOf([], task).requiredSkills.map(({ skill, level }) => `${skill.name} ${level}`))].join();
    skillKeys.set(task, key);
  }
  return key;
}

function keyOf(job: Job, failedAlike: boolean): string {
  const { place, faction, type, task, origin } = job;
  const likeness = failedAlike && [origin, !task.resource, task.name || task.source];
  return JSON.stringify([isLocated(job), type, skillsFor(task), place.name, faction, likeness]);
}
