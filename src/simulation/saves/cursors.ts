import { type Cursor, type Frame, withoutChain } from '../../model/agenda';
import type { Task } from '../../model/book';
import { methodsOf } from '../../model/branches';
import { isStep, type Step } from '../../model/steps';
import { taskOf } from '../../planner/outline';
import { subtaskActivity } from '../../tasks/activities/subtask';
import { type Codec, choice, count, finite, list, many, maybe, text, via } from './codec';
import { fail } from './damage';
import { label } from './names';
import { step, task } from './recipes';
import { record } from './record';
import type { Opening } from './sessions';

/** One of the tasks that a job is inside. It is a `task`, a `part` of the step before it, or loose `steps`. */
interface Level {
  readonly task: Task | undefined;
  /** Which method of a `oneOf`; 0 for a task written in place. */
  readonly part: number | undefined;
  readonly steps: readonly Step[] | undefined;
  readonly role: Frame['role'];
  readonly node: string | undefined;
  readonly next: number;
  /** The milestones before `next`, to find the place again in a changed recipe. */
  readonly done: readonly string[];
}

const level = record<Level>(
  {
    task: maybe(task),
    part: maybe(finite),
    steps: maybe(list(step)),
    role: choice('plain', 'chain', 'maker'),
    node: label,
    next: count,
    done: many(text),
  },
  (blank) => ({ ...blank }),
);

/** What a step is called, unless it only asks for something. */
function milestoneOf(step: Step): string | undefined {
  const { name, checksOnly } = step.activity;
  if (isStep(step, subtaskActivity)) return `do ${step.params.name}`;
  return checksOnly ? undefined : name;
}

function levelsOf(cursor: Cursor): Level[] {
  const levels: Level[] = [];
  let next = cursor.index;
  for (let frame: Frame | undefined = cursor.frame; frame; next = frame.resume, frame = frame.parent) {
    const { task, steps, role, node } = frame;
    const before = frame.parent?.steps[frame.resume - 1];
    let part = -1;
    if (before && task?.name === '' && taskOf(before) === task) part = 0;
    else if (!task && steps.length === 1) part = methodsOf(before)?.indexOf(steps[0]) ?? -1;
    const done: string[] = [];
    for (let index = 0; index < next; index++) {
      const milestone = milestoneOf(steps[index]);
      if (milestone) done.push(milestone);
    }
    const own = part < 0;
    levels.push({
      task: own ? task : undefined,
      part: own ? undefined : part,
      steps: own && !task ? steps : undefined,
      role,
      node,
      next,
      done,
    });
  }
  return levels.reverse();
}

function frameOf({ task, part, steps, role, node }: Level, outer: Cursor | undefined): Frame | undefined {
  const before = part === undefined ? undefined : outer?.frame.steps[outer.index - 1];
  const method = methodsOf(before)?.[part as number];
  const own = task ?? (before && taskOf(before));
  const body = own?.steps ?? (method ? [method] : steps);
  return body && { steps: body, task: own, parent: outer?.frame, resume: outer?.index ?? 0, role, node };
}

/** Just past the milestones that were done, and whether the last of them is still there. */
function align({ steps }: Frame, done: readonly string[]): [index: number, found: boolean] {
  const milestones = steps.map(milestoneOf);
  let index = 0;
  let found = true;
  for (const milestone of done) {
    const at = milestones.indexOf(milestone, index);
    found = at >= 0;
    if (found) index = at + 1;
  }
  return [index, found];
}

/** A cursor that could not be followed all the way is noted as missing, and stops at the last place that could be found. */
function cursorOf(levels: readonly Level[], from: Opening): Cursor {
  let cursor: Cursor | undefined;
  const isMissing = (step: Step): boolean => from.missing.has(step) || from.missing.has(taskOf(step));
  const lost = (at: Cursor): Cursor => from.noteMissing(withoutChain(at) ?? at, 'progress', levels[0].task?.name ?? '');
  for (const each of levels) {
    const frame = frameOf(each, cursor);
    if (cursor && from.revised && (!frame || from.missing.has(frame.task) || frame.steps.some(isMissing)))
      return lost({ ...cursor, index: Math.max(0, cursor.index - (each.role === 'plain' ? 1 : 0)) });
    if (!frame) break;
    const [index, found] = from.revised && frame.task ? align(frame, each.done) : [each.next, true];
    cursor = { frame, index };
    if (!found) return lost(cursor);
  }
  return cursor ?? fail('does not lead into its task');
}

/** Outermost first. */
export const cursor: Codec<Cursor> = via(list(level), levelsOf, cursorOf);
