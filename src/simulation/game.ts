import { readAdditions, readDuration, readJob, readTypes, readUpdate } from '../book';
import type { Duration } from '../model/definitions';
import { edit } from '../model/draft';
import type { EventType, Listener } from '../model/events';
import type { Policy } from '../model/hooks';
import { reject } from '../model/input-error';
import { DONE, type Result, refuse } from '../model/status';
import type { Additions, JobDefinition, Update } from '../model/world-definitions';
import { setFacts } from '../outcomes/queue';
import { assignJob, changePolicy, declareEmergency, pauseJob, resumeJob, updateJob } from '../scheduler/directions';
import { postSeed } from '../scheduler/post-seed';
import { updateEntity } from '../scheduler/updates';
import { snap } from '../world/clock';
import type { Job } from '../world/job-records';
import type { Loss, Simulation } from './api';
import { changesTo } from './changes';
import { cancel, populate, remove, unknownId, withJob } from './commands';
import type { Engine } from './engine';
import { type Choices, featuresOf } from './feature';
import { Reader } from './reader';
import { checkedPolicy, nameOfPolicy } from './setup';

// `run()` gives up on a world that is still busy after this many moments, and this many more for each job asked for.
const MOST_MOMENTS = 300_000;
const MOMENTS_PER_JOB = 1000;

/** The public face: checks what comes in, and hands it on. */
export class Game extends Reader implements Partial<Simulation> {
  constructor(
    engine: Engine,
    public choices: Choices,
    public losses: readonly Loss[] = [],
  ) {
    super(engine);
    for (const feature of featuresOf(this.world)) Object.assign(this, feature.methods?.(this));
  }

  tick(seconds: number): void {
    if (!(typeof seconds === 'number' && seconds >= 0 && seconds < Infinity))
      reject(['seconds'], `must be a number of 0 or more, not ${seconds}`);
    this.engine.tick(seconds);
  }

  run(until?: Duration): void {
    if (until === undefined) this.engine.advance(Infinity, true, this.mostMoments());
    else this.engine.advance(this.futureTime(until), true, Infinity);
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
    return this.engine.command((scheduler) => populate(scheduler, readAdditions(this.book, additions, this.known)));
  }

  remove(id: string): Result {
    return this.engine.command((scheduler) => remove(scheduler, id));
  }

  update(update: Update): Result {
    const job = this.scheduler.jobs.open.get(update?.id);
    const entity = job && 'priority' in update ? undefined : this.world.entities.get(update?.id);
    if (entity?.type === 'agent' && !entity.alive) return refuse('not-allowed', `${entity.id} is dead.`);
    const subject = entity ?? job;
    if (!subject) return unknownId(this.scheduler, update?.id);
    const changes = changesTo(this.world, subject, readUpdate(this.book, update, entity?.type ?? 'job', this.known));
    if (Object.keys(changes).length > 1)
      this.engine.command((scheduler) =>
        entity ? updateEntity(scheduler, entity, changes) : updateJob(scheduler, subject as Job, changes),
      );
    return DONE;
  }

  post(job: JobDefinition): string {
    return this.engine.command((scheduler) => postSeed(scheduler, readJob(this.book, job, this.known)).id);
  }

  cancel(id: string): Result {
    return this.engine.command((scheduler) => cancel(scheduler, id));
  }

  pause(job: string): Result {
    return this.engine.command((scheduler) => withJob(scheduler, job, (open) => pauseJob(scheduler, open)));
  }

  resume(job: string): Result {
    return this.engine.command((scheduler) => withJob(scheduler, job, (open) => resumeJob(scheduler, open)));
  }

  assign({ job, agent: id }: { readonly job: string; readonly agent: string }): Result {
    return this.engine.command((scheduler) => {
      const agent = scheduler.world.entities.get(id);
      if (agent?.type !== 'agent' || !agent.alive) return refuse('unknown-agent', `There is no living agent "${id}".`);
      return withJob(scheduler, job, (open) => assignJob(scheduler, open, agent));
    });
  }

  emergency(types: readonly string[]): void {
    this.engine.command((scheduler) => declareEmergency(scheduler, readTypes(this.book, types)));
  }

  setPolicy(policy: Policy | 'weighted'): void {
    this.engine.command((scheduler) => {
      changePolicy(scheduler, checkedPolicy(policy));
      this.choices = { ...this.choices, policy: nameOfPolicy(policy), switched: true };
    });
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

  private mostMoments(): number {
    const { world, jobs } = this.scheduler;
    const asked = featuresOf(world).reduce((sum, feature) => sum + (feature.jobsToCome?.(world) ?? 0), jobs.open.size);
    return MOST_MOMENTS + MOMENTS_PER_JOB * asked;
  }

  private futureTime(duration: Duration): number {
    const time = snap(readDuration(duration, ['until']));
    return time >= this.time ? time : reject(['until'], `${time} s has passed; it is now ${this.time} s`);
  }
}
