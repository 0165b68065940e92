import type { Duration, Position, Table, TaskDefinition } from './definitions';

/** What every agent and thing may have. `Data` is the game's own, and must be plain JSON. */
export interface EntityDefinition<Data = unknown> {
  readonly id?: string;
  readonly at: Position;
  readonly place?: string;
  readonly faction?: string;
  readonly modifiers?: readonly string[];
  readonly data?: Data;
}

export interface ThingDefinition<Data = unknown> extends EntityDefinition<Data> {
  /** The id of the only agent who may use it. */
  readonly owner?: string;
  readonly forbidden?: boolean;
}

export interface AgentDefinition<Data = unknown> extends EntityDefinition<Data> {
  readonly speed?: number;
  readonly radius?: number;
  /** The most weight that it can hold. */
  readonly carry?: number;
  readonly skills?: Table<number>;
  readonly needs?: Table<number | { readonly value?: number; readonly rate?: number }>;
  readonly holding?: Table<number>;
  readonly allowed?: readonly string[];
  readonly preferences?: Table<number>;
}

export interface StackDefinition<Data = unknown> extends ThingDefinition<Data> {
  readonly item: string;
  readonly quantity?: number;
  readonly level?: number;
}

export interface ElementPlacement<Data = unknown> extends ThingDefinition<Data> {
  readonly kind: string;
  readonly level?: number;
  /** What a store starts with. */
  readonly holding?: Table<number>;
}

export interface NodeDefinition<Data = unknown> extends ThingDefinition<Data> {
  readonly kind: string;
  readonly stock?: number;
  readonly lifetime?: Duration;
}

export interface Additions<Data = unknown> {
  readonly agents?: readonly AgentDefinition<Data>[];
  readonly stacks?: readonly StackDefinition<Data>[];
  readonly sites?: readonly ThingDefinition<Data>[];
  readonly elements?: readonly ElementPlacement<Data>[];
  readonly nodes?: readonly NodeDefinition<Data>[];
}

export interface WorldDefinition<Data = unknown> extends Additions<Data> {
  /** Rows of `.` (open), `#` (closed) and `2` to `9` (open, that many times slower), for the place `main`. */
  readonly map?: string | readonly string[];
}

/** An id, and the fields to set on that agent, thing or job. `null` clears a faction, an owner or a limit. */
export interface Update<Data = unknown> {
  readonly id: string;
  readonly at?: Position;
  readonly place?: string;
  readonly faction?: string | null;
  readonly modifiers?: readonly string[];
  readonly data?: Data;
  readonly owner?: string | null;
  readonly forbidden?: boolean;
  readonly quantity?: number;
  readonly level?: number;
  readonly stock?: number;
  readonly speed?: number;
  readonly radius?: number;
  readonly carry?: number | null;
  readonly skills?: AgentDefinition['skills'];
  readonly needs?: AgentDefinition['needs'];
  readonly holding?: Table<number>;
  readonly allowed?: readonly string[] | null;
  readonly preferences?: Table<number>;
  readonly priority?: number;
}

export interface JobDefinition {
  readonly id?: string;
  readonly task?: string | TaskDefinition;
  /** The id of a node to harvest once, in place of `task` and `target`. */
  readonly harvest?: string;
  /** An id, or a position, which stands for a new site there. */
  readonly target?: string | Position;
  /** Pins the job to this agent. */
  readonly agent?: string;
  /** The lower number wins. */
  readonly priority?: number;
  readonly after?: readonly string[];
  readonly place?: string;
  readonly faction?: string;
}

interface OrderBasics {
  readonly id?: string;
  readonly priority?: number;
  readonly place?: string;
  readonly faction?: string;
}

export type OrderDefinition =
  | (OrderBasics & { readonly keep: string; readonly quantity: number })
  | (OrderBasics & {
      readonly repeat: string | TaskDefinition;
      readonly target?: string | Position;
      readonly times?: number;
    })
  | (OrderBasics & {
      readonly each: { readonly kind?: string; readonly modifiers?: Table<boolean> };
      readonly task: string | TaskDefinition;
    });

export type PolicyName = 'oldest' | 'nearest' | 'weighted';

export interface SettingsDefinition {
  readonly policy?: PolicyName;
  /** How long one Picking or Delivering takes. */
  readonly handling?: Duration;
  readonly seed?: number;
  /** The search steps that one plan may take before it gives `search-limit`. */
  readonly searchLimit?: number;
  /** The search steps that all planning may take in each sixtieth of a game second. */
  readonly planningBudget?: number;
  /** How many finished jobs stay readable. */
  readonly archive?: number;
}
