import { formatDuration } from '../book';
import type { Task } from '../model/book';
import { isStep, type Step } from '../model/steps';
import { has, hasFacility, hasModifier, hasSkill, oneOf, subtask, targetKind, wait, work } from '../tasks/activities';
import { Flowchart } from './mermaid';
import { withLevel } from './wording';

function describe(step: Step): string {
  if (isStep(step, has)) {
    const { consume, quantity, name, level } = step.params;
    return withLevel(`${consume ? 'has' : 'tool'} ${quantity > 1 ? `${quantity} ` : ''}${name}`, level);
  }
  if (isStep(step, hasSkill)) return withLevel(`skill ${step.params.skill.name}`, step.params.level);
  if (isStep(step, hasFacility)) return withLevel(`facility ${step.params.kind.name}`, step.params.level);
  if (isStep(step, hasModifier))
    return `${step.params.on} is ${step.params.is ? '' : 'not '}${step.params.modifier.name}`;
  if (isStep(step, targetKind)) return `target is ${step.params}`;
  if (isStep(step, work) || isStep(step, wait)) return `${step.activity.name} ${formatDuration(step.params.seconds)}`;
  return step.activity.name;
}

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
    if (isStep(step, subtask)) return taskNode(step.params);
    if (!isStep(step, oneOf)) return chart.node(describe(step), 'step');
    const id = chart.node(step.params.cheapest ? 'cheapest of' : 'first of', 'choice');
    for (const [index, method] of step.params.methods.entries())
      chart.edge(id, stepNode(method), `method ${index + 1}`);
    return id;
  }

  for (const root of roots) taskNode(root);
  return chart.draw();
}
