import type { Reason } from '../model/reason';
import { type Misgivings, soleAgent } from '../planner/request';
import type { Crew } from '../world/crews';
import { Heap } from '../world/heap';
import type { Place } from '../world/place';
import type { Agent, Bar, Cohort, Job } from '../world/records';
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
  /** By priority. Kept only for the `nearest` policy, and for jobs that have a target. */
  readonly nearby: Map<number, SpatialIndex<Job>> | undefined;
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
  readonly all = new Map<string, Queue>();
  /** Those that anyone may take from, and that are not asleep. */
  readonly awake = new Set<Queue>();
  readonly personal = new Map<Agent, Queue[]>();
  /** The jobs whose materials someone is carrying ahead. */
  readonly riders = new SpatialIndex<Job>();
  /** While agents are being matched, the jobs that have joined a queue since they were ranked. */
  arrivals: Job[] | undefined = undefined;
  /** The common queue that was asked for last, which saves spelling out its key again. */
  private latest: Queue | undefined = undefined;

  constructor(
    private readonly world: World,
    readonly byDistance: boolean,
  ) {}

  /** Puts a job where it waits for an agent, taking it from wherever it was. */
  enqueue(job: Job, kin = false): Queue {
    this.dequeue(job);
    const queue = this.queueFor(job, kin);
    job.cohort = queue;
    job.at = job.target ? positionOf(this.world, job.target) : (job.home ?? job.at);
    queue.jobs.push(job, job.priority, job.seniority);
    if (queue.nearby) {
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
    queue.jobs.remove(job);
    queue.roused?.delete(job);
    const index = queue.nearby?.get(job.priority);
    index?.remove(job);
    if (index?.size === 0) queue.nearby?.delete(job.priority);
    if (job.carrier) this.riders.remove(job);
    if (queue.jobs.size === 0) this.close(queue);
  }

  bar(
    subject: Job | Queue,
    crew: Crew | undefined,
    reason: Reason,
    { watches, wakeAt }: Pick<Misgivings, 'watches' | 'wakeAt'>,
  ): Bar {
    const bar: Bar = { subject, crew, reason, watches, timer: undefined };
    bar.timer = this.world.clock.set(wakeAt, 'wake', bar);
    subject.bars = [...subject.bars, bar];
    this.world.signals.watch(bar);
    if (!crew && !isJob(subject)) this.awake.delete(subject as Queue);
    return bar;
  }

  lift(bar: Bar): void {
    const { subject } = bar;
    subject.bars = subject.bars.filter((each) => each !== bar);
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
    const { place, faction, type, target, task, assigned, need } = job;
    const agent = soleAgent(job) ?? job.carrier;
    const { latest } = this;
    const sample = !agent && !kin && latest?.jobs.peek();
    if (
      latest &&
      sample &&
      sample.type === type &&
      sample.place === place &&
      sample.faction === faction &&
      !sample.target === !target
    )
      return latest;
    // Lengths keep names apart, whatever characters they hold.
    let key = `${target ? '@' : '-'}${type.length} ${type}${place.name.length} ${place.name}`;
    if (faction !== undefined) key += ` f${faction.length} ${faction}`;
    if (agent) key += ` a${agent.serial} ${assigned?.serial} ${need ? job.serial : job.carrier ? 'r' : ''}`;
    if (kin)
      key += ` ${job.origin}${task.resource ? '!' : ':'}${task.name === '' ? JSON.stringify(task.source) : task.name}`;
    let queue = this.all.get(key);
    if (!queue) {
      const nearby = this.byDistance && target && !agent ? new Map() : undefined;
      queue = {
        key,
        bars: [],
        place,
        agent,
        kin,
        jobs: new Heap(outranks),
        nearby,
        roused: kin ? new Set() : undefined,
      };
      this.all.set(key, queue);
      if (agent) this.personal.set(agent, [...(this.personal.get(agent) ?? []), queue]);
    }
    if (!agent && !kin) this.latest = queue;
    return queue;
  }

  private close(queue: Queue): void {
    const { agent } = queue;
    while (queue.bars.length > 0) this.lift(queue.bars[0]);
    this.all.delete(queue.key);
    this.awake.delete(queue);
    if (!agent) return;
    const others = this.personal.get(agent)?.filter((each) => each !== queue) ?? [];
    if (others.length > 0) this.personal.set(agent, others);
    else this.personal.delete(agent);
  }
}
