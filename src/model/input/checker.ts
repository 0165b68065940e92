import { InputError, type Mistake, type Path } from '../input-error';
import { NOTHING } from '../lists';
import { nearest } from './nearest';
import type { Schema } from './schema';
import { copyOf, show } from './values';

type Key = Path[number];

export const NO_ENTRIES: ReadonlyMap<never, never> = new Map<never, never>();

// Without a limit, a file of wrong ids would compare every one with every right one.
const COMPARED_NAMES = 2_000_000;

/**
 * Collects the mistakes in one input, and keeps the path to the part being read.
 *
 * Reading goes on past a mistake so as to find the others. Whatever was at fault then reads as undefined, whatever its
 * type says; `finish` throws before such a result gets out.
 */
export class Checker {
  private readonly mistakes: Mistake[] = [];
  private readonly path: Key[];
  private compared = 0;

  constructor(path: Path = NOTHING) {
    this.path = path.length > 0 ? [...path] : [];
  }

  fault(message: string, ...keys: Path): undefined {
    this.mistakes.push({ path: [...this.path, ...keys], message });
  }

  faultInKey(message: string, ...keys: Path): undefined {
    this.mistakes.push({ path: [...this.path, ...keys], message, inKey: true });
  }

  /** The message for a name that is not among the candidates. */
  unknown(what: string, name: string, candidates: Iterable<string>): string {
    const names = this.compared < COMPARED_NAMES ? [...candidates] : NOTHING;
    this.compared += names.length;
    return `unknown ${what} ${show(name)}${nearest(name, names)}`;
  }

  /** `key` leads from the part being read to `value`. */
  parse<Output>({ accepts, expected, read }: Schema<Output>, value: unknown, key?: Key): Output | undefined {
    if (!accepts(value)) return this.faultAt(key, `expected ${expected}, got ${show(value)}`);
    if (read === undefined) return value as Output;
    if (key === undefined) return read(value as never, this);
    this.path.push(key);
    const result = read(value as never, this);
    this.path.pop();
    return result;
  }

  copy<Value>(value: Value, key?: string): Value {
    return typeof value === 'object' ? copyOf(value, key === undefined ? this.path : [...this.path, key]) : value;
  }

  within<Result>(key: Key, read: () => Result): Result {
    this.path.push(key);
    const result = read();
    this.path.pop();
    return result;
  }

  /** Reads each entry of the list under `key`, and leaves out those that give nothing. */
  each<Entry, Result>(
    key: string,
    list: readonly Entry[] | undefined,
    read: (entry: Entry) => Result | undefined,
  ): readonly Result[] {
    if (!list?.length) return NOTHING;
    const results: Result[] = [];
    const last = this.path.push(key, 0) - 1;
    for (let index = 0; index < list.length; index++) {
      this.path[last] = index;
      const result = read(list[index]);
      if (result !== undefined) results.push(result);
    }
    this.path.pop();
    this.path.pop();
    return results;
  }

  find<Value>(what: string, table: ReadonlyMap<string, Value>, name: string | undefined, key?: string): Value {
    const found = name === undefined ? undefined : table.get(name);
    if (found === undefined && name !== undefined) this.faultAt(key, this.unknown(what, name, table.keys()));
    return found as Value;
  }

  /** Looks up the names that key the table under `key`. */
  findKeys<Entry, Value>(
    what: string,
    table: ReadonlyMap<string, Entry>,
    entries: ReadonlyMap<string, Value> | undefined,
    key: string,
  ): ReadonlyMap<Entry, Value> {
    if (!entries?.size) return NO_ENTRIES;
    const resolved = new Map<Entry, Value>();
    for (const [name, value] of entries) {
      const found = table.get(name);
      if (found === undefined) this.faultInKey(this.unknown(what, name, table.keys()), key, name);
      else if (value !== undefined) resolved.set(found, value);
    }
    return resolved;
  }

  finish<Result>(result: Result | undefined): Result {
    if (this.mistakes.length > 0) throw new InputError(this.mistakes);
    return result as Result;
  }

  private faultAt(key: Key | undefined, message: string): undefined {
    return key === undefined ? this.fault(message) : this.fault(message, key);
  }
}
