import { readAdditions, readDuration, readJob, readTypes, readUpdate, tuneBook } from '../book';
import type { BookChanges, Duration } from '../model/definitions';
import { edit } from '../model/draft';
import type { EventType, Listener } from '../model/events';
import type { Hooks, Policy } from '../model/hooks';
import { reject } from '../model/input-error';
import { DONE, type Result, refuse } from '../model/status';
import type { Additions, JobDefinition, Update } from '../model/world-definitions';
import { setFacts } from '../outcomes/queue';
import { assignJob, changePolicy, declareEmergency, pauseJob, resumeJob, updateJob } from '../scheduler/directions';
import { postSeed } from '../scheduler/post-seed';
import { updateEntity } from '../scheduler/updates';
import { snap } from '../world/clock';
import type { Job } from '../world/job-records';
import type { Loss, Save, Simulation } from './api';
import { changesTo } from './changes';
import { cancel, populate, remove, unknownId, withJob } from './commands';
import { Engine } from './engine';
import { featuresOf } from './feature';
import { Reader } from './reader';
import { writeOut } from './saves/definitions';
import { type Destination, openSave } from './saves/open';
import { type Choices, writeSave } from './saves/write';
import { checkedHooks, checkedPolicy, nameOfPolicy } from './setup';

// `run()` gives up on a world that is still busy after this many moments, and this many more for each job asked for.
const MOST_MOMENTS = 300_000;
const MOMENTS_PER_JOB = 1000;

/** The public face: checks what comes in, and hands it on. */
export class Game extends Reader implements Partial<Simulation> {
  constructor(
    engine: Engine,
    private choices: Choices,
    public losses: readonly Loss[] = [],
  ) {
    super(engine);
    for (const feature of featuresOf(this.world)) Object.assign(this, feature.methods?.(this));
  }

  static open(save: Save, destination: Destination): Game {
    const { scheduler, drift, stale, choices, losses } = openSave(save, destination);
    return new Game(Object.assign(new Engine(scheduler), { drift, stale }), choices, losses);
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

  tune(changes: BookChanges): void {
    this.engine.command(({ world }) => {
      const book = tuneBook(world.book, changes);
      const choices = { ...this.choices, tunes: [...this.choices.tunes, writeOut(changes, book)] };
      const destination = { book, tuned: true, hooks: this.hooks, outbox: world.outbox, features: featuresOf(world) };
      const { scheduler, losses } = openSave(writeSave(this.engine, this.choices, false), destination);
      this.engine.scheduler = scheduler;
      this.choices = choices;
      this.losses = losses;
    });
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

  save(): Save {
    return writeSave(this.engine.atRest(), this.choices);
  }

  fork(hooks: Hooks = {}): Simulation {
    const destination = {
      book: this.book,
      features: featuresOf(this.world),
      tuned: true,
      hooks: checkedHooks({ ...this.hooks, host: undefined, ...hooks }),
    };
    const choices = hooks.policy ? { ...this.choices, switched: false } : this.choices;
    return Game.open(writeSave(this.engine.atRest(), choices, false), destination) as Game & Simulation;
  }

  /** With the policy that is now in force, if that is the game's own. */
  private get hooks(): Hooks {
    return { ...this.world.hooks, policy: this.choices.policy === 'own' ? this.scheduler.policy : undefined };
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
