import type { AgentView, Position, Simulation, TaskTree } from 'taskwright';

interface Work {
  readonly label: string;
  /** The item that is seen in hand. */
  readonly tool?: string;
  /** A wall is worked on from the next tile, and other things from their own. */
  readonly on?: 'wall' | 'tile';
}

export interface Activity extends Work {
  /** The innermost task that is being worked, or undefined in any other state. */
  readonly task: string | undefined;
  /** Where the job's target is. */
  readonly target: Position | undefined;
}

const WORK: Readonly<Record<string, Work>> = {
  frame: { label: 'Framing', tool: 'hammer', on: 'wall' },
  cover: { label: 'Covering', tool: 'trowel', on: 'wall' },
  finish: { label: 'Finishing', tool: 'trowel', on: 'wall' },
  demolish: { label: 'Demolishing', tool: 'hammer', on: 'wall' },
  tree: { label: 'Chopping', tool: 'axe', on: 'tile' },
  saw: { label: 'Sawing', tool: 'saw', on: 'tile' },
  bush: { label: 'Foraging', on: 'tile' },
  claypit: { label: 'Digging', on: 'tile' },
  eat: { label: 'Eating', tool: 'berries', on: 'tile' },
  sleep: { label: 'Sleeping' },
};

const STATES = { idling: 'Idling', going: 'Going', picking: 'Picking', delivering: 'Delivering', working: 'Working' };

export function activityOf(sim: Simulation, { state, job: id }: AgentView): Activity {
  const job = id === null ? undefined : sim.job(id);
  const tree = job && state === 'working' ? sim.tree(job.id) : undefined;
  const task = tree && innermost(tree).name;
  const target = job?.target ? sim.get(job.target)?.at : undefined;
  const label = state === 'going' && job?.type === 'hauling' ? 'Hauling' : STATES[state];
  return { task, target, label, ...(task && WORK[task]) };
}

function innermost(tree: TaskTree): TaskTree {
  const current = tree.children.find(({ status, job }) => status === 'in-progress' && !job);
  return current ? innermost(current) : tree;
}
