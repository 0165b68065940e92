import { type Cursor, enclosing, type Frame, prepend, startOf, withoutChain } from '../../model/agenda';
import type { Task } from '../../model/book';
import { internalTask } from '../../planner/internal-tasks';
import { mayHelp, soleAgent, typeOf } from '../../planner/request';
import type { Draft } from '../../planner/stages/draft';
import type { JobSearch } from '../../planner/stages/job-search';
import { makerStep } from '../../planner/stages/makers';
import { commit } from '../../scheduler/commit';
import { childOf } from '../../scheduler/jobs';
import { park, post, requeue } from '../../scheduler/posting';
import type { SchedulerState } from '../../scheduler/state';
import type { Job, Reservation, Stage } from '../../world/job-records';

// Makers that take no time could otherwise be run again and again, with the clock stopped.
const MOST_CHAINS_AT_ONCE = 50;

/** Makers that need nothing from any other branch, in order. */
interface Branch {
  readonly type: string;
  readonly stages: Draft[];
}

/**
 * Hands branches of a plan's supply chain to child jobs, for idle agents or for those who may do work that the lead
 * may not. The job is then planned again, counting on what they will make.
 */
export function delegate(scheduler: SchedulerState, search: JobSearch): boolean {
  const { job, lead, stages, cursor } = search;
  const inChain = cursor.frame.role === 'chain';
  if (!scheduler.hasMakers) return false;
  if (inChain && cursor !== job.cursor && scheduler.goesRound(`chain ${job.id}`) > MOST_CHAINS_AT_ONCE) {
    park(scheduler, job, 'it keeps making things that it cannot use');
    requeue(scheduler, job, true);
    return true;
  }
  const forced = stages[0].worker !== lead;
  if (!inChain && withoutChain(cursor)) return forced && handOverMaker(scheduler, search);
  // A job whose helpers came to nothing does the next stage itself.
  const helpers = job.setbacks > 0 || soleAgent(job) ? 0 : sparePeople(scheduler, job);
  if (!forced && helpers === 0) return false;
  const all = branchesOf(search, helpers + (stages[0].owner ? 1 : 0));
  const branches = all.filter((branch) => (branch.stages[0] === stages[0] ? forced : helpers > 0));
  if (forced && branches[0]?.stages[0] !== stages[0]) return handOverMaker(scheduler, search);
  if (branches.length === 0) return false;
  commit(scheduler, search, false);
  const owners = branches.map((branch) => [...new Set(branch.stages.map(({ owner }) => owner as Frame))]);
  const given = new Set(owners.flat().flatMap(({ parent, resume }) => (parent === cursor.frame ? resume - 1 : [])));
  const steps = cursor.frame.steps.filter((_, index) => index >= cursor.index && !given.has(index));
  if (inChain) job.cursor = { frame: { ...cursor.frame, steps }, index: 0 };
  branches.forEach((branch, index) => {
    const makers = owners[index].map((frame) => frame.task as Task);
    const task = internalTask(makers[makers.length - 1].name);
    const chain = prepend(makers.map(makerStep), startOf(task), 'chain');
    const child = post(scheduler, { ...childOf(job, task), type: branch.type, home: search.anchor, cursor: chain });
    scheduler.world.ledger.handOver(reservationsFor(job, branch.stages), job, child);
  });
  requeue(scheduler, job, true);
  return true;
}

/** A job that has done a stage of its own is getting somewhere, however many chains it has needed. */
export function forgetChains(scheduler: SchedulerState, job: Job, { maker, seconds }: Stage): void {
  if (scheduler.hasMakers && maker === '' && !seconds) scheduler.endLoop(`chain ${job.id}`);
}

