import { Heap } from './heap';

export interface Timer {
  /** Names what is done when it goes off, which is given the subject. */
  readonly kind: string;
  readonly subject: unknown;
  time: number;
  serial: number;
  slot: number;
}

/** Rounds to nine decimal places, so that sums which are equal on paper are the same moment, or the same figure. */
export function snap(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

export class Clock {
  now = 0;
  /** Timers due together go off in the order that they were set. */
  serial = 0;
  readonly timers = new Heap<Timer>(() => false);

  get nextDue(): number {
    return this.timers.least;
  }

  /** Sets nothing for Infinity. */
  set(time: number, kind: string, subject: unknown): Timer | undefined {
    if (time === Infinity) return undefined;
    return this.start({ kind, subject, time: Math.max(this.now, snap(time)), serial: this.serial++, slot: -1 });
  }

  start(timer: Timer): Timer {
    this.timers.push(timer, timer.time, timer.serial);
    return timer;
  }

  cancel(timer: Timer | undefined): undefined {
    if (timer && timer.slot >= 0) this.timers.remove(timer);
  }
}
