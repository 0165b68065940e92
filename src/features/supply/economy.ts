import type { FacilityCheck, Item, Resource, SkillCheck, Task } from '../../model/book';
import { distance } from '../../model/space';
import { isStep, type Step } from '../../model/steps';
import type { Economy, Stock } from '../../planner/counts/graph';
import type { Recipe } from '../../planner/counts/recipes';
import { mayHelp, mayUse, soleAgent } from '../../planner/request';
import type { Draft } from '../../planner/stages/draft';
import { WEIGHT_MARGIN } from '../../planner/stages/draft';
import { isForHelper } from '../../planner/stages/helpers';
import type { JobSearch } from '../../planner/stages/job-search';
import { harvestsLeft } from '../../planner/stages/makers';
import { sourcesOf } from '../../planner/stages/sources';
import { hasFacilityActivity } from '../../tasks/activities/has-facility';
import { hasSkillActivity } from '../../tasks/activities/has-skill';
import type { ResourceNode } from '../../world/records';
import { jobKey } from '../../world/signals';
import { canReach } from '../../world/travel';
import { jobsWith } from './account';
import { farHarvestsOf } from './balance';
import type { Findings } from './findings';

// The walk to a node is shared by as many harvests as it has, up to this.
const HARVESTS_A_VISIT = 8;

/** The world as a search has left it so far, for the arithmetic. Whatever is found lacking is watched. */
export class SearchEconomy implements Economy {
  readonly book: Economy['book'];
  private readonly lift: number;

  /** What `draft` has taken counts as still there. */
  constructor(
    protected readonly search: JobSearch,
    private readonly findings: Pick<Findings, 'barred' | 'toolsInUse' | 'countsPerishing'> | undefined,
    private readonly draft?: Draft,
  ) {
    const { crews } = search.job.place;
    this.book = search.world.book;
    this.lift = crews.length > 0 ? crews.reduce((most, { sample }) => Math.max(most, sample.carry), 0) : Infinity;
  }

  stockOf(item: Item): Stock[] {
    const { search } = this;

    const isHeavy = item.weight > this.lift + WEIGHT_MARGIN;
    if (isHeavy) search.causes.watch(search.job.place.crewKey);
    const lastCounted = this.findings?.countsPerishing === false ? Number.MAX_VALUE : search.stages.length;
    const stock: { -readonly [Key in keyof Stock]: Stock[Key] }[] = [];
    for (const { kind, level, amount, takes, used, forMakers, spoilsIn, keepsUntil, stack } of sourcesOf(
      search,
      item,
    )) {
      let quantity = amount - used;
      for (const take of takes) if (take.draft === this.draft) quantity += take.quantity;
      const willSpoil = spoilsIn <= lastCounted || keepsUntil <= search.clock;
      if (quantity <= 0 || willSpoil || (isHeavy && !stack?.deliveredTo)) continue;
      const onlyFor = kind === 'lent' ? 'holding' : forMakers ? 'makers' : undefined;
      const alike = stock.find((each) => each.level === level && each.onlyFor === onlyFor);
      if (alike) alike.quantity += quantity;
      else stock.push({ level, quantity, onlyFor });
    }
    return stock;
  }

  usesLast(item: Item): boolean {
    const { planner } = this.search.attempt;
    return planner.on.usesLast(planner, this.search.job, item) === true;
  }

  noteScarce(item: Item): void {
    this.search.causes.watchIfItFails(item);
  }

  harvestsOf(resource: Resource, enough: number): number {
    const { search } = this;
    const { key, index } = search.job.place.nodes(resource);
    search.causes.watch(key);
    let left = -harvestsCountedOn(search, resource) - harvestsInRepeats(search.stages, resource);
    for (const node of index.things) {
      if (node && this.mayHarvest(node)) left += Math.max(0, harvestsLeft(search, node));
      if (left >= enough) return enough;
    }
    return Math.max(0, left);
  }

  extraCost({ checks, demands }: Recipe, task: Task | undefined): number {
    const { findings } = this;
    if (task && (findings?.barred.has(task) || !this.isAllowed(task))) return Infinity;
    if (findings?.toolsInUse.size && demands.some(({ name, consume }) => !consume && findings.toolsInUse.has(name)))
      return Infinity;
    if (!checks.every((step) => this.mayPass(step))) return Infinity;
    if (!task?.resource) return 0;
    const { job, anchor, lead } = this.search;
    const [node] = job.place.nodes(task.resource).index.nearest(anchor, 1);
    // In whole seconds, so that jobs near each other come to the same result.
    return node
      ? Math.round(distance(node.at, anchor) / (lead?.speed ?? 1) / Math.min(node.stock, HARVESTS_A_VISIT))
      : 0;
  }

  // These rule out the makers that plainly cannot be run. The search finds any others, one at a time.

  private mayHarvest(node: ResourceNode): boolean {
    const { search } = this;
    const { place } = node;
    const isCutOff = place.grid !== undefined && search.lead !== undefined && !canReach(place, search.start, node.at);
    if (isCutOff) search.causes.watch(place.wayKey);
    if (isCutOff || !mayUse(search.lead, node)) search.causes.personal = true;
    return !node.forbidden && !isCutOff && (mayUse(search.lead, node) || isForHelper(search, node));
  }

  private isAllowed(task: Task): boolean {
    const { job, lead, causes } = this.search;
    if (!lead || lead === soleAgent(job) || job.place.crews.some(({ sample }) => mayHelp(sample, job, task)))
      return true;
    causes.watch(job.place.crewKey);
    return false;
  }

  private mayPass(step: Step): boolean {
    if (isStep(step, hasFacilityActivity)) return this.hasFacility(step.params);
    return !isStep(step, hasSkillActivity) || this.hasSkill(step.params);
  }

  private hasFacility({ kind, level }: FacilityCheck): boolean {
    const { job, built, causes } = this.search;
    const { key, index } = job.place.elements(kind);
    if (built?.kind === kind || index.things.some((each) => each && each.level >= level && !each.forbidden))
      return true;
    causes.watch(key);
    return false;
  }

  private hasSkill({ skill: { index }, level }: SkillCheck): boolean {
    const { job, levels, causes } = this.search;
    if (levels[index] >= level || job.place.crews.some(({ sample }) => sample.levels[index] >= level)) return true;
    causes.watch(job.place.crewKey);
    return false;
  }
}

/** Those that other jobs' chains will need. */
function harvestsCountedOn({ attempt, job, causes }: JobSearch, resource: Resource): number {
  let total = 0;
  for (const other of jobsWith(attempt.planner, resource)) {
    const harvests = other.id === job.id || other.place !== job.place ? 0 : (farHarvestsOf(other).get(resource) ?? 0);
    if (harvests > 0) causes.watch(jobKey(other.id));
    total += Math.max(0, harvests);
  }
  return total;
}

/** Those of a plan's harvests that have no node yet. */
function harvestsInRepeats(stages: readonly Draft[], resource: Resource): number {
  const counts: number[] = [];
  let total = 0;
  for (const { repeats, harvests, owner } of stages) {
    const again = repeats && repeats.times * counts.slice(repeats.from).reduce((sum, each) => sum + each, 0);
    counts.push(again ?? (harvests && owner?.task?.resource === resource ? 1 : 0));
    total += again ?? 0;
  }
  return total;
}
