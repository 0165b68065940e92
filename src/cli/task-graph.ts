import type { Task } from '../model/book';
import { branchOf, isTask } from '../model/branches';
import type { Step } from '../model/steps';
import { isBuiltInActivity } from '../tasks/activity';
import { Flowchart } from './mermaid';

/** Tasks with their steps in order, their methods and their outcomes. */
export function taskGraph(roots: Iterable<Task>): string {
  const chart = new Flowchart('LR');

  function taskNode(task: Task): string {
    return chart.sharedNode(task, task.name || 'steps', 'task', (id) => {
      for (const [index, step] of task.steps.entries()) chart.edge(id, stepNode(step), `${index + 1}`);
      for (const { effect, params } of task.outcomes)
        chart.edge(id, chart.node(effect.describe(params), 'result'), 'then', true);
    });
  }

  function stepNode(step: Step): string {
    const { activity, params } = step;
    const branch = branchOf(step);
    if (branch && isTask(branch)) return taskNode(branch);
    const id = chart.node(
      isBuiltInActivity(activity) ? activity.label(params) : activity.name,
      branch ? 'choice' : 'step',
    );
    for (const [index, method] of branch?.methods.entries() ?? [])
      chart.edge(id, stepNode(method), `method ${index + 1}`);
    return id;
  }

  for (const root of roots) taskNode(root);
  return chart.draw();
}
