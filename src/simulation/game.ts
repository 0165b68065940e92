import { readAdditions, readDuration, readJob, readOrder, readPosition, readTypes, readUpdate } from '../book';
import type { BookChanges, Duration, Position } from '../model/definitions';
import { edit } from '../model/draft';
import type { EventType, Listener } from '../model/events';
import type { Policy } from '../model/hooks';
import { reject } from '../model/input-error';
import { DONE, type Result, refuse } from '../model/status';
import type { Additions, JobDefinition, OrderDefinition, Update } from '../model/world-definitions';
import { setFacts } from '../outcomes/queue';
import { assignJob, changePolicy, declareEmergency, pauseJob, resumeJob, updateJob } from '../scheduler/directions';
import { addOrder } from '../scheduler/orders';
import { postSeed } from '../scheduler/posting';
import { actionDone } from '../scheduler/stages';
import { updateEntity } from '../scheduler/updates';
import { snap } from '../world/clock';
import type { Changes, Simulation, Snapshot } from './api';
import { cancel, changeCell, populate, remove, unknownId, withJob } from './commands';
import { checkedPolicy } from './create';
import { Reader } from './reader';
import { failAction, noteProgress, withTicket } from './replies';
import { Camera } from './snapshots/camera';

// `run()` gives up on a world that is still busy after this many moments, and this many more for each job asked for.
const MOST_MOMENTS = 300_000;
const MOMENTS_PER_JOB = 1000;

/** The public face: checks what comes in, and hands it on. */
export class Game extends Reader implements Simulation {
  private readonly camera = new Camera();

  tick(seconds: number): void {
    if (!(typeof seconds === 'number' && seconds >= 0 && seconds < Infinity))
      reject(['seconds'], `must be a number of 0 or more, not ${seconds}`);
    this.engine.tick(seconds);
  }

  run(until?: Duration): void {
    if (until !== undefined) return this.engine.advance(this.futureTime(until), true, Infinity);
    const { jobs, orders } = this.yard;
    const asked = [...orders.values()].map(({ rule }) =>
      rule.type === 'keep' ? rule.quantity : rule.type === 'repeat' && rule.times < Infinity ? rule.times : 0,
    );
    this.engine.advance(
      Infinity,
      true,
      MOST_MOMENTS + MOMENTS_PER_JOB * asked.reduce((sum, count) => sum + count, jobs.open.size),
    );
  }

  runUpTo(time: Duration): void {
    this.engine.advance(this.futureTime(time), false, Infinity);
  }

  on<Type extends EventType>(type: Type, listener: Listener<Type>): () => void {
    return this.engine.subscribe(type, listener as Listener);
  }

  onAny(listener: Listener): () => void {
    return this.engine.subscribe(undefined, listener);
  }

  add(additions: Additions): string[] {
    return this.engine.command((yard) => populate(yard, readAdditions(this.book, additions, this.known)));
  }

  remove(id: string): Result {
    return this.engine.command((yard) => remove(yard, id));
  }

  update(update: Update): Result {
    return this.engine.command((yard) => {
      const job = yard.jobs.open.get(update?.id);
      const entity = job && 'priority' in update ? undefined : yard.world.entities.get(update?.id);
      if (entity?.type === 'agent' && !entity.alive) return refuse('not-allowed', `${entity.id} is dead.`);
      if (entity) updateEntity(yard, entity, readUpdate(this.book, update, entity.type, this.known));
      else if (job) updateJob(yard, job, readUpdate(this.book, update, 'job', this.known));
      else return unknownId(yard, update?.id);
      return DONE;
    });
  }

  post(job: JobDefinition): string {
    return this.engine.command((yard) => postSeed(yard, readJob(this.book, job, this.known)).id);
  }

  order(order: OrderDefinition): string {
    return this.engine.command((yard) => addOrder(yard, readOrder(this.book, order, this.known)).id);
  }

  cancel(id: string): Result {
    return this.engine.command((yard) => cancel(yard, id));
  }

  pause(job: string): Result {
    return this.engine.command((yard) => withJob(yard, job, (open) => pauseJob(yard, open)));
  }

  resume(job: string): Result {
    return this.engine.command((yard) => withJob(yard, job, (open) => resumeJob(yard, open)));
  }

  assign({ job, agent: id }: { readonly job: string; readonly agent: string }): Result {
    return this.engine.command((yard) => {
      const agent = yard.world.entities.get(id);
      if (agent?.type !== 'agent' || !agent.alive) return refuse('unknown-agent', `There is no living agent "${id}".`);
      return withJob(yard, job, (open) => assignJob(yard, open, agent));
    });
  }

  emergency(types: readonly string[]): void {
    this.engine.command((yard) => declareEmergency(yard, readTypes(this.book, types)));
  }

  open(cell: Position): void {
    this.engine.command((yard) => changeCell(yard, readPosition(cell, ['cell']), true));
  }

  close(cell: Position): void {
    this.engine.command((yard) => changeCell(yard, readPosition(cell, ['cell']), false));
  }

  tune(_changes: BookChanges): void {
    throw new Error('tune');
  }

  setPolicy(policy: Policy | 'weighted'): void {
    this.engine.command((yard) => changePolicy(yard, checkedPolicy(policy)));
  }

  changeFacts(recipe: (draft: unknown) => void): void {
    this.engine.command(({ world }) => setFacts(world, edit(world.facts, recipe)));
  }

  retry(): void {
    this.engine.command(({ world }) => {
      for (const place of world.places.values()) {
        world.regrouped.add(place);
        world.signals.fire(place.wayKey);
      }
    });
  }

  progress(ticket: number, progress: number | Position): Result {
    return this.engine.command((yard) => withTicket(yard, ticket, (agent) => noteProgress(yard, agent, progress)));
  }

  complete(ticket: number): Result {
    return this.engine.command((yard) => withTicket(yard, ticket, (agent) => actionDone(yard, agent)));
  }

  fail(ticket: number, why = 'The game could not carry out an action.'): Result {
    return this.engine.command((yard) => withTicket(yard, ticket, (agent) => failAction(yard, agent, why)));
  }

  snapshot(): Snapshot {
    return this.camera.snapshot(this.yard);
  }

  patches(): Changes {
    return this.camera.patches(this.yard);
  }

  private futureTime(duration: Duration): number {
    const time = snap(readDuration(duration, ['until']));
    return time >= this.time ? time : reject(['until'], `${time} s has passed; it is now ${this.time} s`);
  }
}
