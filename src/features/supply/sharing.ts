import { enclosing } from '../../model/agenda';
import type { Demand, Item, Task } from '../../model/book';
import { isStep, type Step } from '../../model/steps';
import { meets, type Recipe, takeFrom, type Units } from '../../planner/counts/recipes';
import { SECONDS_BETWEEN_RUNS } from '../../planner/counts/sequence';
import { mayUse } from '../../planner/request';
import type { Run } from '../../planner/runs';
import { makerStep } from '../../planner/stages/makers';
import { rounds } from '../../planner/stages/rounds';
import { requeue } from '../../scheduler/posting';
import { outranks } from '../../scheduler/queues';
import type { SchedulerState } from '../../scheduler/state';
import type { Job, Reservation } from '../../world/job-records';
import type { Agent, Stack } from '../../world/records';
import { positionOf } from '../../world/travel';
import { partsOf, recipeOfRun } from './balance';
import { chainAt, peeled, runsIn, withChainEnd } from './chain-steps';
import { postRun } from './hand-over';
import { type Outing, outingFor } from './run-groups';
import { agentsOver, helpersFor, roomFor, spareAgents } from './spare-agents';
import { accountIn } from './state';

// Any run of a chain whose inputs are there may start. While agents are idle, each such run becomes a child job.

/** Units of one of a job's reservations that no earlier run has claimed. */
interface Held extends Units {
  readonly reservation: Reservation;
}

/** Like runs in a row that one agent does. With no child, that is the job's own agent. */
interface Group {
  readonly task: Task;
  readonly child: Job | undefined;
  /** How many more it takes. Undefined until that is worked out. */
  room: number | undefined;
}

/** Returns whether any job was posted. */
export function shareOut(scheduler: SchedulerState): boolean {
  const { toShare, bestPriority } = accountIn(scheduler.world);
  if (toShare.size === 0) return false;
  // In a busy colony nobody is to spare, and its thousands of chains need not be looked at.
  const places = [...scheduler.world.places.values()].filter((place) => agentsOver(scheduler, place, bestPriority) > 0);
  const jobs = places.length > 0 ? [...toShare].filter(({ place }) => places.includes(place)) : [];
  for (const job of jobs.sort((a, b) => (outranks(a, b) ? -1 : 1))) {
    const chain = chainAt(job.stage ? job.stage.after : job.cursor);
    if (chain.length === 0) toShare.delete(job);
    const spare = chain.length === 0 || scheduler.toResume.has(job) ? 0 : spareAgents(scheduler, job);
    if (spare === 0) continue;
    const sharing = new Sharing(scheduler, job, spare);
    if (sharing.handOut(chain)) return true;
    // Nothing more is to be found until the job holds more.
    if (!sharing.hasReadyRun) toShare.delete(job);
  }
  return false;
}

class Sharing {
  hasReadyRun = false;
  private readonly held: Held[];
  /** What earlier runs hold as tools, and so no later one may use up. */
  private readonly tools = new Set<Item>();
  /** The seconds of work that must be done before the run being looked at. */
  private before = 0;
  private posted = 0;
  /** The runs that have been given to a group. */
  private placed = 0;
  private group: Group | undefined = undefined;
  /** Whether the next run is the one that the job will do itself. */
  private isOwn: boolean;

  constructor(
    private readonly scheduler: SchedulerState,
    private readonly job: Job,
    private readonly spare: number,
  ) {
    this.held = job.reservations.flatMap((reservation): Held[] => {
      const { kind, thing, use, quantity } = reservation;
      const isFree = kind === 'material' && thing.type === 'stack' && use === 'later';
      return isFree ? [{ item: thing.item, level: thing.level, quantity, reservation }] : [];
    });
    const cursor = job.stage?.after ?? job.cursor;
    const [first] = partsOf(cursor);
    if (first.kind === 'begun') this.passOver(first.recipe, 1);
    this.isOwn = !job.stage && first.kind !== 'begun';
    const task = job.stage?.kind === 'work' ? (chainAt(job.cursor)[0]?.params as Run | undefined)?.task : undefined;
    if (task?.name === job.stage?.maker && task) this.group = { task, child: undefined, room: undefined };
    for (const each of [job, ...scheduler.jobs.openChildren(job)]) {
      const { recipe } = partsOf(each.cursor)[0];
      if (each === job && !job.stage) continue;
      this.before = Math.max(this.before, recipe.work + recipe.wait);
      this.noteTools(recipe);
    }
  }

