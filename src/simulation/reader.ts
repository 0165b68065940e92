import { readJob, readPosition } from '../book';
import type { Book } from '../model/book';
import type { Position } from '../model/definitions';
import { reject } from '../model/input-error';
import type { Reason } from '../model/reason';
import type { Known } from '../model/seeds';
import type { JobStatus } from '../model/status';
import type * as View from '../model/views';
import type { JobDefinition } from '../model/world-definitions';
import { reasonOf } from '../scheduler/jobs';
import type { SchedulerState } from '../scheduler/state';
import type { Entity } from '../world/records';
import { MAIN, type World } from '../world/world';
import type { PlanOptions, Queries } from './api';
import { knownTo } from './commands';
import type { Engine } from './engine';
import { planFor, trialJob } from './planning';
import { entitiesOf, entitiesWithin, nearestOfKind } from './queries';
import { allJobs, reportOf } from './report';
import { treeOf } from './tree';
import { jobView, reservationView, viewOf } from './views';

const UNCHECKED_ID = { checkId: false };

/** The half of a simulation that changes nothing. */
export class Reader implements Partial<Queries> {
  private knowledge: { readonly scheduler: SchedulerState; readonly known: Known } | undefined = undefined;

  constructor(readonly engine: Engine) {}

  get time(): number {
    return this.world.now;
  }

  get nextDue(): number | undefined {
    return this.engine.nextDue === Infinity ? undefined : this.engine.nextDue;
  }

  get book(): Book {
    return this.world.book;
  }

  get facts(): unknown {
    return this.world.facts;
  }

  plan(job: JobDefinition, options?: PlanOptions): View.PlanResult {
    return planFor(
      this.scheduler,
      trialJob(this.scheduler, readJob(this.book, job, this.known, UNCHECKED_ID)),
      options,
    );
  }

  explain(id: string, options?: PlanOptions): View.PlanResult {
    const job = this.scheduler.jobs.get(id) ?? reject(['job'], `there is no job "${id}"`);
    const reason =
      job.halted || job.after.length > 0 || job.endedAt !== undefined ? reasonOf(this.scheduler, job) : null;
    if (reason) return { ok: false, reason };
    return job.endedAt === undefined
      ? planFor(this.scheduler, job, options)
      : { ok: true, plan: { task: job.task.name, agent: null, duration: 0, work: 0, stages: [] } };
  }

  report(): View.Report {
    return reportOf(this.scheduler);
  }

  get(id: string): View.EntityView | undefined {
    return this.view(this.world.entities.get(id));
  }

  agents(): View.AgentView[] {
    return this.views(entitiesOf(this.world, 'agent'));
  }

  stacks(): View.StackView[] {
    return this.views(entitiesOf(this.world, 'stack'));
  }

  elements(): View.ElementView[] {
    return this.views(entitiesOf(this.world, 'element'));
  }

  nodes(): View.NodeView[] {
    return this.views(entitiesOf(this.world, 'node'));
  }

  at(tile: Position, place = MAIN): View.EntityView[] {
    const cell = [...Object.values(readPosition(tile, ['tile']))].map(Math.round);
    return this.within(cell, 0.87, place).filter(({ at }) =>
      cell.every((value, axis) => Math.round(at[axis] ?? 0) === value),
    );
  }

  within(centre: Position, radius: number, place = MAIN): View.EntityView[] {
    return this.views(
      entitiesWithin(this.world, this.world.places.get(place), readPosition(centre, ['centre']), radius),
    );
  }

  nearest(kind: string, from: Position, place = MAIN): View.EntityView | undefined {
    return this.view(nearestOfKind(this.world, this.world.places.get(place), kind, readPosition(from, ['from'])));
  }

  job(id: string): View.JobView | undefined {
    const job = this.scheduler.jobs.get(id);
    return job && jobView(this.scheduler, job);
  }

  jobs(status?: JobStatus): View.JobView[] {
    const reasons = new Map<Reason, Reason>();
    return (status ? this.scheduler.jobs.byStatus(status) : allJobs(this.scheduler)).map((job) =>
      jobView(this.scheduler, job, reasons),
    );
  }

  tree(id: string): View.TaskTree | undefined {
    const job = this.scheduler.jobs.get(id);
    return job && treeOf(this.scheduler, job);
  }

  reservations(id?: string): View.ReservationView[] {
    const { jobs, world } = this.scheduler;
    if (id === undefined)
      return [...jobs.open.values()].flatMap(({ reservations }) => reservations.map(reservationView));
    const thing = world.entities.get(id);
    return [
      ...(jobs.open.get(id)?.reservations ?? []),
      ...(thing && thing.type !== 'agent' ? world.ledger.on(thing) : []),
    ].map(reservationView);
  }

  protected get scheduler(): SchedulerState {
    return this.engine.scheduler;
  }

  protected get world(): World {
    return this.engine.scheduler.world;
  }

  get known(): Known {
    if (this.knowledge?.scheduler !== this.scheduler)
      this.knowledge = { scheduler: this.scheduler, known: knownTo(this.scheduler) };
    return this.knowledge.known;
  }

  private view(entity: Entity | undefined): View.EntityView | undefined {
    return entity && viewOf(this.world, entity);
  }

  private views<Type extends Entity['type']>(
    entities: readonly (Entity & { type: Type })[],
  ): (View.EntityView & { type: Type })[] {
    return entities.map((entity) => viewOf(this.world, entity) as View.EntityView & { type: Type });
  }
}
