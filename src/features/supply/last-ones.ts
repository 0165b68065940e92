import type { Demand, Item, Task } from '../../model/book';
import { NOTHING } from '../../model/lists';
import type { Stock } from '../../planner/counts/graph';
import { askingFor } from '../../planner/counts/recipes';
import { demandFor } from '../../planner/internal-tasks';
import { mayUse } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import { sourcesOf } from '../../planner/stages/sources';
import { asksFor } from '../../tasks/traits';
import { lineageOf } from './cycles';
import { SearchEconomy } from './economy';
import { solveIn } from './known-results';

// Seed, or the tongs that make the iron for tongs: once the last is used up, there will never be another.

/** What a plan would have to leave over so that all that it uses can still be made. Nothing, if nobody will want more. */
export function lastOnesUsed(search: JobSearch): readonly Demand[] {
  const { world, job, stages, request } = search;
  const { planner } = search.attempt;
  if (request.batch || search.partial || job.kind === 'chore' || job.kind === 'load') return NOTHING;
  const isAlone = world.openJobs <= (planner.jobs.open.has(job.id) ? 1 : 0);
  if (isAlone && !planner.on.willWant(planner, job.place, () => true)) return NOTHING;
  const kept = new Map<Item, Demand | undefined>();
  for (const { takes } of stages) {
    for (const { source, demand, quantity } of takes) {
      const { item } = source;
      if (demand.consume && quantity > 0 && world.book.makers[item.index].length > 0 && !kept.has(item))
        kept.set(item, toKeep(search, item));
    }
  }
  const demands = [...kept.values()].filter((demand) => demand !== undefined);
  return demands.length > 0 && planner.on.isVital(planner, job) ? NOTHING : demands;
}

function toKeep(search: JobSearch, item: Item): Demand | undefined {
  const { book } = search.world;
  const { cycle, steps } = lineageOf(book, item, 'tools too');
  const asking = (each: Item): Demand[] => steps.filter(({ accepts }) => accepts.some((one) => one.item === each));
  if (!cycle.has(item)) return undefined;
  const quantity = Math.min(...asking(item).map((step) => step.quantity));
  if (unitsAfter(search, item) >= quantity || !isWanted(search, item)) return undefined;
  const isTool = (each: Item): boolean => asking(each).some(({ consume }) => !consume);
  // Other jobs may take the iron that is in stock, so it is no surety for tongs.
  const isUnsure = (each: Item): boolean => isTool(item) && cycle.has(each) && !isTool(each);
  const demand = demandFor(item.name, [item], quantity);
  const { solution } = solveIn(search, new EconomyAfter(search, isUnsure), askingFor([demand]));
  return solution ? undefined : { ...demand, consume: false };
}

/** The world once a plan is done, and all that is in use has been put down. */
class EconomyAfter extends SearchEconomy {
  constructor(
    search: JobSearch,
    private readonly isLeftOut: (item: Item) => boolean,
  ) {
    super(search, undefined);
  }

  override stockOf(item: Item): Stock[] {
    if (this.isLeftOut(item)) return [];
    const stock = super.stockOf(item);
    const quantity = stock.length === 0 ? unitsAfter(this.search, item) : 0;
    return quantity > 0 ? [{ level: 1, quantity }] : stock;
  }
}

/** With those that are only in use or being moved. */
function unitsAfter(search: JobSearch, item: Item): number {
  let units = 0;
  for (const { kind, amount, used } of sourcesOf(search, item))
    if (kind !== 'lent' && kind !== 'taken') units += amount - used;
  for (const pool of search.job.place.itemIndex(item).pools)
    if (mayUse(search.lead, pool)) units += pool.lent + pool.hauled;
  for (const { kind, thing, quantity } of search.job.reservations)
    if (kind === 'tool' && thing.type === 'stack' && thing.item === item) units -= quantity;
  return units;
}

/** Whether an order, a need or another job will want an item, or something that is made from it. */
function isWanted({ world, job, attempt: { planner } }: JobSearch, item: Item): boolean {
  const { book } = world;
  const leadsTo = (wanted: Item): boolean => wanted === item || lineageOf(book, wanted, 'tools too').sources.has(item);
  if (planner.on.willWant(planner, job.place, leadsTo)) return true;
  const tasks = new Set<Task>();
  const root = planner.jobs.rootOf(job);
  for (const other of planner.jobs.open.values())
    if (other.id !== root.id && other.place === job.place && other.parent === undefined && !other.stage)
      tasks.add(other.task);
  return [...tasks].some((task) => asksFor(planner.traits.of(task), leadsTo));
}
