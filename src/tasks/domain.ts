import { isTrue } from '../model/deeds';
import type { OutcomeDefinition, StepDefinition } from '../model/definitions';
import type {
  ActionRules,
  Activity,
  Effect,
  OutcomeKind,
  OutcomeRules,
  PlanContext,
  State,
  Step,
  StepKind,
} from '../model/steps';

/** Factories for a game's own kinds. What each returns is called with arguments to give a step or an outcome. */
export interface Domain<Facts, Data = unknown> {
  condition<Args = void>(name: string, holds: (state: State<Facts, Data>, args: Args) => boolean): StepKind<Args>;
  action<Args = void>(name: string, rules: ActionRules<Facts, Args, Data>): StepKind<Args>;
  /** A task with parameters. Its methods, best first, are worked out from the projected state. */
  compound<Args = void>(
    name: string,
    methods: (state: State<Facts, Data>, args: Args) => readonly (readonly StepDefinition[])[],
  ): StepKind<Args>;
  outcome<Args = void>(name: string, rules: OutcomeRules<Facts, Args, Data>): OutcomeKind<Args>;
}

function stepKind<Args>(
  name: string,
  plan: (context: PlanContext, args: Args) => boolean,
  isComputed = false,
): StepKind<Args> {
  const activity: Activity<Args> = { name, plan, isComputed };
  return Object.assign((params: Args): Step => ({ activity, params }), { kind: name, role: 'step' as const });
}

export function createDomain<Facts, Data = unknown>(): Domain<Facts, Data> {
  // The search carries the facts without knowing their type.
  type Own = State<Facts, Data>;
  return {
    condition: (name, holds) =>
      stepKind(name, (context, args) => context.check(name, isTrue(name, holds(context.situation as Own, args)))),
    action: (name, rules) =>
      stepKind(name, (context, args) => context.perform({ name, args, rules: rules as ActionRules })),
    compound: (name, methods) =>
      stepKind(name, (context, args) => context.chooseAmong(name, methods(context.situation as Own, args)), true),
    outcome<Args>(name: string, rules: OutcomeRules<Facts, Args, Data>): OutcomeKind<Args> {
      const effect: Effect<Args> = { name, rules: rules as OutcomeRules, describe: () => name };
      const make = (params: Args): OutcomeDefinition => ({ effect, params });
      return Object.assign(make, { kind: name, role: 'outcome' }) as OutcomeKind<Args>;
    },
  };
}

/** A step that ends the plan: whatever follows is planned when this point is reached. */
export const later: StepKind = stepKind('later', (context) => context.defer());
