import { gainOf, isInStock, nextRunOf } from './costs';
import type { Counts, Good, Rule } from './goods';
import type { Netting } from './netting';

// A programme has at most about this many rules. Beyond it, each good keeps only its likeliest few.
export const MOST_RULES = 120;
export const LIKELIEST = 3;

export function heldBy({ inputs }: Rule): [Good, number][] {
  return inputs.flatMap(({ good, quantity, use }): [Good, number][] => (use === 'used' ? [] : [[good, quantity]]));
}

/** The tools that a netting makes. */
export function toolsOf({ runs }: Netting): Counts<Good> {
  const held = [...runs.keys()].flatMap(heldBy).filter(([good, quantity]) => good.counted && good.stock < quantity);
  return new Map(held.sort((a, b) => a[1] - b[1]));
}

/** The rules that could help, from the goal down: `width` for each good, and none that needs a tool beyond `tools`. */
export function candidates(
  goal: Rule,
  width: number,
  netting: Netting | undefined,
  tools: Counts<Good> | undefined,
): Rule[] {
  const rules = new Set([goal]);
  const seen = new Set<Good>();
  const hasTools = ({ inputs }: Rule): boolean =>
    !tools || inputs.every((input) => input.use === 'used' || isInStock(input) || tools.has(input.good));
  for (const { inputs } of rules) {
    for (const { good } of inputs) {
      if (!good.counted || seen.has(good)) continue;
      seen.add(good);
      const makers = good.makers.filter((rule) => rule.lacking === 0 && gainOf(rule, good) > 0 && hasTools(rule));
      const each = (rule: Rule): number => nextRunOf(rule) / gainOf(rule, good);
      const most = width < Infinity && rules.size > MOST_RULES ? 0 : width;
      if (makers.length > most) makers.sort((a, b) => each(a) - each(b));
      for (const [rank, rule] of makers.entries())
        if (rank < most || rule === good.cheapest || netting?.runs.has(rule)) rules.add(rule);
    }
  }
  rules.delete(goal);
  return [...rules];
}