  handOut(chain: readonly Step[]): boolean {
    const { scheduler, job } = this;
    const { stage } = job;
    if (enclosing(job.cursor.frame, 'chain')?.steps.at(-1) !== chain.at(-1)) return false;
    const left = this.without(chain);
    if (this.posted === 0) return false;
    job.cursor = withChainEnd(job.cursor, chain.length, left);
    if (stage?.after) stage.after = withChainEnd(stage.after, chain.length, left);
    else requeue(scheduler, job, true);
    return true;
  }

  /** The steps that are left once all that can be has been handed out. */
  private without(steps: readonly Step[]): readonly Step[] {
    const left: Step[] = [];
    for (const step of steps) {
      let rest: readonly Step[] = [step];
      while (rest.length === 1 && isStep(rest[0], rounds) && !this.isDone) {
        const round = rest[0].params.steps;
        const { placed } = this;
        const later = peeled(rest[0]).slice(round.length);
        const kept = this.without(round);
        if (this.placed > placed) {
          left.push(...kept);
          rest = later;
        } else {
          for (const [run, times] of runsIn(later)) this.passOver(recipeOfRun(run), times);
          left.push(rest[0]);
          rest = [];
        }
      }
      for (const each of rest) {
        if (this.isDone) left.push(each);
        else if (isStep(each, rounds)) left.push(...this.without([each]));
        else if (!this.tryToPost(each.params as Run)) left.push(each);
      }
    }
    return left;
  }

  private get isDone(): boolean {
    return this.posted >= this.spare && !(this.group?.child && this.group.room);
  }

  /** Returns whether the run has gone to a child. */
  private tryToPost(run: Run): boolean {
    const { isOwn } = this;
    const { task } = run;
    const recipe = recipeOfRun(run);
    this.isOwn = false;
    if (isOwn) this.placed++;
    if (isOwn || this.group?.task !== task)
      this.group = isOwn ? { task, child: undefined, room: undefined } : undefined;
    const taken = isOwn || !this.isItsTurn(recipe) ? undefined : this.inputsFor(recipe);
    this.hasReadyRun ||= taken !== undefined;
    const child = taken && this.childFor(run, recipe, taken);
    if (!taken || !child) {
      this.passOver(recipe, 1);
      if (this.group?.child) this.group = undefined;
      return false;
    }
    this.handOver(child, run, taken);
    this.noteTools(recipe);
    return true;
  }

  /** The child that is to do a run whose inputs exist: the one that has the run before, or a new one. */
  private childFor(run: Run, recipe: Recipe, taken: ReadonlyMap<Held, number>): Job | undefined {
    const { scheduler, job, group } = this;
    const { world } = scheduler;
    const inputs = [...taken].map(([{ reservation }, units]) => [reservation.thing as Stack, units] as const);
    const isFetched = [...taken.keys()].some(({ reservation }) =>
      job.agent?.route.some(({ reservations }) => reservations.includes(reservation)),
    );
    if (isFetched) return undefined;
    const outing = group?.room ? undefined : outingFor(world, job, run, recipe, inputs);
    if (group) group.room ??= (outing as Outing).runs - 1;
    if (group?.room) {
      group.room--;
      this.placed++;
      if (group.child) group.child.cursor = withChainEnd(group.child.cursor, 0, [makerStep(run)]);
      return group.child;
    }
    if (
      this.posted >= this.spare ||
      !helpersFor(job, run, recipe).some((agent) => this.canStart(agent, run, recipe, taken))
    )
      return undefined;
    const { from, runs } = outing as Outing;
    const child = postRun(scheduler, job, run, job.target ? positionOf(world, job.target) : (job.home ?? job.at), from);
    this.group = { task: run.task, child, room: runs - 1 };
    this.posted++;
    this.placed++;
    return child;
  }

