import type { Policy } from '../model/hooks';

/** How much each thing counts, in points of priority. All but `priority` and `distance` count in a pair's favour. */
export interface Weights {
  /** [1] */
  readonly priority?: number;
  /** For each unit of distance [0.01]. */
  readonly distance?: number;
  /** For each second waited [0.001]. */
  readonly age?: number;
  /** For each level of skill [0.1]. */
  readonly skill?: number;
  /** For having everything at hand [0.5]. */
  readonly stockAtHand?: number;
}

export function weightedPolicy({
  priority = 1,
  distance = 0.01,
  age = 0.001,
  skill = 0.1,
  stockAtHand = 0.5,
}: Weights = {}): Policy {
  return {
    perDistance: Math.min(age, skill, stockAtHand) >= 0 ? distance : 0,
    score: (pairing) =>
      priority * pairing.priority +
      distance * pairing.distance -
      age * pairing.age -
      skill * pairing.skill -
      stockAtHand * pairing.stockAtHand,
  };
}
