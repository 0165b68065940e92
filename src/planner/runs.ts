import type { Frame } from '../model/agenda';
import type { Task } from '../model/book';
import { branchOf, isMethods, stepsOf } from '../model/branches';
import type { Step } from '../model/steps';

/** One go of a maker. */
export interface Run {
  readonly task: Task;
  /** The method to try first at each of `choicesIn(task)`. Those left out are 0. */
  readonly methods: readonly number[];
}

/** Steps of a chain, done several times over. */
export interface Rounds {
  readonly steps: readonly Step[];
  readonly times: number;
}

const choices = new WeakMap<Task, (readonly Step[])[]>();

/** The methods of each `oneOf` that a task leads to. */
export function choicesIn(task: Task): readonly (readonly Step[])[] {
  let found = choices.get(task);
  if (!found) {
    found = [];
    const steps = new Set(task.steps);
    for (const step of steps) {
      const branch = branchOf(step);
      if (!branch) continue;
      if (isMethods(branch)) found.push(branch.methods);
      for (const inner of stepsOf(branch)) steps.add(inner);
    }
    choices.set(task, found);
  }
  return found;
}

export function methodOf(run: Run | undefined, methods: readonly Step[]): number {
  const method = run?.methods.length ? run.methods[choicesIn(run.task).indexOf(methods)] : 0;
  return method < methods.length ? method : 0;
}

/** The run that a maker's frame is for. */
export function runOf({ parent, resume }: Frame): Run | undefined {
  return parent?.steps[resume - 1]?.params as Run | undefined;
}
