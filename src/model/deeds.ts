import type { Deed, State } from './steps';

// The planner, the runner and the simulation all read a game's own rules through these, so they cannot disagree.

export function isPromise(value: unknown): boolean {
  return typeof (value as Partial<Promise<unknown>> | undefined)?.then === 'function';
}

/** A callback's answer as a truth value. A promise would always pass for true, so it is refused. */
export function isTrue(name: string, answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  if (isPromise(answer)) throw new TypeError(`A condition of ${name} must answer at once, but gave a promise.`);
  return Boolean(answer);
}

export function mayStart({ name, rules, args }: Deed, state: State): boolean {
  return !rules.when || isTrue(name, rules.when(state, args));
}

export function mayGoOn({ name, rules, args }: Deed, state: State): boolean {
  return !rules.while || isTrue(name, rules.while(state, args));
}

export function durationOf({ rules, args }: Deed, state: State): number {
  return rules.duration?.(state, args) ?? 0;
}
