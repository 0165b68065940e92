import type { Demand } from '../../model/book';
import { sortShort } from '../../model/lists';
import { Reach } from '../search/choice';
import { addTake, evict, heldIn, liftable, lighten, type Wish } from './allocate';
import { type Draft, isOpenToStage, type Source } from './draft';
import type { JobSearch } from './job-search';
import { inHand, sourcesFor } from './sources';

// Units that are only held, such as tools, are a choice and not a flow, since steps can share them.

const MOST_MIXES = 256;

/** Holds units for the stage where there is no choice to make: one source, which has enough. */
export function holdPlainly(search: JobSearch, draft: Draft, demand: Demand, lift: number): boolean {
  const sources = sourcesFor(search, demand);
  if (sources.length !== 1) return false;
  const source = sources[0];
  const { quantity } = demand;
  const enough = mayHold(search, source, draft, demand, lift) && roomToHold(source, draft, demand) >= quantity;
  if (!enough || addTake(search, { demand, draft, source, quantity, lift, parcels: undefined }) === 0) return false;
  lighten(search, draft, lift);
  return true;
}

function mayHold({ request }: JobSearch, source: Source, draft: Draft, demand: Demand, lift: number): boolean {
  const lends = source.kind !== 'lent' || draft.order > 0 || request.batch !== undefined;
  return lends && source.born < draft.order && liftable(source, demand, lift) && isOpenToStage(source, draft);
}

function roomToHold(source: Source, draft: Draft, { onAgent }: Demand): number {
  return source.amount - source.used - heldIn(source, draft, !onAgent);
}

/** Holds units for the stage. `short` is called, for the verdict, where a mix cannot be had. */
export function hold(
  search: JobSearch,
  draft: Draft,
  demand: Demand,
  lift: number,
  short: (missing: number) => boolean,
): boolean {
  const usable = sourcesFor(search, demand).filter((source) => mayHold(search, source, draft, demand, lift));
  const kinds = usable.length > 1 ? byKind(likeliestFirst(search, usable, draft)) : [usable];
  const take = (mix: readonly number[]): boolean => {
    let missing = demand.quantity;
    for (let at = 0; at < mix.length; at++)
      if (mix[at] > 0) missing -= secure(search, { demand, draft, lift }, kinds[at], mix[at]);
    lighten(search, draft, lift);
    return missing === 0 || short(missing);
  };
  if (kinds.length === 1) return take([demand.quantity]);
  const mixes = mixesOf(
    kinds.map((sources) => sources.reduce((sum, { amount }) => sum + amount, 0)),
    demand.quantity,
  );
  let tried: readonly number[] = [];
  return search.branch({
    count: mixes.length,
    reach: Reach.instance,
    take: (option) => {
      tried = mixes[option];
      return take(tried);
    },
    contended: () => tried.some((quantity, at) => quantity > 0 && kinds[at].some(({ contended }) => contended)),
  });
}

/** Units of one item and level serve alike wherever they come from, so which of them is held is no choice. */
function byKind(sources: readonly Source[]): Source[][] {
  const kinds: Source[][] = [];
  for (const source of sources) {
    const alike = ([{ item, level, kind }]: Source[]): boolean =>
      item === source.item && level === source.level && (kind === 'lent') === (source.kind === 'lent');
    kinds.find(alike)?.push(source) ?? kinds.push([source]);
  }
  return kinds;
}

/** Holds up to `quantity` from sources of one kind, moving earlier takes off them only if it must. */
function secure(
  search: JobSearch,
  { demand, draft, lift }: Wish,
  sources: readonly Source[],
  quantity: number,
): number {
  const room = (source: Source): number => roomToHold(source, draft, demand);
  const lacking = (): number => sources.reduce((left, source) => left - room(source), quantity);
  for (let at = 0, short = lacking() > 0; short && at < sources.length; at++) {
    evict(search, sources[at], demand, lacking, new Set(sources), (_, to) => sources.includes(to));
    if (sources[at].takes.length > 0) short = lacking() > 0;
  }
  // Units that the stage holds already come first, so that it carries no more than it must.
  const shared = (source: Source): number => heldIn(source, draft, demand.onAgent);
  let more = sources.reduce((left, source) => Math.max(0, left - shared(source)), quantity);
  let held = 0;
  for (const source of sources) {
    const units = Math.min(quantity - held, room(source), shared(source) + more);
    more -= Math.max(0, units - shared(source));
    held += addTake(search, { demand, draft, source, quantity: units, lift, parcels: undefined });
  }
  return held;
}

/** The order least likely to need taking back. Which tool is handiest is left to the route. */
function likeliestFirst(search: JobSearch, sources: Source[], draft: Draft): Source[] {
  const merit = (source: Source): number => {
    if (heldIn(source, draft) > 0) return 4;
    if (source.forMakers) return -1;
    if (source.used === source.amount || source.kind === 'taken') return 0;
    return source.kind === 'lent' ? 1 : source.holds.length > 0 || inHand(search, source) > source.used ? 3 : 2;
  };
  return sortShort(sources, (a, b) => merit(b) - merit(a));
}

/** The ways to make up a quantity, most from the first sources first. With too little there is one: all of it. */
function mixesOf(amounts: readonly number[], quantity: number): number[][] {
  const mixes: number[][] = [];
  const fill = (mix: number[], left: number, supply: number): void => {
    if (left === 0) mixes.push(mix);
    else {
      const amount = amounts[mix.length];
      for (let part = Math.min(left, amount); part >= 0 && left - part <= supply - amount; part--) {
        if (mixes.length < Math.max(MOST_MIXES, amounts.length)) fill([...mix, part], left - part, supply - amount);
        else return;
      }
    }
  };
  const supply = amounts.reduce((sum, amount) => sum + amount, 0);
  fill([], Math.min(quantity, supply), supply);
  return mixes;
}
