import { Heap } from './heap';
import type { Job, WakeCondition } from './job-records';
import type { Agent, Entity, PendingRespawn, ResourceNode, Stack, Visit } from './records';

/** What each kind of timer is about. */
export interface Alarms {
  action: Agent;
  need: Agent;
  level: Agent;
  modifier: Entity;
  spoil: Stack;
  expire: ResourceNode;
  respawn: PendingRespawn;
  visit: Visit;
  waited: Job;
  guard: Job;
  wake: WakeCondition;
  budget: undefined;
}

export type Timer<Kind extends keyof Alarms = keyof Alarms> = {
  [Each in Kind]: { readonly kind: Each; readonly subject: Alarms[Each]; time: number; serial: number; slot: number };
}[Kind];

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
  set<Kind extends keyof Alarms>(time: number, kind: Kind, subject: Alarms[Kind]): Timer | undefined {
    if (time === Infinity) return undefined;
    const timer = { kind, subject, time: Math.max(this.now, snap(time)), serial: this.serial++, slot: -1 } as Timer;
    return this.start(timer);
  }

  start(timer: Timer): Timer {
    this.timers.push(timer, timer.time, timer.serial);
    return timer;
  }

  cancel(timer: Timer | undefined): undefined {
    if (timer && timer.slot >= 0) this.timers.remove(timer);
  }
}
