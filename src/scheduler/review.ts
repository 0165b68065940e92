import { enclosing, withoutChain } from '../model/agenda';
import type { SkillCheck } from '../model/book';
import { grow, NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { type Failure, Misgivings } from '../planner/misgivings';
import { planJob, type Verdict } from '../planner/plan-job';
import { hasBegun, mayTake, type Request, soleAgent } from '../planner/request';
import { trim } from '../planner/reserve';
import { noAgent, skillReason } from '../planner/stages/workers';
import type { Crew } from '../world/crews';
import type { Cohort, Job } from '../world/job-records';
import type { Agent } from '../world/records';
import { endJob } from './ending';
import { setStatus } from './jobs';
import { holdBack, park } from './posting';
import { isBarred, type Queue, queueOf } from './queues';
import { forceOf } from './ranking';
import { dropRider } from './riders';
import { MOST_SETBACKS } from './setbacks';
import { startWait } from './stages';
import type { Yard } from './yard';

/** One agent of each kind that may take a job. */
export function takersOf(job: Job): readonly Agent[] {
  const sole = soleAgent(job);
  if (sole) return mayTake(sole, job) ? [sole] : NOTHING;
  let takers: readonly Agent[] = NOTHING;
  for (const { sample } of job.place.crews) if (mayTake(sample, job)) takers = grow(takers, sample);
  return takers;
}

/** Whether anyone could start a job now, busy or not. */
export function examine(yard: Yard, job: Job, { supposed, trace, depth = 'counts' }: Partial<Request> = {}): Verdict {
  const failures: Failure[] = [];
  const interrupts = forceOf(yard, job) > 0;
  for (const lead of takersOf(job)) {
    const verdict = planJob(yard, { job, lead, depth, interrupts, supposed, trace });
    if (verdict.ok || !verdict.misgivings.personal) return verdict;
    failures.push(verdict);
  }
  if (failures.length > 0) return combine(failures);
  const unattended = planJob(yard, { job, lead: undefined, depth, supposed, trace });
  if (unattended.ok && unattended.search.stages[0].kind === 'wait') return unattended;
  const misgivings = new Misgivings(job.place);
  misgivings.personal = misgivings.beyondSkills = true;
  return { ok: false, reason: noAgent({ job }), misgivings };
}

/** The failure of all: what any depended on, and the reason of one who at least had the skills. */
function combine([first, ...others]: readonly Failure[]): Failure {
  for (const { misgivings } of others) first.misgivings.absorb(misgivings);
  return {
    ...first,
    reason: ([first, ...others].find(({ reason }) => reason.code !== 'missing-skill') ?? first).reason,
  };
}

/** Decides whether a job that nobody is on is pending or blocked. */
export function review(yard: Yard, job: Job): void {
  if (job.stage || holdBack(yard, job)) return;
  const verdict = examine(yard, job);
  if (!verdict.ok) return block(yard, job, verdict);
  const { search } = verdict;
  if (search.stages[0].kind === 'wait') {
    const bound = examine(yard, job, { depth: 'route' });
    if (!bound.ok) return block(yard, job, bound);
    // The search for a route may have found a quicker way, which begins with work.
    if (bound.search.stages[0].kind === 'wait') return startWait(yard, bound.search);
  }
  if (job.claims.length > 0 && !yard.famines.has(job) && !search.partial) trim(search, yard.parentOf(job));
  if (!job.cohort) yard.queues.enqueue(job);
  // Counts cannot tell what a route has found out since the review was asked for.
  if (job.status !== 'blocked' || job.bars.length === 0 || hasTaker(job)) rouse(yard, job);
}

/** Whether some agent may take a queued job, and is not known to fail at it. */
function hasTaker(job: Job): boolean {
  return takersOf(job).some(({ crew }) => !isBarred(job, crew) && !isBarred(job.cohort as Cohort, crew));
}

/** When the last agent of a kind goes, the jobs that were waiting their turn may be left with nobody to do them. */
export function reviewAfterLoss({ queues, toReview }: Yard, crew: Crew | undefined): void {
  if (!crew || crew.members.size > 0) return;
  for (const { place, jobs } of queues.all.values()) {
    if (place === crew.place) for (const job of jobs.items) if (job.status === 'pending') toReview.add(job);
  }
}

export function rouse(yard: Yard, job: Job): void {
  queueOf(job)?.roused?.add(job);
  setStatus(yard, job, 'pending');
}

/** One agent could not start a job. Rules it out for that agent's crew, or for everyone. */
export function refuse(yard: Yard, job: Job, crew: Crew | undefined, failure: Failure): void {
  if (!failure.misgivings.personal || soleAgent(job)) return block(yard, job, failure);
  if (job.carrier) return dropRider(yard, job, true);
  const verdict = examine(yard, job);
  if (!verdict.ok) return block(yard, job, verdict);
  const { reason, misgivings } = failure;
  misgivings.watch(job.place.crewKey);
  if (!job.cohort) yard.queues.enqueue(job);
  const kin = joinKin(yard, job, misgivings);
  if (!isBarred(kin ?? job, crew)) yard.queues.bar(kin ?? job, crew, reason, misgivings);
  if (hasTaker(job)) return;
  queueOf(job)?.roused?.delete(job);
  letGoIfHopeless(yard, job, misgivings);
  setStatus(yard, job, 'blocked', reason);
}

/** Nobody can start a job. Puts it to sleep on what its failure depended on. */
export function block(yard: Yard, job: Job, { reason, misgivings }: Failure): void {
  const { queues } = yard;
  const fatal =
    reason.code === 'error'
      ? reason
      : job.pinned && !job.need
        ? beyondAgent(yard, job, job.pinned, { reason, misgivings })
        : undefined;
  if (fatal) return endJob(yard, job, 'failed', fatal);
  const parent = yard.parentOf(job);
  if (parent && !misgivings.busy && misgivings.wakeAt === Infinity) {
    // Its parent may find another way.
    if (++parent.setbacks > MOST_SETBACKS) park(yard, parent, 'its helpers keep failing');
    return endJob(yard, job, 'cancelled', reason);
  }
  if (job.carrier) dropRider(yard, job);
  letGoIfHopeless(yard, job, misgivings);
  if (misgivings.lacksSlot || (job.facility && hasHelperWithoutFacility(yard, job))) giveUpSlots(yard, job);
  // A pinned job must fail if its agent loses a skill, whatever else it waits for.
  if (misgivings.personal || (job.pinned && !job.need)) misgivings.watch(job.place.crewKey);
  const kin = joinKin(yard, job, misgivings);
  kin?.roused?.delete(job);
  // A more urgent one among its kin might take over what this one cannot.
  if (!kin || (!isBarred(kin, undefined) && (kin.jobs.peek() as Job).priority < job.priority)) {
    queues.dequeue(job);
    queues.bar(job, undefined, reason, misgivings);
  } else if (!isBarred(kin, undefined)) {
    queues.bar(kin, undefined, reason, misgivings);
    for (const other of kin.roused ?? []) setStatus(yard, other, 'blocked', reason);
    kin.roused?.clear();
  }
  setStatus(yard, job, 'blocked', reason);
}

/** A blocked job keeps its materials only if it has begun and is not short of any, or is hoarding. */
function letGoIfHopeless({ famines, world, toReview }: Yard, job: Job, { busy, short }: Misgivings): void {
  if (famines.get(job)?.timer || (hasBegun(job) && (busy || !short))) return;
  const { cursor } = job;
  const { count } = world.ledger;
  if (job.claims.length > 0) world.ledger.release(job, ({ kind }) => kind !== 'slot');
  if (!enclosing(cursor.frame, 'maker')) job.cursor = withoutChain(cursor) ?? cursor;
  // What it was keeping to may be just what stood in its way.
  if (job.cursor !== cursor || world.ledger.count < count) toReview.add(job);
  if (!hasBegun(job) && job.favoured.length > 0) job.favoured = [];
}

/** Jobs that each keep one facility and wait for another could wait for ever, as could a job and its own helper. */
function giveUpSlots(yard: Yard, job: Job): void {
  for (let each: Job | undefined = job; each; each = yard.parentOf(each))
    if (each.facility && !each.stage) yard.world.ledger.release(each, ({ kind }) => kind === 'slot');
}

function hasHelperWithoutFacility(yard: Yard, job: Job): boolean {
  return yard.jobs
    .openChildren(job)
    .some((child) => child.reason?.code === 'missing-facility' || hasHelperWithoutFacility(yard, child));
}

/** A pinned job fails on a skill that its agent lacks, unless another method or the job's own work gets round that. */
function beyondAgent(
  yard: Yard,
  job: Job,
  agent: Agent,
  { reason, misgivings }: Omit<Failure, 'ok'>,
): Reason | undefined {
  if (reason.code === 'missing-skill' && !misgivings.beyondSkills) return reason;
  const { requiredSkills, skills, trains } = yard.traits.of(job.task);
  const learnable = ({ skill, level }: SkillCheck): boolean =>
    level <= skill.levels.length &&
    (trains.has(skill) || skills.some((other) => other.skill === skill && other.level < level));
  const lacking = isFresh(job)
    ? requiredSkills.find((check) => agent.levels[check.skill.index] < check.level && !learnable(check))
    : undefined;
  return lacking && skillReason(lacking);
}

/** Whether a job is just as it was posted, so that it stands or falls with others of its task. */
export function isFresh({ cursor, claims, progress, parent, need, startedAt }: Job): boolean {
  if (startedAt !== undefined || parent !== undefined || progress || need) return false;
  return claims.length === 0 && cursor.index === 0 && !cursor.frame.parent;
}

function joinKin(yard: Yard, job: Job, { particular }: Misgivings): Queue | undefined {
  if (particular || !isFresh(job)) return undefined;
  const queue = queueOf(job);
  return queue?.kin ? queue : yard.queues.enqueue(job, true);
}
