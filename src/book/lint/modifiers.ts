import type { Book, Modifier } from '../../model/book';
import { type Branch, branchOf, isTask, stepsOf } from '../../model/branches';
import { show } from '../../model/input/values';
import { appendAt } from '../../model/lists';
import type { Step } from '../../model/steps';
import { addModifierEffect } from '../../outcomes/add-modifier';
import { removeModifierEffect } from '../../outcomes/remove-modifier';
import { hasModifierActivity } from '../../tasks/activities/has-modifier';
import { error, type Finding, warning } from './finding';
import type { Outline } from './outline';

function withTimers(outline: Outline): Set<Modifier> {
  const timed = outline.outcomesOf(addModifierEffect).filter(({ params }) => params.seconds < Infinity);
  return new Set(timed.map(({ params }) => params.modifier));
}

/** Follows a step down to the first of those in `among` that expands no further. */
function innermost(step: Step, among: ReadonlySet<Step | Branch>): Step {
  const seen = new Set([step]);
  for (const each of seen) {
    const branch = branchOf(each);
    if (!branch) return each;
    for (const inner of stepsOf(branch)) if (among.has(inner)) seen.add(inner);
  }
  return step;
}

/**
 * Only the target is the same in every stage, so only its modifiers are followed.
 * `hostSetsModifiers` says that a script changes them, which may be what ends the wait.
 */
export function findEndlessWaits(outline: Outline, hostSetsModifiers: boolean): Finding[] {
  if (hostSetsModifiers) return [];
  const ending = withTimers(outline);
  for (const { params } of outline.outcomesOf(removeModifierEffect)) ending.add(params.modifier);
  const adders = new Map<Modifier, Branch[]>();
  for (const { params, owner } of outline.outcomesOf(addModifierEffect)) {
    if (params.on === 'target' && !ending.has(params.modifier)) appendAt(adders, params.modifier, owner);
  }
  const waiters = new Map<Modifier, Step[]>();
  for (const { step } of outline.stepsOf(hasModifierActivity)) {
    const { modifier, is, on } = step.params;
    if (!is && on === 'target' && adders.has(modifier)) appendAt(waiters, modifier, step);
  }

  const report = outline.isOpenEnded ? warning : error;
  const findings = new Map<Step, Finding>();
  for (const [modifier, waits] of waiters) {
    const adding = outline.leadingTo(adders.get(modifier) ?? [], 'every');
    const waiting = outline.leadingTo(waits, 'every');
    for (const task of waiting) {
      if ('activity' in task || !isTask(task)) continue;
      const added = task.steps.findIndex((step) => adding.has(step));
      const later = added < 0 ? undefined : task.steps.slice(added + 1).find((step) => waiting.has(step));
      if (!later) continue;
      const step = innermost(later, waiting);
      const message =
        `${task.name ? show(task.name) : 'this task'} adds ${show(modifier.name)} and then waits here to lose it, ` +
        'but nothing removes it; give the modifier "lasts", or add a "removeModifier"';
      findings.set(step, report(outline.steps.get(step)?.path ?? [], message));
    }
  }
  return [...findings.values()];
}

export function findIdleSuccessors(book: Book, outline: Outline): Finding[] {
  const timed = withTimers(outline);
  return [...book.modifiers.values()].flatMap((modifier) =>
    modifier.next && modifier.lasts === Infinity && !timed.has(modifier) && !outline.isOpenEnded
      ? warning(
          ['modifiers', modifier.name, 'then'],
          `${show(modifier.next.name)} never follows, since ${show(modifier.name)} never runs out; give it "lasts"`,
        )
      : [],
  );
}
