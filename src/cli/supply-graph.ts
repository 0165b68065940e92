import type { BilledRun } from '../book/billing/runs';
import type { Book, Task } from '../model/book';
import { branchOf, stepsOf } from '../model/branches';
import { isStep, productsOf, type Step } from '../model/steps';
import { hasActivity } from '../tasks/activities/has';
import { hasFacilityActivity } from '../tasks/activities/has-facility';
import { Flowchart } from './mermaid';

/** Every step under a task, through all its sub-tasks and methods, each named task once. */
function stepsUnder(task: Task): Set<Step> {
  const steps = new Set(task.steps);
  for (const step of steps) {
    const branch = branchOf(step);
    if (branch) for (const next of stepsOf(branch)) steps.add(next);
  }
  return steps;
}

function yieldOf(task: Task, item: string): string {
  const made = productsOf(task.outcomes).flatMap((each) => (each.item.name === item ? each.quantity : []));
  return made.join(' and ');
}

/** One chain: how often each recipe is run, and how many units go along each line. */
export function chainGraph(runs: readonly BilledRun[]): string {
  const chart = new Flowchart('LR');
  const made = new Set(runs.flatMap(({ recipe }) => recipe.products.map(({ item }) => item)));
  const itemNode = (name: string): string => chart.sharedNode(name, name, 'result');
  for (const run of runs) {
    const { task, times, recipe } = run;
    if (!task.name) continue;
    const id = chart.sharedNode(
      run,
      `${task.resource ? 'harvest ' : ''}${task.name}, ${times === 1 ? 'once' : `${times} times`}`,
      'task',
    );
    for (const { name, accepts, quantity, consume } of recipe.demands) {
      const serving = consume ? accepts.find(({ item }) => made.has(item))?.item.name : undefined;
      chart.edge(itemNode(serving ?? name), id, consume ? `${quantity * times}` : 'tool', !consume);
    }
    for (const { item, quantity } of recipe.products) chart.edge(id, itemNode(item.name), `${quantity * times}`);
  }
  return chart.draw();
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
        if (isStep(step, hasActivity)) {
          const { name, quantity, consume } = step.params;
          chart.edge(itemNode(name), id, consume ? `${quantity}` : 'tool', !consume);
        } else if (isStep(step, hasFacilityActivity)) {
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
