import type { Demand } from '../../model/book';
import { grow, sortShort } from '../../model/lists';
import { Reach } from '../search/choice';
import type { Draft, Source, Take } from './draft';
import type { JobSearch } from './job-search';
import { inHand, rankOf, sourcesFor } from './sources';

// Units that are used up are matched as a flow: a later step moves an earlier one to other stock, with no
// backtracking, whatever the quantities. Units that are only held are a choice, since steps can share them.

const MOST_MIXES = 256;

/** What a stage holds of a source. Steps that want it in the same place share units. */
export function heldIn(source: Source, draft: Draft, onAgent?: boolean): number {
  let carried = 0;
  let atSite = 0;
  for (let at = source.holds.length - 1; at >= 0 && source.holds[at].draft.order >= draft.order; at--) {
    const { demand, quantity, draft: holder } = source.holds[at];
    if (holder !== draft) continue;
    if (demand.onAgent) carried = Math.max(carried, quantity);
    else atSite = Math.max(atSite, quantity);
  }
  return onAgent === undefined ? carried + atSite : onAgent ? carried : atSite;
}

/** How many more units a stage could use up without leaving it or a later stage short. */
export function spare(source: Source, order: number): number {
  let most = source.used;
  for (let at = source.holds.length - 1; at >= 0 && source.holds[at].draft.order >= order; at--) {
    const { draft } = source.holds[at];
    let busy = heldIn(source, draft);
    for (const take of source.takes) if (take.draft.order <= draft.order) busy += take.quantity;
    most = Math.max(most, busy);
  }
  return source.amount - most;
}

export function liftable({ item, lot }: Source, demand: Demand, lift: number): boolean {
  return item.weight <= lift || (lot?.deliveredTo !== undefined && !demand.onAgent);
}

/** Takes as much as there is. Returns how much is missing. */
export function consume(search: JobSearch, draft: Draft, demand: Demand, lift: number): number {
  const sources = sourcesFor(search, demand);
  let missing = demand.quantity;
  for (const source of sources.length === 1 ? sources : inOrder(search, unspent(sources), demand, lift)) {
    if (!mayConsume(source, draft, demand, lift)) continue;
    const quantity = Math.min(missing, spare(source, draft.order));
    missing -= addTake(search, { demand, draft, source, quantity, lift, parcels: undefined });
    if (missing === 0) return 0;
  }
  return makeRoom(search, { demand, draft, lift }, missing);
}

function unspent(sources: readonly Source[]): Source[] {
  let found: Source[] = [];
  for (const source of sources) if (source.used < source.amount) found = grow(found, source);
  return found;
}

function mayConsume(source: Source, draft: Draft, demand: Demand, lift: number): boolean {
  return source.kind !== 'lent' && source.born < draft.order && liftable(source, demand, lift);
}

/** Takes more by moving earlier takes elsewhere. Returns how much is still missing. */
function makeRoom(search: JobSearch, { demand, draft, lift }: Wish, short: number): number {
  let missing = short;
  for (const source of sourcesFor(search, demand)) {
    if (!mayConsume(source, draft, demand, lift)) continue;
    evict(search, source, demand, () => missing - spare(source, draft.order), new Set([source]));
    const quantity = Math.min(missing, spare(source, draft.order));
    missing -= addTake(search, { demand, draft, source, quantity, lift, parcels: undefined });
    if (missing === 0) break;
  }
  return missing;
}

/** Holds units for the stage if there is just one source, and it has enough. */
export function holdPlainly(search: JobSearch, draft: Draft, demand: Demand, lift: number): boolean {
  const sources = sourcesFor(search, demand);
  if (sources.length !== 1) return false;
  const source = sources[0];
  const { quantity } = demand;
  const enough = mayHold(search, source, draft, demand, lift) && roomToHold(source, draft, demand) >= quantity;
  return enough && addTake(search, { demand, draft, source, quantity, lift, parcels: undefined }) > 0;
}

