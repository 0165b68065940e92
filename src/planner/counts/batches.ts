import { add, type Counts, type Good, type Rule } from './goods';

/** What must be there before something is done, and how it changes the stock. */
export interface Balance {
  readonly needs: Counts<Good>;
  readonly changes: Counts<Good>;
}

/** One run of a maker, with all of its choices made. */
export interface Batch extends Balance {
  /** The maker's rule, then those that meet its choices, each with how often. */
  readonly rules: Counts<Rule>;
  readonly rule: Rule;
  readonly uses: Counts<Good>;
  readonly cost: number;
}

const MOST_VARIANTS = 64;
const MOST_CHOICES = 10_000;

export function batchOf(rule: Rule, rules: Counts<Rule>): Batch {
  const uses: Counts<Good> = new Map();
  const changes: Counts<Good> = new Map();
  const held = { carried: new Map<Good, number>(), placed: new Map<Good, number>() };
  let cost = 0;
  for (const [each, times] of rules) {
    cost += each.cost * times;
    for (const { good, quantity } of each.outputs) if (good.kind) add(changes, good, quantity * times);
    for (const { good, quantity, use } of each.inputs) {
      if (!good.kind) continue;
      if (use === 'used') add(uses, good, quantity * times);
      else held[use].set(good, Math.max(quantity, held[use].get(good) ?? 0));
    }
  }
  const needs = new Map(uses);
  for (const [good, quantity] of uses) add(changes, good, -quantity);
  for (const [good, quantity] of [...held.carried, ...held.placed]) add(needs, good, quantity);
  return { rule, rules, uses, needs, changes, cost };
}

/** Shares the ways in which choices are met among the runs of the makers and of the goal. Undefined if they do not add up. */
export function batchesOf(runs: Counts<Rule>, goal: Rule): Counts<Batch> | undefined {
  const left = new Map(runs);
  const batches: Counts<Batch> = new Map();
  for (const rule of runs.keys()) {
    while ((rule.task || rule === goal) && (left.get(rule) as number) > 0) {
      const rules = drawChoices(rule, left);
      if (!rules) return undefined;
      let times = Infinity;
      for (const [each, count] of rules) times = Math.min(times, Math.floor((left.get(each) as number) / count));
      for (const [each, count] of rules) add(left, each, -count * times);
      batches.set(batchOf(rule, rules), times);
    }
  }
  return batches;
}

function drawChoices(root: Rule, left: Counts<Rule>): Counts<Rule> | undefined {
  const rules: Counts<Rule> = new Map([[root, 1]]);
  const drawn: [Rule, number][] = [[root, 1]];
  for (const [{ inputs }, times] of drawn) {
    for (const { good, quantity } of inputs) {
      let missing = good.kind ? 0 : quantity * times;
      for (let at = 0; missing > 0; at++) {
        const way = good.makers[at];
        if (!way || drawn.length > MOST_CHOICES) return undefined;
        const count = Math.min(missing, (left.get(way) ?? 0) - (rules.get(way) ?? 0));
        if (count <= 0) continue;
        add(rules, way, count);
        drawn.push([way, count]);
        missing -= count;
      }
    }
  }
  return rules;
}

/** Every way to make a rule's choices, up to a limit. */
export function variantsOf(root: Rule): { batches: Batch[]; isAll: boolean } {
  const batches: Batch[] = [];
  const choicesOf = ({ inputs }: Rule): Good[] =>
    inputs.flatMap(({ good, quantity }) => (good.kind ? [] : Array(Math.min(quantity, MOST_VARIANTS + 1)).fill(good)));
  // Units of one choice are alike, so `first` keeps them in the order of its ways.
  const partial = [{ rules: new Map([[root, 1]]), open: choicesOf(root), first: 0 }];
  for (let next = partial.pop(); next; next = partial.pop()) {
    const { rules, open, first } = next;
    const [choice, ...rest] = open;
    if (batches.length === MOST_VARIANTS || open.length > MOST_VARIANTS || partial.length > MOST_CHOICES)
      return { batches, isAll: false };
    if (!choice) batches.push(batchOf(root, rules));
    for (let at = (choice?.makers.length ?? 0) - 1; at >= first; at--) {
      const way = choice.makers[at];
      const count = (rules.get(way) ?? 0) + 1;
      if (way.lacking > 0 || count > MOST_VARIANTS) continue;
      const then = [...rest, ...choicesOf(way)];
      partial.push({ rules: new Map(rules).set(way, count), open: then, first: rest[0] === choice ? at : 0 });
    }
  }
  return { batches, isAll: true };
}
