import { copyOf, type Fields, isRecord } from '../../model/input/values';
import { verify } from './sections';

// Turns a save of format 1 into one of format 2. It works on the JSON alone, so that it needs none of the old code.

type Row = Record<string, unknown>;

const ENTITIES = ['entities', 'formerEntities'];
const JOBS = ['jobs', 'archive', 'formerJobs'];

/** Whatever is malformed is passed on as it is, for the reader of format 2 to refuse. */
export function fromFormat1(old: Fields): Fields {
  for (const section of isRecord(old.checksums) ? Object.keys(old.checksums) : []) verify(old, section);
  const { checksums: _, ...save } = copyOf(old, []) as Row;
  const [world, scheduler, indexes] = ['world', 'scheduler', 'indexes'].map((name) => rowOf(save[name]));
  const tasks = rowsOf(save, 'tasks');
  save.features = featuresFrom(save, world, scheduler, indexes);
  // A haul had one store, which only its stage named.
  const hauls = rowsOf(save, 'jobs').filter(({ stage }) => rowOf(stage).kind === 'haul' && 'facility' in rowOf(stage));
  const stores = new Map(hauls.map(({ id, stage }) => [id, rowOf(stage).facility]));
  for (const entity of rowsOf(save, ...ENTITIES)) {
    rename(entity, { marks: 'modifiers', markTimer: 'modifierTimer', lots: 'stacks' });
    for (const key of ['needs', 'needsSince', 'needTimer', 'visits', 'riders']) delete entity[key];
    for (const stop of rowsOf(entity, 'route')) {
      rename(stop, { claims: 'reservations' });
      if (stop.type === 'deliver' && stores.has(entity.job)) stop.store = stores.get(entity.job);
    }
  }
  for (const job of rowsOf(save, ...JOBS)) {
    rename(job, { claims: 'reservations', bars: 'wakeConditions' });
    for (const key of ['order', 'need', 'urgent', 'shunned']) delete job[key];
    if (job.origin === 'hauling' || job.origin === 'need') job.kind = job.origin === 'need' ? 'personal' : 'chore';
    if (typeof job.task === 'number' && tasks[job.task]?.does === 'fetch') job.kind = 'load';
  }
  const sharing = new Set(rowsOf(save, ...JOBS).flatMap(({ kind, parent }) => (kind === 'load' ? [parent] : [])));
  for (const { id, stage } of rowsOf(save, 'jobs')) if (sharing.has(id)) rowOf(stage).sharesLoads = true;
  for (const task of tasks) rename(task, { errand: 'internal' });
  rename(world, { stirred: 'dirty' });
  Object.assign(world, { asked: { skills: [], items: [], modifiers: [] }, vacated: [] });
  for (const queue of rowsOf(indexes, 'queues'))
    rename(queue, { kin: 'failedAlike', bars: 'wakeConditions', roused: 'pending' });

  delete save.needs;
  return { ...save, format: 2 };
}

/** Format 1 kept the features' state among the core's own. */
function featuresFrom(save: Row, world: Row, scheduler: Row, indexes: Row): Row {
  // What has left the world is referred to by its position in its section, and all else by its id.
  const entities: [unknown, Row][] = [
    ...rowsOf(save, 'entities').map((row): [unknown, Row] => [row.id, row]),
    ...rowsOf(save, 'formerEntities').entries(),
  ];
  const listed = (key: string, type: string): [unknown, unknown][] =>
    entities.flatMap(([id, row]) => (row.type === type && row[key] ? [[id, row[key]]] : []));
  const urgent = new Set(rowsOf(save, 'jobs').flatMap(({ id, urgent }) => (urgent ? [id] : [])));
  const states = rowsOf(save, 'needs').map((state) => ({ ...state, wasUrgent: urgent.has(state.job) }));
  const needs = rowsOf(save, 'entities').flatMap(({ id, needs, needsSince = 0, needTimer }) =>
    Array.isArray(needs)
      ? {
          agent: id,
          states: needs.map((at) => states[at]),
          since: needsSince,
          ...(needTimer ? { timer: needTimer } : {}),
        }
      : [],
  );
  delete world.needy;
  const severalLoads = take(scheduler, 'hauls');
  const fetches = rowsOf(save, 'entities').flatMap(({ job, at }) =>
    Array.isArray(severalLoads) && severalLoads.includes(job) ? { job, at, units: [] } : [],
  );
  const guards = take(scheduler, 'famines');
  // One counter stood for both a job's setbacks and its rests.
  const refusals = rowsOf(save, 'jobs').flatMap(({ id, shunned, setbacks }) =>
    shunned || setbacks ? { job: id, rests: setbacks ?? 0, agents: shunned ?? [] } : [],
  );
  const respawns = rowsOf(indexes, 'respawns').map(({ sprout, ...rest }) => ({ ...rowOf(sprout), ...rest }));
  delete indexes.respawns;
  return {
    host: { lastTicket: take(world, 'lastTicket') ?? 0, tickets: take(world, 'tickets'), refusals },
    resources: { collected: take(world, 'collected'), respawns },
    batching: { byAgent: listed('riders', 'agent'), fetches, toOffer: [] },
    // Tending an agent sets the timer that watches its deadlines, which format 1 did not have.
    needs: { byAgent: needs, toTend: needs.map(({ agent }) => agent), goingOn: [] },
    orders: { orders: take(scheduler, 'orders') },
    proximity: { byAgent: listed('visits', 'agent'), byNode: listed('visits', 'node') },
    starvationGuard: { guards: Array.isArray(guards) ? guards.map(([job, guard]) => ({ job, ...guard })) : guards },
    stores: { swept: take(scheduler, 'swept'), unsettled: [] },
  };
}

function rowOf(json: unknown): Row {
  return isRecord(json) ? json : {};
}

function rowsOf(owner: Row, ...keys: string[]): Row[] {
  return keys.flatMap((key) => (Array.isArray(owner[key]) ? owner[key].map(rowOf) : []));
}

function rename(row: Row, names: Readonly<Record<string, string>>): void {
  for (const [from, to] of Object.entries(names)) if (from in row) row[to] = take(row, from);
}

function take(row: Row, key: string): unknown {
  const value = row[key];
  delete row[key];
  return value;
}
