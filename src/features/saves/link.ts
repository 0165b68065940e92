import { startOf } from '../../model/agenda';
import { noteTasks } from '../../planner/grouping';
import type { JobQueue } from '../../scheduler/queues';
import type { SchedulerState } from '../../scheduler/state';
import type { Opening } from '../../simulation/saves/sessions';
import { type Crew, profileOf } from '../../world/crews';
import type { Job, WakeCondition } from '../../world/job-records';
import { kindIndexOf } from '../../world/place';
import { SpatialIndex } from '../../world/spatial-index';
import { track } from '../../world/travel';
import type { World } from '../../world/world';
import type { Indexes, SavedQueue } from './format';

/** Works out all that a save leaves out, and builds the indexes again. */
export function link(from: Opening, saved: Indexes): void {
  const { scheduler } = from;
  const { world, jobs } = scheduler;
  const { clock, signals, alerted, unsettled } = world;
  clock.now = saved.time;
  clock.serial = saved.timers;
  jobs.created = saved.jobs;
  for (const list of [jobs.open.values(), jobs.archive.values(), from.section('formerJobs').values as Job[]]) {
    for (const job of list) {
      job.cursor ??= startOf(job.task);
      job.ownPriority ??= job.priority;
      job.at ??= job.target?.at as Job['at'];
      (job as { seniority: number }).seniority ??= job.serial;
      own(job, job.wakeConditions);
    }
  }

  // The book may ask about more than it did.
  noteTasks(scheduler, new Set([...jobs.open.values()].map(({ task }) => task)));
  for (const timer of from.timers) clock.start(timer);
  for (const { name, agents, crews } of saved.places) Object.assign(world.place(name), { agents, crews });
  for (const crew of from.section('crews').values as Crew[]) {
    Object.assign(crew, { profile: profileOf(world, crew.sample), freeIndex: new SpatialIndex() });
    for (const agent of crew.free) crew.freeIndex.add(agent);
  }
  linkThings(world, saved);

  // Queuing a job alerts agents, and that must leave no trace.
  Object.assign(world, { alerted: new Set() });
  linkQueues(scheduler, saved);
  Object.assign(world, { alerted, unsettled });
  for (const [key, wakeConditions] of saved.watchers) signals.watchers.set(key, wakeConditions);
  for (const [key, { item: name }] of saved.fired) {
    const item = world.book.items.get(name as string);
    const itemIndexes = item && [...world.places.values()].map((place) => place.itemIndex(item));
    signals.fired.set(
      key,
      itemIndexes?.find((itemIndex) => itemIndex.key === key),
    );
  }
}

function linkThings({ ledger, entities }: World, saved: Indexes): void {
  ledger.count = saved.ledger.length;
  ledger.worstPriority = saved.worstPriority;
  for (const reservation of saved.ledger) ledger.attach(reservation);
  for (const entity of entities.values()) {
    if (entity.type === 'stack') ledger.list(entity);
    else if (entity.type !== 'agent') kindIndexOf(entity).index.add(entity);
    else if (entity.alive) track(entity);
  }
  for (const order of ['held', 'reserved'] as const) {
    const listed = [...new Set(saved[order])].filter((stack) => stack.pool?.[order].has(stack));
    for (const stack of listed) stack.pool?.[order].remove(stack);
    for (const stack of listed) stack.pool?.[order].add(stack);
  }
}

function linkQueues(scheduler: SchedulerState, saved: Indexes): void {
  const { awake, personal } = scheduler.queues;
  const all = saved.queues.map((line) => queueOf(scheduler, line));
  awake.clear();
  for (const position of saved.awake) awake.add(all[position]);
  for (const agent of saved.personal) {
    const queues = personal.get(agent) ?? [];
    personal.delete(agent);
    personal.set(agent, queues);
  }
}

function queueOf({ queues }: SchedulerState, { jobs, failedAlike, wakeConditions, pending }: SavedQueue): JobQueue {
  let queue: JobQueue | undefined;
  for (const job of jobs) {
    const { at, wakeConditions } = job;
    job.wakeConditions = [];
    queue = queues.enqueue(job, failedAlike);
    job.wakeConditions = wakeConditions;
    // Its target may have moved since it was last ranked.
    queues.locate(job, at);
  }
  own(queue as JobQueue, wakeConditions);
  return Object.assign(queue as JobQueue, { wakeConditions, pending });
}

function own(subject: WakeCondition['subject'], wakeConditions: readonly WakeCondition[]): void {
  for (const wakeCondition of wakeConditions) Object.assign(wakeCondition, { subject });
}
