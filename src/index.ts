export { AGENT_STATES } from './agents/states';
export * from './book/public';
export { createSimulation, restoreSimulation } from './create';
export { type Scattering, scatterNodes } from './features/resources/scatter';
export { applyPatches } from './features/snapshots/patches';
export { getRecord, listRecords, positionAt } from './features/snapshots/tables';
export type { Book } from './model/book';
export type * from './model/definitions';
export type * from './model/events';
export type * from './model/hooks';
export { InputError, type Mistake, type Path } from './model/input-error';
export type * from './model/reason';
export type { Navigator, Point } from './model/space';
export type { AgentState, JobStatus, Refusal, RefusalCode, Result } from './model/status';
export type {
  ActionRules,
  Deed,
  Kind,
  Outcome,
  OutcomeKind,
  OutcomeRules,
  Party,
  Progress,
  Situation,
  State,
  Step,
  StepKind,
} from './model/steps';
export type * from './model/views';
export type * from './model/world-definitions';
export type { Runner } from './planner/runner';
export type * from './simulation/api';
export { createRunner, planTask, type TaskOptions, type TaskPlan } from './simulation/standalone';
export { createBoard } from './tasks/board';
export type * from './tasks/board-api';
export { createDomain, type Domain, later } from './tasks/domain';
export { canBecome, LIFECYCLE } from './tasks/lifecycle';
export { type Weights, weightedPolicy } from './tasks/policies';
