import { type Frame, prepend, startOf } from '../model/agenda';
import type { Task } from '../model/book';
import { distance } from '../model/space';
import { planJob } from '../planner/plan-job';
import { soleAgent } from '../planner/request';
import type { Draft } from '../planner/stages/draft';
import type { JobSearch } from '../planner/stages/job-search';
import { errand, fetch } from '../planner/supply/errands';
import { makerStep } from '../planner/supply/makers';
import type { Agent, Claim, Job } from '../world/records';
import { positionOf } from '../world/travel';
import { type JobFields, newJob, register } from './jobs';
import { holdBack, post } from './posting';
import { crewsFor, freeAgentsNear } from './shortlist';
import { advance, claim, commit } from './stages';
import type { Yard } from './yard';

// Idle agents help with another's job through child jobs: a branch of its supply chain, or one of its loads.

/** Makers that need nothing from any other branch, in order. */
interface Branch {
  readonly type: string;
  readonly stages: Draft[];
}

/** Hands out the branches of a plan's chain, if others are idle or the lead may not do them. The job then waits. */
export function delegate(yard: Yard, search: JobSearch): boolean {
  const { job, lead, stages, cursor } = search;
  if (cursor.frame.role !== 'chain' || soleAgent(job)) return false;
  const idle = job.place.crews.reduce((sum, { free }) => sum + free.size, 0);
  const forced = stages[0].worker !== lead;
  const branches = forced || idle > 1 ? branchesOf(search, Math.max(1, idle)) : [];
  if (branches.length < (forced ? 1 : 2)) return false;
  commit(yard, search, false);
  const given = new Set(branches.flatMap((branch) => branch.stages.map(({ owner }) => (owner as Frame).resume - 1)));
  job.cursor = {
    frame: {
      ...cursor.frame,
      steps: cursor.frame.steps.filter((_, index) => index >= cursor.index && !given.has(index)),
    },
    index: 0,
  };
  for (const branch of branches) {
    const makers = [...new Set(branch.stages.map(({ owner }) => owner as Frame))].map((frame) => frame.task as Task);
    const task = errand(makers[makers.length - 1].name);
    const child = post(yard, {
      ...childOf(job, task),
      type: branch.type,
      home: search.anchor,
      cursor: prepend(makers.map(makerStep), startOf(task), 'chain'),
    });
    yard.world.ledger.handOver(claimsFor(job, branch), job, child);
  }
  return holdBack(yard, job);
}

/** Whether it brings one load for its parent, and so has nothing of its own to keep. */
export function isFetch({ task }: Job): boolean {
  return task.steps[0]?.activity === fetch;
}

function childOf(parent: Job, task: Task): JobFields {
  const { place, faction, priority, type } = parent;
  return { task, parent, place, faction, priority, type, origin: 'child' };
}

function branchesOf({ stages, cursor, job }: JobSearch, most: number): Branch[] {
  const branches: Branch[] = [];
  // Undefined for a maker that stays with the job, because it needs more than one branch.
  const homes = new Map<Frame | undefined, Branch | undefined>();
  for (let order = 0; stages[order]?.owner?.parent === cursor.frame; ) {
    const { owner } = stages[order];
    const own: Draft[] = [];
    while (stages[order]?.owner === owner) own.push(stages[order++]);
    const sources = own.flatMap(({ takes }) => takes.map(({ source }) => source));
    const type = owner?.task?.type ?? job.type;
    const suppliers = new Set(
      sources.filter(({ born }) => born >= 0 && born < own[0].order).map(({ born }) => homes.get(stages[born].owner)),
    );
    const [supplier] = suppliers;
    // A unit that is one maker's tool and another's material ties them to their order.
    const tied = order > own.length && sources.some(({ used, holds }) => used > 0 && holds.length > 0);
    let home = suppliers.size === 1 && supplier?.type === type && !tied ? supplier : undefined;
    if (suppliers.size === 0 && !tied) {
      const alike = branches.filter((branch) => branch.type === type);
      home =
        alike.length < most
          ? { type, stages: [] }
          : alike.reduce((a, b) => (b.stages.length < a.stages.length ? b : a));
      if (home.stages.length === 0) branches.push(home);
    }
    home?.stages.push(...own);
    homes.set(owner, home);
  }
  return branches;
}

function claimsFor(job: Job, { stages }: Branch): Claim[] {
  const claims = new Set(
    stages.flatMap(({ takes }) =>
      takes.flatMap(({ parcels }) => parcels?.flatMap(({ booking }) => booking?.claims ?? []) ?? []),
    ),
  );
  for (const { harvests, target } of stages) {
    const harvest =
      harvests && job.claims.find((each) => each.kind === 'harvest' && each.thing === target && !claims.has(each));
    if (harvest) claims.add(harvest);
  }
  return [...claims].filter((each) => each.job === job);
}

/** Has idle agents bring the last loads of the jobs that need several. */
export function lendHands(yard: Yard): void {
  for (const job of yard.hauls) {
    while (job.agent && !soleAgent(job) && yard.mayPlan() && lendHand(yard, job, job.agent));
  }
}

function lendHand(yard: Yard, job: Job, lead: Agent): boolean {
  const { world } = yard;
  const { route } = lead;
  const crews = crewsFor(job);
  if (crews.length === 0) return false;
  const end = lastIndex(route.length, (index) => route[index].type === 'deliver');
  const start =
    lastIndex(
      lastIndex(end, (index) => route[index].type === 'pick'),
      (index) => route[index].type === 'deliver',
    ) + 1;
  // The load that the lead is on stays with it.
  if (start <= 0) return !yard.hauls.delete(job);
  const cargo = route
    .slice(start)
    .flatMap(({ type, claims }) => (type === 'deliver' ? claims.filter(({ kind }) => kind === 'material') : []));
  let alone = 0;
  route.slice(0, end + 1).forEach(({ at }, index) => {
    alone += world.settings.handling + distance(route[index - 1]?.at ?? positionOf(world, lead), at) / lead.speed;
  });
  const eta = ({ at, speed }: Agent): number =>
    (distance(at, route[start].at) + distance(route[start].at, route[end].at)) / speed;
  const [helper] = freeAgentsNear(crews, route[start].at, 1).sort((a, b) => eta(a) - eta(b) || a.serial - b.serial);
  if (cargo.length === 0 || eta(helper) >= alone) return false;
  const child = newJob(yard, {
    ...childOf(job, errand('fetch', { activity: fetch, params: undefined })),
    home: job.stage?.centre ?? route[end].at,
  });
  world.ledger.handOver(cargo, job, child);
  const verdict = planJob(yard, { job: child, lead: helper, depth: 'route' });
  if (!verdict.ok || (verdict.search.itinerary?.duration ?? 0) >= alone) {
    world.ledger.handOver(cargo, child, job);
    return false;
  }
  for (const stop of route.slice(start)) stop.claims = stop.claims.filter((each) => each.job === job);
  lead.route = route.filter(({ type, claims }, index) => index < start || claims.length > 0 || type === 'work');
  register(yard, child);
  claim(yard, verdict.search, []);
  advance(yard, helper);
  return true;
}

function lastIndex(before: number, passes: (index: number) => boolean): number {
  let index = before - 1;
  while (index >= 0 && !passes(index)) index--;
  return index;
}
