import type { ModifierCheck } from '../../model/book';
import { plus } from '../../model/lists';
import { modifierReason } from '../../tasks/activities/has-modifier';
import { whenSet } from '../../world/active-modifiers';
import type { Entity } from '../../world/records';
import { Blame } from '../search/choice';
import type { Draft } from './draft';
import type { JobSearch } from './job-search';

export function needModifier(search: JobSearch, check: ModifierCheck): boolean {
  const draft = search.open();
  const subject = check.on === 'target' ? draft.target : check.on === 'facility' ? draft.facility : undefined;
  if (subject) return expectModifier(search, draft, subject, check);
  // Nothing has no modifiers.
  if (check.on === 'target') return !check.is || search.fail(modifierReason(undefined, check), Blame.step);
  search.remember(draft, 'unbound');
  draft.unbound = plus(draft.unbound, check);
  return true;
}

/** Passes if the modifier is as wanted now, or if its timers will make it so. */
export function expectModifier(search: JobSearch, draft: Draft, subject: Entity, check: ModifierCheck): boolean {
  const { modifier, is } = check;
  const modifiers = search.modifiersOn(subject);
  const from = whenSet(modifiers, modifier, is, search.clock);
  if (from === Infinity) {
    search.causes.watchEntity(subject);
    return search.fail(modifierReason(subject, check), subject === search.job.target ? Blame.stage : Blame.anything);
  }
  if (from > search.clock) {
    search.remember(search, 'clock');
    search.remember(draft, 'delay');
    search.clock = from;
    draft.delay = { until: from, subject, check };
  }
  // Only the route can tell whether the stage ends in time.
  if (modifiers.length > 0 && whenSet(modifiers, modifier, !is, from) < Infinity) search.timed = true;
  search.remember(draft, 'conditions');
  draft.conditions = plus(draft.conditions, { subject, check });
  return true;
}

export function kindOf(entity: Entity): string | undefined {
  if (entity.type === 'stack') return entity.item.name;
  if (entity.type === 'node') return entity.resource.name;
  return entity.type === 'element' ? (entity.kind?.name ?? 'site') : undefined;
}
