import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Book } from '../model/book';
import type { StepDefinition, Table } from '../model/definitions';
import type { EventType, SimulationEvent } from '../model/events';
import type { ExpiryRule, Hooks } from '../model/hooks';
import type { Settings } from '../model/seeds';
import type { Step } from '../model/steps';
import { nothingAsked } from './asked';
import { Clock } from './clock';
import { combineHooks, WORLD_HOOKS, type WorldHooks } from './feature-hooks';
import type { Grid } from './grid';
import type { Job } from './job-records';
import { Ledger } from './ledger';
import { Place } from './place';
import type { Agent, Entity, ResourceNode, Thing } from './records';
import { Signals } from './signals';

export const MAIN = 'main';

/** What is waiting to be told to the game, once the state is whole again. */
export interface Outbox {
  /** The types that someone listens to. No other event is even built. */
  heard: Partial<Record<EventType, boolean>>;
  readonly messages: (SimulationEvent | Callout)[];
}

/** A call to the game's own code, which may give commands. */
export interface Callout {
  /** The job that it concerns, for the report of any error. */
  readonly job: string | null;
  call(): void;
  /** The job to fail if it throws. */
  failingJob(world: World): Job | undefined;
}

export interface Foundation {
  readonly book: Book;
  readonly settings: Settings;
  readonly hooks: Hooks;
  readonly grid: Grid | undefined;
  readonly outbox: Outbox;
  readonly features: readonly Partial<WorldHooks>[];
  /** Compiles the steps of a computed method. */
  compile(steps: readonly StepDefinition[]): readonly Step[];
}

/** What exists and where. It calls nothing above it: changes are queued here for the scheduler to drain. */
export class World {
  readonly book: Book;
  readonly settings: Settings;
  readonly hooks: Hooks;
  readonly outbox: Outbox;
  readonly on: WorldHooks;
  readonly featureStates = new Map<unknown, unknown>();
  readonly clock = new Clock();
  readonly signals = new Signals();
  readonly ledger = new Ledger(this);
  readonly places = new Map<string, Place>();
  /** In order of creation. Dead agents stay. */
  readonly entities = new Map<string, Entity>();
  /** The agents who have ever owned something. */
  readonly owners = new Set<string>();
  readonly totals = { complete: 0, walked: 0, worked: 0, pickups: 0 };
  asked = nothingAsked();
  facts: unknown;
  generator: RandomGenerator;
  serial = 0;

  openJobs = 0;

  /** Jobs whose plans no longer hold. */
  readonly broken = new Set<Job>();
  /** Facilities and nodes at which someone in line may now have a slot. */
  readonly vacated = new Set<Thing>();
  /** Agents whose way was cut or whose cell closed, and places whose regions have split or joined. */
  readonly stranded = new Set<Agent>();
  readonly regrouped = new Set<Place>();
  /** Things that have changed, for features to look at. Kept only once one of them has set `watchesThings`. */
  readonly dirty = new Set<Thing>();
  watchesThings = false;
  /** Whether running actions must check their conditions again. */
  factsChanged = false;
  /** Agents who became free or were given a job of their own. */
  readonly alerted = new Set<Agent>();
  /** Whether there may be a new pair of job and agent to match. */
  unsettled = false;
  /** What changed since the last snapshot. Undefined until one is asked for. */
  changed: Set<Entity | Job> | undefined = undefined;

  constructor(readonly foundation: Foundation) {
    this.book = foundation.book;
    this.settings = foundation.settings;
    this.hooks = foundation.hooks;
    this.outbox = foundation.outbox;
    this.on = combineHooks<WorldHooks>(WORLD_HOOKS, foundation.features);
    this.generator = xoroshiro128plus(foundation.settings.seed);
  }

  get now(): number {
    return this.clock.now;
  }

  place(name: string): Place {
    let place = this.places.get(name);
    if (!place) {
      const own = ownValue(this.hooks.navigators, name);
      const grid = name === MAIN && !own ? this.foundation.grid : undefined;
      place = new Place(name, own ?? grid, grid);
      this.places.set(name, place);
    }
    return place;
  }

  expiryRule({ resource }: ResourceNode): ExpiryRule | undefined {
    return ownValue(this.hooks.expiry, resource.name);
  }

  random(): number {
    return uniformFloat64(this.generator);
  }

  emit(event: SimulationEvent): void {
    if (this.outbox.heard[event.type]) this.outbox.messages.push(event);
  }

  /** Notes a change that may matter to a feature. */
  markDirty(entity: Entity): void {
    this.changed?.add(entity);
    if (this.watchesThings && entity.type !== 'agent') this.dirty.add(entity);
  }

  /** Calls the game's code. A throw is reported, and gives `fallback`. */
  ask<Answer>(call: () => Answer, fallback: Answer): Answer {
    try {
      return call();
    } catch (error) {
      this.outbox.messages.push({ type: 'error', time: this.now, message: messageOf(error), job: null });
      return fallback;
    }
  }
}

function ownValue<Value>(table: Table<Value> | undefined, key: string): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
