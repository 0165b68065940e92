import type { Task } from './book';
import { grow } from './lists';
import type { Step } from './steps';

/** A task being worked through. Frames never change, so a cursor can be kept for later at no cost. */
export interface Frame {
  readonly steps: readonly Step[];
  /** Undefined for a method, or for steps that the planner put together. */
  readonly task: Task | undefined;
  readonly parent: Frame | undefined;
  /** The parent's step to go on with. */
  readonly resume: number;
  /** `chain` lists the tasks that make what is missing, and `maker` is one of them. */
  readonly role: 'plain' | 'chain' | 'maker';
  /** The id of the node, on a maker that harvests. */
  readonly node: string | undefined;
}

/** All that remains to be done: this frame from `index` on, then its parents. */
export interface Cursor {
  readonly frame: Frame;
  readonly index: number;
}

export function startOf(task: Task): Cursor {
  return {
    frame: { steps: task.steps, task, parent: undefined, resume: 0, role: 'plain', node: undefined },
    index: 0,
  };
}

/** The cursor that does `steps` first. */
export function prepend(steps: readonly Step[], rest: Cursor, role: Frame['role']): Cursor {
  return { frame: { steps, task: undefined, parent: rest.frame, resume: rest.index, role, node: undefined }, index: 0 };
}

export function enclosing(frame: Frame | undefined, role: Frame['role']): Frame | undefined {
  let found = frame;
  while (found && found.role !== role) found = found.parent;
  return found;
}

/** What remains without the makers that the planner put in front, or undefined if there are none. */
export function withoutChain({ frame }: Cursor): Cursor | undefined {
  let found: Cursor | undefined;
  for (let chain = enclosing(frame, 'chain'); chain?.parent; chain = enclosing(chain.parent, 'chain')) {
    found = { frame: chain.parent, index: chain.resume };
  }
  return found;
}

/** The names of the tasks that lead to a frame, outermost first. A maker starts a path of its own. */
export function pathTo(frame: Frame | undefined): string[] {
  let names: string[] = [];
  for (let each = frame; each; each = each.role === 'maker' ? undefined : each.parent) {
    if (each.task?.name) names = grow(names, each.task.name);
  }
  return names.reverse();
}

/** The name of the innermost named task. */
export function nameAt(frame: Frame | undefined): string {
  let each = frame;
  while (each && !each.task?.name) each = each.parent;
  return each?.task?.name ?? '';
}
