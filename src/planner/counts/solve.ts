import type { Item, Resource } from '../../model/book';
import { balanceOf } from './chain';
import { workOutCosts } from './costs';
import type { Good } from './goods';
import { type Economy, Graph } from './graph';
import type { Recipe } from './recipes';
import { Solver, type Verdict } from './solver';

export interface Plenty {
  readonly least: number;
  readonly isUsedUp: boolean;
}

export interface Result extends Verdict {
  /** What there was plenty of. With any amount from the least up, the result would be the same. */
  readonly plentiful: ReadonlyMap<Item | Resource, Plenty>;
}

/** Whether a goal could be met if all that is in stock were plentiful. If not, no quantity would do. */
export function isWithinReach(economy: Economy, goal: Recipe): boolean {
  const graph = graphFor(economy, goal, new Set());
  workOutCosts(graph, graph.goal, new Set());
  return graph.goal.lacking === 0;
}

/** The chain with the least work that meets a goal. */
export function solve(economy: Economy, goal: Recipe): Result {
  // Stock is taken to be plentiful until a chain would use more than there is. Most of a large book is then never read.
  const scarce = new Set<Item | Resource>();
  const plentiful = new Map<Item | Resource, Plenty>();
  for (let steps = 0; ; ) {
    const graph = graphFor(economy, goal, scarce);
    const result = new Solver(graph).result();
    steps += result.steps;
    const { solution } = result;
    const needs = solution ? balanceOf([...solution.chain, { round: solution.last, times: 1 }]).needs : [];
    const overdrawn = [...needs].filter(([good, need]) => !good.counted && need > good.stock);
    for (const [good, demands] of graph.drawnOn)
      for (const { quantity, consume } of demands) note(plentiful, good, quantity, consume);
    for (const [good, need] of needs) if (!good.counted) note(plentiful, good, need, false);
    if (overdrawn.length === 0) {
      for (const kind of scarce) plentiful.delete(kind);
      return { ...result, steps, plentiful };
    }
    for (const [good] of overdrawn) {
      scarce.add(good.kind as Item | Resource);
      for (const { accepts } of graph.drawnOn.get(good) ?? []) for (const { item } of accepts) scarce.add(item);
    }
  }
}

function note(plentiful: Map<Item | Resource, Plenty>, { kind }: Good, quantity: number, isUsedUp: boolean): void {
  const before = plentiful.get(kind as Item);
  plentiful.set(kind as Item, {
    least: Math.max(quantity, before?.least ?? 0),
    isUsedUp: isUsedUp || before?.isUsedUp === true,
  });
}

/** What one step finds too little of is not plentiful for another, which may then have better ways. */
function graphFor(economy: Economy, goal: Recipe, scarce: Set<Item | Resource>): Graph {
  for (;;) {
    const graph = new Graph(economy, goal, scarce);
    const { size } = scarce;
    for (const { counted, kind } of graph.drawnOn.keys()) if (counted) scarce.add(kind as Item);
    if (scarce.size === size) return graph;
  }
}
