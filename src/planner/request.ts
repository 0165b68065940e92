import type { Item } from '../model/book';
import type { Reason } from '../model/reason';
import { ShortMap } from '../model/short-map';
import type { Point } from '../model/space';
import type { TraceEntry } from '../model/views';
import type { Register } from '../tasks/register';
import type { TraitCache } from '../tasks/traits';
import type { Pool } from '../world/place';
import type { Agent, Job, Lot } from '../world/records';
import { jobKey } from '../world/signals';
import type { World } from '../world/world';
import type { Tours } from './routes/tour';

/** What planning needs, for as long as a world lasts. */
export interface Workshop {
  readonly world: World;
  readonly jobs: Register<Job>;
  readonly traits: TraitCache;
  readonly tours: Tours;
  /** Whether the book has any `auto` task or resource. */
  readonly hasMakers: boolean;
  /** Search steps taken so far, for the planning budget. */
  steps: number;
}

export interface Request {
  readonly job: Job;
  /** Who would do the first stage. */
  readonly lead: Agent | undefined;
  /** `counts` only says whether it can be done, `route` also binds the first stage, and `full` times them all. */
  readonly depth: 'counts' | 'route' | 'full';
  /** Whether the lead would leave its present job for this one. */
  readonly interrupts?: boolean;
  /** Set to choose only materials, for a trip that the lead is making anyway: a point on it, and the stacks it visits. */
  readonly ride?: { readonly at: Point; readonly stacks: readonly Lot[] };
  /** Stock to suppose, on top of what there is. */
  readonly supposed?: ReadonlyMap<Item, number>;
  readonly trace?: TraceEntry[];
}

/** What the failed branches of a search depended on. */
export class Misgivings {
  /** Wake-up keys, with the free stock needed for an item's. */
  readonly watches = new ShortMap<string, number>();
  wakeAt = Infinity;
  /** Whether another kind of agent might do better. */
  personal = false;
  /** Whether another job with the same task might. */
  particular = false;
  /** Whether it wants a tool or a slot that is only in use. */
  busy = false;
  /** Whether something that would be used up was short. */
  short = false;
  /** Whether anything but a skill was lacking. */
  beyondSkills = false;
  /** Whether a shortage might be made good by a task or node, or from a lesser job's reservations. */
  makeable = false;
  takeable = false;

  watch(key: string, atLeast = 0): void {
    this.watches.set(key, Math.min(atLeast, this.watches.get(key) ?? Infinity));
  }

  absorb(other: Misgivings): void {
    for (const [key, atLeast] of other.watches) this.watch(key, atLeast);
    this.wakeAt = Math.min(this.wakeAt, other.wakeAt);
    for (const flag of ['particular', 'busy', 'short', 'beyondSkills'] as const) this[flag] ||= other[flag];
  }
}

/** Stock that the counts took for granted and the route found to be of no use. */
export interface Corrections {
  readonly usable: Map<Pool, number>;
  readonly excluded: Set<Lot>;
  /** The pools of which some cannot be reached. */
  readonly cutOff: Set<Pool>;
}

export interface Failure {
  readonly ok: false;
  readonly reason: Reason;
  readonly misgivings: Misgivings;
}

export function waitFor(misgivings: Misgivings, { id }: Job): Reason {
  misgivings.busy = misgivings.particular = misgivings.beyondSkills = true;
  misgivings.watch(jobKey(id));
  return { code: 'waiting-on-job', name: id, message: `It waits for ${id}.` };
}

export function titleOf(job: Job): string {
  return job.task.name || job.id;
}

/** Whether work on it has begun, so that it keeps its materials. */
export function hasBegun(job: Job): boolean {
  return job.startedAt !== undefined || job.parent !== undefined || job.children.length > 0;
}

/** The only agent who may work on it, if there is one. */
export function soleAgent(job: Job): Agent | undefined {
  return job.assigned?.agent ?? job.pinned;
}

export function mayUse(
  agent: Agent | undefined,
  thing: { faction: string | undefined; owner?: string | undefined },
): boolean {
  return (
    (thing.faction === undefined || thing.faction === agent?.faction) &&
    (thing.owner === undefined || thing.owner === agent?.id)
  );
}

/** Whether it may take the job at all. A job for one agent is not limited by `allowed`. */
export function mayTake(agent: Agent, job: Job, type = job.type): boolean {
  if (agent.place !== job.place || !agent.alive || !mayUse(agent, job)) return false;
  if (job.assigned) return agent === job.assigned.agent;
  return (job.need !== undefined || (agent.allowed?.includes(type) ?? true)) && (job.pinned ?? agent) === agent;
}
