import type { JobStatus } from '../model/status';
import type { PlannerHooks } from '../planner/feature-hooks';
import type { JobSearch } from '../planner/stages/job-search';
import type { WorldHooks } from '../world/feature-hooks';
import type { Job, Stage } from '../world/job-records';
import type { ItemIndex } from '../world/place';
import type { Agent, Stack, Thing } from '../world/records';
import type { SchedulerState } from './state';

/** What the scheduler tells features, and asks them. */
export interface SchedulerHooks {
  // The phases of a moment, in order. `react` and `postJobs` return whether they did anything.
  react(scheduler: SchedulerState): boolean;
  thingChanged(scheduler: SchedulerState, thing: Thing): void;
  /** There may be more of an item. Sleeping jobs have yet to be woken by it. */
  stockArrived(scheduler: SchedulerState, stock: ItemIndex): void;
  /** The last chance to post jobs before agents are matched. */
  postJobs(scheduler: SchedulerState): boolean;
  /** A round of matching is over. `agents` were looked at in it, and `isLast` says that no other round follows. */
  matched(scheduler: SchedulerState, agents: readonly Agent[], isLast: boolean): void;
  /** Whether `react` or `postJobs` may have something to do. */
  hasWork(scheduler: SchedulerState): boolean;

  // A job's life.
  /** It is counted in when it is posted or restored, and out when it ends. To change it, out and in again. */
  countJob(scheduler: SchedulerState, job: Job, sign: 1 | -1): void;
  /** Or its reason has. `from` is null for a new job. */
  statusChanged(scheduler: SchedulerState, job: Job, from: JobStatus | null): void;
  priorityChanged(scheduler: SchedulerState, job: Job): void;
  /** It no longer waits for an agent, since it is about to be reserved for, or is paused or over. */
  jobWithdrawn(scheduler: SchedulerState, job: Job): void;
  /** Without `begins`, only its materials are, and no stage starts. */
  planReserved(scheduler: SchedulerState, plan: JobSearch, begins: boolean): void;
  /** An agent is about to be given a stage. */
  stageStarting(scheduler: SchedulerState, job: Job, agent: Agent): void;
  stageStarted(scheduler: SchedulerState, job: Job, agent: Agent): void;
  /** The last chance to add to the route of an agent who has been matched. */
  settingOut(scheduler: SchedulerState, agent: Agent): void;
  /** It has walked to where it is to pick something up. Return true to have taken it off its route. */
  arrived(scheduler: SchedulerState, agent: Agent): boolean | undefined;
  workBegun(scheduler: SchedulerState, agent: Agent): void;
  /** Return true to have kept a stage whose work is done from completing. */
  holdsUp(scheduler: SchedulerState, job: Job, stage: Stage): boolean;
  /** A stage that is not the last has made a stack. Whatever is left of it will be reserved for the job. */
  productMade(scheduler: SchedulerState, job: Job, made: { stack: Stack; stage: Stage }): void;
  /** Its outcomes have been applied, and its agent is still on it. */
  stageDone(scheduler: SchedulerState, job: Job, stage: Stage): void;
  /** `offerAction` has refused what an agent was to do next. */
  actionRefused(scheduler: SchedulerState, job: Job, agent: Agent): void;
  /** Its agent has left it, at the end of a stage or before. */
  agentLeft(scheduler: SchedulerState, job: Job, agent: Agent): void;
  stageBrokenOff(scheduler: SchedulerState, job: Job): void;
  jobEnded(scheduler: SchedulerState, job: Job): void;

  // Agents.
  /** It has set out, stopped, been put somewhere or picked something up. */
  agentMoved(scheduler: SchedulerState, agent: Agent): void;
  /** It has been taken off whatever it was doing, or may no longer do what it had in line. */
  agentStopped(scheduler: SchedulerState, agent: Agent): void;
  agentLeavingPlace(scheduler: SchedulerState, agent: Agent): void;
  /** The player has given an order that may take these agents off their jobs. */
  orderGiven(scheduler: SchedulerState, agents: Iterable<Agent>): void;

  // Answers.
  /** How strongly a job takes an agent off another. See `Force`. */
  forceOf(scheduler: SchedulerState, job: Job): number | undefined;
  /** Whether a running job withstands a force that is greater than its own. */
  withstands(scheduler: SchedulerState, job: Job, force: number): boolean;
  priorityOf(scheduler: SchedulerState, job: Job): number | undefined;
  /** For a job with a deadline. Of those that otherwise rank alike, the one with least to spare goes first. */
  secondsToSpare(scheduler: SchedulerState, job: Job): number | undefined;
  /** For a job that makes more of something, how many units are still wanted of it. */
  unitsLacking(scheduler: SchedulerState, job: Job): number | undefined;
  /** How many more jobs just like this one will be posted, each as the one before ends. */
  roundsToCome(scheduler: SchedulerState, job: Job): number | undefined;
  /** Whether a job that cannot start keeps what it has reserved all the same. */
  keepsReservations(scheduler: SchedulerState, job: Job): boolean;
  /** Return true to have dealt with a job in some other way than by its best plan. */
  divert(scheduler: SchedulerState, plan: JobSearch): boolean;
  /** Return true to have given parts of a plan to child jobs, in place of starting it. */
  delegate(scheduler: SchedulerState, plan: JobSearch): boolean;
  /** Takes a job away from its `carrier`. */
  dropCarrier(scheduler: SchedulerState, job: Job, backInLine: boolean): void;
}

export const SCHEDULER_HOOKS: readonly (keyof SchedulerHooks)[] = [
  'react',
  'thingChanged',
  'stockArrived',
  'postJobs',
  'matched',
  'hasWork',
  'countJob',
  'statusChanged',
  'priorityChanged',
  'secondsToSpare',
  'unitsLacking',
  'roundsToCome',
  'jobWithdrawn',
  'planReserved',
  'stageStarting',
  'stageStarted',
  'settingOut',
  'arrived',
  'workBegun',
  'holdsUp',
  'productMade',
  'stageDone',
  'actionRefused',
  'agentLeft',
  'stageBrokenOff',
  'jobEnded',
  'agentMoved',
  'agentStopped',
  'agentLeavingPlace',
  'orderGiven',
  'forceOf',
  'withstands',
  'priorityOf',
  'keepsReservations',
  'divert',
  'delegate',
  'dropCarrier',
];

/** What to do when each kind of timer goes off. */
export type TimerHandlers = Readonly<Record<string, (scheduler: SchedulerState, subject: never) => void>>;

/** The part of a feature that the scheduler and the layers under it use. */
export interface SchedulerFeature extends Partial<WorldHooks & PlannerHooks & SchedulerHooks> {
  readonly timers?: TimerHandlers;
}
