export type { Book } from '../model/book';
export type * from '../model/definitions';
export type * from '../model/events';
export type * from '../model/hooks';
export type * from '../model/reason';
export type { Navigator, Point } from '../model/space';
export type { AgentState, JobStatus, Refusal, RefusalCode, Result } from '../model/status';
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
} from '../model/steps';
export type * from '../model/views';
export type * from '../model/world-definitions';
export type * from './api';
