import type { WakeCondition } from './job-records';
import type { ItemIndex } from './place';

/** Wake-up keys. The world fires them and the scheduler drains them. A key that nobody watches costs one look-up. */
export class Signals {
  readonly watchers = new Map<string, Set<WakeCondition>>();
  /** An item's key comes with its index, for checking thresholds. */
  readonly fired = new Map<string, ItemIndex | undefined>();

  fire(key: string, itemIndex?: ItemIndex): void {
    if (this.watchers.size > 0 && this.watchers.has(key)) this.fired.set(key, itemIndex);
  }

  watch(wakeCondition: WakeCondition): void {
    for (let index = 0; index < wakeCondition.watches.size; index++) {
      const key = wakeCondition.watches.keyAt(index);
      this.watchers.set(key, (this.watchers.get(key) ?? new Set<WakeCondition>()).add(wakeCondition));
    }
  }

  unwatch(wakeCondition: WakeCondition): void {
    for (let index = 0; index < wakeCondition.watches.size; index++) {
      const key = wakeCondition.watches.keyAt(index);
      const wakeConditions = this.watchers.get(key);
      if (wakeConditions?.size === 1 && wakeConditions.has(wakeCondition)) this.watchers.delete(key);
      else wakeConditions?.delete(wakeCondition);
    }
  }
}

// An entity's key is its id. The others start with '#', as no given id can.
export const FACTS_KEY = '#facts';
export const JOB_ENDED_KEY = '#ended';

export function jobKey(id: string): string {
  return `#job ${id}`;
}

/** Fired at each change of a job's status or reason, on a map. `jobKey` is fired only when it ends. */
export function statusKey(id: string): string {
  return `#status ${id}`;
}
