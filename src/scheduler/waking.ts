import type { Bar, Job } from '../world/job-records';
import type { Shelf } from '../world/place';
import { hoard } from './famine';
import { reconsider } from './posting';
import { isJob, type Queue } from './queues';
import { block, examine, rouse } from './review';
import type { Yard } from './yard';

/** Lifts the bars whose keys have fired and whose thresholds are met. */
export function drainSignals(yard: Yard): void {
  const { fired, watchers } = yard.world.signals;
  for (const [key, shelf] of fired) {
    fired.delete(key);
    if (shelf && yard.famines.size > 0) hoard(yard, shelf);
    for (const bar of [...(watchers.get(key) ?? [])]) {
      const atLeast = bar.watches.get(key) ?? 0;
      const stock = shelf && bar.subject.bars.includes(bar) ? stockFor(yard, shelf, headOf(bar)) : Infinity;
      if (stock >= atLeast)
        wake(
          yard,
          bar,
          shelf ? Math.floor(stock / Math.max(1, atLeast)) : key === headOf(bar)?.place.crewKey ? Infinity : 1,
        );
    }
  }
}

export function headOf({ subject }: Bar): Job {
  return isJob(subject) ? subject : ((subject as Queue).jobs.peek() as Job);
}

/** Lifts a bar. Of sleeping kin, the first `count` are marked as pending; agents can take the others all the same. */
export function wake(yard: Yard, bar: Bar, count: number): void {
  const { subject, crew } = bar;
  if (!subject.bars.includes(bar)) return;
  const head = headOf(bar);
  yard.queues.lift(bar);
  if (isJob(subject) || crew) {
    if (!head.cohort) reconsider(yard, head);
    else if (head.status === 'blocked') yard.toReview.add(head);
    return;
  }
  const verdict = examine(yard, head);
  if (!verdict.ok) return block(yard, head, verdict);
  for (const job of (subject as Queue).jobs.top(Math.max(1, count))) {
    if (verdict.search.stages[0].kind === 'wait') yard.toReview.add(job);
    else rouse(yard, job);
  }
}

/** No less than what a job could get of an item, so that no wake-up is lost. */
function stockFor({ world }: Yard, { pools }: Shelf, job: Job): number {
  const mayTakeOver = world.ledger.worstPriority > job.priority;
  let stock = 0;
  for (const { free, lent, spoken } of pools) stock += free + lent + (mayTakeOver ? spoken : 0);
  return stock;
}
