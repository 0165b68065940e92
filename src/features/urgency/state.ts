import { defineState } from '../../world/feature-hooks';
import type { Job } from '../../world/job-records';
import type { ItemIndex } from '../../world/place';
/** Jobs or agents by priority, so that those which could not matter are never looked at. */
export class ByPriority<Member> {
  private readonly sets = new Map<number, Set<Member>>();

  get size(): number {
    return this.sets.size;
  }

  /** Whether it has any that are less urgent. */
  hasAfter(priority: number): boolean {
    for (const each of this.sets.keys()) if (each > priority) return true;
    return false;
  }

  add(priority: number, member: Member): void {
    this.sets.set(priority, (this.sets.get(priority) ?? new Set<Member>()).add(member));
  }

  delete(priority: number, member: Member): void {
    const members = this.sets.get(priority);
    if (members?.delete(member) && members.size === 0) this.sets.delete(priority);
  }

  /** In no fixed order. */
  where(passes: (priority: number) => boolean): Member[] {
    return [...this.sets].flatMap(([priority, members]) => (passes(priority) ? [...members] : []));
  }
}

/** Something that a job may lack and another may provide, such as an item in a place. */
export interface Topic {
  readonly key: string;
  /** The blocked jobs that lack it. */
  readonly waiters: ByPriority<Job>;
  readonly providers: Set<Job>;
  /** The providers that each of the foremost waiters counts on. */
  helpers: Map<Job, readonly Job[]>;
}

/** All of it follows from the open jobs. */
export interface Flows {
  /** How many open tasks have each priority of their own. */
  readonly priorities: Map<number, number>;
  readonly topics: Map<string, Topic>;
  /** What each blocked job is filed under. */
  readonly filed: Map<Job, { readonly topics: readonly Topic[]; readonly priority: number }>;
  /** The jobs that each one waits on, and the other way round. */
  readonly helpers: Map<Job, readonly Job[]>;
  readonly waiters: Map<Job, Set<Job>>;
  /** The priority that each waiter last passed on. */
  readonly lent: Map<Job, number>;
  /** The waiting jobs that keep a share of an item. */
  readonly shares: Map<ItemIndex, Set<Job>>;
  readonly changedJobs: Set<Job>;
  readonly changedTopics: Set<Topic>;
}

export const flowsIn = defineState(
  (): Flows => ({
    priorities: new Map(),
    topics: new Map(),
    filed: new Map(),
    helpers: new Map(),
    waiters: new Map(),
    lent: new Map(),
    shares: new Map(),
    changedJobs: new Set(),
    changedTopics: new Set(),
  }),
);

export function topicFor({ topics }: Flows, key: string): Topic {
  let topic = topics.get(key);
  if (!topic) {
    topic = { key, waiters: new ByPriority(), providers: new Set(), helpers: new Map() };
    topics.set(key, topic);
  }
  return topic;
}
