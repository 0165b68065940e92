import type { Book } from '../../model/book';
import { Checker } from '../../model/input/checker';
import type { JobSeed, Settings, SetupSeed } from '../../model/seeds';
import type {
  JobDefinition,
  OrderDefinition,
  SettingsDefinition,
  WorldDefinition,
} from '../../model/world-definitions';
import { describeCycle, findCycles } from '../cycles';
import { setupSchema } from '../schema/jobs';
import { readEntities } from './entities';
import { checkAfter, checkNewId, readJobFields, readOrderFields } from './jobs';
import { readMap } from './map';
import type { WorldScope } from './references';
import { boundsOf, Roster } from './roster';

export interface SetupDefinition {
  readonly world?: WorldDefinition;
  readonly jobs?: readonly JobDefinition[];
  readonly orders?: readonly OrderDefinition[];
  readonly settings?: SettingsDefinition;
}

function readJobs(scope: WorldScope<Roster>, sources: readonly unknown[] | undefined): readonly JobSeed[] {
  let someWait = false;
  // A job that is not even an object keeps its place, so that later paths are right.
  const jobs = scope.check.each('jobs', sources, (source) => {
    const job = readJobFields(scope, source);
    if (!job) return null;
    checkNewId(scope, job.id);
    if (job.id !== undefined) scope.known.jobs.add(job.id);
    someWait ||= job.after.length > 0;
    return job;
  });
  if (someWait) checkWaiting(scope, jobs);
  return jobs as readonly JobSeed[];
}

/** A job may wait for one that is listed after it, but never for itself. */
function checkWaiting(scope: WorldScope, jobs: readonly (JobSeed | null)[]): void {
  const { check } = scope;
  const waits = new Map<string, readonly string[]>();
  check.each('jobs', jobs, (job) => {
    if (!job?.after.length) return;
    checkAfter(scope, job.after);
    if (job.id !== undefined) waits.set(job.id, job.after);
  });
  const cycles = new Map(findCycles(waits).map((cycle) => [cycle[0], cycle]));
  check.each('jobs', jobs, (job) => {
    const cycle = cycles.get(job?.id ?? '');
    if (cycle) check.fault(`these jobs wait for one another (${describeCycle(cycle)})`, 'after');
  });
}

function withDefaults(settings: Partial<Settings>, jobCount: number): Settings {
  const { policy = 'nearest', handling = 1, seed = 0, searchLimit = 200_000, planningBudget = Infinity } = settings;
  const { archive = Math.max(10_000, jobCount) } = settings;
  return { policy, handling, seed, searchLimit, planningBudget, archive };
}

/** Checks all that a simulation starts with. Other keys of `setup` are left to the caller. */
export function readSetup(book: Book, { world, jobs, orders, settings }: SetupDefinition): SetupSeed {
  const check = new Checker();
  const given = check.parse(setupSchema, { world, jobs, orders, settings }) ?? {};
  const map = check.within('world', () => readMap(check, given.world?.map));
  const scope = { book, check, known: new Roster(boundsOf(map)) };
  return check.finish({
    world: check.within('world', () => readEntities(scope, given.world ?? {}, map)),
    jobs: readJobs(scope, given.jobs),
    orders: check.each('orders', given.orders, (source) => {
      const order = readOrderFields(scope, source);
      if (order?.id !== undefined) scope.known.orders.add(order.id);
      return order;
    }),
    settings: withDefaults(given.settings ?? {}, given.jobs?.length ?? 0),
  });
}
