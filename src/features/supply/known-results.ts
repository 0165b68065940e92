import type { Item } from '../../model/book';
import type { Economy, Stock } from '../../planner/counts/graph';
import type { Recipe } from '../../planner/counts/recipes';
import { type Plenty, type Result, solve } from '../../planner/counts/solve';
import type { JobSearch } from '../../planner/stages/job-search';
import { defineState } from '../../world/feature-hooks';

// A job that waits for a tool is planned again each time that the tool is put down, mostly from the same counts. So
// each result is kept with all that was asked of the world for it, and serves again while the answers are the same.

interface Known {
  readonly result: Result;
  readonly stock: Map<Item, readonly Stock[]>;
  readonly scarce: Item[];
  /** The other questions, each of which says whether its answer still stands. */
  readonly checks: ((economy: Economy) => boolean)[];
}

const MOST_FOR_A_GOAL = 4;
// A result holds on to its graph, whose size its steps stand for. All are forgotten at this many.
const MOST_STEPS_KEPT = 30_000;

const knownIn = defineState(() => ({ byGoal: new Map<string, Known[]>(), steps: 0 }));

/** The same as `solve`, whatever has been asked before. */
export function solveIn({ world }: JobSearch, economy: Required<Omit<Economy, 'isGiven'>>, goal: Recipe): Result {
  if (goal.choices.length > 0) return solve(economy, goal);
  const state = knownIn(world);
  let key = '';
  for (const { name, level, quantity, consume, onAgent, accepts } of goal.demands)
    key += `${level} ${quantity} ${+consume}${+onAgent} ${accepts.length} ${name}\n`;
  const known = state.byGoal.get(key)?.find((each) => stillStands(each, economy));
  if (known) {
    for (const item of known.scarce) economy.noteScarce(item);
    return known.result;
  }
  const found = solveAndNote(economy, goal);
  state.steps += found.result.steps + found.stock.size;
  if (state.steps > MOST_STEPS_KEPT) Object.assign(state, { byGoal: new Map(), steps: 0 });
  state.byGoal.set(key, [found, ...(state.byGoal.get(key) ?? []).slice(0, MOST_FOR_A_GOAL - 1)]);
  return found.result;
}

function solveAndNote(economy: Required<Omit<Economy, 'isGiven'>>, goal: Recipe): Known {
  const stock: Known['stock'] = new Map();
  const scarce: Item[] = [];
  const checks: Known['checks'] = [];
  const noted = <Answer>(ask: (of: Economy) => Answer): Answer => {
    const answer = ask(economy);
    checks.push((other) => ask(other) === answer);
    return answer;
  };
  const result = solve(
    {
      book: economy.book,
      stockOf: (item) => stock.get(item) ?? (stock.set(item, economy.stockOf(item)).get(item) as Stock[]),
      noteScarce(item): void {
        scarce.push(item);
        economy.noteScarce(item);
      },
      harvestsOf: (resource, enough) => noted((of) => of.harvestsOf(resource, enough)),
      usesLast: (item) => noted((of) => of.usesLast?.(item) === true),
      extraCost: (recipe, task) => noted((of) => of.extraCost(recipe, task)),
    },
    goal,
  );
  return { result, stock, scarce, checks };
}

function stillStands({ result, stock, checks }: Known, economy: Economy): boolean {
  if (!checks.every((check) => check(economy))) return false;
  for (const [item, before] of stock) {
    const now = economy.stockOf(item);
    const plenty = result.plentiful.get(item);
    if (!isSame(before, now) && !(plenty && isPlenty(before, before, plenty) && isPlenty(now, before, plenty)))
      return false;
  }
  return true;
}

function isSame(a: readonly Stock[], b: readonly Stock[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      ({ level, quantity, onlyFor }, at) =>
        level === b[at].level && quantity === b[at].quantity && onlyFor === b[at].onlyFor,
    )
  );
}

/** Whether some stock is all of one level, and there is enough whichever of it is drawn on. */
function isPlenty(stock: readonly Stock[], [like]: readonly Stock[], { least, isUsedUp }: Plenty): boolean {
  const serves = ({ onlyFor }: Stock): boolean => onlyFor === undefined || !isUsedUp;
  return (
    stock.some(serves) &&
    stock.every(
      (each) => each.level === like.level && each.onlyFor !== 'makers' && (!serves(each) || each.quantity >= least),
    )
  );
}
