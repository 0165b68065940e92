import { Heap } from '../../world/heap';
import type { Good, Input, Rule } from './goods';
import type { Graph } from './graph';

// What can be made at all, and roughly at what cost: Dijkstra's algorithm, where a rule waits for all of its inputs.
// Stock costs nothing. A recipe that yields its own input waits for that too, so it never makes the first unit.

/** Whether an input can be had without making anything. */
export function isInStock({ good, quantity }: Input): boolean {
  return !good.counted || good.stock >= quantity;
}

/** Fills in `cheapest` for each good, and `lacking` for each rule and for the goal. Returns the rules that can be run. */
export function workOutCosts({ goods, rules }: Graph, goal: Rule, barred: ReadonlySet<Rule>): Rule[] {
  const order: Rule[] = [];
  const heap = new Heap<Rule>(() => false);
  let pushed = 0;
  const offer = (rule: Rule): void => heap.push(rule, firstRunOf(rule), pushed++);
  for (const good of goods) good.cheapest = undefined;
  for (const rule of rules) {
    rule.lacking = barred.has(rule) ? Infinity : 0;
    for (const input of rule.inputs) if (!isInStock(input)) rule.lacking++;
    if (rule.lacking === 0) offer(rule);
  }
  while (heap.size > 0) {
    const firstRun = heap.least;
    const rule = heap.pop() as Rule;
    order.push(rule);
    for (const { good } of rule.outputs) {
      if (good.cheapest || !good.counted || gainOf(rule, good) <= 0) continue;
      good.cheapest = rule;
      good.firstRun = firstRun;
      good.nextRun = nextRunOf(rule);
      for (const input of good.users)
        if (input.rule.outputs.length > 0 && !isInStock(input) && --input.rule.lacking === 0) offer(input.rule);
    }
  }
  goal.lacking = goal.inputs.filter((input) => !isInStock(input) && !input.good.cheapest).length;
  return order;
}

/** How many more of a good there are after a run. */
export function gainOf({ inputs, outputs }: Rule, good: Good): number {
  let gain = 0;
  for (const output of outputs) if (output.good === good) gain += output.quantity;
  for (const input of inputs) if (input.good === good && input.use === 'used') gain -= input.quantity;
  return gain;
}

/** With all that must be made for it, tools included. */
export function firstRunOf({ cost, inputs }: Rule): number {
  let total = cost;
  for (const input of inputs) {
    if (isInStock(input)) continue;
    const { good, quantity } = input;
    const runs = Math.ceil((quantity - good.stock) / gainOf(good.cheapest as Rule, good));
    total += good.firstRun + (runs - 1) * good.nextRun;
  }
  return Math.min(total, Number.MAX_VALUE);
}

/** Once its tools are there, and with no rounding up to whole runs. */
export function nextRunOf({ cost, inputs }: Rule): number {
  let total = cost;
  for (const { good, quantity, use } of inputs)
    if (use === 'used' && good.cheapest && good.stock < quantity)
      total += (quantity * good.nextRun) / gainOf(good.cheapest, good);
  return Math.min(total, Number.MAX_VALUE);
}
