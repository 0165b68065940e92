import { enclosing, withoutChain } from '../model/agenda';
import type { SkillCheck } from '../model/book';
import { grow, NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { type Failure, FailureCauses } from '../planner/failure-causes';
import { planJob, type Verdict } from '../planner/plan-job';
import { hasBegun, mayTake, type Request, soleAgent } from '../planner/request';
import { trim } from '../planner/reserve';
import { noAgent } from '../planner/stages/workers';
import { skillReason } from '../tasks/activities/has-skill';
import type { Crew } from '../world/crews';
import type { Job, QueueHandle } from '../world/job-records';
import type { Agent } from '../world/records';
import { startWait } from './commit';
import { endJob } from './ending';
import { setStatus } from './jobs';
import { holdBack, park } from './posting';
import { isRuledOut, type JobQueue, queueOf } from './queues';
import { forceOf } from './ranking';
import { MOST_SETBACKS } from './setbacks';
import type { SchedulerState } from './state';

/** One agent of each kind that may take a job. */
export function takersOf(job: Job): readonly Agent[] {
  const sole = soleAgent(job);
  if (sole) return mayTake(sole, job) ? [sole] : NOTHING;
  let takers: readonly Agent[] = NOTHING;
  for (const { sample } of job.place.crews) if (mayTake(sample, job)) takers = grow(takers, sample);
  return takers;
}

/** Whether anyone could start a job now, busy or not. */
export function examine(
  scheduler: SchedulerState,
  job: Job,
  { supposed, trace, depth = 'counts' }: Partial<Request> = {},
): Verdict {
  const failures: Failure[] = [];
  const interrupts = forceOf(scheduler, job) > 0;
  for (const lead of takersOf(job)) {
    const verdict = planJob(scheduler, { job, lead, depth, interrupts, supposed, trace });
    if (verdict.ok || !verdict.causes.personal) return verdict;
    failures.push(verdict);
  }
  if (failures.length > 0) return combine(failures);
  const unattended = planJob(scheduler, { job, lead: undefined, depth, supposed, trace });
  if (unattended.ok && unattended.search.stages[0].kind === 'wait') return unattended;
  const causes = new FailureCauses(job.place);
  causes.personal = causes.beyondSkills = true;
  return { ok: false, reason: noAgent({ job }), causes };
}

/** The failure of all: what any depended on, and the reason of one who at least had the skills. */
export function combine([first, ...others]: readonly Failure[]): Failure {
  for (const { causes } of others) first.causes.absorb(causes);
  return {
    ...first,
    reason: ([first, ...others].find(({ reason }) => reason.code !== 'missing-skill') ?? first).reason,
  };
}

/** Decides whether a job that nobody is on is pending or blocked. */
export function review(scheduler: SchedulerState, job: Job): void {
  if (job.stage || holdBack(scheduler, job)) return;
  const verdict = examine(scheduler, job);
  if (!verdict.ok) return block(scheduler, job, verdict);
  const { search } = verdict;
  if (search.stages[0].kind === 'wait') {
    const bound = examine(scheduler, job, { depth: 'route' });
    if (!bound.ok) return block(scheduler, job, bound);
    // The search for a route may have found a quicker way, which begins with work.
    if (bound.search.stages[0].kind === 'wait') return startWait(scheduler, bound.search);
  }
  // What it would take from other jobs is not yet its own, so it is no reason to give anything up.
  const isSettled = !search.partial && !search.mode.takeover;
  if (job.reservations.length > 0 && !scheduler.on.keepsReservations(scheduler, job) && isSettled)
    trim(search, scheduler.jobs.parentOf(job));
  if (!job.queue) scheduler.queues.enqueue(job);
  // Counts cannot tell what a route has found out since the review was asked for.
  if (job.status !== 'blocked' || job.wakeConditions.length === 0 || hasTaker(job)) markPending(scheduler, job);
}

/** Whether some agent may take a queued job, and is not known to fail at it. */
function hasTaker(job: Job): boolean {
  return takersOf(job).some(({ crew }) => !isRuledOut(job, crew) && !isRuledOut(job.queue as QueueHandle, crew));
}

/** When the last agent of a kind goes, the jobs that were waiting their turn may be left with nobody to do them. */
export function reviewAfterLoss({ queues, toReview }: SchedulerState, crew: Crew | undefined): void {
  if (!crew || crew.members.size > 0) return;
  for (const { place, jobs } of queues.all.values()) {
    if (place === crew.place) for (const job of jobs.items) if (job.status === 'pending') toReview.add(job);
  }
}

export function markPending(scheduler: SchedulerState, job: Job): void {
  queueOf(job)?.pending?.add(job);
  setStatus(scheduler, job, 'pending');
}

/** One agent could not start a job. Rules it out for that agent's crew, or for everyone. */
export function ruleOut(scheduler: SchedulerState, job: Job, crew: Crew | undefined, failure: Failure): void {
  if (!failure.causes.personal || soleAgent(job)) return block(scheduler, job, failure);
  if (job.carrier) return scheduler.on.dropCarrier(scheduler, job, true);
  const verdict = examine(scheduler, job);
  if (!verdict.ok) return block(scheduler, job, verdict);
  const { reason, causes } = failure;
  causes.watch(job.place.crewKey);
  if (!job.queue) scheduler.queues.enqueue(job);
  const failedAlike = joinFailedAlike(scheduler, job, causes);
  if (!isRuledOut(failedAlike ?? job, crew)) scheduler.queues.sleep(failedAlike ?? job, crew, reason, causes);
  if (hasTaker(job)) return;
  queueOf(job)?.pending?.delete(job);
  letGoIfHopeless(scheduler, job, causes);
  setStatus(scheduler, job, 'blocked', reason);
}

/** Nobody can start a job. Puts it to sleep on what its failure depended on. */
export function block(scheduler: SchedulerState, job: Job, { reason, causes }: Failure): void {
  const { queues } = scheduler;
  const fatal =
    reason.code === 'error'
      ? reason
      : job.pinned && job.kind !== 'personal'
        ? beyondAgent(scheduler, job, job.pinned, { reason, causes })
        : undefined;
  if (fatal) return endJob(scheduler, job, 'failed', fatal);
  const parent = scheduler.jobs.parentOf(job);
  if (parent && !causes.busy && causes.wakeAt === Infinity) {
    // Its parent may find another way.
    if (++parent.setbacks > MOST_SETBACKS) park(scheduler, parent, 'its helpers keep failing');
    return endJob(scheduler, job, 'cancelled', reason);
  }
  if (job.carrier) scheduler.on.dropCarrier(scheduler, job, false);
  letGoIfHopeless(scheduler, job, causes);
  if (causes.lacksSlot || (job.facility && hasHelperWithoutFacility(scheduler, job))) giveUpSlots(scheduler, job);
  // A pinned job must fail if its agent loses a skill, whatever else it waits for.
  if (causes.personal || (job.pinned && job.kind !== 'personal')) causes.watch(job.place.crewKey);
  const failedAlike = joinFailedAlike(scheduler, job, causes);
  failedAlike?.pending?.delete(job);
  // A queue sleeps as one. But a more urgent job in it may take materials that this one may not, so this one then
  // sleeps alone.
  if (
    !failedAlike ||
    (!isRuledOut(failedAlike, undefined) && (failedAlike.jobs.peek() as Job).priority < job.priority)
  ) {
    queues.dequeue(job);
    queues.sleep(job, undefined, reason, causes);
  } else if (!isRuledOut(failedAlike, undefined)) {
    queues.sleep(failedAlike, undefined, reason, causes);
    for (const other of failedAlike.pending ?? []) setStatus(scheduler, other, 'blocked', reason);
    failedAlike.pending?.clear();
  }
  setStatus(scheduler, job, 'blocked', reason);
}

/** A blocked job keeps its materials only if it has begun and is not short of any, or is gathering them as they arrive. */
function letGoIfHopeless(scheduler: SchedulerState, job: Job, { busy, short, waitsByChoice }: FailureCauses): void {
  const { world, toReview, on } = scheduler;
  if (waitsByChoice || on.keepsReservations(scheduler, job) || (hasBegun(job) && (busy || !short))) return;
  const { cursor } = job;
  const { count } = world.ledger;
  if (job.reservations.length > 0) world.ledger.release(job, ({ kind }) => kind !== 'slot');
  if (!enclosing(cursor.frame, 'maker')) job.cursor = withoutChain(cursor) ?? cursor;
  // What it was keeping to may be just what stood in its way.
  if (job.cursor !== cursor || world.ledger.count < count) toReview.add(job);
  if (!hasBegun(job) && job.favoured.length > 0) job.favoured = [];
}

/** Jobs that each keep one facility and wait for another could wait for ever, as could a job and its own helper. */
function giveUpSlots(scheduler: SchedulerState, job: Job): void {
  for (let each: Job | undefined = job; each; each = scheduler.jobs.parentOf(each))
    if (each.facility && !each.stage) scheduler.world.ledger.release(each, ({ kind }) => kind === 'slot');
}

function hasHelperWithoutFacility(scheduler: SchedulerState, job: Job): boolean {
  return scheduler.jobs
    .openChildren(job)
    .some((child) => child.reason?.code === 'missing-facility' || hasHelperWithoutFacility(scheduler, child));
}

/** A pinned job fails on a skill that its agent lacks, unless another method or the job's own work gets round that. */
function beyondAgent(
  scheduler: SchedulerState,
  job: Job,
  agent: Agent,
  { reason, causes }: Omit<Failure, 'ok'>,
): Reason | undefined {
  if (reason.code === 'missing-skill' && !causes.beyondSkills) return reason;
  const { requiredSkills, skills, trains } = scheduler.traits.of(job.task);
  const learnable = ({ skill, level }: SkillCheck): boolean =>
    level <= skill.levels.length &&
    (trains.has(skill) || skills.some((other) => other.skill === skill && other.level < level));
  const lacking = isFresh(job)
    ? requiredSkills.find((check) => agent.levels[check.skill.index] < check.level && !learnable(check))
    : undefined;
  return lacking && skillReason(lacking);
}

/** Whether a job is just as it was posted, so that it stands or falls with others of its task. */
export function isFresh(job: Job): boolean {
  return job.kind !== 'personal' && job.reservations.length === 0 && isUntouched(job);
}

/** Whether none of a job has been done, though it may have been given its materials. */
export function isUntouched({ cursor, startedAt, parent, progress }: Job): boolean {
  return startedAt === undefined && parent === undefined && !progress && cursor.index === 0 && !cursor.frame.parent;
}

function joinFailedAlike(scheduler: SchedulerState, job: Job, { particular }: FailureCauses): JobQueue | undefined {
  if (particular || !isFresh(job)) return undefined;
  const queue = queueOf(job);
  return queue?.failedAlike ? queue : scheduler.queues.enqueue(job, true);
}