  private handOver(child: Job, run: Run, taken: ReadonlyMap<Held, number>): void {
    const { job } = this;
    const { world } = this.scheduler;
    for (const [held, quantity] of taken) {
      const { reservation } = held;
      held.quantity -= quantity;
      if (quantity === reservation.quantity) world.ledger.handOver([reservation], job, child);
      else world.ledger.share(reservation, quantity, child);
    }
    const harvests = job.reservations.filter(
      ({ kind, thing, use }) =>
        kind === 'harvest' && use === 'later' && thing.type === 'node' && thing.resource === run.task.resource,
    );
    // The first is for the job's own next run.
    world.ledger.handOver(harvests.slice(job.stage ? 0 : 1).slice(-1), job, child);
  }

  /** What spoils is not made while there is more to do before it is used than it would last. */
  private isItsTurn({ products, demands }: Recipe): boolean {
    const isPrompt = products.every(({ item }) => (item.spoils?.after ?? Infinity) >= 2 * this.before);
    const sparesTools = demands.every(
      ({ consume, accepts }) => !consume || !accepts.some(({ item }) => this.tools.has(item)),
    );
    // These depend on what other jobs are doing, so the chain must be looked at again.
    this.hasReadyRun ||= !(isPrompt && sparesTools);
    return isPrompt && sparesTools;
  }

  private inputsFor({ demands }: Recipe): Map<Held, number> | undefined {
    const taken = new Map<Held, number>();
    for (const demand of demands) {
      let missing = demand.consume ? demand.quantity : 0;
      for (const held of this.held) {
        if (missing === 0) break;
        if (!meets(demand, held) || this.isContested(demand, held.item)) continue;
        const quantity = Math.min(missing, held.quantity - (taken.get(held) ?? 0));
        if (quantity > 0) taken.set(held, (taken.get(held) ?? 0) + quantity);
        missing -= quantity;
      }
      if (missing > 0) return undefined;
    }
    return taken;
  }

  /** Which item a category gets is left to the planner where another kind of step could take it too. */
  private isContested({ name, accepts }: Demand, item: Item): boolean {
    const isRival = (demand: Demand): boolean =>
      demand.name !== name && demand.accepts.some((each) => each.item === item);
    return accepts.length > 1 && partsOf(this.job.cursor).some(({ recipe }) => recipe.demands.some(isRival));
  }

  private canStart(helper: Agent, { task }: Run, recipe: Recipe, taken: ReadonlyMap<Held, number>): boolean {
    const { scheduler, job } = this;
    for (const { reservation, item } of taken.keys()) {
      const { pool } = reservation.thing as Stack;
      if (!pool || !mayUse(helper, pool) || item.weight > helper.carry) return false;
    }
    const isAlike = (each: Job): boolean => !each.stage && each.task.name === task.name;
    const next = job.stage ? undefined : (chainAt(job.cursor)[0]?.params as Run | undefined);
    const waiting = scheduler.jobs.openChildren(job).filter(isAlike).length + (next?.task === task ? 1 : 0);
    return roomFor(scheduler.world, helper, task.resource, recipe, waiting + 1) > waiting;
  }

  /** An earlier run has first claim on what the job holds. */
  private passOver(recipe: Recipe, times: number): void {
    for (const demand of recipe.demands) if (demand.consume) takeFrom(this.held, demand, demand.quantity * times);
    this.noteTools(recipe);
    this.before += times * (recipe.work + recipe.wait + SECONDS_BETWEEN_RUNS);
  }

  private noteTools({ demands }: Recipe): void {
    for (const { consume, accepts } of demands) if (!consume) for (const { item } of accepts) this.tools.add(item);
  }
}
