import type { Book } from '../model/book';
import type { BookChanges, Duration, Position } from '../model/definitions';
import type {
  Additions,
  JobDefinition,
  OrderDefinition,
  SettingsDefinition,
  Update,
  WorldDefinition,
} from '../model/world-definitions';
import type { Expected } from './match-report';

/** Each is the call of the same name on the simulation. */
export interface ScriptCommands {
  readonly add: Additions;
  readonly remove: string;
  readonly update: Update;
  readonly post: JobDefinition;
  readonly order: OrderDefinition;
  readonly cancel: string;
  readonly pause: string;
  readonly resume: string;
  readonly assign: { readonly job: string; readonly agent: string };
  readonly emergency: readonly string[];
  readonly open: Position;
  readonly close: Position;
  readonly tune: BookChanges;
}

export interface ScriptEntry extends Partial<ScriptCommands> {
  readonly when: Duration;
  readonly expect?: Expected;
}

/** Plain data, and its compiled book. */
export interface Scenario {
  readonly book: Book;
  readonly world?: WorldDefinition;
  readonly jobs?: readonly JobDefinition[];
  readonly orders?: readonly OrderDefinition[];
  readonly settings?: SettingsDefinition;
  readonly facts?: unknown;
  readonly script?: readonly ScriptEntry[];
  readonly until?: Duration;
  readonly expect?: Expected;
}
