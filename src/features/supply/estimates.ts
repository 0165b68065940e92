import type { Demand, Item, Task } from '../../model/book';
import type { Shortage } from '../../planner/stages/draft';
import type { JobSearch } from '../../planner/stages/job-search';
import { STAGE_COST } from '../../planner/stages/seal';
import { sourcesFor, sourcesOf } from '../../planner/stages/sources';
import { batchesFor, type Traits } from '../../tasks/traits';

// A shortfall that nothing can make is no reason to skip a maker, since fewer batches of it may do.
const HOPELESS = 1e9;

/** Rough costs of making things, ignoring quantities in stock. They prune what can never be had, and order the rest. */
export class Estimates {
  /** The work in one unit, or Infinity. It holds all that those items could be made from, too. */
  private readonly costs = new Map<Item, number>();

  constructor(private readonly search: JobSearch) {}

  /** The cost of one more unit, or Infinity if nothing at hand leads to it. */
  costOf({ accepts }: Demand): number {
    let least = Infinity;
    for (const { item } of accepts) {
      if (!this.costs.has(item)) this.explore(item);
      least = Math.min(least, this.costs.get(item) as number);
    }
    return least;
  }

  /** Every maker that could be run, and could help to meet these demands. */
  makersLeadingTo(demands: readonly Demand[]): Task[] {
    for (const demand of demands) this.costOf(demand);
    return this.viable([...this.costs.keys()]);
  }

  /** The makers that could ease a shortage, likeliest first. */
  makersFor({ demand, missing }: Shortage): Task[] {
    const makers = this.viable(demand.accepts.map(({ item }) => item));
    if (makers.length < 2) return makers;
    const outlay = new Map(makers.map((task) => [task, this.outlay(task, demand, missing)]));
    return makers.sort((a, b) => (outlay.get(a) as number) - (outlay.get(b) as number));
  }

  private viable(items: readonly Item[]): Task[] {
    const makers = new Set(items.flatMap((item) => this.search.world.book.makers[item.index]));
    return [...makers].filter((task) => this.batchCost(task) < Infinity);
  }

  private traits(task: Task): Traits {
    return this.search.attempt.planner.traits.of(task);
  }

  private outlay(task: Task, demand: Demand, missing: number): number {
    const { required } = this.traits(task);
    const batches = batchesFor(this.traits(task), demand, missing);
    let total = batches * this.labour(task);
    for (const input of required) {
      const atHand = sourcesFor(this.search, input).reduce((sum, source) => sum + source.amount - source.used, 0);
      const lacking = (input.consume ? batches : 1) * input.quantity - atHand;
      if (lacking > 0) total += lacking * Math.min(HOPELESS, this.costOf(input));
    }
    return total;
  }

  private labour(task: Task): number {
    const { job, anchor, lead } = this.search;
    const work = this.traits(task).work + STAGE_COST;
    if (!task.resource) return work;
    const [node] = job.place.nodes(task.resource).index.nearest(anchor, 1);
    return node
      ? work + (Math.abs(node.at.x - anchor.x) + Math.abs(node.at.y - anchor.y)) / (lead?.speed ?? 1)
      : Infinity;
  }

  private batchCost(task: Task): number {
    const { required, yields } = this.traits(task);
    let total = this.labour(task);
    for (const input of required) {
      let unit = Infinity;
      for (const { item } of input.accepts) {
        // A task may use what its own earlier steps make.
        unit = Math.min(
          unit,
          this.atHand(item) || (yields.has(item) && required.length > 1) ? 0 : (this.costs.get(item) ?? Infinity),
        );
      }
      total += unit * (input.consume ? input.quantity : 1);
    }
    return total;
  }

  private atHand(item: Item): boolean {
    const { search } = this;
    return (
      sourcesOf(search, item).some((source) => source.kind !== 'made') || this.traits(search.job.task).yields.has(item)
    );
  }

  private explore(root: Item): void {
    const { costs, search } = this;
    const { place } = search.job;
    const found = [root];
    costs.set(root, Infinity);
    for (const item of found) {
      search.causes.watch(place.itemIndex(item).key, 1);
      for (const task of search.world.book.makers[item.index]) {
        if (task.resource) search.causes.watch(place.nodes(task.resource).key);
        for (const { accepts } of this.traits(task).demands) {
          for (const { item: input } of accepts) if (!costs.has(input) && costs.set(input, Infinity)) found.push(input);
        }
      }
    }
    found.reverse();
    // A cycle that gains gets cheaper for ever, so only reaching something new earns more than a second round.
    for (let rounds = 2; rounds > 0; rounds--) {
      for (const item of found) {
        for (const task of search.world.book.makers[item.index]) {
          const cost = this.batchCost(task) / (this.traits(task).yields.get(item) ?? 1);
          if (cost >= (costs.get(item) as number)) continue;
          if (costs.get(item) === Infinity) rounds = 2;
          costs.set(item, cost);
        }
      }
    }
  }
}
