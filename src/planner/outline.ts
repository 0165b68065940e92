import type { Cursor, Frame } from '../model/agenda';
import type { Task } from '../model/book';
import { branchOf, isTask, methodsOf } from '../model/branches';
import { isStep, type Outcome, type Step } from '../model/steps';
import { maker } from './stages/makers';

/** A plain step, or the end of a task, which is when its outcomes apply. */
export type Entry = Step | Task;

export interface Outline {
  readonly entries: Entry[];
  /** The same, apart. */
  readonly steps: Step[];
  readonly outcomes: Outcome[];
}

const MOST_STEPS = 100_000;

/** The task that a step stands for, if any. */
export function taskOf(step: Step): Task | undefined {
  const branch = isStep(step, maker) ? step.params.task : branchOf(step);
  return branch && isTask(branch) ? branch : undefined;
}

/** The plain steps that remain, in order, with no search: `pick` chooses each method, and recursion is not followed. */
export function outline(cursor: Cursor, pick: (methods: readonly Step[]) => Step): Outline {
  const found: Outline = { entries: [], steps: [], outcomes: [] };
  const stack: { steps: readonly Step[]; index: number; task: Task | undefined }[] = [];
  let { index } = cursor;
  for (let frame: Frame | undefined = cursor.frame; frame; index = frame.resume, frame = frame.parent) {
    stack.push({ steps: frame.steps, index, task: frame.task });
  }
  stack.reverse();
  const active = new Set(stack.map(({ task }) => task));
  for (let left = MOST_STEPS, top = stack.at(-1); top && left > 0; left--, top = stack.at(-1)) {
    let step: Step | undefined = top.steps[top.index++];
    for (let methods = methodsOf(step); methods; methods = methodsOf(step)) step = pick(methods);
    const task = step && taskOf(step);
    if (!step) {
      if (top.task) found.entries.push(top.task);
      found.outcomes.push(...(top.task?.outcomes ?? []));
      active.delete(stack.pop()?.task);
    } else if (!task) {
      found.entries.push(step);
      found.steps.push(step);
    } else if (!active.has(task)) {
      active.add(task);
      stack.push({ steps: task.steps, index: 0, task });
    }
  }
  return found;
}
