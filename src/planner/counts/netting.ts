import { gainOf, nextRunOf } from './costs';
import { add, type Counts, type Good, type Rule } from './goods';

// With one rule chosen for each good, demand is netted against stock from the goal down, in whole runs.

export interface Netting {
  readonly runs: Counts<Rule>;
  readonly cost: number;
  /** The goods that had to be made, and how many of each. */
  readonly made: Counts<Good>;
}

type Choice = Map<Good, Rule>;

// How many goods may be netted in all while looking for better choices.
const MOST_NETTED = 30_000;

/**
 * The best netting that is found by changing one choice at a time. `order` has the rules that can be run. If it counts
 * by-products, it may count on one that comes too late.
 */
export function bestNetting(goal: Rule, order: readonly Rule[], countsByProducts: boolean): Netting | undefined {
  const net = (choices: Choice): Netting | undefined => netWith(goal, choices, countsByProducts);
  let choice: Choice = new Map();
  let best = net(choice);
  const forBulk = cheapestInBulk(order);
  const inBulk = forBulk.size > 0 ? net(forBulk) : undefined;
  if (inBulk && inBulk.cost < (best?.cost ?? Infinity)) [choice, best] = [forBulk, inBulk];
  let left = MOST_NETTED;
  for (let improved = true; improved && best; ) {
    improved = false;
    for (const good of best.made.keys()) {
      for (const rule of good.makers) {
        const before: Rule = choice.get(good) ?? (good.cheapest as Rule);
        if (rule === before || rule.lacking > 0 || rule.cost >= best.cost || !best.made.has(good)) continue;
        left -= best.made.size;
        if (left < 0) return best;
        const netting = net(choice.set(good, rule));
        if (netting && netting.cost < best.cost - 1e-9) [best, improved] = [netting, true];
        else choice.set(good, before);
      }
    }
  }
  return best;
}

/** The goods for which another rule than the cheapest at first is the cheapest for each further unit. */
function cheapestInBulk(order: readonly Rule[]): Choice {
  const choice: Choice = new Map();
  const least: Counts<Good> = new Map();
  for (const rule of order) {
    for (const { good } of rule.outputs) {
      if (!good.cheapest || good.cheapest === rule || gainOf(rule, good) <= 0) continue;
      const each = nextRunOf(rule) / gainOf(rule, good);
      if (each >= (least.get(good) ?? good.nextRun / gainOf(good.cheapest, good))) continue;
      least.set(good, each);
      choice.set(good, rule);
    }
  }
  return choice;
}

/** Undefined if something runs out, or if the choices go round in a circle. */
function netWith(goal: Rule, choice: Choice, countsByProducts: boolean): Netting | undefined {
  const ruleFor = (good: Good): Rule | undefined => choice.get(good) ?? good.cheapest;
  const goods = goalFirst(goal, ruleFor);
  if (!goods) return undefined;
  const runs: Counts<Rule> = new Map();
  const made: Counts<Good> = new Map();
  const used: Counts<Good> = new Map();
  const held: Counts<Good> = new Map();
  let cost = 0;
  const run = (rule: Rule, times: number): void => {
    add(runs, rule, times);
    cost += times * rule.cost;
    if (countsByProducts) for (const { good, quantity } of rule.outputs) add(used, good, -times * quantity);
    for (const { good, quantity, use } of rule.inputs) {
      if (use === 'used') add(used, good, times * quantity);
      else if (quantity > (held.get(good) ?? 0)) held.set(good, quantity);
    }
  };
  run(goal, 1);
  for (const good of goods) {
    const missing = (used.get(good) ?? 0) + (held.get(good) ?? 0) - good.stock;
    if (missing <= 0) continue;
    const rule = ruleFor(good);
    if (!rule || gainOf(rule, good) <= 0) return undefined;
    made.set(good, missing);
    run(rule, Math.ceil(missing / gainOf(rule, good)));
  }
  return { runs, cost, made };
}

/** The counted goods, each after all that it goes into. */
function goalFirst(goal: Rule, ruleFor: (good: Good) => Rule | undefined): Good[] | undefined {
  const order: Good[] = [];
  const isDone = new Map<Good, boolean>();
  const path: { good: Good | undefined; rule: Rule | undefined; next: number }[] = [
    { good: undefined, rule: goal, next: 0 },
  ];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const good = top.rule?.inputs[top.next++]?.good;
    if (!good) {
      path.pop();
      if (top.good) isDone.set(top.good, order.push(top.good) > 0);
    } else if (good.counted && good !== top.good && !isDone.get(good)) {
      if (isDone.has(good)) return undefined;
      isDone.set(good, false);
      path.push({ good, rule: ruleFor(good), next: 0 });
    }
  }
  return order.reverse();
}
