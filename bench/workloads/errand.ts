import type { BookDefinition, Position } from '../../src/model/definitions';
import type { Workload } from './colony';

const PLACES_PER_KIND = 3;

export interface Errand {
  readonly book: BookDefinition;
  readonly workload: Workload;
  /** The length of the exact shortest trip. */
  readonly shortest: number;
}

function apart(a: Position, b: Position): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** Held-Karp: the shortest way from `start` to `end` by one place of each kind. */
function shortestTour(start: Position, places: readonly Position[][], end: Position): number {
  const known = new Map<string, number>();
  const onward = (from: Position, kindsLeft: number): number => {
    if (kindsLeft === 0) return apart(from, end);
    const key = `${from} ${kindsLeft}`;
    const by = (spots: Position[], kind: number): number[] =>
      kindsLeft & (1 << kind) ? spots.map((spot) => apart(from, spot) + onward(spot, kindsLeft ^ (1 << kind))) : [];
    const length = known.get(key) ?? Math.min(...places.flatMap(by));
    known.set(key, length);
    return length;
  };
  return onward(start, (1 << places.length) - 1);
}

/** One agent brings one each of several kinds of item to a site. Each kind lies in three places. */
export function errand(kinds: number, random: () => number): Errand {
  const spot = (): Position => [Math.floor(random() * 100), Math.floor(random() * 100)];
  const items = Array.from({ length: kinds }, (_, kind) => `part${kind}`);
  const places = items.map(() => Array.from({ length: PLACES_PER_KIND }, spot));
  const stacks = items.flatMap((item, kind) => places[kind].map((at) => ({ item, quantity: 1, at })));
  const [start, site] = [spot(), spot()];
  return {
    book: {
      items: Object.fromEntries(items.map((item) => [item, {}])),
      tasks: { assemble: { steps: [...items.map((has) => ({ has })), { work: 1 }] } },
    },
    workload: {
      settings: {},
      world: { agents: [{ id: 'ada', at: start }], stacks, sites: [{ id: 'site', at: site }] },
      jobs: [{ task: 'assemble', target: 'site' }],
    },
    shortest: shortestTour(start, places, site),
  };
}
