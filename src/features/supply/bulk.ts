import { SHORT_WAIT } from '../../agents/estimate';
import { enclosing, type Frame } from '../../model/agenda';
import type { Demand, Item } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { distance, type Point } from '../../model/space';
import type { Activity, Step } from '../../model/steps';
import { demandFor, internalTask, itemsRestockedBy } from '../../planner/internal-tasks';
import { beginningOf } from '../../planner/look-ahead';
import { planJob } from '../../planner/plan-job';
import { isAlly, soleAgent, typeOf } from '../../planner/request';
import { Load } from '../../planner/routes/parcel';
import type { Take } from '../../planner/stages/draft';
import type { JobSearch } from '../../planner/stages/job-search';
import { ending, seal } from '../../planner/stages/seal';
import { commit } from '../../scheduler/commit';
import { childOf, newJob, register } from '../../scheduler/jobs';
import { requeue } from '../../scheduler/posting';
import { queueOf } from '../../scheduler/queues';
import { forceOf } from '../../scheduler/ranking';
import { isFresh } from '../../scheduler/review';
import type { SchedulerState } from '../../scheduler/state';
import { hasActivity } from '../../tasks/activities/has';
import type { Job } from '../../world/job-records';
import type { Agent } from '../../world/records';
import { unitsOf } from '../../world/stock';
import { MOST_RUNS } from './run-groups';
import { accountIn } from './state';

// Where a chain has a long way to carry, it makes a full load: for the jobs beside its own, or for all that its order lacks.

const MOST_NEIGHBOURS = 6;

/** Makes a load of what several jobs lack, and brings it to the first of them. */
export const bringLoad: Activity<undefined> = {
  name: 'bring load',
  plan(context): boolean {
    const search = context as JobSearch;
    const load = accountIn(search.world).loads.get(search.job) ?? NOTHING;
    const steps = [...load].map(
      ([item, units]): Step => ({ activity: hasActivity, params: demandFor(item.name, [item], units) }),
    );
    return search.push([...steps, { activity: putDown, params: undefined }]);
  },
};

const putDown: Activity<undefined> = {
  name: 'put down',
  plan(context): boolean {
    const search = context as JobSearch;
    const draft = ending(search, undefined);
    draft.kind = 'haul';
    draft.centre = search.job.home;
    // Leave this frame now, so that no cursor is left inside it.
    const { parent, resume } = search.frame as Frame;
    search.frame = parent;
    search.index = resume;
    return seal(search, draft);
  },
};

/** Returns true to have put a larger chain in place of a new one. */
export function makeFullLoad(scheduler: SchedulerState, plan: JobSearch): boolean {
  const { job, stages } = plan;
  const isPlain = isFresh(job) && job.setbacks === 0 && !soleAgent(job) && forceOf(scheduler, job) === 0;
  if (
    !isPlain ||
    stages.some(({ repeats, made }) => repeats || made.some(({ item }) => item.spoils && !isKept(job, item)))
  )
    return false;
  return itemsRestockedBy(job.task).length > 0 ? restockInBulk(scheduler, plan) : makeForNeighbours(scheduler, plan);
}

function isKept({ task }: Job, item: Item): boolean {
  return itemsRestockedBy(task).includes(item);
}

function restockInBulk(scheduler: SchedulerState, plan: JobSearch): boolean {
  const { job, lead, stages } = plan;
  const made = stages.flatMap((stage) => stage.made).filter(({ item }) => isKept(job, item));
  const each = made.reduce((sum, { amount, used }) => sum + amount - used, 0);
  const lacking = scheduler.on.unitsLacking(scheduler, job) ?? 0;
  for (let times = Math.min(Math.ceil(lacking / each), timesToFill(plan)); times > 1; times >>= 1) {
    const verdict = planJob(scheduler, { job, lead, depth: 'route', restocks: Math.min(lacking, times * each) });
    if (!verdict.ok || verdict.search.mode.takeover || !enclosing(verdict.search.cursor.frame, 'chain')) continue;
    commit(scheduler, verdict.search, false);
    requeue(scheduler, job, true);
    return true;
  }
  return false;
}

/** How many times over a chain could be run on one load of each input that takes longer to fetch than to use. */
function timesToFill({ stages, lead }: JobSearch): number {
  const { speed, carry } = lead as Agent;
  let times = Infinity;
  for (const { takes, centre, span } of stages) {
    const far = takes.filter(({ demand, source, parcels }) => {
      const at = parcels?.[0]?.stack?.at ?? stages[source.born]?.centre;
      return demand.consume && at && centre && (2 * distance(at, centre)) / speed > Math.max(span, SHORT_WAIT);
    });
    if (far.length > 0) times = Math.min(times, loadsOf(far, carry), MOST_RUNS);
  }
  return times === Infinity ? 1 : times;
}

function loadsOf(takes: readonly Take[], carry: number): number {
  const weight = takes.reduce((sum, { source, quantity }) => sum + source.item.weight * quantity, 0);
  return Math.floor(Math.min(carry / weight, ...takes.map(({ source, quantity }) => source.item.carry / quantity)));
}

