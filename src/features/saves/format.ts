import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { BookChanges } from '../../model/definitions';
import type { Settings } from '../../model/seeds';
import type { JobQueue } from '../../scheduler/queues';
import type { SchedulerState } from '../../scheduler/state';
import type { Choices, Feature } from '../../simulation/feature';
import {
  count,
  finite,
  flag,
  list,
  many,
  map,
  maybe,
  number,
  or,
  pair,
  plain,
  set,
  text,
  via,
  word,
} from '../../simulation/saves/codec';
import { label, timer } from '../../simulation/saves/names';
import { outcomeRow, stepRow, taskRow } from '../../simulation/saves/recipes';
import { record } from '../../simulation/saves/record';
import { agent, crew, job, reservation, stack, thing, wakeCondition } from '../../simulation/saves/references';
import type { Rows } from '../../simulation/saves/sessions';
import type { Asked } from '../../world/asked';
import type { Job, Reservation, WakeCondition } from '../../world/job-records';
import type { Place } from '../../world/place';
import type { Agent, Stack } from '../../world/records';
import type { World } from '../../world/world';
import { crewRow, entityRow } from './entities';
import { jobRow, reservationRow, wakeConditionRow } from './jobs';

export const FORMAT = 2;

/** What is needed before there is a world to fill. */
export interface Header extends Choices {
  readonly settings: Settings;
  readonly map: [rows: string[], terrain: string[]] | undefined;

  /** A checksum of each entry of the book, by its section and name, and which elements were solid. */
  readonly book: Map<string, number>;
  readonly solid: string[];
}

const POLICIES = ['oldest', 'nearest', 'weighted'] as const;

export const header = record<Header>({
  settings: record<Settings>({
    policy: word(...POLICIES),
    handling: finite,
    seed: finite,
    searchLimit: number,
    planningBudget: or(Infinity, finite),
    archive: number,
  }),
  policy: word(...POLICIES, 'own'),
  switched: flag,
  map: maybe(pair(list(text), list(text))),
  tunes: many(plain<BookChanges>()),
  book: map(text, finite),
  solid: many(text),
});

/** The fields of a class that hold state: all but its methods and those that are listed. */
type StateOf<Class, Others extends keyof Class> = Pick<
  Class,
  Exclude<{ [Key in keyof Class]: Class[Key] extends (...args: never) => unknown ? never : Key }[keyof Class], Others>
>;

type Constant = 'foundation' | 'book' | 'settings' | 'hooks' | 'outbox' | 'on';
type Apart = 'now' | 'clock' | 'signals' | 'ledger' | 'places' | 'entities' | 'facts' | 'featureStates' | 'changed';

export const worldState = record<StateOf<World, Constant | Apart>>({
  owners: set(text),
  asked: record<Asked>({
    skills: map(text, list(finite)),
    items: map(text, list(finite)),
    modifiers: set(text),
    everything: flag,
  }),
  totals: record<World['totals']>({ complete: count, walked: count, worked: count, pickups: count }),

  generator: via(
    list(finite),
    (generator) => [...generator.getState()],
    (state) => xoroshiro128plusFromState(state),
  ),
  serial: count,

  openJobs: count,
  broken: set(job),
  vacated: set(thing),
  stranded: set(agent),
  regrouped: set(
    via(
      text,
      ({ name }: Place) => name,
      (name, { scheduler }) => scheduler.world.place(name),
    ),
  ),
  dirty: set(thing),
  watchesThings: flag,
  factsChanged: flag,
  alerted: set(agent),

  unsettled: flag,
});

type Caches = 'world' | 'traits' | 'tours' | 'bids' | 'hasMakers' | 'on' | 'timers';

export const schedulerState = record<StateOf<SchedulerState, Caches | 'jobs' | 'queues' | 'policy'>>({
  emergency: many(text),
  dependents: map(text, set(job)),

  assignments: count,
  toReview: set(job),
  toResume: map(job, agent),
  steps: count,
  frame: count,
  budgetTimer: timer('budget'),
  loops: map(text, finite),
  loopTime: count,
});

/** A queue as it is saved. The rest of it follows from its jobs. */
export interface SavedQueue extends Pick<JobQueue, 'failedAlike' | 'wakeConditions' | 'pending'> {
  readonly jobs: Job[];
}

/** What the indexes cannot be built again without: mostly the order that things came in. */
export interface Indexes {
  readonly places: Pick<Place, 'name' | 'agents' | 'crews'>[];
  readonly time: number;
  /** The part of the ticks so far that was too small for the clock, and whether agents have yet to react. */
  readonly drift: number;
  readonly stale: boolean;
  readonly timers: number;

  readonly jobs: number;
  readonly ledger: Reservation[];
  readonly worstPriority: number;
  readonly held: Stack[];
  readonly reserved: Stack[];
  readonly queues: SavedQueue[];
  /** Positions in `queues`. */
  readonly awake: number[];
  readonly personal: Agent[];
  readonly watchers: Map<string, Set<WakeCondition>>;
  /** Each key with its item, if it has one. */
  readonly fired: [string, { item: string | undefined }][];
}

export const indexes = record<Indexes>({
  places: list(record<Indexes['places'][0]>({ name: text, agents: set(agent), crews: many(crew) })),
  time: finite,
  drift: count,
  stale: flag,
  timers: count,

  jobs: count,
  ledger: many(reservation),
  worstPriority: or(-Infinity, finite),
  held: many(stack),
  reserved: many(stack),
  queues: many(
    record<SavedQueue>({
      failedAlike: flag,
      jobs: list(job),
      wakeConditions: many(wakeCondition),
      pending: maybe(set(job)),
    }),
  ),
  awake: many(finite),
  personal: many(agent),
  watchers: map(text, set(wakeCondition)),
  fired: many(pair(text, record({ item: label }))),
});

/** The sections of records that are referred to by position. */
export function rowsWith(features: readonly Feature[]): Rows {
  return Object.assign({}, CORE_ROWS, ...features.map(({ section }) => section?.rows));
}

const CORE_ROWS: Rows = {
  formerEntities: entityRow,
  formerJobs: jobRow,
  reservations: reservationRow,
  crews: crewRow,

  sleeps: wakeConditionRow,
  reasons: plain(),
  tasks: taskRow,
  steps: stepRow,
  outcomes: outcomeRow,
};
