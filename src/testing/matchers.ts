import type { Reason, ReasonCode } from '../model/reason';
import type { JobStatus } from '../model/status';
import type { PlanResult, Report } from '../model/views';
import type { Simulation } from '../simulation/api';
import { type CheckOptions, checkInvariants } from './check-invariants';
import { formatFailure } from './format-failure';
import { formatPlan } from './format-plan';
import { formatReason } from './format-reason';
import { printable } from './format-text';
import { formatTrace } from './format-trace';
import { formatViolation } from './invariants/watch';
import { type Expected, type Mismatch, matchReport } from './match-report';
import { type RunOptions, runScenario } from './run-scenario';
import type { Scenario } from './scenario';

/** A reason's code, or some of its fields. */
export type ExpectedReason = ReasonCode | Partial<Pick<Reason, 'code' | 'name' | 'needed' | 'available'>>;

/** For `declare module 'vitest' { interface Matchers<T> extends TaskwrightMatchers<T> {} }`. */
export interface TaskwrightMatchers<Result = unknown> {
  /** On what `plan` or `explain` returns. */
  toHavePlan(): Result;
  /** On what `plan` or `explain` returns. */
  toFailWith(reason: ExpectedReason): Result;
  /** On a simulation. */
  toHaveJob(id: string, status: JobStatus, reason?: ExpectedReason): Result;
  /** On a simulation. */
  toMatchReport(expected: Expected): Result;
  /** On a scenario: runs it against its own `expect`. */
  toPassScenario(options?: RunOptions): Result;
  /** On a scenario. */
  toKeepInvariants<Data, Facts>(options?: CheckOptions<Data, Facts>): Result;
}

export interface MatcherResult {
  readonly pass: boolean;
  message(): string;
}

function verdict(pass: boolean, claim: string, details: () => string[]): MatcherResult {
  return { pass, message: () => [printable(claim.replace('%', pass ? 'not to' : 'to')), ...details()].join('\n') };
}

/** A wrong subject throws, since failing would let `.not` pass. */
function checkSubject(subject: unknown, field: string, wanted: string): void {
  if (typeof subject !== 'object' || subject === null || !(field in subject))
    throw new TypeError(`This matcher needs ${wanted}.`);
}

function account(result: PlanResult): string[] {
  const trace = result.trace ? [formatTrace(result.trace)] : [];
  return [result.ok ? formatPlan(result.plan) : formatReason(result.reason), ...trace];
}

function fits(reason: Reason | null, expected: ExpectedReason): boolean {
  const fields = typeof expected === 'string' ? { code: expected } : expected;
  return reason !== null && Object.entries(fields).every(([key, value]) => reason[key as keyof Reason] === value);
}

/** Each mismatch, and why each job that one is about has not been done. */
function accountOf(mismatches: readonly Mismatch[], { jobs }: Report): string[] {
  const named = new Set(mismatches.flatMap(({ path: [section, id] }) => (section === 'jobs' ? id : [])));
  const reasons = Object.entries(jobs).flatMap(([id, { reason }]) =>
    reason && named.has(id) ? `${printable(id)}: ${formatReason(reason)}` : [],
  );
  return [...mismatches.map(formatFailure), ...reasons];
}

const PLAN_RESULT = 'what plan or explain returns';

/** Pass these to `expect.extend`. */
export const matchers = {
  toHavePlan(result: PlanResult): MatcherResult {
    checkSubject(result, 'ok', PLAN_RESULT);
    return verdict(result.ok, 'expected the job % have a plan', () => account(result));
  },

  toFailWith(result: PlanResult, reason: ExpectedReason): MatcherResult {
    checkSubject(result, 'ok', PLAN_RESULT);
    const pass = !result.ok && fits(result.reason, reason);
    return verdict(pass, `expected planning % fail with ${JSON.stringify(reason)}`, () => account(result));
  },

  toHaveJob(simulation: Simulation, id: string, status: JobStatus, reason?: ExpectedReason): MatcherResult {
    checkSubject(simulation, 'explain', 'a simulation');
    const job = simulation.job(id);
    if (!job) throw new TypeError(printable(`There is no job "${id}".`));
    const pass = job.status === status && (reason === undefined || fits(job.reason, reason));
    const wanted = reason === undefined ? status : `${status} with ${JSON.stringify(reason)}`;
    return verdict(pass, `expected the job % be ${wanted}, and ${id} is ${job.status}`, () => {
      if (job.reason) return [formatReason(job.reason)];
      return job.endedAt === null ? account(simulation.explain(id)) : [];
    });
  },

  toMatchReport(simulation: Simulation, expected: Expected): MatcherResult {
    checkSubject(simulation, 'explain', 'a simulation');
    const report = simulation.report();
    const mismatches = matchReport(report, expected);
    return verdict(mismatches.length === 0, 'expected the report % match', () => accountOf(mismatches, report));
  },

  toPassScenario(scenario: Scenario, options?: RunOptions): MatcherResult {
    checkSubject(scenario, 'book', 'a scenario');
    const { failures, report } = runScenario(scenario, options);
    return verdict(failures.length === 0, 'expected the scenario % pass', () => accountOf(failures, report));
  },

  toKeepInvariants(scenario: Scenario, options?: CheckOptions): MatcherResult {
    checkSubject(scenario, 'book', 'a scenario');
    const violations = checkInvariants(scenario, options);
    return verdict(violations.length === 0, 'expected the invariants % hold', () => violations.map(formatViolation));
  },
};
