import type { Policy } from '../model/hooks';
import { NOTHING, plus, without } from '../model/lists';
import type { Reason } from '../model/reason';
import { samePoint } from '../model/space';
import type { PolicyName } from '../model/world-definitions';
import type { Misgivings } from '../planner/misgivings';
import { soleAgent } from '../planner/request';
import type { Crew } from '../world/crews';
import { Heap } from '../world/heap';
import type { Bar, Cohort, Job } from '../world/job-records';
import type { Place } from '../world/place';
import type { Agent, Entity } from '../world/records';
import { SpatialIndex } from '../world/spatial-index';
import { positionOf } from '../world/travel';
import type { World } from '../world/world';

/**
 * Open jobs that the same agents may take, best first. Jobs that have failed alike are `kin`: they sleep and wake as
 * one, so a hundred thousand of them cost no more than one.
 */
export interface Queue extends Cohort {
  readonly place: Place;
  /** The only agent that it is for. */
  readonly agent: Agent | undefined;
  readonly kin: boolean;
  readonly jobs: Heap<Job>;
  /** By priority. Kept for any policy but `oldest`, and only for jobs that have a target. */
  readonly nearby: Map<number, SpatialIndex<Job>> | undefined;
  /** None of its jobs was posted earlier. */
  since: number;
  /** The kin who are pending. The rest are still marked as blocked. */
  readonly roused: Set<Job> | undefined;
}

export function outranks(a: Job, b: Job): boolean {
  return a.priority !== b.priority
    ? a.priority < b.priority
    : a.seniority !== b.seniority
      ? a.seniority < b.seniority
      : a.serial < b.serial;
}

export function isJob(subject: Bar['subject']): subject is Job {
  return 'id' in subject;
}

export function queueOf(job: Job): Queue | undefined {
  return job.cohort as Queue | undefined;
}

export function isBarred({ bars }: Bar['subject'], crew: Crew | undefined): boolean {
  for (const bar of bars) if (bar.crew === crew || !bar.crew) return true;
  return false;
}

export class Queues {
  readonly all = new Set<Queue>();
  /** Those that anyone may take from, and that are not asleep. */
  readonly awake = new Set<Queue>();
  readonly personal = new Map<Agent, readonly Queue[]>();
  /** The jobs whose materials someone is carrying ahead. */
  readonly riders = new SpatialIndex<Job>();
  /** While agents are being matched, the jobs that have joined a queue since they were ranked. */
  arrivals: Job[] | undefined = undefined;
  /** The queued jobs whose targets are agents, or are in an agent's hands. */
  private readonly moving = new Set<Job>();
  /** Those that are not for one agent, by key. */
  private readonly shared = new Map<string, Queue>();
  /** The common queue that was asked for last, which saves spelling out its key again. */
  private latest: Queue | undefined = undefined;

  constructor(
    private readonly world: World,
    private readonly policy: Policy | PolicyName | 'own',
  ) {}

  /** Puts a job where it waits for an agent, taking it from wherever it was. */
  enqueue(job: Job, kin = false): Queue {
    this.dequeue(job);
    const queue = this.queueFor(job, kin);
    job.cohort = queue;
    job.at = job.target ? positionOf(this.world, job.target) : (job.home ?? job.at);
    if (job.target && isMobile(job.target)) this.moving.add(job);
    queue.jobs.push(job, job.priority, job.seniority);
    if (queue.nearby) {
      queue.since = Math.min(queue.since, job.postedAt);
      const index = queue.nearby.get(job.priority) ?? new SpatialIndex<Job>();
      if (index.size === 0) queue.nearby.set(job.priority, index);
      index.add(job);
    }
    if (job.carrier) this.riders.add(job);
    if (job.status === 'pending') queue.roused?.add(job);
    this.arrivals?.push(job);
    this.alert(queue);
    return queue;
  }

  /** Takes a job out of its queue, and forgets what it failed on. Call it before changing what it is queued by. */
  dequeue(job: Job): void {
    while (job.bars.length > 0) this.lift(job.bars[0]);
    const queue = queueOf(job);
    if (!queue) return;
    job.cohort = undefined;
    if (this.moving.size > 0) this.moving.delete(job);
    queue.jobs.remove(job);
    queue.roused?.delete(job);
    const index = queue.nearby?.get(job.priority);
    index?.remove(job);
    if (index?.size === 0) queue.nearby?.delete(job.priority);
    if (job.carrier) this.riders.remove(job);
    if (queue.jobs.size === 0) this.close(queue);
  }

