import type {
  Demand,
  ElementKind,
  FacilityCheck,
  Methods,
  ModifierChange,
  ModifierCheck,
  Production,
  Satisfaction,
  SkillCheck,
  Task,
  Wait,
  Work,
} from './book';
import type { StepDefinition } from './definitions';
import type { Reason } from './reason';

/** An activity with its arguments, ready to plan. */
export interface Step<Params = unknown> {
  readonly activity: Activity<Params>;
  readonly params: Params;
}

/** A kind of step. Built-in kinds and a game's own have this one shape. */
export interface Activity<Params = unknown> {
  readonly name: string;
  /** Returns false when the step cannot be done, and the search then backtracks. */
  plan(context: PlanContext, params: Params): boolean;
}

/** An effect with its arguments. */
export interface Outcome<Params = unknown> {
  readonly effect: Effect<Params>;
  readonly params: Params;
}

/** A kind of outcome. The planner and the world each give it a context, so a plan cannot drift from what happens. */
export interface Effect<Params = unknown> {
  readonly name: string;
  apply(context: OutcomeContext, params: Params): void;
  describe(params: Params): string;
}

export function isStep<Params>(step: Step, activity: Activity<Params>): step is Step<Params> {
  return step.activity === activity;
}

export function isOutcome<Params>(outcome: Outcome, effect: Effect<Params>): outcome is Outcome<Params> {
  return outcome.effect === effect;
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
  /** The stage being put together. Only a simulation has one. */
  readonly stage: StageContext;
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

export interface StageContext {
  needItems(demand: Demand): boolean;
  needSkill(check: SkillCheck): boolean;
  needModifier(check: ModifierCheck): boolean;
  needTargetKind(kind: string): boolean;
  needFacility(check: FacilityCheck): boolean;
  work(work: Work): boolean;
  wait(wait: Wait): boolean;
}

/** What an outcome may do. */
export interface OutcomeContext {
  build(kind: ElementKind): void;
  changeModifier(change: ModifierChange): void;
  show(visual: string): void;
  produce(production: Production): void;
  satisfy(satisfaction: Satisfaction): void;
  destroyTarget(): void;
  changeFacts(rules: OutcomeRules, args: unknown): void;
}
