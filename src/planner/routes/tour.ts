import { distance, type Point } from '../../model/space';
import type { Place } from '../../world/place';
import { costBetween } from '../../world/travel';
import { MOST_GROUPS, type Option, TourSolver } from './tour-solver';

const MOST_REFINEMENTS = 12;

/** Finds near-shortest trips. It keeps its tables from one trip to the next, and nothing else. */
export class Tours {
  private solver: TourSolver | undefined = undefined;

  /** The options to visit, in order. They are given by group, counting from 0, at most three to a group. */
  order<Stop extends Option>(
    place: Place,
    from: Point,
    to: Point | undefined,
    options: readonly Stop[],
  ): readonly Stop[] {
    if (options.length < 2) return options;
    const groups = options[options.length - 1].group + 1;
    if (groups <= MOST_GROUPS) return this.solve(place, from, to, options);
    const tour = this.solve(
      place,
      from,
      to,
      options.filter(({ group }) => group < MOST_GROUPS),
    );
    for (let group = MOST_GROUPS; group < groups; group++) {
      const stands = tour.map(({ stand }) => stand);
      const { option, index } = options
        .filter((option) => option.group === group)
        .map((option) => ({ option, ...insertion(place, from, to, stands, option.stand) }))
        .reduce((a, b) => (b.detour < a.detour ? b : a));
      tour.splice(index, 0, option);
    }
    return tour;
  }

  /** Solves on straight lines, asks the navigator about the legs of that answer only, and repeats until they stand. */
  private solve<Stop extends Option>(
    place: Place,
    from: Point,
    to: Point | undefined,
    options: readonly Stop[],
  ): Stop[] {
    // A navigator may itself ask for a plan.
    const solver = this.solver ?? new TourSolver();
    this.solver = undefined;
    solver.lay(from, to, options);
    solver.solve();
    const asked = place.navigator && new Set<number>();
    for (let round = 0; asked && round < MOST_REFINEMENTS; round++) {
      let stands = true;
      for (let position = 0; position < solver.groups + (to ? 1 : 0); position++) {
        const leg = solver.legAt(position);
        if (asked.has(leg)) continue;
        asked.add(leg);
        const start = position > 0 ? options[solver.tour[position]].stand : from;
        const end = position < solver.groups ? options[solver.tour[position + 1]] : { stand: to as Point, penalty: 0 };
        if (solver.correct(leg, costBetween(place, start, end.stand) + end.penalty)) stands = false;
      }
      if (stands) break;
      solver.solve();
    }
    this.solver = solver;
    const tour = new Array<Stop>(solver.groups);
    for (let position = 0; position < tour.length; position++) tour[position] = options[solver.tour[position + 1]];
    return tour;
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
