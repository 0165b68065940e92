import type { Duration, OutcomeDefinition, StepDefinition, Subject, Table, TaskDefinition } from '../model/definitions';

// Each builder returns the plain definition that could have been written by hand. Its type keeps the names in it, for
// `defineBook` to check.

type Empty = Record<never, never>;
type Steps = readonly StepDefinition[];

function defined<Definition extends object>(definition: Definition): Definition {
  return Object.fromEntries(Object.entries(definition).filter(([, value]) => value !== undefined)) as Definition;
}

/** A meta-task: an entry of a book's `tasks`, a job's `task`, or a step in place. */
export function task<const Own extends Steps, const Outcomes extends readonly OutcomeDefinition[] = readonly []>(
  steps: Own,
  outcomes?: Outcomes,
  options?: Pick<TaskDefinition, 'type' | 'auto'>,
): { readonly steps: Own; readonly outcomes?: NoInfer<Outcomes> } {
  return defined({ steps, outcomes, ...options });
}

/** Units of an item or a category, delivered to the work place and used up unless the options say otherwise. */
export function has<const Name extends string>(
  item: Name,
  quantity?: number,
  options?: { readonly level?: number; readonly where?: 'site' | 'agent'; readonly consume?: boolean },
): { readonly has: Name } {
  return defined({ has: item, quantity, ...options });
}

/** A tool of that level or better, which stays on the agent. */
export function hasTool<const Name extends string>(
  tool: Name,
  level?: number,
  options?: { readonly quantity?: number },
): { readonly hasTool: Name } {
  return defined({ hasTool: tool, level, ...options });
}

export function hasSkill<const Name extends string>(skill: Name, level?: number): { readonly hasSkill: Name } {
  return defined({ hasSkill: skill, level });
}

/** `hasModifier('wet', false)` waits for the target to dry. */
export function hasModifier<const Name extends string>(
  modifier: Name,
  is?: boolean,
  options?: { readonly on?: Subject },
): { readonly hasModifier: Name } {
  return defined({ hasModifier: modifier, is, ...options });
}

export function targetKind<const Name extends string>(kind: Name): { readonly targetKind: Name } {
  return { targetKind: kind };
}

export function hasFacility<const Name extends string, const Modifiers extends Table<boolean> = Empty>(
  element: Name,
  options?: { readonly level?: number; readonly modifiers?: Modifiers; readonly within?: number },
): { readonly hasFacility: Name; readonly modifiers?: NoInfer<Modifiers> } {
  return defined({ hasFacility: element, ...options });
}

export function work<const Skill extends string = never, const Restores extends Table<number> = Empty>(
  duration: Duration,
  options?: { readonly skill?: Skill; readonly restores?: Restores },
): { readonly work: Duration; readonly skill?: NoInfer<Skill>; readonly restores?: NoInfer<Restores> } {
  return defined({ work: duration, ...options });
}

/** Unattended time. */
export function wait(duration: Duration, options?: { readonly hold?: 'facility' }): { readonly wait: Duration } {
  return defined({ wait: duration, ...options });
}

/** Another task, by name. */
export function doTask<const Name extends string>(name: Name): { readonly do: Name } {
  return { do: name };
}

/** The first of these steps that lets the whole job succeed. */
export function oneOf<const Methods extends Steps>(...methods: Methods): { readonly oneOf: Methods } {
  return { oneOf: methods };
}

/** The quickest of these steps. */
export function cheapestOf<const Methods extends Steps>(
  ...methods: Methods
): { readonly oneOf: Methods; readonly choose: 'cheapest' } {
  return { oneOf: methods, choose: 'cheapest' };
}

export function build<const Name extends string>(element: Name): { readonly build: Name } {
  return { build: element };
}

export function addModifier<const Name extends string>(
  modifier: Name,
  options?: { readonly on?: Subject; readonly for?: Duration },
): { readonly addModifier: Name } {
  return defined({ addModifier: modifier, ...options });
}

export function removeModifier<const Name extends string>(
  modifier: Name,
  options?: { readonly on?: Subject },
): { readonly removeModifier: Name } {
  return defined({ removeModifier: modifier, ...options });
}

export function visualUpdate(visual: string): { readonly visualUpdate: string } {
  return { visualUpdate: visual };
}

export function produce<const Name extends string>(
  item: Name,
  quantity?: number,
  options?: { readonly level?: number; readonly chance?: number; readonly into?: 'ground' | 'agent' },
): { readonly produce: Name } {
  return defined({ produce: item, quantity, ...options });
}

export function satisfy<const Name extends string>(need: Name, amount?: number): { readonly satisfy: Name } {
  return defined({ satisfy: need, amount });
}

/** Destroys the target. */
export function destroy(): { readonly destroy: 'target' } {
  return { destroy: 'target' };
}
