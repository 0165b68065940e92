import type { Scripted } from '../book/lint';
import { commandSchemas } from '../book/shape';
import type { Book } from '../model/book';
import type { Checker } from '../model/input/checker';
import { list } from '../model/input/containers';
import { anything, duration } from '../model/input/leaves';
import { show } from '../model/input/values';
import type { Known } from '../model/seeds';
import type { ScriptCommands } from '../testing/scenario';
import { checkExpect, checkKeys } from './check-expect';
import { type Fields, isRecord } from './data';
import type { Names } from './names';
import { Rehearsal } from './rehearsal';
import { SCRIPT_ENTRY_SHAPE } from './shapes';

export interface ScriptScope {
  readonly check: Checker;
  readonly names: Names;
  readonly book: Book;
  readonly bounds: Known['bounds'];
}

function readMoment(check: Checker, entry: unknown): number {
  if (!isRecord(entry)) return check.fault(`expected { when, COMMAND }, got ${show(entry)}`) ?? 0;
  checkKeys(check, entry, SCRIPT_ENTRY_SHAPE, 'command');
  if (entry.when === undefined) return check.fault('"when" is missing') ?? 0;
  if (Object.keys(entry).length === 1) check.fault('this entry has no command');
  return check.within('when', () => check.parse(duration, entry.when)) ?? 0;
}

/** Returns what the script adds, updates and posts. */
export function checkScript({ check, names, book, bounds }: ScriptScope, data: Fields): Scripted[] {
  const script = check.within('script', () => check.parse(list(anything), data.script ?? []));
  if (!script?.length) return [];
  const rehearsal = new Rehearsal(check, book, data, bounds);
  const moments = check.each('script', script, (entry) => readMoment(check, entry));
  const inTimeOrder = [...script.keys()].sort((a, b) => moments[a] - moments[b]);

  function checkEntry(entry: Fields): void {
    checkExpect(check, names, entry.expect);
    for (const key in entry) {
      if (key === 'expect' || !Object.hasOwn(commandSchemas, key)) continue;
      check.within(key, () => rehearsal[key as keyof ScriptCommands](entry[key] as never));
    }
  }

  check.within('script', () => {
    for (const index of inTimeOrder) {
      const entry = script[index];
      if (isRecord(entry)) check.within(index, () => checkEntry(entry));
    }
  });
  return rehearsal.scripted;
}