/** Gives what is left of the first stage's maker to a child job, with whatever has to be made on the way. */
function handOverMaker(scheduler: SchedulerState, search: JobSearch): boolean {
  const { job, stages, cursor } = search;
  const maker = stages[0].owner as Frame;
  const { name } = maker.task as Task;
  const task = internalTask(name);
  const chain = prepend([makerStep(maker.task as Task)], startOf(task), 'chain');
  const rooted = (frame: Frame): Frame =>
    frame === maker
      ? { ...frame, parent: chain.frame, resume: 1 }
      : { ...frame, parent: rooted(frame.parent as Frame) };
  const isBegun = enclosing(cursor.frame, 'maker') === maker;
  commit(scheduler, search, false);
  job.cursor = { frame: maker.parent as Frame, index: maker.resume };
  const child = post(scheduler, {
    ...childOf(job, task),
    type: typeOf(maker.task),
    home: search.anchor,
    cursor: isBegun ? { frame: rooted(cursor.frame), index: cursor.index } : chain,
  });
  const own = stages.slice(0, stages.map(({ owner }) => owner).lastIndexOf(maker) + 1);
  const reservations = reservationsFor(job, own);
  if (isBegun) {
    reservations.push(...job.reservations.filter(({ kind }) => kind === 'slot'));
    [child.facility, job.facility] = [job.facility, undefined];
  }
  scheduler.world.ledger.handOver(reservations, job, child);
  const done = job.progress?.get(name);
  if (done && job.progress?.delete(name)) child.progress = new Map([[name, done]]);
  requeue(scheduler, job, true);
  return true;
}

/** The free agents, less one for each job that waits for an agent, this one included. */
function sparePeople({ queues }: SchedulerState, job: Job): number {
  let spare = job.place.crews.reduce((sum, { free }) => sum + free.size, job.queue ? 0 : -1);
  for (const { place, jobs, failedAlike } of queues.awake) {
    if (place !== job.place) continue;
    // Jobs that failed alike and have been woken can all be taken, though most are still marked as blocked.
    if (failedAlike) spare -= jobs.size;
    else for (let at = 0; at < jobs.size && spare > 0; at++) if (jobs.items[at].status === 'pending') spare--;
  }
  return Math.max(0, spare);
}

function isInside({ frame }: Cursor, outer: Frame): boolean {
  let each: Frame | undefined = frame;
  while (each && each !== outer) each = each.parent;
  return each !== undefined;
}

function branchesOf({ stages, job, cursor }: JobSearch, most: number): Branch[] {
  const branches: Branch[] = [];
  const byMaker = new Map<Frame | undefined, Draft[]>();
  for (const stage of stages) byMaker.get(stage.owner)?.push(stage) ?? byMaker.set(stage.owner, [stage]);
  // A maker with no home stays with the job, because it needs more than one branch, or something of the job's own.
  const homes = new Map<Frame | undefined, Branch>();
  for (const [owner, own] of byMaker) {
    const sources = own.flatMap(({ takes }) => takes.map(({ source }) => source));
    const [{ order }] = own;
    // A unit that is one maker's tool and another's material ties them to their order.
    const tied =
      order > 0 && sources.some(({ kind, used, holds }) => kind === 'promised' || (used > 0 && holds.length > 0));
    if (!owner || tied || isInside(cursor, owner) || own[own.length - 1].order - order >= own.length) continue;
    // An agent on a job of its own runs makers that it would not be allowed as anyone's helper.
    if (own.some(({ worker }) => worker && !mayHelp(worker, job, owner.task))) continue;
    const type = typeOf(owner.task);
    const suppliers = new Set(
      sources.filter(({ born }) => born >= 0 && born < order).map(({ born }) => homes.get(stages[born].owner)),
    );
    const alike = branches.filter((branch) => branch.type === type);
    let [home] = suppliers;
    if (suppliers.size === 0 && (alike.length === 0 || branches.length < most)) {
      home = { type, stages: [] };
      branches.push(home);
    } else if (suppliers.size === 0) home = alike.reduce((a, b) => (b.stages.length < a.stages.length ? b : a));
    if (suppliers.size > 1 || home?.type !== type) continue;
    home.stages.push(...own);
    homes.set(owner, home);
  }
  return branches;
}

function reservationsFor(job: Job, stages: readonly Draft[]): Reservation[] {
  const parcels = stages.flatMap(({ takes }) => takes.flatMap((take) => take.parcels ?? []));
  const reservations = new Set(parcels.flatMap(({ booking }) => booking?.reservations ?? []));
  for (const { harvests, target } of stages) {
    const harvest =
      harvests &&
      job.reservations.find((each) => each.kind === 'harvest' && each.thing === target && !reservations.has(each));
    if (harvest) reservations.add(harvest);
  }
  return [...reservations].filter((each) => each.job === job);
}
