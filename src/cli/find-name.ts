import { nearest } from '../book';
import { foldName } from '../files/data';

/** A name from the command line, which like one in a file may be in any letter case. */
export function findName(what: string, typed: string, names: readonly string[]): string {
  const found = names.includes(typed) ? typed : names.find((name) => foldName(name) === foldName(typed));
  if (found === undefined) throw new Error(`unknown ${what} "${typed}"${nearest(typed, names)}`);
  return found;
}
