import { type Cursor, startOf, withoutChain } from '../model/agenda';
import type { Demand, Task } from '../model/book';
import { NOTHING } from '../model/lists';
import type { Reason, ReasonCode } from '../model/reason';
import { ORIGIN } from '../model/space';
import { isStep, productsOf, type Step } from '../model/steps';
import { hasActivity } from '../tasks/activities/has';
import { hasFacilityActivity } from '../tasks/activities/has-facility';
import { hasSkillActivity } from '../tasks/activities/has-skill';
import { batchesFor } from '../tasks/traits';
import type { Job } from '../world/job-records';
import type { Pool } from '../world/place';
import type { Agent } from '../world/records';
import { unitsOf } from '../world/stock';
import { restock } from './internal-tasks';
import { type Outline, outline } from './outline';
import { mayTake, mayUse, type PlannerContext, titleOf } from './request';

/** The sum of the steps that ask for one name. */
interface Requirement {
  readonly demand: Demand;
  used: number;
  held: number;
}

const OF_A_STEP: readonly ReasonCode[] = [
  'missing-item',
  'missing-facility',
  'missing-skill',
  'modifier',
  'wrong-target',
  'too-heavy',
];
const DEEPEST_CAUSE = 12;
const MOST_CAUSES = 64;
const MOST_HOLDERS = 10;

/** Fills a shortage out with figures for the whole job as things stand now, its causes, and the other shortages. */
export function explain(planner: PlannerContext, job: Job, reason: Reason): Reason {
  // A job that has begun holds its materials, so it has no other shortages to list.
  const lists = reason.code === 'missing-item' || (OF_A_STEP.includes(reason.code) && job.startedAt === undefined);
  return lists ? new Explanation(planner, job).of(reason) : reason;
}

class Explanation {
  private left = MOST_CAUSES;
  private takers: readonly Agent[] | undefined = undefined;
  // A large book asks the same many times over.
  private readonly makeable = new Map<string, boolean>();
  private readonly stock = new Map<string, number>();

  constructor(
    private readonly planner: PlannerContext,
    private readonly job: Job,
  ) {}

  of(reason: Reason): Reason {
    const { job } = this;
    const cursor = (job.origin === 'child' ? undefined : withoutChain(job.cursor)) ?? job.cursor;
    const title = titleOf(job);
    const rest = this.outline(cursor, reason.name);
    const shortages = this.shortages(title, rest, 1, []);
    const isFirst = ({ code, name }: Reason): boolean => code === reason.code && name === reason.name;
    const first = withRoots(shortages.find(isFirst) ?? reason, reason.causes);
    const lacks = new Map(
      rest.steps.flatMap((step) => this.lacking(title, step)).map((each) => [`${each.code} ${each.name}`, each]),
    );
    const others = [...shortages.filter((each) => each.causes || !this.canBeMade(each)), ...lacks.values()].filter(
      (each) => !isFirst(each),
    );
    return {
      ...first,
      message: sentence(first),
      ...(others.length > 0 && { others: others.map((each) => ({ ...each, message: sentence(each) })) }),
    };
  }

  /** By the method that asks for `name`, else the first that is in stock. */
  private outline(cursor: Cursor, name?: string): Outline {
    const demands = (method: Step): Demand[] => this.planner.traits.of([method]).demands;
    return outline(
      cursor,
      (methods) =>
        methods.find((method) => demands(method).some((demand) => demand.name === name)) ??
        methods.find((method) => demands(method).every((demand) => this.available(demand) >= demand.quantity)) ??
        methods[0],
    );
  }

  private shortages(title: string, { steps, outcomes }: Outline, batches: number, making: readonly Task[]): Reason[] {
    const requirements = new Map<string, Requirement>();
    for (const step of steps) {
      if (!isStep(step, hasActivity) && !isStep(step, restock)) continue;
      const demand = step.params;
      const key = `${demand.level} ${demand.name}`;
      const requirement = requirements.get(key) ?? { demand, used: 0, held: 0 };
      requirements.set(key, requirement);
      if (isStep(step, restock)) requirement.used = this.available(demand) + 1;
      else if (demand.consume) requirement.used += demand.quantity * batches;
      else requirement.held = Math.max(requirement.held, demand.quantity);
    }
    return [...requirements.values()].flatMap(({ demand, used, held }) => {
      const { name, level } = demand;
      const made = productsOf(outcomes).filter(
        (each) => making.length === 0 && demand.accepts.some(({ item }) => item === each.item),
      );
      const needed = used + held;
      const available = this.available(demand);
      if (needed <= available + (made.length > 0 && available > 0 ? unitsOf(made) : 0)) return [];
      const heldBy = this.holders(demand);
      const causes = this.causes(demand, needed - available, making);
      const stock = `${available === 0 ? 'none is' : `only ${available} ${available === 1 ? 'is' : 'are'}`} free`;
      const message = `${title} needs ${needed} ${name}${level > 1 ? ` of level ${level}` : ''}${causes.length > 0 && available === 0 ? '' : `, and ${stock}`}`;
      return {
        code: 'missing-item' as const,
        name,
        needed,
        available,
        message,
        ...(heldBy.length > 0 && { heldBy }),
        ...(causes.length > 0 && { causes }),
      };
    });
  }