function mayHold({ request }: JobSearch, source: Source, draft: Draft, demand: Demand, lift: number): boolean {
  const lends = source.kind !== 'lent' || draft.order > 0 || request.ride !== undefined;
  return lends && source.born < draft.order && liftable(source, demand, lift);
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

/** Gives back all that a stage took, so that the stages which make what it lacks can come first. */
export function giveBack(search: JobSearch, draft: Draft): void {
  for (const take of draft.takes) {
    const { source, demand } = take;
    const list = demand.consume ? 'takes' : 'holds';
    if (demand.consume) changeTake(search, take, -take.quantity);
    search.remember(source, list);
    source[list] = source[list].filter((each) => each !== take);
  }
  search.remember(draft, 'takes');
  draft.takes = [];
}

type Wish = Pick<Take, 'demand' | 'draft' | 'lift'>;

/** Returns its quantity. One of no units is left out. */
export function addTake(search: JobSearch, take: Take): number {
  const { demand, draft, source, quantity } = take;
  if (quantity <= 0) return 0;
  search.append(draft.takes, take);
  search.drawnOn?.push(source);
  if (demand.consume) {
    search.remember(source, 'takes');
    search.remember(source, 'used');
    source.takes = search.grow(source.takes, take);
    source.used += quantity;
  } else {
    search.remember(source, 'holds');
    source.holds = search.grow(source.holds, take);
  }
  return quantity;
}

function changeTake(search: JobSearch, take: Take, change: number): void {
  search.remember(take, 'quantity');
  search.remember(take.source, 'used');
  take.quantity += change;
  take.source.used += change;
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
    evict(search, sources[at], demand, lacking, new Set(sources), sources);
    if (sources[at].takes.length > 0) short = lacking() > 0;
  }
  let held = 0;
  for (const source of sources) {
    const units = Math.min(quantity - held, room(source));
    held += addTake(search, { demand, draft, source, quantity: units, lift, parcels: undefined });
  }
  return held;
}

/** Moves earlier takes off a source, onto whatever else they accept, until nothing is lacking. */
function evict(
  search: JobSearch,
  source: Source,
  wanted: Demand,
  lacking: () => number,
  seen: Set<Source>,
  off: readonly Source[] = [source],
): void {
  source.contended = true;
  if (source.holds.length > 0) search.holdsContended = true;
  for (const take of source.takes) {
    const { demand, draft } = take;
    // Whatever such a take could move to, the step that wants its place could have had itself.
    const alike = demand.name === wanted.name && demand.level === wanted.level && seen.size === 1 && wanted.consume;
    if (take.quantity === 0 || (alike && source.holds.length === 0 && take.lift === Infinity)) continue;
    if (demand.accepts.length > 1 || demand.level !== wanted.level) search.watchItems(demand, 1);
    for (const other of inOrder(search, [...sourcesFor(search, demand)], demand, take.lift)) {
      const quantity = Math.min(take.quantity, lacking());
      if (quantity <= 0) break;
      if (off.includes(other) || !mayConsume(other, draft, demand, take.lift)) continue;
      if (!seen.has(other) && spare(other, draft.order) < quantity) {
        evict(search, other, demand, () => quantity - spare(other, draft.order), seen.add(other));
      }
      const moved = Math.min(take.quantity, quantity, spare(other, draft.order));
      changeTake(search, take, -addTake(search, { ...take, source: other, quantity: moved }));
    }
    if (lacking() <= 0) return;
  }
}

function inOrder(search: JobSearch, sources: Source[], demand: Demand, lift: number): Source[] {
  const lightFirst = demand.onAgent && lift < Infinity;
  if (sources.length < 2) return sources;
  const rank = (source: Source, other: Source): number =>
    source.kind === other.kind ? rankOf(search, source) : source.rank;
  return sortShort(sources, (a, b) => (lightFirst ? a.item.weight - b.item.weight : 0) || rank(a, b) - rank(b, a));
}

/** The order least likely to need taking back. Which tool is handiest is left to the route. */
function likeliestFirst(search: JobSearch, sources: Source[], draft: Draft): Source[] {
  const merit = (source: Source): number => {
    if (heldIn(source, draft) > 0) return 4;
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
