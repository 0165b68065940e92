import type { Frame } from '../../model/agenda';
import type { Reason } from '../../model/reason';

// Twenty alternatives followed by one missing item must not cost a million tries. So each failure says how far its
// causes may lie, each choice says how much it can change for later steps, and only those that meet are retried.

export const Blame = {
  /** The step itself, or stock that an earlier step took, which is tracked apart. */
  step: 0,
  /** Which stage the step falls in. */
  stage: 1,
  /** Anything that the stage asks for. */
  demands: 2,
  anything: 3,
} as const;
export type Blame = (typeof Blame)[keyof typeof Blame];

export const Reach = {
  /** Which tool, facility or node. */
  instance: -1,
  /** Methods that only ask for things. */
  demands: 0,
  /** Methods that end a stage. */
  stage: 1,
  anything: 2,
} as const;
export type Reach = (typeof Reach)[keyof typeof Reach];

export interface Options {
  readonly count: number;
  readonly reach: Reach;
  /** Whether the other options are still worth trying once a plan is found. */
  readonly optimises?: boolean;
  take(option: number): boolean;
  /** Told when an option's own steps have all passed. */
  closed?(): void;
  /** Whether what the option took was later found wanting. */
  contended?(): boolean;
}

export interface Choice {
  readonly options: Options;
  readonly frame: Frame | undefined;
  readonly index: number;
  readonly mark: number;
  readonly inside: Choice | undefined;
  readonly reason: Reason | undefined;
  next: number;
  blame: Blame;
  body: Frame | undefined;
  /** If set, it decides whether the choice is retried, in place of the blame. */
  isAtFault: ((options: Options) => boolean) | undefined;
  /** `closed` once the option's own steps have passed, and `settled` once it has been part of a whole plan. */
  state: 'open' | 'closed' | 'settled';
}

export function worthRetrying({ options, next, state, blame, isAtFault }: Choice): boolean {
  if (next >= options.count || state === 'settled') return false;
  if (isAtFault) return isAtFault(options);
  return state === 'open' || options.reach + blame >= 2 || (options.contended?.() ?? false);
}
