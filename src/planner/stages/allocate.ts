import type { Demand, Item } from '../../model/book';
import { grow, sortShort } from '../../model/lists';
import { type Draft, isOpenToStage, type Source, type Take, WEIGHT_MARGIN } from './draft';
import type { JobSearch } from './job-search';
import { rankOf, sourcesFor } from './sources';

// Units that are used up are matched as a flow: a later step moves an earlier one to other stock, with no
// backtracking, whatever the quantities.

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

export function liftable({ item, stack }: Source, demand: Demand, lift: number): boolean {
  return item.weight <= lift || (stack?.deliveredTo !== undefined && !demand.onAgent);
}

/** Takes as much as there is. Returns how much is missing. */
export function consume(search: JobSearch, draft: Draft, demand: Demand, lift: number): number {
  const sources = sourcesFor(search, demand);
  let missing = demand.quantity;
  const ordered = sources.length === 1 ? sources : inOrder(search, unspent(sources), demand, lift);
  // What stays on the agent is spread over the items that it may be, before any is taken past its own `carry`.
  for (let round = demand.onAgent && demand.accepts.length > 1 ? 0 : 1; round < 2; round++) {
    for (const source of ordered) {
      if (missing === 0) break;
      if (!mayConsume(source, draft, demand, lift)) continue;
      const room = round === 0 ? source.item.carry - unitsOnAgent(draft, source.item) : Infinity;
      const quantity = Math.min(missing, room, spare(source, draft.order));
      missing -= addTake(search, { demand, draft, source, quantity, lift, parcels: undefined });
    }
  }
  if (missing > 0) missing = makeRoom(search, { demand, draft, lift }, missing);
  lighten(search, draft, lift);
  return missing;
}

function unitsOnAgent({ takes }: Draft, item: Item): number {
  return takes.reduce(
    (sum, { demand, source, quantity }) => sum + (demand.onAgent && source.item === item ? quantity : 0),
    0,
  );
}

function unspent(sources: readonly Source[]): Source[] {
  let found: Source[] = [];
  for (const source of sources) if (source.used < source.amount) found = grow(found, source);
  return found;
}

function mayConsume(source: Source, draft: Draft, demand: Demand, lift: number): boolean {
  return (
    source.kind !== 'lent' &&
    source.born < draft.order + (draft.repeats ? 1 : 0) &&
    liftable(source, demand, lift) &&
    isOpenToStage(source, draft)
  );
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
  // A take may have moved to a source that had had its turn, and be able to move on from there.
  return missing > 0 && missing < short ? makeRoom(search, { demand, draft, lift }, missing) : missing;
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

export type Wish = Pick<Take, 'demand' | 'draft' | 'lift'>;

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

/** Moves earlier takes off a source, onto whatever else they accept, until nothing is lacking. */
export function evict(
  search: JobSearch,
  source: Source,
  wanted: Demand,
  lacking: () => number,
  seen: Set<Source>,
  isBarred: (take: Take, to: Source) => boolean = (_, to) => to === source,
): void {
  source.contended = true;
  if (source.holds.length > 0) search.holdsContended = true;
  // Something else may turn up that a step could hold in place of these.
  for (const { demand } of source.holds) if (demand.accepts.length > 1) search.causes.watchItems(demand, 1);
  for (const take of source.takes) {
    const { demand, draft } = take;
    // Whatever such a take could move to, the step that wants its place could have had itself.
    const alike = demand.name === wanted.name && demand.level === wanted.level && seen.size === 1 && wanted.consume;
    if (take.quantity === 0 || (alike && source.holds.length === 0 && take.lift === Infinity)) continue;
    if (demand.accepts.length > 1 || demand.level !== wanted.level) search.causes.watchItems(demand, 1);
    const others = inOrder(search, [...sourcesFor(search, demand)], demand, take.lift);
    // Where there is room already, nothing else has to move.
    for (const other of [...unspent(others), ...others]) {
      const quantity = Math.min(take.quantity, lacking(), roomToSwap(search, take, other));
      if (quantity <= 0 || isBarred(take, other) || !mayConsume(other, draft, demand, take.lift)) continue;
      if (!seen.has(other) && spare(other, draft.order) < quantity) {
        // Nothing is gained if what makes way there comes back here.
        const isBack = (each: Take, to: Source): boolean => to === other || isBarred(each, to);
        evict(search, other, demand, () => quantity - spare(other, draft.order), seen.add(other), isBack);
      }
      const moved = Math.min(take.quantity, quantity, spare(other, draft.order));
      changeTake(search, take, -addTake(search, { ...take, source: other, quantity: moved }));
    }
    if (lacking() <= 0) return;
  }
}

/** How many units of a take can give way to another source's without overloading a stage that has been checked. */
function roomToSwap(search: JobSearch, { demand, draft, source, lift }: Take, other: Source): number {
  const gain = other.item.weight - source.item.weight;
  if (draft === search.draft) return Infinity;
  // Its worker is known by now, and may be weaker than the strongest who could have done it.
  const limit = draft.worker ? draft.worker.carry + WEIGHT_MARGIN : lift;
  if (!liftable(other, demand, limit)) return 0;
  if (!demand.onAgent || other.item === source.item) return Infinity;
  const byCount = other.item.carry - unitsOnAgent(draft, other.item);
  return gain > 0 ? Math.min(byCount, Math.floor((limit - weightOnAgent(draft)) / gain)) : byCount;
}

/** While a stage has too much on the agent, trades what it uses up there for lighter units, other steps' included. */
export function lighten(search: JobSearch, draft: Draft, lift: number): void {
  if (lift === Infinity) return;
  for (let at = 0, count = draft.takes.length; at < count; at++) {
    const take = draft.takes[at];
    const { demand, source } = take;
    if (!demand.consume || !demand.onAgent) continue;
    const isNoLighter = ({ item }: Source): boolean => item.weight >= source.item.weight;
    for (const other of inOrder(search, [...sourcesFor(search, demand)], demand, lift)) {
      const { quantity } = take;
      if (quantity === 0 || isNoLighter(other) || !mayConsume(other, draft, demand, lift)) continue;
      if (weightOnAgent(draft) <= lift) return;
      const isBarred = (each: Take, to: Source): boolean =>
        to === other || (each.draft === draft && each.demand.onAgent && isNoLighter(to));
      changeTake(search, take, -quantity);
      evict(search, other, demand, () => quantity - spare(other, draft.order), new Set([other]), isBarred);
      const moved = addTake(search, {
        ...take,
        source: other,
        quantity: Math.min(quantity, spare(other, draft.order)),
      });
      changeTake(search, take, quantity - moved);
    }
  }
}

function weightOnAgent(draft: Draft): number {
  let weight = 0;
  for (const { demand, source, quantity } of draft.takes)
    if (demand.onAgent && demand.consume) weight += quantity * source.item.weight;
  for (const source of new Set(draft.takes.map((take) => take.source)))
    weight += heldIn(source, draft, true) * source.item.weight;
  return weight;
}

function inOrder(search: JobSearch, sources: Source[], demand: Demand, lift: number): Source[] {
  const lightFirst = demand.onAgent && lift < Infinity;
  if (sources.length < 2) return sources;
  const rank = (source: Source, other: Source): number =>
    source.kind === other.kind ? rankOf(search, source) : source.rank;
  return sortShort(sources, (a, b) => (lightFirst ? a.item.weight - b.item.weight : 0) || rank(a, b) - rank(b, a));
}
