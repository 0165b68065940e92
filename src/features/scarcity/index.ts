import type { Item } from '../../model/book';
import { NOTHING } from '../../model/lists';
import { factionsOverlap, type PlannerContext } from '../../planner/request';
import type { Feature } from '../../simulation/feature';
import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { ItemIndex } from '../../world/place';

/** For an item in a place, the units that open jobs ask for by name, by their faction. */
const namedIn = defineState(() => new Map<ItemIndex, Map<string | undefined, number>>());

/** A step that could take several things leaves the scarce one to an open job that can take nothing else. */
export const scarcity: Feature = { name: 'scarcity', countJob, usesLast: isScarce };

function countJob({ world, traits }: PlannerContext, job: Job, sign: 1 | -1): void {
  const named = namedIn(world);
  for (const { accepts, consume, quantity } of traits.of(job.task).required) {
    if (!consume || accepts.length !== 1) continue;
    const stock = job.place.itemIndex(accepts[0].item);
    const byFaction = named.get(stock) ?? new Map<string | undefined, number>();
    named.set(stock, byFaction.set(job.faction, (byFaction.get(job.faction) ?? 0) + sign * quantity));
  }
}

function isScarce({ world, traits, jobs }: PlannerContext, job: Job, item: Item): boolean {
  const { demands, required } = traits.of(job.task);
  let own = 0;
  let wanted = 0;
  let isNamed = false;
  for (const demand of demands) {
    if (!demand.accepts.some((each) => each.item === item)) continue;
    if (demand.accepts.length > 1 || !required.includes(demand)) own += demand.quantity;
    else {
      isNamed = true;
      // The job itself is among those that were counted.
      if (demand.consume && jobs.open.has(job.id)) wanted -= demand.quantity;
    }
  }
  if (isNamed && own === 0) return false;
  const stock = job.place.itemIndex(item);
  for (const [faction, units] of namedIn(world).get(stock) ?? NOTHING)
    if (factionsOverlap(faction, job.faction)) wanted += units;
  if (wanted === 0) return false;
  return stock.pools.reduce((sum, { free, spoken }) => sum + free + spoken, 0) - wanted < Math.max(1, own);
}
