import type { Demand, Item, Task } from '../model/book';
import { grow, NOTHING } from '../model/lists';
import type { Reason } from '../model/reason';
import { ShortMap } from '../model/short-map';
import type { Job } from '../world/job-records';
import type { Place, Pool } from '../world/place';
import type { Entity } from '../world/records';
import { jobKey } from '../world/signals';

export interface Failure {
  readonly ok: false;
  readonly reason: Reason;
  readonly causes: FailureCauses;
}

/** What the failed branches of a search depended on. */
export class FailureCauses {
  /** Wake-up keys, with the free stock needed for an item's. */
  get watches(): ShortMap<string, number> {
    const { scarce, place, keys } = this;
    this.scarce = NOTHING;
    for (const item of scarce) this.watch(place.itemIndex(item).key, 1);
    return keys;
  }

  private readonly keys = new ShortMap<string, number>();
  private scarce: readonly Item[] = NOTHING;
  wakeAt = Infinity;
  /** Whether another kind of agent might do better. */
  personal = false;
  /** Whether another job with the same task might. */
  particular = false;
  /** Whether it wants a tool or a slot that is only in use. */
  busy = false;
  /** Whether that is a slot. */
  lacksSlot = false;
  /** When the first of those slots should be free. */
  freeAt = Infinity;
  toolsInUse: readonly Demand[] = NOTHING;
  /** Whether something that would be used up was short. */
  short = false;
  /** Whether anything but a skill was lacking. */
  beyondSkills = false;
  /** Whether a shortage might be made good by a task or node. */
  makeable = false;
  /** Whether it could start, and only chose to wait for something nearer. */
  waitsByChoice = false;
  /** Whether there was a way to make it, which could not start only because something was in use. */
  hasChain = false;
  /** The pools that were looked at, and in which a lesser job may have reservations. */
  takeable: readonly Pool[] = NOTHING;

  /** Whether the last failure was that the counts fell short. */
  wasShort = false;
  /** The maker that failed furthest into a plan, and its stage. */
  failedMaker: { readonly task: Task; readonly order: number } | undefined = undefined;

  constructor(private readonly place: Place) {}

  blameMaker(task: Task | undefined, order: number): void {
    if (task && order > (this.failedMaker?.order ?? -1)) this.failedMaker = { task, order };
  }

  watch(key: string, atLeast = 0): void {
    this.keys.set(key, Math.min(atLeast, this.keys.get(key) ?? atLeast));
  }

  /** For one of thousands of items, most often in a search that will succeed. Its key is looked up only if asked for. */
  watchIfItFails(item: Item): void {
    this.scarce = grow(this.scarce, item);
  }

  wakeBy(time: number): void {
    this.wakeAt = Math.min(this.wakeAt, time);
  }

  watchItems({ accepts }: Demand, atLeast: number): void {
    for (const { item } of accepts) this.watch(this.place.itemIndex(item).key, atLeast);
  }

  /** For where less stock would change the plan. */
  watchDrain(item: Item): void {
    this.watch(this.place.itemIndex(item).drainKey);
  }

  watchEntity(entity: Entity): void {
    this.particular = true;
    this.watch(entity.id);
  }

  watchAgents(): void {
    this.personal = true;
    this.watch(this.place.crewKey);
  }

  /** For what differs even within a crew, such as where an agent stands. */
  watchIndividuals(): void {
    this.watchAgents();
    this.particular = true;
    this.watch(this.place.freeKey);
  }

  /** For a plan that came too late, which a nearer agent or a shorter way might mend. */
  watchTravelTimes(): void {
    this.watchIndividuals();
    this.watch(this.place.wayKey);
    // A cell that closes can bring the place to stand nearer.
    this.watch(this.place.cellKey);
  }

  waitFor({ id }: Job): Reason {
    this.busy = this.particular = this.beyondSkills = true;
    this.watch(jobKey(id));
    return waitingReason(id);
  }

  absorb(other: FailureCauses): void {
    for (const [key, atLeast] of other.watches) this.watch(key, atLeast);
    this.wakeBy(other.wakeAt);
    this.freeAt = Math.min(this.freeAt, other.freeAt);
    for (const flag of ['particular', 'busy', 'lacksSlot', 'short', 'beyondSkills', 'waitsByChoice'] as const)
      this[flag] ||= other[flag];
  }
}

export function waitingReason(id: string): Reason {
  return { code: 'waiting-on-job', name: id, message: `It waits for ${id}.` };
}
