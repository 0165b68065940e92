import { ShortMap } from '../../model/short-map';
import { modifierReason } from '../../tasks/activities/has-modifier';
import { modifiersAt, nextChange, whenSet, withChange } from '../../world/active-modifiers';
import type { ModifierCondition } from '../../world/job-records';
import type { ActiveModifier, Entity, ResourceNode } from '../../world/records';
import type { Draft } from '../stages/draft';
import type { JobSearch } from '../stages/job-search';
import { expiryReason } from '../stages/seal';
import type { RoutedStage } from './parcel';

const MOST_WAITS = 64;

/** Plays modifiers' timers against the routed times: when each stage can start, and whether it ends in time. */
export class Timeline {
  private modifiers: ShortMap<Entity, readonly ActiveModifier[]> | undefined = undefined;

  constructor(private readonly search: JobSearch) {}

  /** The first time from `ready` at which all of a stage's conditions hold, or undefined. */
  start({ conditions }: Draft, ready: number): number | undefined {
    let time = ready;
    for (let at = 0, waits = 0; at < conditions.length; at++) {
      const { subject, check } = conditions[at];
      const from = whenSet(this.modifiersOn(subject), check.modifier, check.is, time);
      if (from === time) continue;
      if (from === Infinity || ++waits > MOST_WAITS) return void this.tooLate(conditions[at]);
      time = from;
      at = -1;
    }
    return time;
  }

  end(draft: Draft, node: ResourceNode | undefined, { start, end }: RoutedStage): boolean {
    for (const condition of draft.conditions) {
      const { subject, check } = condition;
      if (whenSet(this.modifiersOn(subject), check.modifier, !check.is, start) <= end && end > start)
        return this.tooLate(condition);
    }
    if (node?.expiry && node.expiry.time <= end) {
      this.search.causes.watchTravelTimes();
      // Once it has gone, another node may be chosen.
      this.search.causes.wakeBy(node.expiry.time);
      return this.search.fail(expiryReason(node));
    }
    for (const { subject, change } of draft.changes) {
      this.modifiers = (this.modifiers ?? new ShortMap<Entity, readonly ActiveModifier[]>()).set(
        subject,
        withChange(modifiersAt(this.modifiersOn(subject), end), change, end),
      );
    }
    return true;
  }

  private modifiersOn(subject: Entity): readonly ActiveModifier[] {
    return this.modifiers?.get(subject) ?? this.search.overlay?.modifiersOn(subject) ?? subject.modifiers;
  }

  private tooLate({ subject, check }: ModifierCondition): false {
    const { search } = this;
    search.causes.watchEntity(subject);
    search.causes.watchTravelTimes();
    search.causes.wakeBy(nextChange(subject.modifiers));
    return search.fail(modifierReason(subject, check));
  }
}
