import fc from 'fast-check';
import type { Book } from '../model/book';
import type { Hooks } from '../model/hooks';
import { reject } from '../model/input-error';
import { type ArbitraryOptions, draftDisturbance, draftScenario } from './arbitraries/scenarios';
import { checkInvariants } from './check-invariants';
import type { Invariants, Violation } from './invariants/watch';
import { withoutRefusals } from './play';
import type { Scenario } from './scenario';
import { shrinkScenario } from './shrink';

export interface FuzzOptions<Data = unknown, Facts = unknown> extends Omit<ArbitraryOptions, 'like'> {
  readonly runs?: number;
  readonly seed?: number;
  readonly invariants?: Invariants<Data, Facts>;
  /** Called before each run, with the number made so far. */
  onProgress?(runs: number): void;
}

export interface FuzzFailure {
  readonly violation: Violation;
  /** Shrunk, and ending at the violation. */
  readonly scenario: Scenario;
}

export type FuzzResult = { readonly runs: number; readonly seed: number } & (
  | { readonly ok: true }
  | ({ readonly ok: false } & FuzzFailure)
);

const RUNS = 100;
const SEED = 1;
/** A generated world that needs or orders keep busy is cut short here. */
const MOMENTS = 2000;

/** A new world has up to about this many jobs and stacks. */
const USUAL_SIZE = 20;

/** How many new worlds could be run in the time that this scenario takes, roughly. */
function costOf({ jobs = [], world }: Scenario): number {
  return Math.ceil((1 + jobs.length + (world?.stacks?.length ?? 0)) / USUAL_SIZE);
}

function shrunk(found: Scenario, check: (scenario: Scenario) => Violation[], hooks: Hooks | undefined): FuzzFailure {
  const [{ invariant }] = check(found);
  const breach = (scenario: Scenario): Violation | undefined =>
    check(scenario).find((each) => each.invariant === invariant);
  const { expect, ...unasserted } = found;
  const smallest = shrinkScenario(unasserted, (candidate) => breach(candidate) !== undefined);
  const tidied = withoutRefusals(smallest, hooks);
  // A refused command may be the very thing that does the harm.
  const least = breach(tidied) ? tidied : smallest;
  const violation = breach(least) as Violation;
  return {
    violation,
    scenario: { ...least, until: violation.time, ...(violation.expected && { expect: violation.expected }) },
  };
}

/**
 * Runs random scenarios for a book until one breaks an invariant, and shrinks it. Given a scenario with a world, it
 * first runs that as it is, and then disturbs it in half of the runs, or in fewer if it is large.
 */
export function fuzz<Data = unknown, Facts = unknown>(
  subject: Book | Scenario,
  options: FuzzOptions<Data, Facts> = {},
): FuzzResult {
  const { runs = RUNS, seed = SEED, invariants, onProgress, ...making } = options;
  if (!(Number.isInteger(runs) && runs > 0)) reject(['runs'], `must be a whole number above 0, not ${runs}`);
  const given: Scenario = 'book' in subject ? subject : { book: subject };
  const check = (scenario: Scenario): Violation[] =>
    checkInvariants(scenario, { ...making.hooks, invariants, moments: MOMENTS });
  // Drafts will do, since the check passes over refused commands.
  const fresh = draftScenario(given.book, { ...making, like: given });
  const scenarios = given.world
    ? fc.oneof({ arbitrary: fresh, weight: costOf(given) }, { arbitrary: draftDisturbance(given, making), weight: 1 })
    : fresh;
  let made = 0;
  const holds = (scenario: Scenario): boolean => {
    onProgress?.(made++);
    return check(scenario).length === 0;
  };
  // The scenario itself is shrunk, which gets further than shrinking the rolls that it was made from.
  const details = fc.check(fc.property(scenarios, holds), {
    seed,
    numRuns: runs,
    endOnFailure: true,
    examples: given.world ? [[given]] : [],
  });
  if (!details.counterexample) return { ok: true, runs: details.numRuns, seed };
  return { ok: false, runs: details.numRuns, seed, ...shrunk(details.counterexample[0], check, making.hooks) };
}
