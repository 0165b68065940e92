import type { Demand } from '../../model/book';
import { grow } from '../../model/lists';
import type { Step } from '../../model/steps';
import { shortageReason } from '../../tasks/activities/has';
import { meets } from '../counts/recipes';
import { Blame } from '../search/choice';
import { consume, liftable } from './allocate';
import type { Draft } from './draft';
import { hold, holdPlainly } from './hold';
import type { JobSearch } from './job-search';
import { sourcesFor } from './sources';
import { liftFor } from './workers';

export function needItems(search: JobSearch, draft: Draft, demand: Demand): boolean {
  const lift = liftFor(search, draft);
  if (!demand.consume) return holdPlainly(search, draft, demand, lift) || holdSomehow(search, draft, demand, lift);
  const missing = consume(search, draft, demand, lift);
  return missing === 0 || fallShort(search, draft, demand, missing, lift);
}

/** The first method that can do without what the job should use last. */
export function firstToTry({ attempt: { planner }, job }: JobSearch, methods: readonly Step[]): number {
  const isSparing = ({ accepts }: Demand): boolean =>
    accepts.some(({ item }) => !planner.on.usesLast(planner, job, item));
  return Math.max(
    0,
    methods.findIndex((method) => planner.traits.ofStep(method).required.every(isSparing)),
  );
}

function holdSomehow(search: JobSearch, draft: Draft, demand: Demand, lift: number): boolean {
  return hold(search, draft, demand, lift, (missing) => fallShort(search, draft, demand, missing, lift));
}

/** Leaves the shortfall to be made when the stage ends, or fails and notes what would help. */
function fallShort(search: JobSearch, draft: Draft, demand: Demand, missing: number, lift: number): boolean {
  const { causes, job, world, corrections } = search;
  const { name, quantity } = demand;
  let lent = 0;
  let promised = 0;
  let heavy = 0;
  let particularUnits = 0;
  let usedByName = 0;
  for (const source of sourcesFor(search, demand)) {
    if (!liftable(source, demand, lift)) heavy += source.amount;
    else if (source.kind === 'lent') lent += source.amount;
    else if (source.born >= draft.order) promised += source.amount;
    if (source.kind !== 'stock' && source.kind !== 'taken') particularUnits += source.amount;
    for (const take of source.takes) if (take.demand.accepts.length === 1) usedByName += take.quantity;
  }
  // Nothing less than this much free stock could get this branch through.
  const threshold =
    demand.accepts.length === 1 ? usedByName + (demand.consume ? missing : quantity) - particularUnits : 1;
  causes.watchItems(demand, Math.max(1, threshold));
  // With less in stock, the job would have something to make while it waits.
  if (promised > 0) for (const { item } of demand.accepts) causes.watchDrain(item);
  const promise = promised >= missing && search.promised?.find((each) => meets(demand, each));
  // A run that turned to another method rather than wait would upset the counts of its chain.
  if (promise && draft.owner && draft.order === 0) search.choices.length = 0;
  if (promise) return search.fail(causes.waitFor(promise.by), Blame.stage);
  // Nothing is made in place of a tool that may only be in use.
  if (search.skippedLent) return search.fail(shortageReason(demand, missing), Blame.step);
  const inUse = lent >= missing && (draft.order === 0 || demand.consume);
  const isMakeable = demand.accepts.some(({ item }) => world.book.makers[item.index].length > 0);
  if (inUse) causes.busy = true;
  if (inUse) causes.toolsInUse = grow(causes.toolsInUse, demand);
  // If the tool that is in use goes for good, another is made.
  if (inUse && isMakeable) for (const { item } of demand.accepts) causes.watchDrain(item);
  if (!inUse && isMakeable) {
    causes.makeable = true;
    if (search.supply?.canMake(demand, draft)) {
      search.remember(draft, 'shortages');
      draft.shortages = [...(draft.shortages ?? []), { demand, missing }];
      return true;
    }
  }
  if (demand.consume) causes.short = true;
  const blame = search.holdsContended || lent + heavy > 0 ? Blame.stage : Blame.step;
  if (heavy > 0) causes.watchAgents();
  if (heavy >= missing)
    return search.fail(
      { code: 'too-heavy', name, message: `Nobody who could do the work can lift ${name}.` },
      Blame.demands,
    );
  const cutOff = demand.accepts.some(({ item }) =>
    job.place.itemIndex(item).pools.some((pool) => corrections?.cutOff.has(pool)),
  );
  if (cutOff) return search.fail({ code: 'unreachable', name, message: `There is no way to enough ${name}.` }, blame);
  return search.fail(shortageReason(demand, missing), blame);
}
