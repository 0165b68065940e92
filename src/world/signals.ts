import type { Shelf } from './place';
import type { Bar } from './records';

/** Wake-up keys. The world fires them and the scheduler drains them. A key that nobody watches costs one look-up. */
export class Signals {
  readonly watchers = new Map<string, Set<Bar>>();
  /** An item's key comes with its shelf, for checking thresholds. */
  readonly fired = new Map<string, Shelf | undefined>();

  fire(key: string, shelf?: Shelf): void {
    if (this.watchers.size > 0 && this.watchers.has(key)) this.fired.set(key, shelf);
  }

  watch(bar: Bar): void {
    for (const key of bar.watches.keys()) this.watchers.set(key, (this.watchers.get(key) ?? new Set<Bar>()).add(bar));
  }

  unwatch(bar: Bar): void {
    for (const key of bar.watches.keys()) {
      const bars = this.watchers.get(key);
      if (bars?.delete(bar) && bars.size === 0) this.watchers.delete(key);
    }
  }
}

// An entity's key is its id. The others start with '#', as no given id can.
export const FACTS_KEY = '#facts';
export const JOB_ENDED_KEY = '#ended';

export function jobKey(id: string): string {
  return `#job ${id}`;
}
