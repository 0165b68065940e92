import { compileSteps, compileTask, defineBook } from '../book/define-book';
import { type Cursor, startOf } from '../model/agenda';
import type { Book } from '../model/book';
import type { TaskDefinition } from '../model/definitions';
import { isReadyStep } from '../model/input/values';
import type { Reason } from '../model/reason';
import type { Deed, Step } from '../model/steps';
import type { TraceEntry } from '../model/views';
import { Runner } from '../planner/runner';
import { FactSearch, type Limits } from '../planner/search/fact-search';

// Planning over a game's own facts, with no map, items or simulation.

export interface TaskOptions {
  /** For tasks and kinds that are given by name. */
  readonly book?: Book;
  /** The search steps that one plan may take before it gives `search-limit` [1,000,000]. */
  readonly searchLimit?: number;
  readonly trace?: boolean;
}

export type TaskPlan = ({ ok: true; plan: Deed[] } | { ok: false; reason: Reason }) & { trace?: TraceEntry[] };

type Root = Step | string | TaskDefinition;

const SEARCH_LIMIT = 1_000_000;

/** The actions that would do a task. The facts are written to while it plans, and are put back as they were. */
export function planTask(task: Root, facts: object, options?: TaskOptions): TaskPlan {
  const search = new FactSearch(facts, limitsOf(options));
  if (options?.trace) search.trace = [];
  const reason = search.attempt(rootOf(task, options));
  const result: TaskPlan = reason ? { ok: false, reason } : { ok: true, plan: search.plan };
  if (search.trace) result.trace = search.trace;
  return result;
}

/** Carries a task out over `facts`, which the game and the actions both change. */
export function createRunner<Facts extends object>(
  task: Root,
  facts: Facts,
  options?: Omit<TaskOptions, 'trace'>,
): Runner<Facts> {
  return new Runner(rootOf(task, options), facts, limitsOf(options));
}

function rootOf(task: Root, options: TaskOptions | undefined): Cursor {
  if (!isReadyStep(task)) return startOf(compileTask(options?.book ?? defineBook({}), task));
  return {
    frame: { steps: [task], task: undefined, parent: undefined, resume: 0, role: 'plain', node: undefined },
    index: 0,
  };
}

function limitsOf(options: TaskOptions | undefined): Limits {
  let book = options?.book;
  return {
    searchLimit: options?.searchLimit ?? SEARCH_LIMIT,
    compile(steps): readonly Step[] {
      book ??= defineBook({});
      return compileSteps(book, steps);
    },
  };
}
