import { drain, NOTHING } from '../../model/lists';
import type { JobStatus } from '../../model/status';
import { reprioritise } from '../../scheduler/directions';
import { outranks } from '../../scheduler/queues';
import type { SchedulerState } from '../../scheduler/state';
import type { Job } from '../../world/job-records';
import { MAIN, type World } from '../../world/world';
import { changingModifier, lackedBy, providedBy, takeHelpers } from './providers';
import { announceShares, fileShares, MOST_FOLLOWED } from './shares';
import { type Flows, flowsIn, type Topic, topicFor } from './state';

// A job is as urgent as the most urgent job that waits on it.

// Only the best-ranked jobs that lack one thing count on others for it.
const MOST_WAITERS = 16;
// A job that others keep handing back and forth in one moment stays as it is after this many changes.
const MOST_CHANGES = 16;

export function countJob(scheduler: SchedulerState, job: Job, sign: 1 | -1): void {
  const flows = flowsIn(scheduler.world);
  if (job.kind === 'chore' || job.kind === 'load') return;
  const count = (flows.priorities.get(job.ownPriority) ?? 0) + sign;
  const worst = worstPriority(flows);
  if (count > 0) flows.priorities.set(job.ownPriority, count);
  else flows.priorities.delete(job.ownPriority);
  if (worstPriority(flows) !== worst) for (const topic of flows.topics.values()) markChanged(flows, topic);
  for (const key of providedBy(scheduler, job)) {
    const topic = topicFor(flows, key);
    if (sign > 0) topic.providers.add(job);
    else topic.providers.delete(job);
    markChanged(flows, topic);
  }
  if ((job.target?.jobs?.size ?? 0) <= MOST_WAITERS)
    for (const other of job.target?.jobs ?? NOTHING)
      if (other.reason?.code === 'modifier') flows.changedJobs.add(other);
  announceShares(scheduler.world, job);
  if (job.status === 'blocked' || job.priority !== job.ownPriority || flows.waiters.has(job))
    flows.changedJobs.add(job);
}

export function noteStatus(scheduler: SchedulerState, job: Job, from: JobStatus | null): void {
  const flows = flowsIn(scheduler.world);
  if ((job.status !== 'blocked' && from !== 'blocked') || job.kind === 'chore') return;
  flows.changedJobs.add(job);
  announceShares(scheduler.world, job);
  if (flows.priorities.size > 1) for (const key of providedBy(scheduler, job)) markChanged(flows, topicFor(flows, key));
}

export function noteOpening(world: World): void {
  const flows = flowsIn(world);
  const topic = flows.topics.get(`way@${MAIN}`);
  if (topic) markChanged(flows, topic);
}

/** Brings the priorities into line with who waits on whom. Returns whether anything changed. */
export function flow(scheduler: SchedulerState): boolean {
  const { world, toReview } = scheduler;
  const { changedJobs, changedTopics } = flowsIn(world);
  if (changedJobs.size + changedTopics.size === 0) return false;
  const before = toReview.size + world.signals.fired.size;
  relink(scheduler, (job, hasOtherHelpers) => {
    if (hasOtherHelpers) announceShares(world, job);
    rank(scheduler, job);
  });
  return toReview.size + world.signals.fired.size > before;
}

/** For a world that has just been read from a save. Priorities are saved, so none need change until it is played. */
export function restoreFlows(scheduler: SchedulerState): void {
  const seen: Job[] = [];
  relink(scheduler, (job) => seen.push(job));
  for (const job of seen) flowsIn(scheduler.world).changedJobs.add(job);
}

function relink(scheduler: SchedulerState, then: (job: Job, hasOtherHelpers: boolean) => void): void {
  const { changedJobs, changedTopics } = flowsIn(scheduler.world);
  while (changedJobs.size + changedTopics.size > 0) {
    // All are linked before any is ranked, or a job would lose its urgency only to get it back.
    const linked = new Map<Job, boolean>();
    while (changedJobs.size + changedTopics.size > 0) {
      for (const job of changedJobs) {
        changedJobs.delete(job);
        file(scheduler.world, job);
        linked.set(job, link(scheduler, job) || linked.get(job) === true);
      }
      for (const topic of drain(changedTopics)) shareOutHelpers(scheduler, topic);
    }
    for (const [job, hasOtherHelpers] of [...linked].sort(([a], [b]) => b.serial - a.serial))
      then(job, hasOtherHelpers);
  }
}

function worstPriority({ priorities }: Flows): number {
  let worst = -Infinity;
  for (const priority of priorities.keys()) if (priority > worst) worst = priority;
  return worst;
}

function markChanged({ changedTopics }: Flows, topic: Topic): void {
  if (topic.helpers.size > 0 || (topic.waiters.size > 0 && topic.providers.size > 0)) changedTopics.add(topic);
}

function isWaiting({ status, stage, halted }: Job): boolean {
  return status === 'blocked' && !stage && !halted;
}

