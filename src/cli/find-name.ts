import { nearest } from '../book';
import { foldName } from '../files/data';
import type { Book } from '../model/book';

/** A name from the command line, which like one in a file may be in any letter case. */
export function findName(what: string, typed: string, names: readonly string[]): string {
  const found = names.includes(typed) ? typed : names.find((name) => foldName(name) === foldName(typed));
  if (found === undefined) throw new Error(`unknown ${what} "${typed}"${nearest(typed, names)}`);
  return found;
}

export function findTaskOrItem({ tasks, providers }: Book, typed: string): string {
  return findName('task or item', typed, [...tasks.keys(), ...providers.keys()]);
}
