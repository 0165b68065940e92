import { Task } from 'mahler';
import { PlanAction, type PlanNode, Planner } from 'mahler/planner';
import { type Blocks, type BlocksProblem, HAND, nextMove, place } from '../workloads/blocks';

/** Plans once and counts the steps. mahler applies its one method again and again until the target is met. */
export function mahlerBlocks({ on, clear, goal }: BlocksProblem): () => number {
  // Its tasks take no arguments but a target, so there is a task for each block and destination that comes up.
  const placing = (block: number, to: number, condition: (blocks: Blocks) => boolean): Task<Blocks> =>
    Task.of<Blocks>().from({ description: `${block} to ${to}`, condition, effect: (view) => place(view._, block, to) });
  const move = Task.of<Blocks>().from({
    description: 'move',
    expansion: 'sequential',
    method(blocks, { target }) {
      const next = nextMove(blocks.on, blocks.clear, goal);
      if (!next) return [];
      const [block, to] = next;
      const take = placing(block, HAND, (now) => now.clear[block]);
      const put = placing(block, to, (now) => now.on[block] === HAND);
      return [take({ target }), put({ target })];
    },
  });
  const planner = Planner.from<Blocks>({ tasks: [move] });
  return () => {
    const plan = planner.findPlan({ on, clear }, { on: goal });
    if (!plan.success) throw plan.error;
    let steps = 0;
    for (let node = plan.start; node && PlanAction.is(node); node = node.next as PlanNode<Blocks> | null) steps++;
    return steps;
  };
}
