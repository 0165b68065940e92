import { type Cursor, enclosing, type Frame, prepend, startOf } from '../../model/agenda';
import { NOTHING } from '../../model/lists';
import type { Reason } from '../../model/reason';
import { distance, type Point } from '../../model/space';
import { internalTask } from '../../planner/internal-tasks';
import { beginningOf } from '../../planner/look-ahead';
import { typeOf } from '../../planner/request';
import { Load } from '../../planner/routes/parcel';
import { type Run, runOf } from '../../planner/runs';
import type { Draft, Take } from '../../planner/stages/draft';
import type { JobSearch } from '../../planner/stages/job-search';
import { makerStep } from '../../planner/stages/makers';
import { commit } from '../../scheduler/commit';
import { childOf } from '../../scheduler/jobs';
import { post, requeue } from '../../scheduler/posting';
import type { SchedulerState } from '../../scheduler/state';
import type { Job, Reservation } from '../../world/job-records';
import { withChainEnd } from './chain-steps';

/** Posts a child job for one run. `from` gives its cursor, if the run has begun. */
export function postRun(
  scheduler: SchedulerState,
  parent: Job,
  run: Run,
  home: Point,
  next: Point | undefined,
  from?: (start: Cursor) => Cursor,
): Job {
  const task = internalTask(run.task.name);
  const start = prepend([makerStep(run)], startOf(task), 'chain');
  return post(scheduler, {
    ...childOf(parent, task),
    type: typeOf(run.task),
    home,
    next,
    cursor: from?.(start) ?? start,
  });
}

/** A maker that must go to a colleague waits for all of its inputs, since only its own job is promised them. */
export function awaitsInputs({ stages, lead, promised, causes }: JobSearch): Reason | undefined {
  const [{ owner, worker, kind }] = stages;
  if (!owner || !promised?.length || worker === lead || kind === 'wait') return undefined;
  const awaited = stagesOf(stages, owner)
    .flatMap(({ takes }) => takes)
    .find(({ source }) => source.kind === 'promised');
  const promise = awaited && promised.find(({ item }) => item === awaited.source.item);
  if (!promise) return undefined;
  causes.watchAgents();
  causes.watchItems(awaited.demand, 1);
  return causes.waitFor(promise.by);
}

/** The first stages, up to the last of a maker's. */
function stagesOf(stages: readonly Draft[], maker: Frame): Draft[] {
  return stages.slice(0, stages.map(({ owner, repeats }) => !repeats && owner).lastIndexOf(maker) + 1);
}

/** Gives what is left of the first stage's maker to a child job, since the lead cannot do it. */
export function handOverMaker(scheduler: SchedulerState, search: JobSearch): void {
  const { job, stages, cursor } = search;
  const maker = stages[0].owner as Frame;
  const run = runOf(maker) as Run;
  const { name } = run.task;
  const isBegun = enclosing(cursor.frame, 'maker') === maker;
  const goOn = (start: Cursor): Cursor => {
    const rooted = (frame: Frame): Frame =>
      frame === maker
        ? { ...frame, parent: start.frame, resume: 1 }
        : { ...frame, parent: rooted(frame.parent as Frame) };
    return { frame: rooted(cursor.frame), index: cursor.index };
  };
  const makers = isBegun ? [maker] : runsInOneLoad(stages, maker);
  const last = makers[makers.length - 1];
  commit(scheduler, search, false);
  job.cursor = { frame: last.parent as Frame, index: last.resume };
  job.favoured = [];
  const child = postRun(scheduler, job, run, search.anchor, beginningOf(search, stages[0]), isBegun ? goOn : undefined);
  child.cursor = withChainEnd(
    child.cursor,
    0,
    makers.slice(1).map((each) => makerStep(runOf(each) as Run)),
  );
  const reservations = reservationsFor(job, stagesOf(stages, last));
  if (isBegun) {
    reservations.push(...job.reservations.filter(({ kind }) => kind === 'slot'));
    [child.facility, job.facility] = [job.facility, undefined];
  }
  scheduler.world.ledger.handOver(reservations, job, child);
  const done = job.progress?.get(name);
  if (done && job.progress?.delete(name)) child.progress = new Map([[name, done]]);
  requeue(scheduler, job, true);
}

/** The first run, and the like runs after it whose materials its worker could fetch on the same trip. */
function runsInOneLoad(stages: readonly Draft[], first: Frame): Frame[] {
  const { worker, centre, span } = stages[0];
  const load = new Load(worker?.carry ?? 0);
  const isFar = ({ parcels }: Take): boolean =>
    parcels?.some(({ stack }) => stack && centre && (2 * distance(stack.at, centre)) / (worker?.speed ?? 1) > span) ??
    false;
  const makers: Frame[] = [];
  for (const { owner, takes, after, repeats } of stages[0].takes.some(isFar) ? stages : NOTHING) {
    const isLike =
      owner &&
      owner.task === first.task &&
      owner.parent === first.parent &&
      !repeats &&
      enclosing(after?.frame, 'maker') !== owner;
    const fits = ({ source, demand, quantity }: Take): boolean =>
      !demand.consume || (source.born < 0 && load.takes(source.item, quantity));
    if (!isLike || !takes.every(fits)) break;
    makers.push(owner);
  }
  return makers.length > 0 ? makers : [first];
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
