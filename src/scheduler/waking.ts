import type { Job, Reservation, WakeCondition } from '../world/job-records';
import type { ItemIndex } from '../world/place';
import { reconsider } from './posting';
import { isJob, type JobQueue } from './queues';
import { block, examine, markPending } from './review';
import type { SchedulerState } from './state';

/** Wakes the jobs whose keys have fired, if there is now as much stock as they asked for. */
export function drainSignals(scheduler: SchedulerState): void {
  const { fired, watchers } = scheduler.world.signals;
  for (const [key, itemIndex] of fired) {
    fired.delete(key);
    if (itemIndex) scheduler.on.stockArrived(scheduler, itemIndex);
    for (const wakeCondition of [...(watchers.get(key) ?? [])]) {
      const atLeast = wakeCondition.watches.get(key) ?? 0;
      const stock =
        itemIndex && wakeCondition.subject.wakeConditions.includes(wakeCondition)
          ? stockFor(scheduler, itemIndex, headOf(wakeCondition), atLeast)
          : Infinity;
      if (stock >= atLeast)
        wake(
          scheduler,
          wakeCondition,
          itemIndex
            ? Math.floor(stock / Math.max(1, atLeast))
            : key === headOf(wakeCondition)?.place.crewKey
              ? Infinity
              : 1,
        );
    }
  }
}

export function headOf({ subject }: WakeCondition): Job {
  return isJob(subject) ? subject : ((subject as JobQueue).jobs.peek() as Job);
}

/** Wakes a job or a whole queue. Only a queue's first `count` jobs are marked as pending, but any can be taken. */
export function wake(scheduler: SchedulerState, wakeCondition: WakeCondition, count: number): void {
  const { subject, crew } = wakeCondition;
  if (!subject.wakeConditions.includes(wakeCondition)) return;
  const head = headOf(wakeCondition);
  scheduler.queues.lift(wakeCondition);
  if (isJob(subject) || crew) {
    if (!head.queue) reconsider(scheduler, head);
    else if (head.status === 'blocked') scheduler.toReview.add(head);
    return;
  }
  const verdict = examine(scheduler, head);
  if (!verdict.ok) return block(scheduler, head, verdict);
  for (const job of (subject as JobQueue).jobs.top(Math.max(1, count))) {
    if (verdict.search.stages[0].kind === 'wait') scheduler.toReview.add(job);
    else markPending(scheduler, job);
  }
}

/** No less than what a job could get of an item, so that no wake-up is lost. */
function stockFor({ world: { ledger } }: SchedulerState, { pools }: ItemIndex, job: Job, atLeast: number): number {
  let stock = 0;
  let reserved = 0;
  for (const { free, lent, spoken } of pools) {
    stock += free + lent;
    reserved += spoken;
  }
  if (ledger.worstPriority <= job.priority) return stock;
  const isLesser = (reservation: Reservation): boolean => reservation.job.priority > job.priority;
  const mayTakeOver =
    stock >= atLeast || pools.some((pool) => pool.reserved.members.some((stack) => ledger.on(stack).some(isLesser)));
  return mayTakeOver ? stock + reserved : stock;
}
