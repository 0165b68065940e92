import type { Bar } from './job-records';
import type { Shelf } from './place';

/** Wake-up keys. The world fires them and the scheduler drains them. A key that nobody watches costs one look-up. */
export class Signals {
  readonly watchers = new Map<string, Set<Bar>>();
  /** An item's key comes with its shelf, for checking thresholds. */
  readonly fired = new Map<string, Shelf | undefined>();

  fire(key: string, shelf?: Shelf): void {
    if (this.watchers.size > 0 && this.watchers.has(key)) this.fired.set(key, shelf);
  }

  watch(bar: Bar): void {
    for (let index = 0; index < bar.watches.size; index++) {
      const key = bar.watches.keyAt(index);
      this.watchers.set(key, (this.watchers.get(key) ?? new Set<Bar>()).add(bar));
    }
  }

  unwatch(bar: Bar): void {
    for (let index = 0; index < bar.watches.size; index++) {
      const key = bar.watches.keyAt(index);
      const bars = this.watchers.get(key);
      if (bars?.size === 1 && bars.has(bar)) this.watchers.delete(key);
      else bars?.delete(bar);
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
