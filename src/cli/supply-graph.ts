import type { Book, Task } from '../model/book';
import { isOutcome, isStep, type Step } from '../model/steps';
import { produce } from '../outcomes';
import { has, hasFacility, oneOf, subtask } from '../tasks/activities';
import { Flowchart } from './mermaid';

/** Every step under a task, through all its sub-tasks and methods, each named task once. */
function stepsUnder(task: Task): Set<Step> {
  const steps = new Set(task.steps);
  for (const step of steps) {
    const inner = isStep(step, subtask) ? step.params.steps : isStep(step, oneOf) ? step.params.methods : [];
    for (const next of inner) steps.add(next);
  }
  return steps;
}

function yieldOf(task: Task, item: string): string {
  const made = task.outcomes.flatMap((outcome) =>
    isOutcome(outcome, produce) && outcome.params.item.name === item && outcome.params.chance === 1
      ? [outcome.params.quantity]
      : [],
  );
  return made.join(' and ');
}

/** What goes into items or tasks, down to raw materials. Tools and facilities are joined by dotted lines. */
export function supplyGraph(book: Book, roots: Iterable<Task | string>): string {
  const chart = new Flowchart('LR');

  function itemNode(name: string): string {
    return chart.sharedNode(name, name, 'result', (id) => {
      for (const item of book.providers.get(name) ?? []) {
        if (item.name !== name) chart.edge(itemNode(item.name), id, 'serves as');
        else for (const maker of book.makers[item.index]) chart.edge(makerNode(maker), id, yieldOf(maker, name));
      }
    });
  }

  function makerNode(task: Task): string {
    return chart.sharedNode(task, task.resource ? `harvest ${task.name}` : task.name, 'task', (id) => {
      for (const step of stepsUnder(task)) {
        if (isStep(step, has)) {
          const { name, quantity, consume } = step.params;
          chart.edge(itemNode(name), id, consume ? `${quantity}` : 'tool', !consume);
        } else if (isStep(step, hasFacility)) {
          const { kind } = step.params;
          chart.edge(chart.sharedNode(kind, kind.name, 'step'), id, 'facility', true);
        }
      }
    });
  }

  for (const root of roots) {
    if (typeof root === 'string') itemNode(root);
    else makerNode(root);
  }
  return chart.draw();
}
