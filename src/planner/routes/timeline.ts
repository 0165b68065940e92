import { ShortMap } from '../../model/short-map';
import type { Condition } from '../../world/job-records';
import { changed, marksAt, nextChange, whenMarked } from '../../world/marks';
import type { Entity, Mark, ResourceNode } from '../../world/records';
import { modifierReason } from '../stages/conditions';
import type { Draft } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { expiryReason } from '../stages/seal';
import type { Leg } from './parcel';

const MOST_WAITS = 64;

/** Plays modifiers' timers against the routed times: when each stage can start, and whether it ends in time. */
export class Timeline {
  private marks: ShortMap<Entity, readonly Mark[]> | undefined = undefined;

  constructor(private readonly search: JobSearch) {}

  /** The first time from `ready` at which all of a stage's conditions hold, or undefined. */
  start({ conditions }: Draft, ready: number): number | undefined {
    let time = ready;
    for (let at = 0, waits = 0; at < conditions.length; at++) {
      const { subject, check } = conditions[at];
      const from = whenMarked(this.marksOf(subject), check.modifier, check.is, time);
      if (from === time) continue;
      if (from === Infinity || ++waits > MOST_WAITS) return void this.tooLate(conditions[at]);
      time = from;
      at = -1;
    }
    return time;
  }

  end(draft: Draft, node: ResourceNode | undefined, { start, end }: Leg): boolean {
    for (const condition of draft.conditions) {
      const { subject, check } = condition;
      if (whenMarked(this.marksOf(subject), check.modifier, !check.is, start) <= end && end > start)
        return this.tooLate(condition);
    }
    if (node?.expiry && node.expiry.time <= end) {
      this.search.misgivings.watchIndividuals();
      // Once it has gone, another node may be chosen.
      this.search.misgivings.wakeBy(node.expiry.time);
      return this.search.fail(expiryReason(node));
    }
    for (const { subject, change } of draft.changes) {
      this.marks = (this.marks ?? new ShortMap<Entity, readonly Mark[]>()).set(
        subject,
        changed(marksAt(this.marksOf(subject), end), change, end),
      );
    }
    return true;
  }

  private marksOf(subject: Entity): readonly Mark[] {
    return this.marks?.get(subject) ?? this.search.overlay?.marksOf(subject) ?? subject.marks;
  }

  private tooLate({ subject, check }: Condition): false {
    const { search } = this;
    search.misgivings.watchEntity(subject);
    search.misgivings.watchIndividuals();
    search.misgivings.wakeBy(nextChange(subject.marks));
    return search.fail(modifierReason(subject, check));
  }
}
