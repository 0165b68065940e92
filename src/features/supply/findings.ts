import type { Item, Resource, Task } from '../../model/book';
import { isStep } from '../../model/steps';
import type { Batch } from '../../planner/counts/batches';
import type { FailureCauses } from '../../planner/failure-causes';
import type { Mode } from '../../planner/request';
import { hasSlot } from '../../planner/stages/facilities';
import type { JobSearch } from '../../planner/stages/job-search';
import { sourcesFor } from '../../planner/stages/sources';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import type { KindIndex } from '../../world/place';
import type { Element, ResourceNode } from '../../world/records';
import { recipeOfRun } from './balance';
import { runOf } from './chain-steps';

export interface SupplyMode extends Mode {
  readonly findings: Findings;
}

// Rather than wait for what is only in use, a job takes another chain if that is no more than this many times the work.
const WORTH_NOT_WAITING = 2;

/** What the passes for one plan have found out about makers, which the counts could not tell. */
export class Findings {
  /** The makers to do without, and the names of the tools. */
  readonly barred = new Set<Task>();
  readonly toolsInUse = new Set<string>();
  readonly scarce = new Set<Item | Resource>();
  /** The cost of the chain that was last worked out for the first stage, and the most that one may have. */
  cost = 0;
  mostCost = Infinity;
  /** Whether the arithmetic gave up, so that a shortage proves nothing. */
  gaveUp = false;
  /** The makers that cannot be the first run, each with the tool that it would wait for, if that is why. */
  private readonly postponed = new Map<Task, string | undefined>();

  /** Whether a run would have to wait, so that another had better come first. */
  isPostponed(search: JobSearch, batch: Batch): boolean {
    const run = runOf(batch);
    const { task } = run;
    if (this.postponed.has(task)) return true;
    const { job, causes } = search;
    const { demands, checks } = recipeOfRun(run);
    const isFull = ({ key, index }: KindIndex<Element> | KindIndex<ResourceNode>, slots: number): boolean => {
      if (index.size === 0 || index.things.some((thing) => thing && hasSlot(search, thing, slots, 0))) return false;
      causes.watch(key);
      return true;
    };
    const tool = demands.find((demand) => {
      const sources = demand.consume ? [] : sourcesFor(search, demand);
      return sources.length > 0 && sources.every(({ kind }) => kind === 'lent');
    });
    if (tool) causes.watchItems(tool, 1);
    const isBusy =
      tool !== undefined ||
      (task.resource !== undefined && isFull(job.place.nodes(task.resource), task.resource.slots)) ||
      checks.some(
        (step) =>
          isStep(step, hasFacilityActivity) && isFull(job.place.elements(step.params.kind), step.params.kind.slots),
      );
    if (isBusy) this.postponed.set(task, tool?.name);
    return isBusy;
  }

  /** Notes which maker a pass failed at. Returns whether that is news, so that another chain is worth a try. */
  learnFrom({ failedMaker, busy }: FailureCauses): boolean {
    if (!failedMaker || this.barred.has(failedMaker.task)) return false;
    const { task, order } = failedMaker;
    const tool = this.postponed.get(task);
    if (order === 0 && busy) this.mostCost = Math.min(this.mostCost, WORTH_NOT_WAITING * this.cost);
    if (order === 0 && !this.postponed.has(task)) this.postponed.set(task, undefined);
    else this.barred.add(task);
    if (order === 0 && tool !== undefined) this.toolsInUse.add(tool);
    return true;
  }
}
