import type { Book, Demand, Item, Resource, Task } from '../../model/book';
import { appendAt, grow, NOTHING } from '../../model/lists';
import type { Step } from '../../model/steps';
import { addInput, addOutput, type Good, type Input, newRule, type Rule } from './goods';
import { type Method, type Recipe, recipesOf, recipesOfMethods } from './recipes';

export interface Stock {
  readonly level: number;
  readonly quantity: number;
  readonly onlyFor?: Good['onlyFor'];
}

/** What the arithmetic asks about a world. */
export interface Economy {
  readonly book: Book;
  stockOf(item: Item): readonly Stock[];
  /** It need not count beyond `enough`. */
  harvestsOf(resource: Resource, enough: number): number;
  /** Told of each item of which more might change the answer. */
  noteScarce?(item: Item): void;
  /** Whether a choice should fall on an item only if no other is as good. */
  usesLast?(item: Item): boolean;
  /** Seconds to add to each run, or Infinity if it cannot be run. A method has no task. */
  extraCost(recipe: Recipe, task: Task | undefined): number;
  /** Whether what a step asks for is taken for granted. */
  isGiven?(demand: Demand): boolean;
}

// Of two chains with the same work, the one with fewer runs is better. Waiting is not work, but it is not free either.
const RUN_COST = 1e-3;
const WAIT_COST = 0.01;
const LAST_RESORT_COST = 0.1;
// A forest is counted to its last tree only for a chain that needs more than this.
const PLENTY_OF_HARVESTS = 32;

/** The goods of one item, which differ in level or in what they may be used for. */
interface Kind {
  readonly goods: Good[];
  readonly isScarce: boolean;
  /** Whether its makers have been added. */
  isOpen: boolean;
}

/** All that a goal could be made from. */
export class Graph {
  readonly goods: Good[] = [];
  readonly rules: Rule[] = [];
  readonly goal: Rule;
  /** For each good that is taken to be plentiful, the demands that draw on it. */
  readonly drawnOn = new Map<Good, Demand[]>();
  private readonly kinds = new Map<Item, Kind>();
  private readonly harvests = new Map<Resource, Good>();
  private readonly choices = new Map<unknown, Good>();
  private readonly tasks = new Set<Task>();
  private readonly unlinked: [Rule, Recipe, isGoal: boolean][] = [];

  /** Stock that is enough for one run is taken to be plentiful, unless it is known to be `scarce`. */
  constructor(
    private readonly economy: Economy,
    goal: Recipe,
    private readonly scarce: ReadonlySet<Item | Resource>,
  ) {
    this.goal = newRule(undefined, goal.methods, 0);
    this.unlinked.push([this.goal, goal, true]);
    for (const [rule, recipe, isGoal] of this.unlinked) this.link(rule, recipe, isGoal);
  }

  private link(rule: Rule, { demands, choices }: Recipe, isGoal: boolean): void {
    const resource = rule.task?.resource;
    if (resource) addInput(rule, this.harvestsOf(resource), 1, 'used');
    for (const demand of demands) if (!this.economy.isGiven?.(demand)) this.ask(rule, demand, isGoal);
    for (const methods of choices) addInput(rule, this.choiceAmong(methods, isGoal), 1, 'used');
  }

  private ask(rule: Rule, demand: Demand, isGoal: boolean): void {
    const { accepts, quantity, consume, onAgent } = demand;
    const use = consume ? 'used' : onAgent ? 'carried' : 'placed';
    const key = accepts.length > 1 && `${demand.name} ${demand.level} ${quantity} ${use} ${isGoal} ${accepts.length}`;
    let good = key ? this.choices.get(key) : undefined;
    if (!good) {
      good = this.plentyFor(demand, isGoal) ?? this.goodFor(demand, use, isGoal);
      if (key) this.choices.set(key, good);
    }
    // A choice of tools is made once for each run, and the rule that meets it does the holding.
    if (good.kind || consume) addInput(rule, good, quantity, use);
    else addInput(rule, good, 1, 'used');
  }

  private plentyFor(demand: Demand, isGoal: boolean): Good | undefined {
    for (const { item, minLevel } of demand.accepts) {
      const { goods, isScarce, isOpen } = this.kindOf(item);
      if (isScarce || isOpen) continue;
      for (const good of goods) {
        if (good.stock < demand.quantity || !serves(good, minLevel, demand, isGoal)) continue;
        if (demand.accepts.length > 1 && this.economy.usesLast?.(item)) continue;
        appendAt(this.drawnOn, good, demand);
        return good;
      }
    }
    return undefined;
  }

  private goodFor(demand: Demand, use: Input['use'], isGoal: boolean): Good {
    let goods: readonly Good[] = NOTHING;
    for (const { item, minLevel } of demand.accepts)
      for (const good of this.open(item)) if (serves(good, minLevel, demand, isGoal)) goods = grow(goods, good);
    if (goods.length === 1) return goods[0];
    const choice = this.newGood(undefined, 0, 0);
    const quantity = use === 'used' ? 1 : demand.quantity;
    for (const good of goods)
      addInput(this.addRule(undefined, [], this.costOfUsing(good.kind as Item, demand), choice), good, quantity, use);
    if (quantity === 1) return choice;
    // Several units that are held need not be of one item: all but one kind come from stock.
    for (const last of goods) {
      const rule = this.addRule(undefined, [], 0, choice);
      let missing = quantity;
      for (const good of goods) {
        const units = good === last ? 0 : Math.min(missing, good.stock);
        if (units > 0) addInput(rule, good, units, use);
        missing -= units;
      }
      if (missing > 0) addInput(rule, last, missing, use);
    }
    return choice;
  }

