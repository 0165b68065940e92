import type { Task } from '../../model/book';
import { type Branch, branchOf, isMethods } from '../../model/branches';
import { reject } from '../../model/input-error';
import type { Step } from '../../model/steps';
import type { Entry } from '../../planner/outline';
import { expansionsOf } from '../compile/task-graph';
import { settle } from '../cycles';

const MAX_STEPS = 2_000_000;

function checkSize(steps: number): void {
  if (steps > MAX_STEPS) reject([], `this bill runs to more than ${MAX_STEPS} steps`);
}

/** A task written out in order, by the first method of each oneOf. A recursion goes round once and then ends. */
export function flatten(task: Task): Entry[] {
  const entries: Entry[] = [];
  const open = new Set<Branch>();
  const agenda: (Step | Branch)[] = [task, ...[...task.steps].reverse()];
  let endings: Map<Branch | undefined, Branch | undefined> | undefined;
  for (let next = agenda.pop(), steps = 0; next; next = agenda.pop()) {
    checkSize(++steps);
    if (!('activity' in next)) {
      if (isMethods(next)) open.delete(next);
      else entries.push(next);
      continue;
    }
    const branch = branchOf(next);
    if (!branch) entries.push(next);
    else if (!isMethods(branch)) {
      agenda.push(branch);
      for (let index = branch.steps.length; index-- > 0; ) agenda.push(branch.steps[index]);
    } else if (open.has(branch)) {
      endings ??= settle(expansionsOf([task]), isMethods);
      const ending = endings.get(branch);
      agenda.push(branch.methods[branch.methods.map(branchOf).indexOf(ending)]);
    } else {
      open.add(branch);
      agenda.push(branch, branch.methods[0]);
    }
  }
  return entries;
}
