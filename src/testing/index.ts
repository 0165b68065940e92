export {
  type ArbitraryOptions,
  arbitraryDisturbance,
  arbitraryJobs,
  arbitraryScenario,
  arbitraryWorld,
  type Sizes,
} from './arbitraries/scenarios';
export { type CheckOptions, checkInvariants } from './check-invariants';
export { formatFailure } from './format-failure';
export { formatPlan } from './format-plan';
export { formatReason } from './format-reason';
export { formatScenario } from './format-scenario';
export { formatTrace } from './format-trace';
export { type FuzzFailure, type FuzzOptions, type FuzzResult, fuzz } from './fuzz';
export { formatViolation, type Invariants, type Violation, type Watch, watchInvariants } from './invariants/watch';
export { type Expected, type Mismatch, matchReport, type Range } from './match-report';
export { type ExpectedReason, type MatcherResult, matchers, type TaskwrightMatchers } from './matchers';
export { type Failure, type RunOptions, runScenario, type ScenarioRun } from './run-scenario';
export type { Scenario, ScriptCommands, ScriptEntry } from './scenario';
export { type ShrinkOptions, shrinkScenario } from './shrink';
