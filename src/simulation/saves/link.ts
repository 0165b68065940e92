import { startOf } from '../../model/agenda';
import type { Queue } from '../../scheduler/queues';
import type { Yard } from '../../scheduler/yard';
import { type Crew, profileOf } from '../../world/crews';
import type { Bar, Job } from '../../world/job-records';
import { rollOf } from '../../world/place';
import { SpatialIndex } from '../../world/spatial-index';
import { track } from '../../world/travel';
import type { World } from '../../world/world';
import type { Indexes, Line } from './format';
import type { Opening } from './sessions';

/** Works out all that a save leaves out, and builds the indexes again. */
export function link(from: Opening, saved: Indexes): void {
  const { yard } = from;
  const { world, jobs } = yard;
  const { clock, signals, alerted, unsettled } = world;
  clock.now = saved.time;
  clock.serial = saved.timers;
  jobs.created = saved.jobs;
  for (const list of [jobs.open.values(), jobs.archive.values(), from.section('formerJobs').values as Job[]]) {
    for (const job of list) {
      job.cursor ??= startOf(job.task);
      job.at ??= job.target?.at as Job['at'];
      (job as { seniority: number }).seniority ??= job.serial;
      own(job, job.bars);
    }
  }
  for (const [job, { timer }] of yard.famines) if (timer) Object.assign(timer, { subject: job });
  for (const { sprout, timer } of saved.respawns) Object.assign(timer ?? {}, { subject: sprout });
  for (const timer of from.timers) clock.start(timer);
  for (const { name, agents, crews } of saved.places) Object.assign(world.place(name), { agents, crews });
  for (const crew of from.section('crews').values as Crew[]) {
    Object.assign(crew, { profile: profileOf(world, crew.sample), freeIndex: new SpatialIndex() });
    for (const agent of crew.free) crew.freeIndex.add(agent);
  }
  linkThings(world, saved);

  // Queuing a job alerts agents, and that must leave no trace.
  Object.assign(world, { alerted: new Set() });
  linkQueues(yard, saved);
  Object.assign(world, { alerted, unsettled });
  for (const [key, bars] of saved.watchers) signals.watchers.set(key, bars);
  for (const [key, { item: name }] of saved.fired) {
    const item = world.book.items.get(name as string);
    const shelves = item && [...world.places.values()].map((place) => place.shelf(item));
    signals.fired.set(
      key,
      shelves?.find((shelf) => shelf.key === key),
    );
  }
}

function linkThings({ ledger, entities }: World, saved: Indexes): void {
  ledger.count = saved.ledger.length;
  ledger.worstPriority = saved.worstPriority;
  for (const claim of saved.ledger) ledger.attach(claim);
  for (const entity of entities.values()) {
    if (entity.type === 'stack') ledger.list(entity);
    else if (entity.type !== 'agent') rollOf(entity).index.add(entity);
    else if (entity.alive) track(entity);
  }
  for (const order of ['held', 'reserved'] as const) {
    const listed = [...new Set(saved[order])].filter((lot) => lot.pool?.[order].has(lot));
    for (const lot of listed) lot.pool?.[order].remove(lot);
    for (const lot of listed) lot.pool?.[order].add(lot);
  }
}

function linkQueues(yard: Yard, saved: Indexes): void {
  const { awake, personal } = yard.queues;
  const all = saved.queues.map((line) => queueOf(yard, line));
  awake.clear();
  for (const position of saved.awake) awake.add(all[position]);
  for (const agent of saved.personal) {
    const queues = personal.get(agent) ?? [];
    personal.delete(agent);
    personal.set(agent, queues);
  }
}

function queueOf({ queues }: Yard, { jobs, kin, bars, roused }: Line): Queue {
  let queue: Queue | undefined;
  for (const job of jobs) {
    const { at, bars } = job;
    job.bars = [];
    queue = queues.enqueue(job, kin);
    job.bars = bars;
    // Its target may have moved since it was last ranked.
    queues.locate(job, at);
  }
  own(queue as Queue, bars);
  return Object.assign(queue as Queue, { bars, roused });
}

function own(subject: Bar['subject'], bars: readonly Bar[]): void {
  for (const bar of bars) Object.assign(bar, { subject });
}
