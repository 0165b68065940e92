import { type Cursor, enclosing, type Frame, prepend } from '../../model/agenda';
import type { Task } from '../../model/book';
import { isStep, type Step } from '../../model/steps';
import type { Batch } from '../../planner/counts/batches';
import { type Chain, isBatch } from '../../planner/counts/chain';
import { choicesIn, type Run } from '../../planner/runs';
import { makerStep } from '../../planner/stages/makers';
import { repeated, rounds } from '../../planner/stages/rounds';

// A job keeps its chain in front of its cursor, as a frame of runs. Only the next few are written out one by one.

const NEAR_RUNS = 16;

/** One for each task, so that what is worked out about a run is kept. */
const plainRuns = new WeakMap<Task, Run>();

export function stepsOf(chain: Chain): Step[] {
  return chain.flatMap(({ round, times }) =>
    repeated(isBatch(round) ? [makerStep(runOf(round))] : stepsOf(round), times),
  );
}

export function runOf({ rule, rules }: Batch): Run {
  const task = rule.task as Task;
  const methods: number[] = [];
  for (const each of rules.keys()) {
    for (const [options, index] of each.methods) {
      const at = index > 0 ? choicesIn(task).indexOf(options) : -1;
      while (methods.length <= at) methods.push(0);
      if (at >= 0) methods[at] = index;
    }
  }
  if (methods.length > 0) return { task, methods };
  return plainRuns.get(task) ?? (plainRuns.set(task, { task, methods }).get(task) as Run);
}

/** The same steps, with the first round of a step that repeats written out. */
export function peeled(step: Step): readonly Step[] {
  return isStep(step, rounds) ? [...step.params.steps, ...repeated(step.params.steps, step.params.times - 1)] : [step];
}

/** The same steps, beginning with single runs. It is the same list if that was so already. */
export function unrolled(steps: readonly Step[]): readonly Step[] {
  let list = steps;
  for (let at = 0; at < Math.min(NEAR_RUNS, list.length); ) {
    if (isStep(list[at], rounds)) list = [...list.slice(0, at), ...peeled(list[at]), ...list.slice(at + 1)];
    else at++;
  }
  return list;
}

/** Each run, with how often it is done in all. */
export function runsIn(steps: readonly Step[], factor = 1): [Run, number][] {
  return steps.flatMap((step): [Run, number][] =>
    isStep(step, rounds) ? runsIn(step.params.steps, factor * step.params.times) : [[step.params as Run, factor]],
  );
}

/** The runs of the innermost chain that have not begun. */
export function chainAt(cursor: Cursor | undefined): readonly Step[] {
  let index = cursor?.index;
  for (let frame = cursor?.frame; frame; index = frame.resume, frame = frame.parent)
    if (frame.role === 'chain') return frame.steps.slice(index);
  return [];
}

/** The cursor with other steps in place of the last `count` of its innermost chain. */
export function withChainEnd(cursor: Cursor, count: number, steps: readonly Step[]): Cursor {
  const chain = enclosing(cursor.frame, 'chain') as Frame;
  const inner: Frame[] = [];
  for (let frame = cursor.frame; frame !== chain; frame = frame.parent as Frame) inner.push(frame);
  // The step of a maker that has begun stays, and those before it go.
  const done = inner.length > 0 ? inner[inner.length - 1].resume - 1 : cursor.index;
  let frame: Frame = { ...chain, steps: [...chain.steps.slice(done, chain.steps.length - count), ...steps] };
  if (inner.length === 0) return { frame, index: 0 };
  frame = { ...(inner.pop() as Frame), parent: frame, resume: 1 };
  for (const each of inner.reverse()) frame = { ...each, parent: frame };
  return { frame, index: cursor.index };
}

export function withNextRuns(cursor: Cursor): Cursor {
  const steps = chainAt(cursor);
  const near = unrolled(steps);
  return near === steps ? cursor : withChainEnd(cursor, steps.length, near);
}

export function withChain(steps: readonly Step[], cursor: Cursor): Cursor {
  const { frame, index } = cursor;
  const isSpent = frame.role === 'chain' && index >= frame.steps.length && frame.parent;
  return prepend(unrolled(steps), isSpent ? { frame: frame.parent as Frame, index: frame.resume } : cursor, 'chain');
}
