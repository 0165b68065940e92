import type { Demand } from '../../model/book';
import { unitsOf } from '../../world/stock';
import type { Draft, Source, Take } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { sourcesFor } from '../stages/sources';
import type { Manifest } from './manifest';
import { detourTo } from './stacks';

// Better than any distance, best first: what the stage has taken already, what is in hand, what the job has reserved.
const SHARED = -3e12;
const IN_HAND = -2e12;
const RESERVED = -1e12;

export interface Loan {
  readonly source: Source;
  quantity: number;
}

export function hasOneLender({ sources }: JobSearch, { demand, source }: Take): boolean {
  return demand.accepts.length === 1 && sources.get(source.item)?.length === 1;
}

/** The counts found one way to lend a step its tools. Of all that could, this picks the handiest at that point. */
export function handiestLoans(manifest: Manifest, takes: readonly Take[]): readonly Loan[] {
  const { search } = manifest;
  const { demand, draft, source: counted } = takes[0];
  const roomy = anyWillFit(draft);
  // With little room, only a better unit of the same item is sure to add no weight.
  const mayServe = (source: Source): boolean =>
    roomy || (source.item === counted.item && source.level >= counted.level);
  const sources = sourcesFor(search, demand).filter(
    (source) => !source.forMakers && mayServe(source) && canLend(source, draft, manifest.draft) > 0,
  );
  if (!demand.onAgent || sources.length < 2 || (!roomy && takes.length > 1)) return takes;
  const ranked = sources.map((source) => ({ source, cost: costOf(manifest, source, draft) }));
  ranked.sort(
    (a, b) => a.cost - b.cost || a.source.item.index - b.source.item.index || a.source.level - b.source.level,
  );
  const loans: Loan[] = [];
  let missing = demand.quantity;
  // What is in hand comes before the rest of the same source.
  for (const onlyInHand of [true, false]) {
    for (const { source, cost } of ranked) {
      const loan = loans.find((each) => each.source === source) ?? { source, quantity: 0 };
      const handy =
        onlyInHand && cost !== SHARED
          ? unitsOf(manifest.holdings.bagOf(source).filter(({ inHand }) => inHand))
          : Infinity;
      const quantity = Math.min(missing, handy, canLend(source, draft, manifest.draft) - loan.quantity);
      if (quantity > 0 && loan.quantity === 0) loans.push(loan);
      loan.quantity += quantity;
      missing -= quantity;
    }
  }
  return missing === 0 ? loans : takes;
}

/** How far out of the way a source is. */
function costOf({ holdings, wants, way }: Manifest, source: Source, draft: Draft): number {
  if (wants.some((want) => want.source === source && !want.take && want.onAgent)) return SHARED;
  const loose = holdings.bagOf(source);
  const later = source.takes.filter((take) => take.draft.order > draft.order && take.quantity > 0);
  const reserved = [
    ...(source.pool || later.length === 0 ? [] : loose),
    ...later.flatMap(({ parcels }) => parcels ?? []),
  ];
  if ([...loose, ...reserved].some(({ inHand }) => inHand)) return IN_HAND;
  const visited = holdings.visited(wants);
  if (reserved.length > 0) return RESERVED + Math.min(...reserved.map((parcel) => detourTo(parcel, way, visited)));
  return holdings.stacks.leastCost(source, way, visited);
}

/** How many units a source still has while a stage is worked. */
function canLend({ kind, item, born, amount, takes, holds }: Source, draft: Draft, now: Draft): number {
  if (kind === 'lent' || kind === 'taken' || kind === 'promised' || born >= now.order || item.carry < Infinity)
    return 0;
  if (holds.some((hold) => hold.draft === draft && !hold.demand.onAgent)) return 0;
  return amount - unitsOf(takes.filter((take) => take.draft.order <= draft.order));
}

/** Whether the agent can carry the stage's tools, whichever they turn out to be. */
function anyWillFit({ worker, takes }: Draft): boolean {
  if (!worker || worker.carry === Infinity) return true;
  const heaviest = ({ accepts }: Demand): number => accepts.reduce((most, { item }) => Math.max(most, item.weight), 0);
  return (
    takes.reduce((sum, { demand, quantity }) => sum + (demand.onAgent ? heaviest(demand) * quantity : 0), 0) <=
    worker.carry
  );
}

/** Whether a later stage may have a choice of methods or of units. If not, it will go as it is now planned. */
export function mayChange(search: JobSearch): boolean {
  const { stages } = search;
  if (stages.length > 1 && (search.drawnOn || search.choseFacility)) return true;
  for (let order = 1; order < stages.length; order++)
    for (const take of stages[order].takes) if (!hasOneLender(search, take) || isShared(take)) return true;
  return false;
}

function isShared({ source: { holds, used } }: Take): boolean {
  return holds.length > 0 && (used > 0 || holds.some(({ quantity }) => quantity > 1));
}
