import { enclosing } from '../../model/agenda';
import { toolWorthWaitingFor } from '../routes/busy-tools';
import { Itinerary } from '../routes/itinerary';
import { mayChange } from '../routes/tools';
import { Blame } from '../search/choice';
import type { Source } from './draft';
import type { JobSearch } from './job-search';
import { noAgent } from './workers';

/** The best plan so far, as the options that lead to it, last first. */
export interface Best {
  readonly cost: number;
  readonly script: number[];
}

/** All steps have passed on counts. Checks what only a route can tell, and looks on for a better plan if asked to. */
export function acceptPlan(search: JobSearch): boolean {
  const { choices, stages, request } = search;
  const objection = search.attempt.planner.on.objectTo(search);
  if (objection) return search.fail(objection);
  if (stages[0].owner && isMakeWork(search)) return search.fail(noAgent(search));
  if (request.depth === 'counts') return true;
  const improvable =
    search.best !== undefined || choices.some(({ options, next }) => options.optimises && next < options.count);
  // A forecast keeps only the first stage of a plan whose others may change.
  const thorough =
    (request.depth === 'full' && !(request.overlay && mayChange(search))) ||
    search.timed ||
    search.races ||
    request.timed === true;
  // A chain that was just worked out is planned again from its makers, and routed then.
  if (!stages[0].added || search.timed || search.races) {
    search.itinerary = new Itinerary(search);
    if (!search.itinerary.walk(thorough)) return false;
    const wait = toolWorthWaitingFor(search) ?? search.attempt.planner.on.objectToRoute(search);
    if (wait) return search.fail(wait, Blame.step);
  }
  if (!improvable) return true;
  const cost = search.itinerary?.duration ?? 0;
  if (!search.best || cost < search.best.cost - 1e-9)
    search.best = { cost, script: choices.map(({ next }) => next - 1).reverse() };
  return search.searchOn();
}

/** A lead who cannot do the job's own next stage must not make what nobody will use, or it would do so for ever. */
function isMakeWork({ stages, lead, cursor, partial, job }: JobSearch): boolean {
  const own = stages.find(({ owner }) => !owner);
  if (!own?.worker || own.worker === lead || partial || job.parent !== undefined || enclosing(cursor.frame, 'maker'))
    return false;
  const isUsed = ({ used, holds }: Source): boolean => used > 0 || holds.length > 0;
  return !stages.some(({ owner, made }) => owner === stages[0].owner && made.some(isUsed));
}
