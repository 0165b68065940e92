import { distance, type Point } from '../../model/space';

/** One place at which a need could be met. Of those in the same group, exactly one is visited. */
export interface Option {
  readonly stand: Point;
  readonly group: number;
  /** A little extra cost, to break ties. */
  readonly penalty: number;
}

export const MOST_GROUPS = 8;
/** Rows are found by shifting five bits. */
const WIDTH = 32;
const START = WIDTH - 2;
const END = WIDTH - 1;
const TIE = 1e-9;
/** A way that is shut counts as this long, so that there is still an answer. */
const SHUT = 1e10;

/** Finds the shortest way through a few stops, by Held and Karp's method. */
export class TourSolver {
  /** The answer: the start, an option of each group, and the end. */
  readonly tour = new Uint8Array(MOST_GROUPS + 2);
  groups = 0;
  private count = 0;
  /** To each option from each, with the penalty of the first. */
  private readonly legs = new Float64Array(WIDTH * WIDTH);
  /** Each option's group as a bit, and each set of groups' options as bits. */
  private readonly bits = new Uint8Array(WIDTH);
  private readonly members = new Int32Array(1 << MOST_GROUPS);
  /** For each set of groups, the least cost of serving it and ending at each of its options. */
  private best = new Float64Array(0);

  /** Takes every leg to be a straight line. */
  lay(from: Point, to: Point | undefined, options: readonly Option[]): void {
    const { legs, bits, members } = this;
    this.count = options.length;
    this.groups = options[options.length - 1].group + 1;
    if (this.best.length < WIDTH << this.groups) this.best = new Float64Array(WIDTH << this.groups);
    for (let group = 0; group < this.groups; group++) members[1 << group] = 0;
    for (let a = 0; a < options.length; a++) {
      const { stand, group, penalty } = options[a];
      bits[a] = 1 << group;
      members[1 << group] |= 1 << a;
      legs[a * WIDTH + START] = distance(from, stand) + penalty;
      legs[END * WIDTH + a] = to ? distance(stand, to) : 0;
      for (let b = 0; b < a; b++) {
        const length = distance(stand, options[b].stand);
        legs[a * WIDTH + b] = length + penalty;
        legs[b * WIDTH + a] = length + options[b].penalty;
      }
    }
  }

  /** Names the leg that leaves a position of the tour. */
  legAt(position: number): number {
    return this.tour[position + 1] * WIDTH + this.tour[position];
  }

  /** Gives a leg its true cost. Returns whether that is more than was thought. */
  correct(leg: number, cost: number): boolean {
    const thought = this.legs[leg];
    this.legs[leg] = Math.min(cost, SHUT);
    return cost > thought + TIE;
  }

  solve(): void {
    const { best, legs, bits, members, count, groups, tour } = this;
    const all = (1 << groups) - 1;
    for (let option = 0; option < count; option++) best[bits[option] * WIDTH + option] = legs[option * WIDTH + START];
    for (let served = 1; served <= all; served++) {
      const inside = members[served & -served] | members[served & (served - 1)];
      const row = served << 5;
      const first = highest(inside);
      members[served] = inside;
      // Two next stops at a time, so that the processor has two chains of arithmetic to work on.
      for (let outside = ((1 << count) - 1) ^ inside; outside !== 0; ) {
        const a = highest(outside);
        const b = highest(outside ^ (1 << a) || outside);
        let toA = best[row | first] + legs[(a << 5) | first];
        let toB = best[row | first] + legs[(b << 5) | first];
        for (let others = inside ^ (1 << first); others !== 0; ) {
          const last = highest(others);
          toA = lesser(toA, best[row | last] + legs[(a << 5) | last]);
          toB = lesser(toB, best[row | last] + legs[(b << 5) | last]);
          others ^= 1 << last;
        }
        best[((served | bits[a]) << 5) | a] = toA;
        best[((served | bits[b]) << 5) | b] = toB;
        outside &= ~((1 << a) | (1 << b));
      }
    }
    tour[0] = START;
    tour[groups + 1] = END;
    for (let position = groups, served = all; position > 0; served ^= bits[tour[position--]])
      tour[position] = this.bestWayTo(tour[position + 1], served);
  }

  /** Among equals, the groups keep their order and each its first option. */
  private bestWayTo(next: number, served: number): number {
    const { best, legs, bits } = this;
    let via = 0;
    let least = Infinity;
    for (let options = this.members[served]; options !== 0; options ^= 1 << highest(options)) {
      const option = highest(options);
      const cost = best[served * WIDTH + option] + legs[next * WIDTH + option];
      if (cost >= (bits[option] === bits[via] ? least + TIE : least - TIE)) continue;
      via = option;
      least = cost;
    }
    return via;
  }
}

function highest(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** With no branch for the processor to guess at, which makes the search twice as quick as `Math.min` does. */
function lesser(a: number, b: number): number {
  return (a + b) * 0.5 - Math.abs(a - b) * 0.5;
}
