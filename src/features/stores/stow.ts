import type { Activity } from '../../model/steps';
import { takeAsLoad } from '../../planner/internal-tasks';
import { Blame } from '../../planner/search/choice';
import { stackSource } from '../../planner/stages/draft';
import type { JobSearch } from '../../planner/stages/job-search';
import { ending, seal } from '../../planner/stages/seal';
import { positionOf } from '../../world/travel';
import { fillLoad, looseUnits, nearestStore } from './load';
import { haulerOnTheWay, pickUpKey } from './pick-up';
import { roomIn, storesFor } from './room';
/** Takes one load, beginning with the target stack, to the nearest stores with room. */
export const stow: Activity<undefined> = {
  name: 'stow',
  plan(context): boolean {
    const search = context as JobSearch;
    const { job, world, lead, causes } = search;
    const stack = job.target;
    if (stack?.type !== 'stack') return search.cut(Blame.step);
    const { item } = stack;
    // What it dropped would be put away, fetched again, and dropped again.
    const busyWith = search.interrupts && lead?.job?.kind !== 'chore' ? lead?.job : undefined;
    if (busyWith?.reservations.some(({ thing }) => thing.type === 'stack' && thing.item === item)) {
      causes.watchIndividuals();
      return search.fail(causes.waitFor(busyWith));
    }
    const store = nearestStore(search, stack, positionOf(world, stack));
    const loose = looseUnits(world, stack, job);
    const first =
      store &&
      loose > 0 &&
      !job.assigned &&
      haulerOnTheWay(world, job, stack, Math.min(loose, roomIn(world, store, stack, job)));
    if (!store || first) for (const { key } of storesFor(world, stack)) causes.watch(key);
    if (loose === 0 || first || stack.faction || stack.owner) causes.watchEntity(stack);
    if (first) {
      causes.watch(pickUpKey(first));
      return search.fail(causes.waitFor(first));
    }
    if (!store || loose === 0) {
      const message = store ? `Another job has reserved ${stack.id}.` : `No store has room for ${item.name}.`;
      return search.fail({ code: store ? 'waiting-on-job' : 'missing-facility', name: item.name, message });
    }
    const draft = ending(search, undefined);
    const drops = fillLoad(search, stack, store).filter(({ units }) => units.length > 0);
    draft.stores = drops.map(({ store: each, units }) => {
      const sources = units.map(({ stack: from, quantity }) => stackSource('own', from, quantity, 0));
      for (const source of sources) takeAsLoad(search, draft, source, source.amount);
      return { store: each, sources };
    });
    draft.kind = 'haul';
    draft.facility = drops[drops.length - 1].store;
    draft.centre = draft.facility.at;
    return seal(search, draft);
  },
};