  private choiceAmong(methods: readonly Step[], isGoal: boolean): Good {
    let choice = this.choices.get(methods);
    if (choice) return choice;
    choice = this.newGood(undefined, 0, 0);
    this.choices.set(methods, choice);
    const recipes = recipesOfMethods(methods);
    const free = recipes.findIndex((recipe) => this.isFree(recipe, isGoal));
    for (let index = Math.max(0, free); index < (free < 0 ? recipes.length : free + 1); index++) {
      const recipe = recipes[index];
      const cost = this.costOf(recipe, undefined);
      if (cost < Infinity) this.unlinked.push([this.addRule(undefined, recipe.methods, cost, choice), recipe, isGoal]);
    }
    return choice;
  }

  /** Whether a method only asks for what there is plenty of, so that no other could be better. */
  private isFree({ demands, choices, checks, work, wait }: Recipe, isGoal: boolean): boolean {
    if (choices.length + checks.length + work + wait > 0) return false;
    for (const demand of demands) {
      if (this.economy.isGiven?.(demand)) continue;
      if (!this.plentyFor(demand, isGoal) || this.costOfUsing(demand.accepts[0].item, demand) > 0) return false;
    }
    return true;
  }

  private costOf(recipe: Recipe, task: Task | undefined): number {
    for (const demand of recipe.demands) if (this.isAbsent(demand)) return Infinity;
    let cost = recipe.work + recipe.wait * WAIT_COST + (task ? RUN_COST : 0);
    if (!task)
      for (const demand of recipe.demands)
        if (demand.accepts.length === 1) cost += this.costOfUsing(demand.accepts[0].item, demand);
    return cost + this.economy.extraCost(recipe, task);
  }

  /** Whether there is none of what a step asks for, and no maker of it. */
  private isAbsent(demand: Demand): boolean {
    const { economy } = this;
    for (const { item } of demand.accepts)
      if (economy.book.makers[item.index].length > 0 || this.kindOf(item).goods.length > 0) return false;
    if (economy.isGiven?.(demand)) return false;
    for (const { item } of demand.accepts) this.open(item);
    return true;
  }

  private costOfUsing(item: Item, { consume }: Demand): number {
    return consume && this.kindOf(item).goods[0]?.stock > 0 && this.economy.usesLast?.(item) ? LAST_RESORT_COST : 0;
  }

  /** Starts to count an item, and adds its makers. */
  private open(item: Item): Good[] {
    const kind = this.kindOf(item);
    const { goods } = kind;
    if (kind.isOpen) return goods;
    kind.isOpen = true;
    this.economy.noteScarce?.(item);
    for (const good of goods) good.counted = true;
    for (const task of this.economy.book.makers[item.index]) {
      if (this.tasks.has(task)) continue;
      this.tasks.add(task);
      for (const recipe of recipesOf(task)) {
        const cost = this.costOf(recipe, task);
        if (cost === Infinity) continue;
        const rule = this.addRule(task, recipe.methods, cost);
        for (const { item: product, level, quantity } of recipe.products)
          addOutput(rule, this.madeGood(product, level), quantity);
        this.unlinked.push([rule, recipe, false]);
      }
    }
    return goods;
  }

  private kindOf(item: Item): Kind {
    let kind = this.kinds.get(item);
    if (!kind) {
      const goods = this.economy
        .stockOf(item)
        .map(({ level, quantity, onlyFor }) => this.newGood(item, level, quantity, onlyFor));
      kind = { goods, isScarce: this.scarce.has(item), isOpen: false };
      this.kinds.set(item, kind);
    }
    return kind;
  }

  private madeGood(item: Item, level: number): Good {
    const { goods, isOpen } = this.kindOf(item);
    let good = goods.find((each) => each.level === level && !each.onlyFor);
    if (!good) {
      good = this.newGood(item, level, 0);
      good.counted = isOpen;
      goods.push(good);
    }
    return good;
  }

  private harvestsOf(resource: Resource): Good {
    let good = this.harvests.get(resource);
    if (!good) {
      good = this.newGood(
        resource,
        0,
        this.economy.harvestsOf(resource, this.scarce.has(resource) ? Infinity : PLENTY_OF_HARVESTS),
      );
      good.counted = good.stock < 1 || this.scarce.has(resource);
      this.harvests.set(resource, good);
    }
    return good;
  }

  private newGood(kind: Good['kind'], level: number, stock: number, onlyFor?: Good['onlyFor']): Good {
    const good: Good = {
      kind,
      level,
      onlyFor,
      stock,
      counted: kind === undefined,
      makers: NOTHING,
      users: NOTHING,
      cheapest: undefined,
      firstRun: Infinity,
      nextRun: Infinity,
    };
    this.goods.push(good);
    return good;
  }

  private addRule(task: Task | undefined, methods: readonly Method[], cost: number, choice?: Good): Rule {
    const rule = newRule(task, methods, cost);
    this.rules.push(rule);
    if (choice) addOutput(rule, choice, 1);
    return rule;
  }
}

function serves({ level, onlyFor }: Good, minLevel: number, { consume }: Demand, isGoal: boolean): boolean {
  return level >= minLevel && !(onlyFor === 'holding' && consume) && !(onlyFor === 'makers' && isGoal);
}
