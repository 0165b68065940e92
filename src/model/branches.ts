import type { Methods, Task } from './book';
import type { Step } from './steps';

/** What a step may expand into. */
export type Branch = Task | Methods;

export function isTask(branch: Branch): branch is Task {
  return 'steps' in branch;
}

export function isMethods(branch: Branch): branch is Methods {
  return !isTask(branch);
}

export function stepsOf(branch: Branch): readonly Step[] {
  return isTask(branch) ? branch.steps : branch.methods;
}

export function branchOf({ activity, params }: Step): Branch | undefined {
  return activity.expand?.(params);
}

/** The methods that a step chooses among, if it is a choice. */
export function methodsOf(step: Step | undefined): readonly Step[] | undefined {
  const branch = step && branchOf(step);
  return branch && isMethods(branch) ? branch.methods : undefined;
}
