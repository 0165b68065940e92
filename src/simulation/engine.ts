import type { EventType, Listener, SimulationEvent } from '../model/events';
import { errorReason } from '../planner/search/deeds';
import { endJob } from '../scheduler/ending';
import { hasWork, react } from '../scheduler/loop';
import { repairPlans } from '../scheduler/repair';
import type { SchedulerState } from '../scheduler/state';
import { fire } from '../scheduler/timers';
import { snap } from '../world/clock';
import { type Callout, messageOf, type Outbox } from '../world/world';

const EVENT_TYPES: readonly EventType[] = [
  'job',
  'state',
  'transfer',
  'outcome',
  'visual',
  'modifier',
  'added',
  'removed',
  'updated',
  'built',
  'cell',
  'need',
  'died',
  'level',
  'collected',
  'watchdog',
  'error',
];

interface Subscription {
  readonly type: EventType | undefined;
  readonly listener: Listener;
}

/** Moves time on, and talks to the game only between steps, when the state is whole. */
export class Engine {
  /** The part of the ticks so far that was too small for the clock. */
  drift = 0;
  /** Whether agents have yet to react to something. */
  stale = true;
  private subscriptions: readonly Subscription[] = [];
  running = false;
  changing = false;
  private telling = false;
  private readonly errors: unknown[] = [];

  /** `scheduler` is replaced when the book is tuned. */
  constructor(public scheduler: SchedulerState) {}

  get nextDue(): number {
    const { world } = this.scheduler;
    return this.stale && hasWork(this.scheduler) && !this.scheduler.budgetTimer ? world.now : world.clock.nextDue;
  }

  /** Applies one change. Whatever it broke is stopped at once, and agents react when time next moves. */
  command<Result>(change: (scheduler: SchedulerState) => Result): Result {
    const result = this.step(change);
    this.stale = true;
    if (!this.running && !this.telling) this.rethrow();
    return result;
  }

  tick(seconds: number): void {
    const { clock } = this.scheduler.world;
    const step = snap(this.drift + seconds);
    const time = snap(clock.now + step);
    if (this.running) throw new Error('Time cannot be moved on from inside a listener or a hook.');
    this.drift += seconds - step;
    if (!this.stale && clock.nextDue > time) clock.now = time;
    else this.advance(time, true, Infinity);
  }

  /** With `time` at Infinity, stops at the last thing that happens, and throws if there are over `moments` of them. */
  advance(time: number, reacts: boolean, moments: number): void {
    if (this.running || this.changing) throw new Error('Time cannot be moved on from inside a listener or a hook.');
    this.running = true;
    try {
      for (let left = moments; this.playMoment(reacts || this.scheduler.world.now < time); left--) {
        const { clock } = this.scheduler.world;
        if (clock.now >= time || (clock.nextDue === Infinity && time === Infinity)) break;
        if (left <= 0)
          throw new RangeError(
            `The world is still busy after ${clock.now} s and may never settle. Give a time to stop at.`,
          );
        this.stale = clock.nextDue <= time;
        clock.now = Math.min(time, clock.nextDue);
      }
    } finally {
      this.running = false;
    }
    this.rethrow();
  }

  /** Itself, unless it is halfway through a change. */
  atRest(): this {
    if (!this.changing) return this;
    throw new Error(
      'The simulation cannot be copied from a condition, outcome, policy or other hook that it is asking.',
    );
  }

  subscribe(type: EventType | undefined, listener: Listener): () => void {
    if (type !== undefined && !EVENT_TYPES.includes(type))
      throw new TypeError(`There is no "${type}" event; expected one of ${EVENT_TYPES.join(', ')}.`);
    const subscription = { type, listener };
    this.listen([...this.subscriptions, subscription]);
    return () => this.listen(this.subscriptions.filter((each) => each !== subscription));
  }

  private listen(subscriptions: readonly Subscription[]): void {
    this.subscriptions = subscriptions;
    const heard = EVENT_TYPES.map((type) => [type, subscriptions.some((each) => (each.type ?? type) === type)]);
    this.scheduler.world.outbox.heard = Object.fromEntries(heard);
  }

  /** All that is due now, then the reactions to it. Returns false if it stopped short of those. */
  private playMoment(reacts: boolean): boolean {
    for (;;) {
      const { clock } = this.scheduler.world;
      if (clock.nextDue <= clock.now) {
        this.stale = true;
        this.step(fireNext);
      } else if (!reacts) return false;
      else if (!this.stale) return true;
      else {
        this.stale = false;
        if (this.step(react)) this.stale = true;
      }
    }
  }

  private step<Result>(change: (scheduler: SchedulerState) => Result): Result {
    if (this.changing)
      throw new Error(
        'The simulation cannot be changed from a condition, outcome, policy or other hook that it is asking.',
      );
    this.changing = true;
    let result: Result;
    try {
      result = change(this.scheduler);
      repairPlans(this.scheduler);
    } finally {
      this.changing = false;
    }
    const { outbox } = this.scheduler.world;
    if (outbox.messages.length > 0 && !this.telling) this.tell(outbox);
    return result;
  }

  /** Messages that a listener's own commands add are told in their turn, so that everyone hears one order. */
  private tell({ messages }: Outbox): void {
    this.telling = true;
    for (const message of messages) {
      if ('call' in message) this.callOut(message);
      else this.notify(message);
    }
    messages.length = 0;
    this.telling = false;
  }

  private callOut(callout: Callout): void {
    this.guard(
      () => {
        try {
          callout.call();
        } catch (error) {
          const job = callout.failingJob(this.scheduler.world);
          if (job) this.command((scheduler) => endJob(scheduler, job, 'failed', errorReason(job.id, error)));
          throw error;
        }
      },
      callout.job,
      false,
    );
  }

  private notify(event: SimulationEvent): void {
    if (event.type === 'error' && !this.hearsErrors()) this.errors.push(new Error(event.message));
    for (const { type, listener } of this.subscriptions) {
      if ((type ?? event.type) === event.type) this.guard(() => listener(event), null, event.type === 'error');
    }
  }

  private guard(call: () => void, job: string | null, aboutError: boolean): void {
    try {
      call();
    } catch (error) {
      const { world } = this.scheduler;
      if (aboutError || !this.hearsErrors()) this.errors.push(error);
      else world.emit({ type: 'error', time: world.now, message: messageOf(error), job });
    }
  }

  private hearsErrors(): boolean {
    return this.subscriptions.some(({ type }) => type === 'error');
  }

  /** An error that nobody listens for is thrown once the call is otherwise complete. */
  private rethrow(): void {
    if (this.errors.length > 0) throw this.errors.splice(0)[0];
  }
}

function fireNext(scheduler: SchedulerState): void {
  const timer = scheduler.world.clock.timers.pop();
  if (timer) fire(scheduler, timer);
}
