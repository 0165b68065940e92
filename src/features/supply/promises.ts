import { isStep, productsOf } from '../../model/steps';
import { outline } from '../../planner/outline';
import type { PlannerContext } from '../../planner/request';
import type { Promised } from '../../planner/stages/draft';
import { hasActivity } from '../../tasks/activities/has';
import type { Job } from '../../world/job-records';

/** What a job's children will have left over for it when they are done. */
export function promisedTo(planner: PlannerContext, job: Job): Promised[] {
  return planner.jobs.openChildren(job).flatMap((child) => {
    const { steps, outcomes } = outline(child.cursor, ([first]) => first);
    const held = child.reservations.flatMap(({ thing, kind, quantity }) =>
      kind === 'material' && thing.type === 'stack' ? { item: thing.item, level: thing.level, quantity } : [],
    );
    const made = productsOf(outcomes).map((each) => ({ ...each }));
    const left: Promised[] = [...held, ...promisedTo(planner, child), ...made];
    for (const step of steps) {
      if (!isStep(step, hasActivity) || !step.params.consume) continue;
      let missing = step.params.quantity;
      for (const each of left) {
        const taken = step.params.accepts.some(({ item }) => item === each.item) ? Math.min(missing, each.quantity) : 0;
        each.quantity -= taken;
        missing -= taken;
      }
    }
    return left.filter(({ quantity }) => quantity > 0);
  });
}
