import { distance, type Point } from '../../model/space';
import type { Place } from '../../world/place';
import { costBetween } from '../../world/travel';

/** One place at which a need could be met. Of those in the same group, exactly one is visited. */
export interface Option {
  readonly stand: Point;
  readonly group: number;
  /** A little extra cost, to break ties. */
  readonly penalty: number;
}

// The exact search doubles with each group. Groups beyond this many are slotted in where they add least.
const MOST_EXACT = 8;
const MOST_REFINEMENTS = 12;

/** Finds shortest trips. It keeps its tables from one trip to the next, and nothing else. */
export class Tours {
  private best = new Float64Array(0);
  private before = new Uint8Array(0);
  private legs = new Float64Array(0);
  private readonly bits = new Uint8Array(MOST_EXACT * 4);
  private readonly members = new Uint8Array(MOST_EXACT * 4);

  /** The options to visit, in order. They are given by group, counting from 0, at most four to a group. */
  order<Stop extends Option>(place: Place, from: Point, to: Point | undefined, options: readonly Stop[]): Stop[] {
    if (options.length < 2) return [...options];
    const groups = options[options.length - 1].group + 1;
    if (groups <= MOST_EXACT) return this.exact(place, from, to, options);
    const tour = this.exact(
      place,
      from,
      to,
      options.filter((option) => option.group < MOST_EXACT),
    );
    for (let group = MOST_EXACT; group < groups; group++) {
      const insertions = options
        .filter((option) => option.group === group)
        .map((option) => ({
          option,
          ...insertion(
            place,
            from,
            to,
            tour.map((stop) => stop.stand),
            option.stand,
          ),
        }));
      const { option, index } = insertions.reduce((a, b) => (b.detour < a.detour ? b : a));
      tour.splice(index, 0, option);
    }
    return tour;
  }

  /** Solves on straight lines, asks the navigator about the legs of that answer only, and repeats until they stand. */
  private exact<Stop extends Option>(
    place: Place,
    from: Point,
    to: Point | undefined,
    options: readonly Stop[],
  ): Stop[] {
    const count = options.length;
    const width = count + 2;
    const states = count << (options[count - 1].group + 1);
    if (this.legs.length < width * width) this.legs = new Float64Array(width * width);
    if (this.best.length < states) [this.best, this.before] = [new Float64Array(states), new Uint8Array(states)];
    const { legs } = this;
    for (let a = 0; a < count; a++) {
      const { stand } = options[a];
      legs[count * width + a] = distance(from, stand);
      legs[a * width + count + 1] = to ? distance(stand, to) : 0;
      for (let b = 0; b < a; b++) legs[a * width + b] = legs[b * width + a] = distance(stand, options[b].stand);
    }
    let tour = this.solve(options);
    if (!place.navigator) return tour.map((index) => options[index]);
    const asked = new Set<number>();
    for (let round = 0; round < MOST_REFINEMENTS; round++) {
      let stands = true;
      [count, ...tour].forEach((a, position) => {
        const b = tour[position] ?? count + 1;
        const end = b < count ? options[b].stand : to;
        if (!end || asked.has(a * width + b)) return;
        const cost = costBetween(place, a < count ? options[a].stand : from, end);
        stands &&= cost <= legs[a * width + b] + 1e-9;
        legs[a * width + b] = cost;
        asked.add(a * width + b);
      });
      if (stands) break;
      tour = this.solve(options);
    }
    return tour.map((index) => options[index]);
  }

  /** Held and Karp's method: the best way to end at each option, having served each set of groups. */
  private solve(options: readonly Option[]): number[] {
    const { best, before, legs, bits, members } = this;
    const count = options.length;
    const width = count + 2;
    const all = (2 << options[count - 1].group) - 1;
    for (let option = 0; option < count; option++) {
      bits[option] = 1 << options[option].group;
      best[bits[option] * count + option] = legs[count * width + option] + options[option].penalty;
    }
    for (let served = 1; served < all; served++) {
      let size = 0;
      for (let option = 0; option < count; option++) if (served & bits[option]) members[size++] = option;
      for (let next = 0; next < count; next++) {
        if (served & bits[next]) continue;
        let via = members[0];
        let least = best[served * count + via] + legs[via * width + next];
        for (let member = 1; member < size; member++) {
          const cost = best[served * count + members[member]] + legs[members[member] * width + next];
          if (cost < least) {
            least = cost;
            via = members[member];
          }
        }
        best[(served | bits[next]) * count + next] = least + options[next].penalty;
        before[(served | bits[next]) * count + next] = via;
      }
    }
    const total = (last: number): number => best[all * count + last] + legs[last * width + count + 1];
    let last = count - 1;
    for (let other = count - 2; other >= 0; other--) {
      if (total(other) < total(last) || (total(other) === total(last) && options[other].group === options[last].group))
        last = other;
    }
    const tour: number[] = [];
    for (let served = all; served > 0; ) {
      tour.push(last);
      const previous = before[served * count + last];
      served ^= 1 << options[last].group;
      last = previous;
    }
    return tour.reverse();
  }
}

/** Where in a trip one more stop adds least, and how much. */
export function insertion(
  place: Place,
  from: Point,
  to: Point | undefined,
  stops: readonly Point[],
  point: Point,
): { index: number; detour: number } {
  const best = { index: 0, detour: Infinity };
  for (let index = 0; index <= stops.length; index++) {
    const a = index > 0 ? stops[index - 1] : from;
    const b = index < stops.length ? stops[index] : to;
    const direct = b ? costBetween(place, a, b) : 0;
    if (distance(a, point) + (b ? distance(point, b) : 0) - direct >= best.detour) continue;
    const detour = costBetween(place, a, point) + (b ? costBetween(place, point, b) : 0) - direct;
    if (detour >= best.detour) continue;
    best.index = index;
    best.detour = detour;
  }
  return best;
}
