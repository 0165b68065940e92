import { type Constraint, solve } from 'yalps';
import { add, type Counts, type Good, type Rule } from './goods';

// Where by-products, cycles or a scarce input couple recipes, the runs are an integer programme: the least work that
// leaves no counted good below zero. It knows nothing of order, so it may count on a tool or a seed that is never there.

interface Column {
  readonly rule: Rule | undefined;
  readonly cost: number;
  readonly changes: Counts<Good>;
}

/** Limits on some columns, and a cost that no answer within them can beat. */
interface Branch {
  readonly limits: ReadonlyMap<Column, Constraint>;
  readonly bound: number;
}

export interface Answer {
  readonly runs: Counts<Rule> | undefined;
  /** Whether no better answer can exist. */
  readonly isProved: boolean;
}

// How many cells the linear programmes for one answer may have in all, and the least number that are solved.
const MOST_CELLS = 150_000;
const FEWEST_SOLVED = 40;
const MOST_SOLVED = 150;
// An answer is not improved on for less than this share of its cost.
const GAP = 0.004;
const WHOLE = 1e-6;

export class Programme {
  /** Linear programmes solved so far. */
  solved = 0;
  private columns: Column[];
  /** The least that the columns must add to each good. */
  private readonly rows: Counts<Good> = new Map();
  private readonly fixed: Counts<Rule> = new Map();
  private fixedCost = 0;

  /** `rules` are listed from the goal down. `kept` must be left over, on top of what the goal uses. */
  constructor(goal: Rule, rules: readonly Rule[], kept: Counts<Good>, costOf: (rule: Rule) => number) {
    this.columns = rules.map((rule) => ({ rule, cost: costOf(rule), changes: changesOf(rule) }));
    for (const { inputs } of [goal, ...rules])
      for (const { good } of inputs)
        if (good.counted && good.stock < Infinity) this.rows.set(good, (kept.get(good) ?? 0) - good.stock);
    for (const { changes } of this.columns)
      for (const good of changes.keys()) if (!this.rows.has(good)) changes.delete(good);
    this.fix({ rule: goal, cost: 0, changes: changesOf(goal) }, 1);
    this.fixWhatIsForced();
  }

  /** Branch and bound, rounding up from the goal down. Only an answer that costs less than `limit` is given. */
  best(limit: number): Answer {
    const { columns, rows, fixedCost } = this;
    const most = Math.min(MOST_SOLVED, Math.max(FEWEST_SOLVED, MOST_CELLS / (columns.length * rows.size + 1)));
    const open: Branch[] = [{ limits: new Map(), bound: 0 }];
    let cutOff = limit - 1e-9;
    let runs: Counts<Rule> | undefined;
    let isProved = true;
    for (let branch = open.pop(); branch && branch.bound < cutOff; branch = open.pop()) {
      for (let { limits } = branch; ; ) {
        if (this.solved >= most) return { runs: runs ?? this.roundedUp(limit), isProved: false };
        const { status, result, variables } = this.relaxed(columns, limits);
        const bound = result + fixedCost;
        isProved &&= status === 'optimal' || status === 'infeasible';
        if (status !== 'optimal' || bound >= cutOff) break;
        const [column, value = 0] = variables.find(([, each]) => Math.abs(each - Math.round(each)) > WHOLE) ?? [];
        if (!column) {
          runs = this.runsOf(variables);
          cutOff = bound * (1 - GAP) - 1e-9;
          break;
        }
        const range = limits.get(column);
        open.push({ limits: new Map(limits).set(column, { ...range, max: Math.floor(value) }), bound });
        limits = new Map(limits).set(column, { ...range, min: Math.ceil(value) });
      }
      open.sort((a, b) => b.bound - a.bound);
    }
    return { runs, isProved };
  }

