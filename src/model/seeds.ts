import type { ElementKind, Item, Modifier, ModifierCheck, Need, Resource, Skill, Task } from './book';
import type { Point } from './space';
import type { PolicyName } from './world-definitions';

// Checked input: names resolved against the book and defaults filled in. The simulation takes nothing else.

export interface EntitySeed {
  readonly id: string | undefined;
  readonly at: Point;
  readonly place: string;
  readonly faction: string | undefined;
  readonly modifiers: readonly Modifier[];
  readonly data: unknown;
}

export interface ThingSeed extends EntitySeed {
  readonly owner: string | undefined;
  readonly forbidden: boolean;
}

/** What is left out stays as it is. For a new need the value is 100, and the rate 1. */
export interface NeedSeed {
  readonly value?: number;
  readonly rate?: number;
}

export interface AgentSeed extends EntitySeed {
  readonly speed: number;
  readonly radius: number;
  readonly carry: number;
  readonly skills: ReadonlyMap<Skill, number>;
  readonly needs: ReadonlyMap<Need, NeedSeed>;
  readonly holding: ReadonlyMap<Item, number>;
  readonly allowed: readonly string[] | undefined;
  readonly preferences: ReadonlyMap<string, number>;
}

export interface StackSeed extends ThingSeed {
  readonly item: Item;
  readonly quantity: number;
  readonly level: number;
}

export interface ElementSeed extends ThingSeed {
  /** Undefined for a site. */
  readonly kind: ElementKind | undefined;
  readonly level: number;
  readonly holding: ReadonlyMap<Item, number>;
}

export interface NodeSeed extends ThingSeed {
  readonly resource: Resource;
  readonly stock: number;
  readonly lifetime: number;
}

export interface WorldSeed {
  /** Rows of equal length. */
  readonly map: readonly string[] | undefined;
  readonly agents: readonly AgentSeed[];
  readonly stacks: readonly StackSeed[];
  /** Sites, then elements. */
  readonly elements: readonly ElementSeed[];
  readonly nodes: readonly NodeSeed[];
}

/** Only the fields that were given are present. A cleared field is present as undefined (Infinity for `carry`). */
export type UpdateSeed = { readonly id: string } & Partial<
  Omit<AgentSeed & ThingSeed, 'id'> & { quantity: number; level: number; stock: number; priority: number }
>;

export interface JobSeed {
  readonly id: string | undefined;
  /** For `harvest`, the node's harvest task, with the node as the target. */
  readonly task: Task;
  readonly target: string | Point | undefined;
  readonly agent: string | undefined;
  readonly priority: number;
  readonly after: readonly string[];
  /** Undefined when not given: the job is then where its target or its agent is, else in `main`. */
  readonly place: string | undefined;
  readonly faction: string | undefined;
}

export type OrderRule =
  | { readonly type: 'keep'; readonly name: string; readonly quantity: number }
  | {
      readonly type: 'repeat';
      readonly task: Task;
      readonly target: string | Point | undefined;
      readonly times: number;
    }
  | {
      readonly type: 'each';
      readonly task: Task;
      /** An element, resource or item; undefined for any. */
      readonly kind: string | undefined;
      /** Each is `on: 'target'`. */
      readonly modifiers: readonly ModifierCheck[];
    };

export interface OrderSeed {
  readonly id: string | undefined;
  readonly rule: OrderRule;
  readonly priority: number;
  readonly place: string | undefined;
  readonly faction: string | undefined;
}

export interface Settings {
  readonly policy: PolicyName;
  readonly handling: number;
  readonly seed: number;
  readonly searchLimit: number;
  readonly planningBudget: number;
  readonly archive: number;
}

export type EntityType = 'agent' | 'stack' | 'element' | 'node';

/** What exists already, so that input can be checked whole before anything changes. */
export interface Known {
  entity(id: string):
    | {
        readonly type: EntityType;
        readonly resource?: Resource;
        readonly item?: Item;
        readonly place?: string;
        readonly owner?: string;
      }
    | undefined;
  /** For suggesting the nearest valid id. */
  entityIds(): Iterable<string>;
  hasJob(id: string): boolean;
  hasOrder(id: string): boolean;
  /** The map's width and height, where the place `main` has one. */
  readonly bounds: readonly [number, number] | undefined;
}

export interface SetupSeed {
  readonly world: WorldSeed;
  readonly jobs: readonly JobSeed[];
  readonly orders: readonly OrderSeed[];
  readonly settings: Settings;
}