  /** Why the likeliest maker cannot make up the shortfall. Empty if some maker seems able to. */
  private causes(demand: Demand, missing: number, making: readonly Task[]): Reason[] {
    const { book } = this.planner.world;
    let best: Reason[] | undefined;
    for (const task of new Set(demand.accepts.flatMap(({ item }) => book.makers[item.index]))) {
      if (making.includes(task) || making.length >= DEEPEST_CAUSE || this.left-- <= 0) continue;
      const batches = batchesFor(this.planner.traits.of(task), demand, missing);
      const steps = this.outline(startOf(task));
      const title = task.resource ? `harvesting ${task.name}` : task.name;
      const inputs = this.shortages(title, steps, batches, [...making, task]).filter(
        (each) => each.causes || !this.canBeMade(each),
      );
      const found = [
        ...this.nodeShortage(task, batches),
        ...steps.steps.flatMap((step) => this.lacking(title, step)),
        ...inputs,
      ];
      if (!best || found.length < best.length) best = found;
    }
    return best ?? [];
  }

  /** Whether a shortage with no causes has none because a maker outside any cycle can meet it. */
  private canBeMade({ name }: Reason): boolean {
    return this.makeable.get(name) ?? this.makeable.set(name, this.hasReadyMaker(name)).get(name) === true;
  }

  private hasReadyMaker(name: string): boolean {
    const { book } = this.planner.world;
    const makers = (book.providers.get(name) ?? []).flatMap((item) => book.makers[item.index]);
    return makers.some((task) =>
      this.planner.traits
        .of(task)
        .required.every(
          (input) =>
            this.available(input) > 0 ||
            input.accepts.some(({ item }) => book.makers[item.index].some((each) => each.resource)),
        ),
    );
  }

  private nodeShortage({ resource, name }: Task, needed: number): Reason[] {
    if (!resource) return [];
    const { ledger } = this.planner.world;
    const nodes = this.job.place.nodes(resource).index.within(ORIGIN, Infinity);
    const available = nodes.reduce(
      (sum, node) => sum + (node.forbidden ? 0 : node.stock - ledger.reserved(node, 'harvest', this.job)),
      0,
    );
    const message =
      available === 0
        ? `there is no ${name} to harvest`
        : `that takes ${needed} harvests of ${name}, and only ${available} ${available === 1 ? 'is' : 'are'} left`;
    return available >= needed ? [] : [{ code: 'missing-item', name, needed, available, message }];
  }

  private lacking(title: string, step: Step): Reason[] {
    const { place } = this.job;
    if (isStep(step, hasFacilityActivity) && place.elements(step.params.kind).index.size === 0) {
      const { name } = step.params.kind;
      return [{ code: 'missing-facility', name, message: `${title} needs a ${name}` }];
    }
    if (!isStep(step, hasSkillActivity)) return [];
    const { skill, level } = step.params;
    if (place.crews.some(({ sample }) => sample.levels[skill.index] >= level)) return [];
    return [
      {
        code: 'missing-skill',
        name: skill.name,
        needed: level,
        message: `${title} needs ${skill.name} at level ${level}`,
      },
    ];
  }

  private pools({ accepts }: Demand): Pool[] {
    const { job } = this;
    this.takers ??= job.pinned
      ? [job.pinned]
      : job.place.crews.map(({ sample }) => sample).filter((agent) => mayTake(agent, job));
    const pools: Pool[] = [];
    for (const { item, minLevel } of accepts)
      for (const pool of job.place.itemIndexes[item.index]?.pools ?? NOTHING)
        if (pool.level >= minLevel && (mayUse(undefined, pool) || this.takers.some((agent) => mayUse(agent, pool))))
          pools.push(pool);
    return pools;
  }

  private available(demand: Demand): number {
    const key = `${demand.level} ${demand.name}`;
    return this.stock.get(key) ?? (this.stock.set(key, this.count(demand)).get(key) as number);
  }

  private count(demand: Demand): number {
    const pools = this.pools(demand);
    const own = this.job.reservations.filter(
      ({ thing }) => thing.type === 'stack' && thing.pool && pools.includes(thing.pool),
    );
    return pools.reduce((sum, pool) => sum + pool.free, unitsOf(own));
  }

  private holders(demand: Demand): string[] {
    const jobs = new Set<Job>();
    for (const pool of this.pools(demand))
      for (const stack of pool.reserved) for (const { job } of this.planner.world.ledger.on(stack)) jobs.add(job);
    jobs.delete(this.job);
    return [...jobs]
      .sort((a, b) => a.serial - b.serial)
      .slice(0, MOST_HOLDERS)
      .map(({ id }) => id);
  }
}

/** Following one maker at a time cannot see that they all share an input. The planner's own causes can. */
function withRoots(reason: Reason, roots: readonly Reason[] | undefined): Reason {
  let last = reason;
  while (last.causes?.length) last = last.causes[0];
  return !roots || (last !== reason && roots.some(({ name }) => name === last.name))
    ? reason
    : { ...reason, causes: roots };
}

/** One sentence that follows the first cause down to the root. */
function sentence(reason: Reason): string {
  const clauses: string[] = [];
  for (let each: Reason | undefined = reason; each; each = each.causes?.[0]) clauses.push(each.message);
  return `${clauses.join('; ').replace(/\.$/, '')}.`;
}
