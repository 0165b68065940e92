import type { Plan, PlannedAction, PlannedStage, PlannedUse } from '../model/views';
import { type Branch, drawTree, formatClock, formatPosition } from './format-text';

// In a plan with more stages than this, each maker gets one line.
const MOST_IN_FULL = 8;

interface TaskBranch extends Branch {
  readonly children: Branch[];
}

function describeAction(action: PlannedAction): string {
  const at = formatPosition(action.at);
  if ('item' in action) return `${action.type} ${action.quantity} ${action.item} at ${at}`;
  return action.type === 'wait' ? 'wait' : `${action.type} ${action.type === 'go' ? 'to' : 'at'} ${at}`;
}

function span({ start, end }: { start: number; end: number }): string {
  return `${formatClock(start)}–${formatClock(end)}`;
}

function describeUses(label: string, uses: readonly PlannedUse[]): string[] {
  const parts = uses.map(({ quantity, item, stack }) => `${quantity} ${item} (${stack ?? 'made earlier'})`);
  return parts.length > 0 ? [`${label}: ${parts.join(', ')}`] : [];
}

function stageBranch(stage: PlannedStage): Branch {
  const heading = [span(stage), stage.agent ?? 'unattended'];

  if (stage.target !== null) heading.push(`on ${stage.target}`);
  if (stage.facility !== null) heading.push(`at ${stage.facility}`);
  const lines = [
    ...describeUses('materials', stage.materials),
    ...describeUses('tools', stage.tools),
    ...stage.actions.map((action) => `${span(action)} ${describeAction(action)}`),
    ...(stage.outcomes.length > 0 ? [`then: ${stage.outcomes.join(', ')}`] : []),
  ];
  return { text: heading.join(' '), children: lines.map((text) => ({ text })) };
}

/** Runs of a maker in one line. */
function briefBranch({ path, times, facility, target, ...stage }: PlannedStage): Branch {
  const place = facility ?? target;
  const text = [`${times} × ${path.join(' › ')} (supply)`, span(stage), stage.agent ?? 'unattended'];
  return { text: [...text, ...(place === null ? [] : [`at ${place}`])].join(' ') };
}

function taskNames(plan: Plan, { path, supply }: PlannedStage): string[] {
  if (supply) return path.map((name, depth) => (depth === 0 ? `${name} (supply)` : name));
  return path[0] === plan.task ? path.slice(1) : path;
}

/** A plan as a tree of tasks, stages and actions, with times from now and what is reserved. Stable, for snapshots. */
export function formatPlan(plan: Plan): string {
  const totals = `done in ${formatClock(plan.duration)}, with ${formatClock(plan.work)} of work`;
  const root: TaskBranch = { text: `${plan.task || 'task in place'}: ${totals}`, children: [] };
  // The tasks that the stage before was in, which this stage may share.
  const open = [root];
  for (const stage of plan.stages) {
    const isBrief = stage.supply && (stage.times > 1 || plan.stages.length > MOST_IN_FULL);
    const names = isBrief ? [] : taskNames(plan, stage);
    let shared = 0;
    while (shared < names.length && open[shared + 1]?.text === names[shared]) shared++;
    open.length = shared + 1;
    for (const text of names.slice(shared)) {
      const task: TaskBranch = { text, children: [] };
      open[open.length - 1].children.push(task);
      open.push(task);
    }
    open[open.length - 1].children.push(isBrief ? briefBranch(stage) : stageBranch(stage));
  }
  return drawTree(root);
}
