import type { Reason } from '../../model/reason';
import { endJob } from '../../scheduler/ending';
import type { SchedulerState } from '../../scheduler/state';
import type { Crew } from '../../world/crews';
import type { Job, Reservation, WakeCondition } from '../../world/job-records';
import type { Agent, Element, Entity, Stack, Thing } from '../../world/records';
import { type Codec, shared } from './codec';
import { expected } from './damage';
import type { Opening } from './sessions';

// Records refer to one another in circles, so a reference names a section, and format.ts says what its rows are.

/** By id. One that has left the world may have lost its id to another, and is written out in `section`. */
function byId<Value extends { readonly id: string }>(
  what: string,
  section: string,
  find: (scheduler: SchedulerState, id: string) => Value | undefined,
  isPresent: (value: Value, scheduler: SchedulerState) => boolean,
): Codec<Value> {
  const former = shared<Value>(section);
  return {
    save: (value, to) => (isPresent(value, to.scheduler) ? value.id : former.save(value, to)),
    load: (json, from) =>
      typeof json === 'string'
        ? (find(from.scheduler, json) ?? expected(`the id of ${what}`, json))
        : former.load(json, from),
  };
}

export const entity = byId<Entity>(
  'an agent or a thing',
  'formerEntities',
  ({ world }, id) => world.entities.get(id),
  ({ gone }) => !gone,
);
export const agent = entity as Codec<Agent>;
export const thing = entity as Codec<Thing>;
export const stack = entity as Codec<Stack>;
export const element = entity as Codec<Element>;

export const job = byId<Job>(
  'a job',
  'formerJobs',
  ({ jobs }, id) => jobs.get(id),
  (value, { jobs }) => value.endedAt === undefined || jobs.archive.get(value.id) === value,
);

export const reservation = shared<Reservation>('reservations');
export const crew = shared<Crew>('crews');

export const wakeCondition = shared<WakeCondition>('sleeps');
export const reason = shared<Reason>('reasons');

/** Fails a job if the book no longer has an entry that the job cannot do without. */
export function failIfMissing(from: Opening, job: Job, entry: unknown): void {
  if (!from.misses(entry, job.id)) return;
  const { name, message } = from.losses.find(({ ids }) => ids.at(-1) === job.id) ?? from.losses[0];
  endJob(from.scheduler, job, 'failed', { code: 'error', name, message });
}
