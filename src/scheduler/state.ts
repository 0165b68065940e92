import type { Policy } from '../model/hooks';
import type { PolicyName } from '../model/world-definitions';
import { PLANNER_HOOKS, type PlannerHooks } from '../planner/feature-hooks';
import type { PlannerContext } from '../planner/request';
import { Tours } from '../planner/routes/tour';
import { weightedPolicy } from '../tasks/policies';
import { Register } from '../tasks/register';
import { TraitCache } from '../tasks/traits';
import type { Timer } from '../world/clock';
import { combineHooks } from '../world/feature-hooks';
import { Heap } from '../world/heap';
import type { Job } from '../world/job-records';
import type { Agent } from '../world/records';
import type { World } from '../world/world';
import { SCHEDULER_HOOKS, type SchedulerFeature, type SchedulerHooks, type TimerHandlers } from './feature-hooks';
import { type Offer, ranksBefore } from './offer';
import { Queues } from './queues';

/** The scheduler's state: a world, and who is to do what in it. */
export class SchedulerState implements PlannerContext {
  readonly traits = new TraitCache();
  readonly tours = new Tours();
  /** The offers of the present round of matching. */
  readonly bids = new Heap<Offer>(ranksBefore);
  readonly on: PlannerHooks & SchedulerHooks;
  /** What the features do when their timers go off. */
  readonly timers: TimerHandlers;
  readonly hasMakers: boolean;
  readonly jobs: Register<Job>;
  queues: Queues;
  policy: Policy;
  emergency: readonly string[] = [];

  /** By the id of the job that they are `after`. */
  readonly dependents = new Map<string, Set<Job>>();

  assignments = 0;

  /** Jobs to check, and jobs whose plans broke, with the agent to try first. */
  readonly toReview = new Set<Job>();
  readonly toResume = new Map<Job, Agent>();

  steps = 0;
  /** The sixtieth of a second that `steps` is counted for, and the timer that carries planning on. */
  frame = 0;
  budgetTimer: Timer | undefined = undefined;
  /** How often each loop has gone round at `loopTime`. */
  readonly loops = new Map<string, number>();
  loopTime = 0;

  constructor(
    readonly world: World,
    features: readonly SchedulerFeature[],
  ) {
    this.on = combineHooks<PlannerHooks & SchedulerHooks>([...PLANNER_HOOKS, ...SCHEDULER_HOOKS], features);
    this.timers = Object.assign({}, ...features.map(({ timers }) => timers));
    this.hasMakers = world.book.makers.some((makers) => makers.length > 0);
    this.jobs = new Register(world.settings.archive);
    this.policy = world.hooks.policy ?? policyNamed(world.settings.policy);
    this.queues = new Queues(world, this.policy);
  }

  /** Whether planning may go on in this sixtieth of a second, within `share` of the budget. Overspending is paid back. */
  mayPlan(share = 1): boolean {
    const { planningBudget } = this.world.settings;
    if (planningBudget === Infinity) return true;
    const frame = Math.floor(this.world.now * 60 + 1e-6);
    this.steps = Math.max(0, this.steps - (frame - this.frame) * planningBudget);
    this.frame = frame;
    if (this.steps < planningBudget * share) return true;
    this.budgetTimer ??= this.world.clock.set((frame + 1) / 60, 'budget', undefined);
    return false;
  }

  /** Counts one more round of a loop in this moment. */
  goesRound(loop: string): number {
    if (this.loopTime !== this.world.now) this.loops.clear();
    this.loopTime = this.world.now;
    const rounds = (this.loops.get(loop) ?? 0) + 1;
    this.loops.set(loop, rounds);
    return rounds;
  }

  endLoop(loop: string): void {
    this.loops.delete(loop);
  }

  /** A child that is still bringing a load for a job. */
  loadFor(job: Job): Job | undefined {
    return job.children.length > 0 ? this.jobs.openChildren(job).find(({ kind }) => kind === 'load') : undefined;
  }
}

export function policyNamed(name: PolicyName): Policy {
  return name === 'weighted' ? weightedPolicy() : name;
}
