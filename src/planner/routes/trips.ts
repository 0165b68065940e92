import { grow, NOTHING } from '../../model/lists';
import { unitsOf } from '../../world/stock';
import { approach } from '../../world/travel';
import type { Source } from '../stages/draft';
import type { Want } from './holdings';
import type { Manifest } from './manifest';
import { Load, type Parcel, type Pile } from './parcel';
import { nextGroup, type Pickup, type Way } from './stacks';

// How a manifest is brought to the work place: in as few and as short trips as will do.

/** `done`, `too-long` if there are too many trips to plan, or a source of which too little could be found. */
export type Ending = 'done' | 'too-long' | Source;

// What finding and ordering a stack counts for in the planning budget: it takes about as long as this many steps.
const STEPS_PER_PICKUP = 4;
const MOST_LOOKED_THROUGH = 64;

export function makeTrips(manifest: Manifest): Ending {
  if (manifest.fitsInOneLoad()) {
    manifest.carryAhead();
    return oneTrip(manifest, false);
  }
  const bare = new Load(manifest.walker.agent.carry);
  const fitsAlone = manifest.wants.every((want) =>
    bare.takes(want.source.item, manifest.toFetch(want) + unitsOf(want.parcels.filter(({ inHand }) => inHand))),
  );
  return fitsAlone ? oneTrip(manifest, true) : severalTrips(manifest);
}

/** Adds offers for all that is still missing. Returns a source that has too few. */
function gatherPickups({ wants, walker, draft, holdings }: Manifest, way: Way, pickups: Pickup[]): Source | undefined {
  const visited = holdings.visited(wants);
  for (const want of wants) {
    const { source } = want;
    if (want.missing === 0 || hasPickup(pickups, source)) continue;
    let missing = 0;
    for (const each of wants) if (each.source === source) missing += each.missing;
    if (source.pool && holdings.stacks.cover(source, missing, way, walker.time + draft.span, pickups, visited) === 0)
      continue;
    holdings.acceptFirst(pickups, wants);
    return source;
  }
  return undefined;
}

function oneTrip(manifest: Manifest, sheds: boolean): Ending {
  if (manifest.fetches) {
    const pickups: Pickup[] = [];
    const wanting = gatherPickups(manifest, manifest.way, pickups);
    if (wanting) return wanting;
    collect(manifest, manifest.away(), pickups, sheds);
  }
  unload(manifest, manifest.aboard());
  return 'done';
}

function severalTrips(manifest: Manifest): Ending {
  const { walker, holdings, search, wants } = manifest;
  const { to } = manifest.way;
  const pickups: Pickup[] = [];
  const wanting = gatherPickups(manifest, { from: to, to }, pickups);
  if (wanting) return wanting;
  holdings.acceptFirst(pickups, wants);
  const cargo = wants.flatMap((want) =>
    want.onAgent ? [] : want.parcels.filter((parcel) => manifest.isAway(parcel, want)),
  );
  manifest.centre ??= cargo[0]?.at ?? walker.at;
  manifest.stand ??= approach(walker.place, walker.at, manifest.centre);
  const kit = wants.flatMap(({ onAgent, parcels }) => (onAgent ? parcels : []));
  let aboard = manifest.aboard();
  walker.shed([...kit, ...aboard], walker.at);
  const withKit = new Load(walker.agent.carry);
  for (const parcel of kit) if (parcel.inHand) withKit.add(parcel.source.item, parcel.quantity);
  if (cargo.some((parcel) => withKit.room(parcel.source.item) < 1)) walker.drop(kit.filter((parcel) => parcel.inHand));
  let rest = kit.filter((parcel) => !parcel.inHand);
  while (cargo.length + aboard.length + rest.length > 0) {
    if (--search.fuel < 0) return 'too-long';
    const load = walker.load.copy();
    const batch = pack(manifest, cargo, load);
    // Nothing is left to wait for once the hands are empty, even if the kit is at the very limit.
    const last =
      cargo.length === 0 &&
      (rest.every((parcel) => load.takes(parcel.source.item, parcel.quantity)) || batch.length + aboard.length === 0);
    collect(manifest, last ? [...batch, ...rest] : batch, [], false);
    unload(manifest, [...aboard, ...batch]);
    aboard = NOTHING;
    if (last) rest = [];
  }
  return 'done';
}

/** Takes from the front of `cargo` what fits in one load. */
function pack({ holdings, wants }: Manifest, cargo: Parcel[], load: Load): Parcel[] {
  const batch: Parcel[] = [];
  for (let at = 0; at < Math.min(cargo.length, MOST_LOOKED_THROUGH); at++) {
    const parcel = cargo[at];
    const room = load.room(parcel.source.item);
    if (room < 1) continue;
    const taken = room < parcel.quantity ? holdings.part(parcel, room) : cargo.splice(at--, 1)[0];
    const holds = ({ source, parcels }: Want): boolean => source === parcel.source && parcels.includes(parcel);
    const want = taken === parcel ? undefined : wants.find(holds);
    if (want) want.parcels = grow(want.parcels, taken);
    if (want?.take?.parcels) want.take.parcels = grow(want.take.parcels, taken);
    load.add(taken.source.item, taken.quantity);
    batch.push(taken);
  }
  return batch;
}

/** Picks up these parcels, and one offer of each group, by the shortest way to the work place. */
function collect(manifest: Manifest, parcels: readonly Parcel[], pickups: Pickup[], sheds: boolean): void {
  const { walker, holdings, wants } = manifest;
  const { place } = walker;
  const { planner } = manifest.search.attempt;
  const chosen = pickups.length;
  if (parcels.length + chosen === 0) return;
  for (const parcel of parcels) {
    const { source, pile, at } = parcel;
    if (isVisited(pickups, chosen, pile)) continue;
    const stand = approach(place, walker.at, at) ?? at;
    pickups.push({ stand, group: nextGroup(pickups), penalty: 0, source, pile, parcel, quantity: 0, cost: 0 });
  }
  planner.steps += STEPS_PER_PICKUP * pickups.length;
  const tour = planner.tours.order(place, walker.at, manifest.stand, pickups);
  if (sheds)
    walker.shed(
      wants.flatMap((want) => want.parcels),
      tour[0].stand,
    );
  for (const pickup of tour) if (pickup.quantity > 0) holdings.accept(pickup, wants);
  const lying = chosen > 0 ? manifest.away() : parcels;
  for (const { pile, stand } of tour) {
    let picked: readonly Parcel[] = NOTHING;
    for (const parcel of lying) if (parcel.pile === pile) picked = grow(picked, parcel);
    if (picked.length > 0) walker.pick(picked, stand);
  }
}

function hasPickup(pickups: readonly Pickup[], source: Source): boolean {
  return pickups.some((pickup) => pickup.source === source);
}

function isVisited(pickups: readonly Pickup[], from: number, pile: Pile): boolean {
  return pickups.some((pickup, index) => index >= from && pickup.pile === pile);
}

function unload(manifest: Manifest, cargo: readonly Parcel[]): void {
  manifest.stand ??= manifest.walker.at;
  manifest.centre ??= manifest.stand;
  const { walker, draft } = manifest;
  if (cargo.length > 0 && draft.stores.length === 0) walker.deliver(cargo, manifest.stand, manifest.centre);
  for (const { store, sources } of draft.stores) {
    const part = cargo.filter(({ source }) => sources.includes(source));
    const stand = store === draft.facility ? manifest.stand : (approach(walker.place, walker.at, store.at) ?? store.at);
    if (part.length > 0) walker.deliver(part, stand, store.at, store);
  }
}