  /** An answer that leaves enough over for every count to be rounded up, whichever are. */
  private roundedUp(limit: number): Counts<Rule> | undefined {
    const rows = new Map(this.rows);
    for (const used = new Set<Column>(); ; ) {
      const { status, variables } = this.relaxed(this.columns, new Map(), rows);
      const more = variables.filter(([column]) => !used.has(column));
      if (status !== 'optimal') return undefined;
      if (more.length === 0) {
        const cost = variables.reduce((sum, [column, times]) => sum + column.cost * Math.ceil(times), this.fixedCost);
        return cost < limit ? this.runsOf(variables) : undefined;
      }
      for (const [column] of more) used.add(column);
      for (const [{ changes }] of more)
        for (const [good, change] of changes) if (change < 0 && rows.has(good)) add(rows, good, -change);
    }
  }

  private runsOf(variables: readonly [Column, number][]): Counts<Rule> {
    const runs = new Map(this.fixed);
    for (const [{ rule }, times] of variables) if (times > WHOLE) runs.set(rule as Rule, Math.ceil(times - WHOLE));
    return runs;
  }

  /** The fewest further units of goods that nothing makes, with which there would be an answer. */
  shortfalls(): Counts<Good> {
    const gifts = [...this.rows.keys()].flatMap((good): Column[] =>
      good.kind && !good.cheapest ? [{ rule: undefined, cost: 1, changes: new Map([[good, 1]]) }] : [],
    );
    const columns = [...this.columns.map((column) => ({ ...column, cost: 0 })), ...gifts];
    const shortfalls: Counts<Good> = new Map();
    for (const [{ rule, changes }, units] of this.relaxed(columns, new Map()).variables)
      if (!rule && units > WHOLE) for (const good of changes.keys()) shortfalls.set(good, Math.ceil(units - WHOLE));
    return shortfalls;
  }

  private relaxed(
    columns: readonly Column[],
    limits: Branch['limits'],
    rows = this.rows,
  ): ReturnType<typeof solve<Column, unknown>> {
    this.solved++;
    const constraints: [unknown, Constraint][] = [...limits];
    for (const [good, min] of rows) constraints.push([good, { min }]);
    const variables = columns.map((column): [Column, [unknown, number][]] => [
      column,
      [['cost', column.cost], [column, 1], ...column.changes],
    ]);
    return solve<Column, unknown>({ direction: 'minimize', objective: 'cost', constraints, variables });
  }

  private fix({ rule, cost, changes }: Column, times: number): void {
    if (times > 0) this.fixed.set(rule as Rule, times);
    this.fixedCost += cost * times;
    for (const [good, change] of changes) if (this.rows.has(good)) add(this.rows, good, -change * times);
  }

  /** A good whose demand is known, and which has one rule that makes nothing else, needs no programme. */
  private fixWhatIsForced(): void {
    const touching = new Map([...this.rows.keys()].map((good) => [good, new Set<Column>()]));
    for (const column of this.columns) for (const good of column.changes.keys()) touching.get(good)?.add(column);
    const left = new Set(this.columns);
    const goods = [...touching.keys()];
    for (const good of goods) {
      const columns = touching.get(good) as Set<Column>;
      const missing = this.rows.get(good);
      const [column] = columns;
      if (missing === undefined || columns.size > 1) continue;
      if (column) {
        const gains = [...column.changes].filter(([, change]) => change > 0);
        if (gains.length !== 1 || gains[0][0] !== good) continue;
        this.fix(column, Math.max(0, Math.ceil(missing / gains[0][1])));
        left.delete(column);
        for (const other of column.changes.keys()) if (touching.get(other)?.delete(column)) goods.push(other);
      } else if (missing <= 0) this.rows.delete(good);
    }
    this.columns = [...left];
  }
}

function changesOf({ inputs, outputs }: Rule): Counts<Good> {
  const changes: Counts<Good> = new Map();
  for (const { good, quantity } of outputs) changes.set(good, quantity);
  for (const { good, quantity, use } of inputs) if (use === 'used') add(changes, good, -quantity);
  return changes;
}
