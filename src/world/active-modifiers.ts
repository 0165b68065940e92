import type { Modifier, ModifierChange } from '../model/book';
import { NOTHING, plus } from '../model/lists';
import { snap } from './clock';
import type { ActiveModifier } from './records';

// Pure functions of a list of modifiers, shared by the world and by the planner's projection.

// Modifiers may follow one another in a ring, so looking ahead has to stop somewhere.
const FURTHEST_CHANGE = 256;

export function isSet(modifiers: readonly ActiveModifier[], modifier: Modifier): boolean {
  for (const active of modifiers) if (active.modifier === modifier) return true;
  return false;
}

export function nextChange(modifiers: readonly ActiveModifier[]): number {
  let soonest = Infinity;
  for (const active of modifiers) if (active.until < soonest) soonest = active.until;
  return soonest;
}

export function withChange(
  modifiers: readonly ActiveModifier[],
  { modifier, seconds }: Pick<ModifierChange, 'modifier' | 'seconds'>,
  time: number,
): readonly ActiveModifier[] {
  const others = isSet(modifiers, modifier) ? modifiers.filter((active) => active.modifier !== modifier) : modifiers;
  return seconds > 0 ? plus(others, { modifier, until: snap(time + seconds) }) : others;
}

/** What the timers will have made of the modifiers by then. */
export function modifiersAt(modifiers: readonly ActiveModifier[], time: number): readonly ActiveModifier[] {
  let result = modifiers;
  for (let due = nextChange(result); due <= time; due = nextChange(result)) result = after(result, due);
  return result;
}

function after(modifiers: readonly ActiveModifier[], due: number): readonly ActiveModifier[] {
  let result: readonly ActiveModifier[] =
    modifiers.length === 1 ? NOTHING : modifiers.filter((active) => active.until > due);
  for (const { modifier, until } of modifiers) {
    let { next } = modifier;
    while (next?.lasts === 0) next = next.next;
    if (next && until <= due) result = withChange(result, { modifier: next, seconds: next.lasts }, due);
  }
  return result;
}

/** The first time from `time` on at which the modifier is (or is not) set, or Infinity. */
export function whenSet(modifiers: readonly ActiveModifier[], modifier: Modifier, is: boolean, time: number): number {
  let current = modifiers;
  let due = time;
  for (let changes = 0; due < Infinity && changes < FURTHEST_CHANGE; changes++) {
    current = modifiersAt(current, due);
    if (isSet(current, modifier) === is) return due;
    due = nextChange(current);
  }
  return Infinity;
}
