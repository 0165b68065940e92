import type { Demand, Task } from '../../model/book';
import { grow } from '../../model/lists';
import { isStep } from '../../model/steps';
import type { Batch } from '../../planner/counts/batches';
import { type Chain, firstBatch } from '../../planner/counts/chain';
import type { Attempt, Mode } from '../../planner/request';
import type { JobSearch } from '../../planner/stages/job-search';
import { mayJoinLine } from '../../planner/stages/line';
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

  /** The cost of the chain that was last worked out for the first stage, and the most that one may have. */
  cost = 0;
  mostCost = Infinity;
  /** Whether the arithmetic gave up, so that a shortage proves nothing. */
  gaveUp = false;
  /** Whether stock that will spoil on the way is counted on for the runs before then. */
  countsPerishing = true;

  /** The makers that have failed as the first run. */
  private readonly postponed = new Set<Task>();
  /** Those that would have to wait, each for a tool or else for a slot. */
  private readonly busy = new Map<Task, Demand | undefined>();

  /** Whether a run would have to wait, so that another had better come first. */
  isPostponed(search: JobSearch, batch: Batch): boolean {
    const run = runOf(batch);
    const { task } = run;
    if (this.postponed.has(task) || this.busy.has(task)) return true;
    const { job, causes } = search;
    const { demands, checks } = recipeOfRun(run);
    const isFull = ({ key, index }: KindIndex<Element> | KindIndex<ResourceNode>): boolean => {
      if (index.size === 0 || index.things.some((thing) => thing && mayJoinLine(search, thing, 0))) return false;
      causes.watch(key);
      return true;
    };
    const tool = demands.find((demand) => {
      const sources = demand.consume ? [] : sourcesFor(search, demand);
      return sources.length > 0 && sources.every(({ kind }) => kind === 'lent');
    });
    if (tool) causes.watchItems(tool, 1);
    if (tool) causes.toolsInUse = grow(causes.toolsInUse, tool);
    const isBusy =
      tool !== undefined ||
      (task.resource !== undefined && isFull(job.place.nodes(task.resource))) ||
      checks.some((step) => isStep(step, hasFacilityActivity) && isFull(job.place.elements(step.params.kind)));
    if (isBusy) this.busy.set(task, tool);
    return isBusy;
  }

  /** Whether a chain begins with a run that is known to have to wait. If so, there is no need to search through it. */
  mustWait({ causes }: JobSearch, chain: Chain): boolean {
    const task = firstBatch(chain).rule.task as Task;
    if (!this.busy.has(task)) return false;
    // If the tool that is in use goes for good, another is made.
    for (const { item } of this.busy.get(task)?.accepts ?? []) causes.watchDrain(item);
    causes.busy = causes.hasChain = true;
    causes.blameMaker(task, 0);
    return true;
  }

  /** Notes which maker a pass failed at. Returns whether that is news, so that another chain is worth a try. */
  learnFrom({ causes: { failedMaker, busy, wasShort }, corrections }: Attempt): boolean {
    if (this.countsPerishing && wasShort && corrections?.forMakers.size) {
      this.countsPerishing = false;
      return true;
    }
    if (!failedMaker || this.barred.has(failedMaker.task)) return false;
    const { task, order } = failedMaker;
    const tool = this.busy.get(task);
    if (order === 0 && busy) this.mostCost = Math.min(this.mostCost, WORTH_NOT_WAITING * this.cost);
    if (order === 0 && !this.postponed.has(task) && !this.busy.has(task)) this.postponed.add(task);
    else this.barred.add(task);
    if (order === 0 && tool) this.toolsInUse.add(tool.name);
    return true;
  }
}
