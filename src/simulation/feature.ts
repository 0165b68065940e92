import type { BookChanges } from '../model/definitions';
import type { Known, SetupSeed } from '../model/seeds';
import type { Activity } from '../model/steps';
import type { EntityView } from '../model/views';
import type { PolicyName } from '../model/world-definitions';
import type { SchedulerFeature } from '../scheduler/feature-hooks';
import type { SchedulerState } from '../scheduler/state';
import type { Grid } from '../world/grid';
import type { Agent, Entity } from '../world/records';
import type { World } from '../world/world';
import type { Loss } from './api';
import type { Engine } from './engine';
import type { Shape } from './saves/codec';
import type { Opening, Rows } from './saves/sessions';

/** One feature, whole. It declares only what it needs, and keeps its state with `defineState`. */
export interface Feature extends SchedulerFeature {
  /** Features are asked in the order of their names. */
  readonly name: string;
  /** The steps of the jobs that it posts, so that a save can name them. */
  readonly steps?: readonly Activity<undefined>[];
  readonly section?: SaveSection;
  /** Makes the map of a world that has one. */
  newGrid?(rows: readonly string[], terrain?: readonly string[]): Grid;
  /** Called for a new world and for a restored one, while it is still empty. */
  prepare?(world: World): void;
  /** Called for a new world, once its things and jobs are there. */
  setUp?(scheduler: SchedulerState, seed: SetupSeed): void;
  /** Its commands and queries. */
  methods?(simulation: Internals): object;
  /** What the host may `cancel` or `remove` by id, apart from jobs and things. */
  readonly records?: {
    has(world: World, id: string): boolean;
    remove(scheduler: SchedulerState, id: string): void;
  };
  /** How many more jobs it is sure to post, so that `run` does not take a long run for an endless one. */
  jobsToCome?(world: World): number;
  /** Fills in its part of a view. */
  describe?(world: World, entity: Entity, view: EntityView): void;
  /** For an entry of one of an update's tables that is its own: whether that is so already. */
  hasEntry?(world: World, agent: Agent, key: unknown, entry: unknown): boolean;
  removed?(world: World, agent: Agent): void;
}

/** What a feature's methods work with. */
export interface Internals {
  readonly engine: Engine;
  readonly known: Known;
  choices: Choices;
  losses: readonly Loss[];
}

/** What a game has changed that its world does not hold. */
export interface Choices {
  readonly policy: PolicyName | 'own';
  /** Whether `setPolicy` chose it. */
  readonly switched: boolean;
  readonly tunes: readonly BookChanges[];
}

/** How a feature's state is saved. */
export interface SaveSection<State = unknown> {
  stateOf(world: World): State;
  readonly shape: Shape<State>;
  /** Records that it refers to from more than one place, by the name of their section. */
  readonly rows?: Rows;
  /** Works out what the save leaves out, once everything has been read. */
  link?(scheduler: SchedulerState): void;
  /** Takes out what the book no longer has. */
  clearAway?(from: Opening): void;
  /** The book has changed in some way. `old` has the keys of the entries that it had. */
  revise?(from: Opening, old: ReadonlyMap<string, unknown>): void;
}

export function featuresOf({ foundation }: World): readonly Feature[] {
  return foundation.features as readonly Feature[];
}
