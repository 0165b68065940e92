import type { Cursor } from '../model/agenda';
import type { Reason } from '../model/reason';
import { type Attempt, type Mode, titleOf } from './request';
import { errorReason, limitReason } from './search/deeds';
import { JobSearch } from './stages/job-search';
import { mayTakeOver } from './stages/sources';

export type Answer = JobSearch | Reason;

export const FROM_STOCK: Mode = { takeover: false, supply: 'never' };

const TAKING_OVER: Mode = { takeover: true, supply: 'never' };

/** Free stock first, then what lesser jobs have reserved. */
export function planFromStock(attempt: Attempt, cursor: Cursor): Answer {
  const fromStock = pass(attempt, cursor, FROM_STOCK);
  if (fromStock instanceof JobSearch || isFinal(fromStock) || attempt.request.batch) return fromStock;
  if (attempt.lift === 'too-much') {
    attempt.lift = 'own';
    const lighter = pass(attempt, cursor, FROM_STOCK);
    attempt.lift = 'any';
    if (lighter instanceof JobSearch) return lighter;
  }
  const takenOver = mayTakeOver(attempt) ? pass(attempt, cursor, TAKING_OVER) : undefined;
  return takenOver instanceof JobSearch && isFair(takenOver) ? takenOver : fromStock;
}

/** One search, begun again whenever the route corrects the counts, and once more to return to the best of several plans. */
export function pass(attempt: Attempt, cursor: Cursor, mode: Mode): Answer {
  const { planner, request } = attempt;
  const { searchLimit } = planner.world.settings;
  for (let script: number[] | undefined; ; ) {
    const search = new JobSearch(attempt, mode, cursor);
    search.script = script;
    if (script) search.trace = undefined;
    let found: boolean;
    try {
      found = search.run(cursor);
    } catch (error) {
      return errorReason(titleOf(request.job), error);
    } finally {
      search.originals?.rollBack(0);
      planner.steps += searchLimit - search.fuel;
    }
    if (found) return search;
    const corrected = attempt.corrections !== search.corrections;
    script = corrected ? undefined : search.best?.script;
    if (corrected || script) continue;
    if (search.skippedLent && search.causes.watches.size > 0 && search.fuel >= 0) {
      attempt.countsLent = true;
      continue;
    }
    if (search.fuel >= 0 && search.reason) return search.reason;
    attempt.causes.particular = attempt.causes.beyondSkills = true;
    return limitReason(titleOf(request.job), searchLimit, search.reason);
  }
}

export function isFinal({ code }: Reason): boolean {
  return code === 'error' || code === 'search-limit';
}

/** A lesser job gives up its tools only along with its materials. */
export function isFair({ stages, lead }: JobSearch): boolean {
  const taken = stages.flatMap(({ takes }) =>
    takes.flatMap(({ source, quantity }) => (source.kind === 'taken' && quantity > 0 && source.reservation) || []),
  );
  return taken.every(
    ({ job }) =>
      job === lead?.job || taken.some((reservation) => reservation.job === job && reservation.kind === 'material'),
  );
}
