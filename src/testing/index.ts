export { formatFailure } from './format-failure';
export { formatPlan } from './format-plan';
export { formatReason } from './format-reason';
export { formatTrace } from './format-trace';
export { type Expected, type Mismatch, matchReport, type Range } from './match-report';
export { type Failure, type RunOptions, runScenario, type ScenarioRun } from './run-scenario';
export type { Scenario, ScriptCommands, ScriptEntry } from './scenario';
