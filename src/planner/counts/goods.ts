import type { Item, Resource, Task } from '../../model/book';
import { grow, NOTHING } from '../../model/lists';
import type { Method } from './recipes';

// What a goal could be made from, as goods and the rules that turn some goods into others. A choice, whether a `oneOf`
// or a category, is a good of its own, with a rule for each way to meet it. So everything is costed in one way.

export interface Good {
  /** Undefined for a choice. */
  readonly kind: Item | Resource | undefined;
  readonly level: number;
  /** Set where it is only to be held, or only for makers. */
  readonly onlyFor: 'holding' | 'makers' | undefined;
  stock: number;
  /** If not, there is taken to be plenty, and nothing is known of how to make it. */
  counted: boolean;
  makers: readonly Rule[];
  users: readonly Input[];
  /** The rule that gives the first unit most cheaply, and what one run of that costs, inputs included. */
  cheapest: Rule | undefined;
  firstRun: number;
  nextRun: number;
}

export interface Input {
  readonly rule: Rule;
  readonly good: Good;
  readonly quantity: number;
  /** Steps that hold a good in the same way share units. */
  readonly use: 'used' | 'carried' | 'placed';
}

export interface Output {
  readonly good: Good;
  quantity: number;
}

export interface Rule {
  /** Undefined for one way to meet a choice. */
  readonly task: Task | undefined;
  readonly methods: readonly Method[];
  readonly cost: number;
  inputs: readonly Input[];
  outputs: readonly Output[];
  /** How many of its inputs cannot be had. */
  lacking: number;
  slot: number;
}

export type Counts<Key> = Map<Key, number>;

export function add<Key>(counts: Counts<Key>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function newRule(task: Task | undefined, methods: readonly Method[], cost: number): Rule {
  return { task, methods, cost, inputs: NOTHING, outputs: NOTHING, lacking: 0, slot: -1 };
}

export function addInput(rule: Rule, good: Good, quantity: number, use: Input['use']): void {
  const input = { rule, good, quantity, use };
  rule.inputs = grow(rule.inputs, input);
  good.users = grow(good.users, input);
}

export function addOutput(rule: Rule, good: Good, quantity: number): void {
  const alike = rule.outputs.find((output) => output.good === good);
  if (alike) alike.quantity += quantity;
  else {
    good.makers = grow(good.makers, rule);
    rule.outputs = grow(rule.outputs, { good, quantity });
  }
}