function makeForNeighbours(scheduler: SchedulerState, plan: JobSearch): boolean {
  const { job, lead, stages, anchor } = plan;
  const own = stages.find(({ owner }) => !owner);
  const { makers } = scheduler.world.book;
  const takes = own?.takes.filter(
    ({ demand, source }) =>
      demand.consume &&
      !demand.onAgent &&
      demand.level === 0 &&
      makers[source.item.index].length > 0 &&
      !source.item.spoils,
  );
  if (!job.target || !lead || !takes?.length || own?.centre !== anchor) return false;
  const lying = ({ parcels }: Take): Point[] => parcels?.flatMap(({ stack }) => stack?.at ?? []) ?? [];
  const made = stages.flatMap(({ owner, centre, takes: inputs }) =>
    owner ? [centre ?? anchor, ...inputs.filter(({ demand }) => demand.consume).flatMap(lying)] : [],
  );
  // Odds and ends that lie far off are better fetched, or made, along with what the neighbours need.
  const isOdd = ({ source: { pool, used } }: Take): boolean =>
    pool !== undefined && pool.free < used * (MOST_NEIGHBOURS + 1) * 4;
  const fetched = takes.filter(isOdd).flatMap(lying);
  const trip = Math.max(...[...made, ...fetched].map((at) => distance(at, anchor)));
  if ((2 * trip) / lead.speed <= (made.length > 0 ? 1 : 4) * SHORT_WAIT) return false;
  const items = [...new Set(takes.map(({ source }) => source.item))];
  const neighbours = neighboursWanting(scheduler, job, items, lead, trip / 2);
  for (let count = neighbours.length; count > 0; count >>= 1)
    if (postLoad(scheduler, plan, items, neighbours.slice(0, count))) return true;
  return false;
}

/** The nearest jobs in the same line that ask for these items, as far as one load goes. */
function neighboursWanting(
  scheduler: SchedulerState,
  job: Job,
  items: readonly Item[],
  lead: Agent,
  within: number,
): Job[] {
  const { awaited } = accountIn(scheduler.world);
  // Any of them may be the one to bring it.
  const load = new Load(
    Math.min(
      ...job.place.crews.map(({ sample }) =>
        isAlly(sample, job) && 2 * sample.carry > lead.carry ? sample.carry : Infinity,
      ),
    ),
  );
  const fits = (each: Job): boolean => items.every((item) => load.takes(item, unitsFor(scheduler, each, item)));
  const isAlike = (other: Job): boolean =>
    other !== job &&
    isFresh(other) &&
    !awaited.has(other) &&
    other.wakeConditions.length === 0 &&
    items.every((item) => unitsFor(scheduler, other, item) > 0);
  const measure = (other: Job, bound: number): number => (isAlike(other) ? bound : Infinity);
  const near =
    queueOf(job)?.nearby?.get(job.priority)?.nearest(job.at, MOST_NEIGHBOURS, measure, undefined, within) ?? [];
  return fits(job) ? near.filter(fits) : [];
}

function unitsFor({ traits }: SchedulerState, { task }: Job, item: Item): number {
  const asks = ({ consume, level, accepts }: Demand): boolean =>
    consume && level === 0 && accepts.some((each) => each.item === item);
  return unitsOf(traits.of(task).required.filter(asks));
}

function postLoad(
  scheduler: SchedulerState,
  { job, lead, anchor, stages }: JobSearch,
  items: readonly Item[],
  neighbours: readonly Job[],
): boolean {
  const { loads, awaited } = accountIn(scheduler.world);
  const task = internalTask('make a load', { activity: bringLoad, params: undefined });
  const child = newJob(scheduler, {
    ...childOf(job, task),
    label: 'load',
    type: typeOf(stages[0].owner?.task ?? scheduler.world.book.makers[items[0].index][0]),
    home: anchor,
  });
  const unitsOfAll = (item: Item): number =>
    [job, ...neighbours].reduce((sum, each) => sum + unitsFor(scheduler, each, item), 0);
  loads.set(child, new Map(items.map((item) => [item, unitsOfAll(item)])));
  const verdict = planJob(scheduler, { job: child, lead, depth: 'route' });
  const made = verdict.ok && enclosing(verdict.search.cursor.frame, 'chain') ? verdict.search : undefined;
  // One whose first run must wait its turn for a tool or a slot is posted all the same.
  if (verdict.ok ? !made : !verdict.causes.hasChain) return !loads.delete(child);
  register(scheduler, child);
  if (made) {
    commit(scheduler, made, false);
    child.next = beginningOf(made, made.stages[0]);
  } else child.next = anchor;
  for (const each of neighbours) {
    const promises = items.map((item) => ({
      by: job,
      item,
      level: 1,
      quantity: unitsFor(scheduler, each, item),
    }));
    awaited.set(each, promises);
  }
  for (const each of [child, job, ...neighbours]) requeue(scheduler, each, true);
  return true;
}

/** A load has been brought. Each job that it was made for gets its part, so that none of it is hauled away again. */
export function shareLoad(scheduler: SchedulerState, child: Job): void {
  const { ledger } = scheduler.world;
  const { loads, awaited } = accountIn(scheduler.world);
  const parent = loads.delete(child) && child.status === 'complete' ? scheduler.jobs.parentOf(child) : undefined;
  for (const [job, promises] of parent ? awaited : NOTHING) {
    if (!parent || job.stage || job.halted || !promises.every(({ by }) => by === parent)) continue;
    for (const { item, quantity } of promises) {
      let missing = quantity;
      for (const reservation of parent.reservations.filter(
        ({ thing }) => thing.type === 'stack' && thing.item === item,
      )) {
        const units = Math.min(missing, reservation.quantity);
        if (units === reservation.quantity) ledger.handOver([reservation], parent, job);
        else if (units > 0) ledger.share(reservation, units, job);
        missing -= units;
      }
    }
    awaited.delete(job);
    requeue(scheduler, job, true);
  }
}
