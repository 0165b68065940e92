import type { Methods, Production, Task } from './book';
import type { StepDefinition } from './definitions';
import type { Reason } from './reason';

/** An activity with its arguments, ready to plan. */
export interface Step<Params = unknown> {
  readonly activity: Activity<Params>;
  readonly params: Params;
}

/** A kind of step: a game's own, one of the planner's, or a `BuiltInActivity`. */
export interface Activity<Params = unknown> {
  readonly name: string;
  /** Whether it only asks for something: it takes no time, ends no stage and changes nothing. */
  readonly checksOnly?: boolean;
  /** Whether it works out steps of its own when it is planned. */
  readonly isComputed?: boolean;
  /** Returns false when the step cannot be done, and the search then backtracks. */
  plan(context: PlanContext, params: Params): boolean;
  /** The task or the methods that it stands for, where the book alone settles that. */
  expand?(params: Params): Task | Methods;
}

/** An effect with its arguments. */
export interface Outcome<Params = unknown> {
  readonly effect: Effect<Params>;
  readonly params: Params;
}

/** A kind of outcome: a game's own, or a `BuiltInEffect`. */
export interface Effect<Params = unknown> {
  readonly name: string;
  /** What a game's own outcome does to its facts and data. */
  readonly rules?: OutcomeRules;
  describe(params: Params): string;
  /** The items that it is certain to make. */
  yields?(params: Params): Production | undefined;
}

export function isStep<Params>(step: Step, activity: Activity<Params>): step is Step<Params> {
  return step.activity === activity;
}

export function isOutcome<Params>(outcome: Outcome, effect: Effect<Params>): outcome is Outcome<Params> {
  return outcome.effect === effect;
}

/** The items that some outcomes are certain to make. */
export function productsOf(outcomes: readonly Outcome[]): Production[] {
  return outcomes.flatMap(({ effect, params }) => effect.yields?.(params) ?? []);
}

/** An agent or a target, as a game's own code sees it. */
export interface Party<Data = unknown> {
  readonly id: string;
  data: Data;
}

export interface State<Facts = unknown, Data = unknown> {
  facts: Facts;
  readonly agent: Party<Data> | undefined;
  readonly target: Party<Data> | undefined;
}

export interface Situation<Facts = unknown, Data = unknown> extends Readonly<State<Facts, Data>> {
  /** Writes one field in a way that the planner can take back. */
  set<Owner extends object, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): void;
}

export type Progress = 'running' | 'done' | 'failed';

/** What a game's own action does. */
export interface ActionRules<Facts = unknown, Args = unknown, Data = unknown> {
  /** Must hold when the action starts. */
  when?(state: State<Facts, Data>, args: Args): boolean;
  /** Must hold for as long as it runs. */
  while?(state: State<Facts, Data>, args: Args): boolean;
  /** Seen by later steps in planning, and applied when the action is done. */
  effect?(situation: Situation<Facts, Data>, args: Args): void;
  /** Seen by later steps in planning only: the game itself brings it about. */
  expect?(situation: Situation<Facts, Data>, args: Args): void;
  /** Game seconds that it takes. */
  duration?(state: State<Facts, Data>, args: Args): number;
  /** Called by a runner on each tick until it stops returning `running`. */
  run?(state: State<Facts, Data>, args: Args, seconds: number): Progress;
}

export interface OutcomeRules<Facts = unknown, Args = unknown, Data = unknown> {
  /** If it throws, nothing has changed. */
  apply(draft: State<Facts, Data>, args: Args): void;
  /** What later steps may count on in planning. */
  expect?(situation: Situation<Facts, Data>, args: Args): void;
}

/** One use of a game's own action. */
export interface Deed {
  readonly name: string;
  readonly args: unknown;
  readonly rules: ActionRules;
}

/** A game's own kind. Calling it with arguments gives a step or an outcome. */
export type Kind = StepKind<never> | OutcomeKind<never>;

export interface StepKind<Args = void> {
  (args: Args): Step;
  readonly kind: string;
  readonly role: 'step';
}

export interface OutcomeKind<Args = void> {
  (args: Args): Outcome;
  readonly kind: string;
  readonly role: 'outcome';
}

/** What a step may ask of the search. */
export interface PlanContext {
  /** What a game's own callbacks are given. */
  readonly situation: Situation;
  enter(task: Task): boolean;
  choose(methods: Methods): boolean;
  /** Like `choose`, for methods worked out just now, each a list of steps. */
  chooseAmong(name: string, methods: readonly (readonly StepDefinition[])[]): boolean;
  /** Checks one of a game's own conditions. */
  check(name: string, holds: boolean): boolean;
  perform(deed: Deed): boolean;
  /** Ends the plan here. The rest is planned when this point is reached. */
  defer(): boolean;
  fail(reason: Reason): false;
}
