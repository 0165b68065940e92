import { drain } from '../model/lists';
import { callNext } from './lines';
import { match } from './matching';
import { outranks } from './queues';
import { review } from './review';
import { resume } from './starting';
import type { SchedulerState } from './state';
import { drainSignals } from './waking';

/** Lets agents react to all that has happened in this moment. Returns false if there was nothing to react to. */
export function react(scheduler: SchedulerState): boolean {
  const { world, toReview, toResume, on } = scheduler;
  if (on.react(scheduler)) return true;
  if (world.dirty.size > 0) for (const thing of drain(world.dirty)) on.thingChanged(scheduler, thing);
  else if (world.signals.fired.size > 0) drainSignals(scheduler);
  else if (world.vacated.size > 0 && callNext(scheduler, false)) return true;
  else if (toResume.size > 0 && scheduler.mayPlan()) {
    const [[job, agent]] = toResume;
    toResume.delete(job);
    resume(scheduler, job, agent);
  } else if (toReview.size > 0 && scheduler.mayPlan(world.unsettled ? 0.5 : 1)) reviewSome(scheduler);
  else if (on.postJobs(scheduler)) return true;
  else if (world.unsettled && scheduler.mayPlan()) match(scheduler);
  else return world.vacated.size > 0 && callNext(scheduler, true);
  return true;
}

export function hasWork(scheduler: SchedulerState): boolean {
  const { world, toReview, toResume, on } = scheduler;
  const queued = world.vacated.size + world.dirty.size + world.signals.fired.size + toReview.size + toResume.size;
  return world.unsettled || queued > 0 || on.hasWork(scheduler);
}

function reviewSome(scheduler: SchedulerState): void {
  const { toReview, world } = scheduler;
  const unbudgeted = world.settings.planningBudget === Infinity;
  for (const job of unbudgeted && toReview.size > 1
    ? [...toReview].sort((a, b) => (outranks(a, b) ? -1 : 1))
    : toReview) {
    if (!scheduler.mayPlan(world.unsettled ? 0.5 : 1)) return;
    if (toReview.delete(job) && !scheduler.toResume.has(job)) review(scheduler, job);
  }
}
