import type { Kind, Outcome, Step } from './steps';

/** Game seconds, or text such as `1 hour`, `1h30m` or `250ms`. */
export type Duration = number | string;

/** `[x, y]` or `[x, y, z]`. */
export type Position = readonly number[];

export type Table<Value> = Readonly<Record<string, Value>>;

export type Subject = 'target' | 'agent' | 'facility';

export interface ItemDefinition {
  readonly weight?: number;
  /** The largest stack; more is split. */
  readonly stack?: number;
  /** The most units that one agent holds. */
  readonly carry?: number;
  /** The categories that it serves as, each with its level. */
  readonly provides?: Table<number>;
  readonly spoils?: { readonly after: Duration; readonly into?: string };
}

export interface SkillDefinition {
  /** The XP totals at which levels 1, 2, … are reached. */
  readonly levels?: readonly number[];
  readonly xpPerSecond?: number;
  readonly speedPerLevel?: number;
}

export interface ModifierDefinition {
  readonly lasts?: Duration;
  /** The modifier that follows when this one runs out. */
  readonly then?: string;
}

export interface ElementDefinition {
  readonly slots?: number;
  readonly solid?: boolean;
  /** The items or categories that are hauled here. */
  readonly stores?: readonly string[];
  readonly capacity?: number;
}

export interface ResourceDefinition {
  readonly yields: Table<number>;
  readonly time?: Duration;
  readonly stock?: number;
  readonly lifetime?: Duration;
  readonly slots?: number;
  readonly requires?: readonly StepDefinition[];
  readonly auto?: boolean;
  readonly collect?: 'work' | 'proximity';
  readonly radius?: number;
  readonly respawn?: { readonly after: Duration; readonly distance?: number; readonly growth?: number };
  readonly visual?: string;
}

export interface NeedDefinition {
  readonly lasts: Duration;
  readonly seek: number;
  readonly urgent: number;
  readonly task: string;
  readonly fatal?: boolean;
  readonly whileWorking?: boolean;
}

export interface TaskDefinition {
  readonly steps?: readonly StepDefinition[];
  readonly outcomes?: readonly OutcomeDefinition[];
  readonly type?: string;
  /** Whether the planner may use it unasked to make a missing item. */
  readonly auto?: boolean;
}

export type StepDefinition =
  | {
      readonly has: string;
      readonly quantity?: number;
      readonly level?: number;
      readonly where?: 'site' | 'agent';
      readonly consume?: boolean;
    }
  | { readonly hasTool: string; readonly quantity?: number; readonly level?: number }
  | { readonly hasSkill: string; readonly level?: number }
  | { readonly hasModifier: string; readonly is?: boolean; readonly on?: Subject }
  | { readonly targetKind: string }
  | {
      readonly hasFacility: string;
      readonly level?: number;
      readonly modifiers?: Table<boolean>;
      readonly within?: number;
    }
  | { readonly work: Duration; readonly skill?: string; readonly restores?: Table<number> }
  | { readonly wait: Duration; readonly hold?: 'facility' }
  | { readonly do: string }
  | { readonly steps: readonly StepDefinition[]; readonly outcomes?: readonly OutcomeDefinition[] }
  | { readonly oneOf: readonly StepDefinition[]; readonly choose?: 'first' | 'cheapest' }
  | Step
  | OwnKindDefinition;

export type OutcomeDefinition =
  | { readonly build: string }
  | { readonly addModifier: string; readonly on?: Subject; readonly for?: Duration }
  | { readonly removeModifier: string; readonly on?: Subject }
  | { readonly visualUpdate: string }
  | {
      readonly produce: string;
      readonly quantity?: number;
      readonly level?: number;
      readonly chance?: number;
      readonly into?: 'ground' | 'agent';
    }
  | { readonly satisfy: string; readonly amount?: number }
  | { readonly destroy: 'target' }
  | Outcome
  | OwnKindDefinition;

/** `{ NAME: arguments }`, for a game's own registered kind. */
export type OwnKindDefinition = Table<unknown>;

export interface BookDefinition {
  readonly items?: Table<ItemDefinition>;
  readonly skills?: Table<SkillDefinition>;
  readonly modifiers?: Table<ModifierDefinition>;
  readonly elements?: Table<ElementDefinition>;
  readonly resources?: Table<ResourceDefinition>;
  readonly needs?: Table<NeedDefinition>;
  readonly tasks?: Table<TaskDefinition>;
}

export interface BookOptions {
  /** A game's own conditions, actions, compound tasks and outcomes, usable by name. */
  readonly kinds?: readonly Kind[];
}

/** Changes to merge into a book. Tables merge key by key; lists and plain values are replaced. */
export type BookChanges = {
  readonly [Section in keyof BookDefinition]?: Table<Table<unknown>>;
};
