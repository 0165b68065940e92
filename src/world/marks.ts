import type { Modifier, ModifierChange } from '../model/book';
import { NOTHING, plus } from '../model/lists';
import { snap } from './clock';
import type { Mark } from './records';

// Pure functions of a list of modifiers, shared by the world and by the planner's projection.

// Modifiers may follow one another in a ring, so looking ahead has to stop somewhere.
const FURTHEST_CHANGE = 256;

export function hasMark(marks: readonly Mark[], modifier: Modifier): boolean {
  for (const mark of marks) if (mark.modifier === modifier) return true;
  return false;
}

export function nextChange(marks: readonly Mark[]): number {
  let soonest = Infinity;
  for (const mark of marks) if (mark.until < soonest) soonest = mark.until;
  return soonest;
}

export function changed(
  marks: readonly Mark[],
  { modifier, seconds }: Pick<ModifierChange, 'modifier' | 'seconds'>,
  time: number,
): readonly Mark[] {
  const others = hasMark(marks, modifier) ? marks.filter((mark) => mark.modifier !== modifier) : marks;
  return seconds > 0 ? plus(others, { modifier, until: snap(time + seconds) }) : others;
}

/** What the timers will have made of the marks by then. */
export function marksAt(marks: readonly Mark[], time: number): readonly Mark[] {
  let result = marks;
  for (let due = nextChange(result); due <= time; due = nextChange(result)) result = after(result, due);
  return result;
}

function after(marks: readonly Mark[], due: number): readonly Mark[] {
  let result: readonly Mark[] = marks.length === 1 ? NOTHING : marks.filter((mark) => mark.until > due);
  for (const { modifier, until } of marks) {
    let { next } = modifier;
    while (next?.lasts === 0) next = next.next;
    if (next && until <= due) result = changed(result, { modifier: next, seconds: next.lasts }, due);
  }
  return result;
}

/** The first time from `time` on at which the modifier is (or is not) set, or Infinity. */
export function whenMarked(marks: readonly Mark[], modifier: Modifier, is: boolean, time: number): number {
  let current = marks;
  let due = time;
  for (let changes = 0; due < Infinity && changes < FURTHEST_CHANGE; changes++) {
    current = marksAt(current, due);
    if (hasMark(current, modifier) === is) return due;
    due = nextChange(current);
  }
  return Infinity;
}