/** Files a job under what it now lacks. */
function file(world: World, job: Job): void {
  const flows = flowsIn(world);
  const old = flows.filed.get(job);
  const topics = isWaiting(job) ? lackedBy(world, job).map((key) => topicFor(flows, key)) : NOTHING;
  if (old?.priority === job.priority && isSame(old.topics, topics)) return;
  for (const topic of old?.topics ?? NOTHING) topic.waiters.delete(old?.priority as number, job);
  for (const topic of topics) topic.waiters.add(job.priority, job);
  if (topics.length > 0) flows.filed.set(job, { topics, priority: job.priority });
  else flows.filed.delete(job);
  for (const topic of [...(old?.topics ?? NOTHING), ...topics]) markChanged(flows, topic);
}

function shareOutHelpers(scheduler: SchedulerState, topic: Topic): void {
  const flows = flowsIn(scheduler.world);
  const worst = worstPriority(flows);
  const waiters = topic.providers.size > 0 ? topic.waiters.where((priority) => priority < worst) : [];
  const providers = new Set(waiters.length > 0 ? topic.providers : NOTHING);
  const old = topic.helpers;
  topic.helpers = new Map();
  for (const job of waiters.sort((a, b) => (outranks(a, b) ? -1 : 1)).slice(0, MOST_WAITERS))
    topic.helpers.set(job, takeHelpers(scheduler, job, topic, providers));
  for (const job of new Set([...old.keys(), ...topic.helpers.keys()]))
    if (!isSame(old.get(job) ?? NOTHING, topic.helpers.get(job) ?? NOTHING)) flows.changedJobs.add(job);
}

/** Notes which jobs one waits on. Returns whether that has changed. */
function link(scheduler: SchedulerState, job: Job): boolean {
  const flows = flowsIn(scheduler.world);
  const old = flows.helpers.get(job) ?? NOTHING;
  const helpers = isWaiting(job) ? helpersOf(scheduler, job) : NOTHING;
  if (isSame(old, helpers)) return false;
  for (const helper of old) {
    const waiters = flows.waiters.get(helper);
    if (waiters?.delete(job) && waiters.size === 0) flows.waiters.delete(helper);
  }
  for (const helper of helpers) flows.waiters.set(helper, (flows.waiters.get(helper) ?? new Set<Job>()).add(job));
  if (helpers.length > 0) flows.helpers.set(job, helpers);
  else flows.helpers.delete(job);
  flows.lent.delete(job);
  for (const helper of [...old, ...helpers]) flows.changedJobs.add(helper);
  // What a job waits for from another's leftovers is kept for it already.
  fileShares(scheduler, job, helpers.length > 0 && (job.after.length > 0 || job.reason?.code !== 'waiting-on-job'));
  return true;
}

function helpersOf(scheduler: SchedulerState, job: Job): Job[] {
  const { world, jobs } = scheduler;
  const { after, reason } = job;
  const isNamed = reason?.code === 'waiting-on-job' || reason?.code === 'would-trap';
  const named = [...after, ...(isNamed ? [reason.name] : [])].flatMap((id) => jobs.open.get(id) ?? []);
  const providers = flowsIn(world)
    .filed.get(job)
    ?.topics.flatMap(({ helpers }) => helpers.get(job) ?? []);
  // A job's own children are as urgent as it is already.
  const helpers = [...named, ...(providers ?? []), ...changingModifier(scheduler, job)].map((each) =>
    jobs.rootOf(each),
  );
  return [...new Set(helpers)].filter((each) => each.kind === 'task' && each !== jobs.rootOf(job));
}

function rank(scheduler: SchedulerState, job: Job): void {
  if (job.endedAt !== undefined) return;
  const { waiters, helpers, lent, changedJobs } = flowsIn(scheduler.world);
  let priority = job.parent === undefined ? job.ownPriority : job.priority;
  // Jobs that wait on each other must not keep up an urgency whose source has gone, so the sources are looked for.
  const found = new Set(waiters.get(job) ?? NOTHING);
  for (const waiter of found) {
    const further =
      waiter.parent === undefined &&
      waiter.priority < priority &&
      waiter.priority < waiter.ownPriority &&
      found.size < MOST_FOLLOWED;
    priority = Math.min(priority, further ? waiter.ownPriority : waiter.priority);
    if (further) for (const next of waiters.get(waiter) ?? NOTHING) found.add(next);
  }
  if (priority !== job.priority) {
    if (scheduler.goesRound(`urgency ${job.id}`) > MOST_CHANGES) return;
    reprioritise(scheduler, job, priority);
  }
  if (lent.get(job) === priority || !helpers.has(job)) return;
  lent.set(job, priority);
  for (const helper of helpers.get(job) ?? NOTHING) changedJobs.add(helper);
}

function isSame<Member>(a: readonly Member[], b: readonly Member[]): boolean {
  return a.length === b.length && a.every((member, at) => member === b[at]);
}
