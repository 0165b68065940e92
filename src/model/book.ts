import type { BookDefinition, Subject, TaskDefinition } from './definitions';
import type { Kind, Outcome, Step } from './steps';

// A compiled book: names resolved, defaults filled in, durations in seconds, and Infinity for "no limit".

export interface Item {
  readonly name: string;
  /** Its position in the book's table. */
  readonly index: number;
  readonly weight: number;
  readonly stack: number;
  readonly carry: number;
  readonly provides: ReadonlyMap<string, number>;
  readonly spoils: { readonly after: number; readonly into: Item | undefined } | undefined;
}

export interface Skill {
  readonly name: string;
  readonly index: number;
  readonly levels: readonly number[];
  readonly xpPerSecond: number;
  readonly speedPerLevel: number;
}

export interface Modifier {
  readonly name: string;
  readonly lasts: number;
  readonly next: Modifier | undefined;
}

export interface ElementKind {
  readonly name: string;
  readonly slots: number;
  readonly solid: boolean;
  /** Categories are expanded into their items. */
  readonly stores: ReadonlySet<Item>;
  readonly capacity: number;
}

export interface Resource {
  readonly name: string;
  readonly yields: ReadonlyMap<Item, number>;
  readonly time: number;
  readonly stock: number;
  readonly lifetime: number;
  readonly slots: number;
  readonly auto: boolean;
  readonly proximity: boolean;
  readonly radius: number;
  readonly respawn: { readonly after: number; readonly distance: number; readonly growth: number } | undefined;
  readonly visual: string | undefined;
  /** One harvest, with the node as its target: the `requires` steps, a `work` of `time`, and a `produce` for each yield. */
  readonly harvest: Task;
}

export interface Need {
  readonly name: string;
  readonly lasts: number;
  readonly seek: number;
  readonly urgent: number;
  readonly task: Task;
  readonly fatal: boolean;
  readonly whileWorking: boolean;
}

export interface Task {
  /** The name in the book, the resource's name for a harvest, or '' for a task written in place. */
  readonly name: string;
  readonly type: string | undefined;
  readonly auto: boolean;
  readonly steps: readonly Step[];
  readonly outcomes: readonly Outcome[];
  /** Set on a resource's `harvest`. */
  readonly resource: Resource | undefined;
  /** What it was compiled from. */
  readonly source: TaskDefinition;
}

export interface Book {
  readonly items: ReadonlyMap<string, Item>;
  readonly skills: ReadonlyMap<string, Skill>;
  readonly modifiers: ReadonlyMap<string, Modifier>;
  readonly elements: ReadonlyMap<string, ElementKind>;
  readonly resources: ReadonlyMap<string, Resource>;
  readonly needs: ReadonlyMap<string, Need>;
  readonly tasks: ReadonlyMap<string, Task>;
  readonly kinds: ReadonlyMap<string, Kind>;
  /** For each item or category name, the items that can meet a request for it, its namesake first. */
  readonly providers: ReadonlyMap<string, readonly Item[]>;
  /** By item index: the `auto` tasks and harvests that can produce it for certain, at any depth of their steps. */
  readonly makers: readonly (readonly Task[])[];
  /** A private copy of what it was compiled from. */
  readonly source: BookDefinition;
}

/** An item that meets a request, when its stack is of `minLevel` or better (0 where a category settles it). */
export interface Acceptance {
  readonly item: Item;
  readonly minLevel: number;
}

export interface Demand {
  readonly name: string;
  readonly quantity: number;
  /** 0 for any. */
  readonly level: number;
  readonly onAgent: boolean;
  readonly consume: boolean;
  readonly accepts: readonly Acceptance[];
}

export interface SkillCheck {
  readonly skill: Skill;
  readonly level: number;
}

export interface ModifierCheck {
  readonly modifier: Modifier;
  readonly is: boolean;
  readonly on: Subject;
}

export interface FacilityCheck {
  readonly kind: ElementKind;
  /** 0 for any. */
  readonly level: number;
  /** Each is `on: 'facility'`. */
  readonly modifiers: readonly ModifierCheck[];
  readonly within: number | undefined;
}

export interface Work {
  readonly seconds: number;
  readonly skill: Skill | undefined;
  readonly restores: ReadonlyMap<Need, number>;
}

export interface Wait {
  readonly seconds: number;
  readonly holdsFacility: boolean;
}

export interface Methods {
  /** One step each. */
  readonly methods: readonly Step[];
  readonly cheapest: boolean;
}

export interface ModifierChange {
  readonly modifier: Modifier;
  readonly on: Subject;
  /** The outcome's `for`, else the modifier's `lasts`; 0 for a removal. */
  readonly seconds: number;
}

export interface Production {
  readonly item: Item;
  readonly quantity: number;
  readonly level: number;
  /** 1 for certain. */
  readonly chance: number;
  readonly intoHands: boolean;
}

export interface Satisfaction {
  readonly need: Need;
  readonly amount: number;
}
