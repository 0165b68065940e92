import type { Demand, Need, Task } from '../../model/book';
import { methodsOf } from '../../model/branches';
import { NOTHING } from '../../model/lists';
import type { Point } from '../../model/space';
import { isStep, type Step } from '../../model/steps';
import { restock } from '../../planner/internal-tasks';
import { taskOf } from '../../planner/outline';
import { factionsOverlap, type PlannerContext } from '../../planner/request';
import { hasActivity } from '../../tasks/activities/has';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import type { Job } from '../../world/job-records';
import type { KindIndex, Pool } from '../../world/place';
import type { Element, ResourceNode, Stack } from '../../world/records';
// What there is on one side of a wall, and which tasks could be done with that alone.

/** Says whether a point can be got at from one side. */
export type Side = (point: Point) => boolean;

export class Survey {
  /** The keys of all that was looked for, since a change to any of it may change the answer. */
  readonly keys = new Set<string>();

  constructor(
    private readonly planner: PlannerContext,
    private readonly job: Job,
  ) {}

  /** The tasks of the needs that the builder's people have, by need. */
  needs(): readonly Need[] {
    const { planner, job } = this;
    const people = [...job.place.agents].filter(({ faction }) => factionsOverlap(faction, job.faction));
    return [...new Set(people.flatMap((agent) => planner.on.needsOf(planner, agent) ?? NOTHING))];
  }

  /** How many of the facilities and kinds of item that a task could use are to be had on a side. */
  usesOn(side: Side, task: Task): number {
    const { demands, facilities } = this.planner.traits.of(task);
    const supplies = { side, stacks: side, making: [] };
    return (
      demands.filter((demand) => this.hasItem(supplies, demand)).length +
      facilities.filter(({ kind }) => this.hasAny(side, this.job.place.elements(kind))).length
    );
  }

  /** What a task would lack on a side, by whichever method. Stacks count if they are on `stacks`. */
  lackOn(side: Side, task: Task, stacks = side): string | undefined {
    return this.lackIn({ side, stacks, making: [task] }, task.steps);
  }

  private lackIn(supplies: Supplies, steps: readonly Step[]): string | undefined {
    for (const step of steps) {
      const lack = this.lackOf(supplies, step);
      if (lack !== undefined) return lack;
    }
    return undefined;
  }

  private lackOf(supplies: Supplies, step: Step): string | undefined {
    if (isStep(step, hasActivity) || isStep(step, restock))
      return this.hasItem(supplies, step.params) ? undefined : step.params.name;
    if (isStep(step, hasFacilityActivity)) {
      const { kind } = step.params;
      return this.hasAny(supplies.side, this.job.place.elements(kind)) ? undefined : kind.name;
    }
    const lacks = methodsOf(step)?.map((method) => this.lackOf(supplies, method));
    if (lacks) return lacks.includes(undefined) ? undefined : lacks[0];
    const task = taskOf(step);
    if (!task || supplies.making.includes(task)) return undefined;
    return this.lackIn({ ...supplies, making: [...supplies.making, task] }, task.steps);
  }

  private hasItem(supplies: Supplies, { accepts }: Demand): boolean {
    const { world } = this.planner;
    const { place } = this.job;
    const { side, stacks, making } = supplies;
    const isMade = (maker: Task): boolean =>
      !making.includes(maker) &&
      making.length < DEEPEST &&
      (!maker.resource || this.hasAny(side, place.nodes(maker.resource))) &&
      this.lackIn({ side, stacks, making: [...making, maker] }, maker.steps) === undefined;
    return accepts.some(({ item }) => {
      const { pools, key, drainKey } = place.itemIndex(item);
      this.keys.add(key).add(drainKey);
      // What an agent holds goes to whichever side the agent does.
      const isThere = (stack: Stack | undefined): boolean =>
        stack !== undefined && (stack.holder?.type === 'agent' || stacks(stack.at));
      const inPool = ({ faction, lying, held, reserved }: Pool): boolean =>
        factionsOverlap(faction, this.job.faction) &&
        (held.size > 0 || lying.things.some(isThere) || reserved.members.some(isThere));
      return pools.some(inPool) || world.book.makers[item.index].some(isMade);
    });
  }

  private hasAny(side: Side, { key, index }: KindIndex<Element> | KindIndex<ResourceNode>): boolean {
    this.keys.add(key);
    return index.things.some(
      (thing) => thing && !thing.forbidden && factionsOverlap(thing.faction, this.job.faction) && side(thing.at),
    );
  }
}

// Recipes are followed this deep.
const DEEPEST = 4;

interface Supplies {
  readonly side: Side;
  readonly stacks: Side;
  /** The tasks that are being looked into already. */
  readonly making: readonly Task[];
}