  /** Files a queued job under where its target is now. */
  locate(job: Job, at = job.target ? positionOf(this.world, job.target) : job.at): void {
    if (samePoint(at, job.at)) return;
    const indexes = [queueOf(job)?.nearby?.get(job.priority), job.carrier && this.riders];
    for (const index of indexes) index?.remove(job);
    job.at = at;
    for (const index of indexes) index?.add(job);
  }

  /** Call before jobs are ranked by distance. */
  locateMoving(): void {
    if (this.moving.size > 0) for (const job of this.moving) this.locate(job);
  }

  bar(
    subject: Job | Queue,
    crew: Crew | undefined,
    reason: Reason,
    { watches, wakeAt }: Pick<Misgivings, 'watches' | 'wakeAt'>,
  ): Bar {
    const bar: Bar = { subject, crew, reason, watches, timer: undefined };
    bar.timer = this.world.clock.set(wakeAt, 'wake', bar);
    subject.bars = plus(subject.bars, bar);
    this.world.signals.watch(bar);
    if (!crew && !isJob(subject)) this.awake.delete(subject as Queue);
    return bar;
  }

  lift(bar: Bar): void {
    const { subject } = bar;
    subject.bars = without(subject.bars, bar);
    this.world.clock.cancel(bar.timer);
    this.world.signals.unwatch(bar);
    const queue = isJob(subject) ? queueOf(subject) : (subject as Queue);
    if (queue) this.alert(queue);
  }

  private alert(queue: Queue): void {
    if (isBarred(queue, undefined) || queue.jobs.size === 0) return;
    if (queue.agent) this.world.alerted.add(queue.agent);
    else this.awake.add(queue);
    this.world.unsettled = true;
  }

  private queueFor(job: Job, kin: boolean): Queue {
    const agent = soleAgent(job) ?? job.carrier;
    if (agent) return this.personalQueue(job, kin, agent);
    if (!kin && this.latest && isAlike(this.latest, job)) return this.latest;
    const key = keyOf(job, kin);
    const queue = this.shared.get(key) ?? this.open(job, kin, key, undefined);
    if (!kin) this.latest = queue;
    return queue;
  }

  private personalQueue(job: Job, kin: boolean, agent: Agent): Queue {
    const key = kin ? keyOf(job, kin) : '';
    for (const queue of this.personal.get(agent) ?? NOTHING) if (queue.key === key && isAlike(queue, job)) return queue;
    return this.open(job, kin, key, agent);
  }

  private open({ place, target }: Job, kin: boolean, key: string, agent: Agent | undefined): Queue {
    const nearby = this.policy !== 'oldest' && target && !agent ? new Map() : undefined;
    const roused = kin ? new Set<Job>() : undefined;
    const queue: Queue = {
      key,
      bars: NOTHING,
      place,
      agent,
      kin,
      jobs: new Heap(outranks),
      nearby,
      since: Infinity,
      roused,
    };
    this.all.add(queue);
    if (agent) this.personal.set(agent, plus(this.personal.get(agent) ?? NOTHING, queue));
    else this.shared.set(key, queue);
    return queue;
  }

  private close(queue: Queue): void {
    const { agent } = queue;
    while (queue.bars.length > 0) this.lift(queue.bars[0]);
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

/** Whether the same agents may take a job as those in a queue. An order or a need has a queue to itself. */
function isAlike({ jobs }: Queue, job: Job): boolean {
  const sample = jobs.peek();
  return (
    sample?.type === job.type &&
    sample.place === job.place &&
    sample.faction === job.faction &&
    !sample.target === !job.target &&
    !sample.carrier === !job.carrier &&
    !(sample.assigned ?? sample.need ?? job.assigned ?? job.need)
  );
}

function isMobile(target: Entity): boolean {
  return (target.type === 'stack' ? target.holder : target)?.type === 'agent';
}

function keyOf({ place, faction, type, target, task, origin }: Job, kin: boolean): string {
  const kinship = kin && [origin, !task.resource, task.name || task.source];
  return JSON.stringify([!target, type, place.name, faction, kinship]);
}
